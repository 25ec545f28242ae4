#pragma once

#include <cstdint>

#include "core/stats/effect.hpp"

namespace tsam {

/// Counts observations that come in clusters of copies. Add each cluster's members consecutively.
class ClusteredCount {
 public:
  void add(uint32_t cluster_id) {
    cluster_size_ = cluster_id == cluster_id_ ? cluster_size_ + 1 : 1;
    cluster_id_ = cluster_id;
    ++count_;
    squared_size_sum_ += 2 * cluster_size_ - 1;  // m² − (m − 1)²
  }
  /// Removes a subset of the observations. A cluster that it splits is counted as too large.
  void subtract(const ClusteredCount& subset) {
    count_ -= subset.count_;
    squared_size_sum_ -= subset.squared_size_sum_;
  }

  double get_count() const { return count_; }
  /// Kish's n² / Σ m_g²: the number of independent observations whose mean is as precise.
  double get_effective_count() const {
    return count_ > 0 ? count_ * count_ / squared_size_sum_ : 0;
  }

 private:
  double count_ = 0;
  double squared_size_sum_ = 0;
  double cluster_size_ = 0;
  uint32_t cluster_id_ = 0;
};

/// The first two moments of clustered observations.
struct ClusteredMoments {
  ClusteredCount size;
  double sum = 0;
  double sum_of_squares = 0;

  void add(uint32_t cluster_id, double value) {
    size.add(cluster_id);
    sum += value;
    sum_of_squares += value * value;
  }
  ClusteredMoments exclude(const ClusteredMoments& subset) const;

  double compute_mean() const { return sum / size.get_count(); }
  /// The unbiased variance of one observation; NaN for fewer than two clusters.
  double compute_variance() const;
};

/// The ends of a rating's scale.
struct RatingRange {
  double min = 0;
  double max = 0;
};

/// A mean with its 95% confidence interval. An undefined value is NaN.
struct MeanRating {
  double mean = 0;
  double low = 0;
  double high = 0;
  uint32_t count = 0;  // ratings given
};

/// Student's t interval, clipped to `range`.
MeanRating estimate_mean(const ClusteredMoments& ratings, RatingRange range);

/// The mean of `first` minus the mean of `second`, by Welch's t-test.
Effect estimate_difference(const ClusteredMoments& first, const ClusteredMoments& second,
                           RatingRange range);

/// The p-value of the same difference by Student's t-test, with the pooled variance. Welch's test
/// alone rejects too often when a small set of skewed ratings happens to lack the rare scores.
double compute_pooled_p_value(const ClusteredMoments& first, const ClusteredMoments& second);

}  // namespace tsam
