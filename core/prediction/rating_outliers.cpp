#include "core/prediction/rating_outliers.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/prediction/summary.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {

std::vector<uint32_t> find_rating_outliers(const Matrix& from_text, const Ratings& ratings,
                                           uint32_t rating_index,
                                           const std::vector<uint32_t>& known_word_counts,
                                           uint32_t max_count) {
  validate(ratings, from_text.row_count);
  require(rating_index < ratings.get_rating_count(), "rating_index is {}; expected less than {}",
          rating_index, ratings.get_rating_count());
  require_size("known_word_counts", known_word_counts, from_text.row_count);
  const ForecastSummary summary = summarize_forecast(from_text);
  std::vector<uint32_t> outliers;
  for (uint32_t d = 0; d < from_text.row_count; ++d) {
    const int score = ratings[d][rating_index];
    if (score == Ratings::missing || known_word_counts[d] == 0) continue;
    if (score < summary.lower_bounds[d] || score > summary.upper_bounds[d]) outliers.push_back(d);
  }
  std::ranges::stable_sort(outliers, std::greater(), [&](uint32_t d) {
    return std::abs(ratings[d][rating_index] - summary.means[d]);
  });
  outliers.resize(std::min<size_t>(outliers.size(), max_count));
  return outliers;
}

}  // namespace tsam
