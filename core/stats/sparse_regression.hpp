#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/stats/clustered_mean.hpp"

namespace tsam {

/// One row of a regression on an intercept, one continuous control and many 0/1 indicators.
struct SparseRow {
  double outcome = 0;
  double control = 0;
  std::span<const uint32_t> indicators;  // the distinct indices of those that are 1
  uint32_t cluster_id = 0;               // the rows of a cluster must be consecutive
};

struct WeightedIndicator {
  uint32_t indicator = 0;
  double weight = 0;
};

/// Ordinary least squares with cluster-robust standard errors, in O(Σ nonzeros² + indicators³).
class SparseRegression {
 public:
  SparseRegression(std::span<const SparseRow> rows, size_t indicator_count);

  /// False if the indicator is collinear with earlier ones, or if too few clusters have it or lack
  /// it.
  bool is_estimable(uint32_t indicator) const;
  double get_coefficient(uint32_t indicator) const { return coefficients_[get_column(indicator)]; }
  /// The number of rows in which the indicator is 1.
  double get_count(uint32_t indicator) const {
    return column_sizes_[get_column(indicator)].get_count();
  }

  /// Σ weight · coefficient, over estimable indicators; NaN if `terms` is empty. `added_variance`
  /// is the variance due to the weights, if they are estimates too.
  Effect estimate_sum(std::span<const WeightedIndicator> terms, double added_variance = 0) const;

 private:
  static size_t get_column(uint32_t indicator) { return size_t{indicator} + 2; }
  /// The effective number of rows with the indicator, or without it if those are fewer.
  double get_support(uint32_t indicator) const;
  void invert_gram_matrix();
  void accumulate_meat(std::span<const SparseRow> rows, std::span<const double> residuals);

  size_t column_count_;  // the intercept, the control, then the indicators
  std::vector<ClusteredCount> column_sizes_;
  std::vector<double> bread_;  // (XᵀX)⁻¹, with zeros for the collinear columns
  std::vector<double> meat_;   // Σ_g s_g s_gᵀ
  std::vector<double> coefficients_;
  double degrees_of_freedom_ = 0;
  double residual_variance_ = 0;
};

}  // namespace tsam
