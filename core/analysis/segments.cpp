#include "core/analysis/segments.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace tsam {
namespace {

/// Scores are integers and shares are floats below 1, so cancellation in double sums is negligible.
struct MomentAccumulator {
  double count = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void add(double value) {
    ++count;
    sum += value;
    sum_of_squares += value * value;
  }
  double compute_mean() const { return sum / count; }
  double compute_variance_of_mean() const {
    return count < 2 ? NAN
                     : std::max(sum_of_squares - sum * compute_mean(), 0.0) / (count - 1) / count;
  }
};

using MomentTable = std::vector<std::vector<MomentAccumulator>>;  // segments × columns

/// A negative value is missing; valid topic shares and scores are never negative.
template <class Rows>
MomentTable accumulate_moments(const Rows& rows, size_t column_count, const Segments& segments) {
  MomentTable table(segments.count, std::vector<MomentAccumulator>(column_count));
  for (size_t d = 0; d < segments.ids.size(); ++d) {
    if (segments.ids[d] == Segments::none) continue;
    std::vector<MomentAccumulator>& moments = table[segments.ids[d]];
    const auto row = rows[d];
    for (size_t column = 0; column < column_count; ++column) {
      if (row[column] >= 0) moments[column].add(row[column]);
    }
  }
  return table;
}

/// Memoizes the t quantile, which is slow, by sample size, which many segments share.
class CriticalValueCache {
 public:
  double compute_margin(const MomentAccumulator& moments) {
    const auto [entry, is_new] = critical_t_by_count_.try_emplace(moments.count);
    if (is_new) entry->second = compute_critical_t(moments.count - 1);
    return entry->second * std::sqrt(moments.compute_variance_of_mean());
  }

 private:
  std::map<double, double> critical_t_by_count_;
};

SegmentMeans compute_means(const MomentTable& table, size_t column_count) {
  const Matrix zeros = Matrix::zeros(table.size(), column_count);
  SegmentMeans means{zeros, zeros, zeros};
  CriticalValueCache critical_values;
  for (size_t g = 0; g < table.size(); ++g) {
    for (size_t column = 0; column < column_count; ++column) {
      means.values[g][column] = table[g][column].compute_mean();
      means.margins[g][column] = critical_values.compute_margin(table[g][column]);
      means.counts[g][column] = table[g][column].count;
    }
  }
  return means;
}

void validate(const Matrix& review_topics, const Ratings& ratings, const Segments& segments) {
  require(review_topics.column_count > 0, "review_topics has 0 columns; expected at least 1 topic");
  review_topics.require_shape("review_topics", review_topics.row_count, review_topics.column_count);
  validate(ratings, review_topics.row_count);
  validate(segments, review_topics.row_count);
}

}  // namespace

SegmentSummary summarize_segments(const Matrix& review_topics, const Ratings& ratings,
                                  const Segments& segments) {
  validate(review_topics, ratings, segments);
  const MomentTable shares =
      accumulate_moments(review_topics, review_topics.column_count, segments);
  return {compute_means(shares, review_topics.column_count),
          compute_means(accumulate_moments(ratings, ratings.get_rating_count(), segments),
                        ratings.get_rating_count())};
}

}  // namespace tsam
