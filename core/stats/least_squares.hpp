#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/stats/effect.hpp"
#include "core/stats/segmentation.hpp"

namespace tsam {

/// The design matrix of a regression. A row with a NaN or with no segment is excluded.
struct Design {
  /// X, by column. Of collinear columns, those with the lowest indices are kept.
  std::vector<std::vector<double>> columns;
  uint32_t control_count = 0;  // leading columns whose coefficients are not reported
  Segments intercepts;         // fixed effects: one intercept per segment
};

/// A column that was dropped because it is a linear combination of others.
struct CollinearColumn {
  uint32_t column_index = 0;
  std::vector<uint32_t> dependencies;  // the columns in that combination
  bool needs_intercepts = false;       // whether it also includes the segment intercepts
};

struct OutcomeFit {
  std::vector<Effect> effects;  // per column after the controls; NaN if collinear
  double r_squared = 0;
};

struct Regression {
  uint32_t row_count = 0;                // rows included in the fit
  int32_t degrees_of_freedom = 0;        // if not positive, every effect is NaN
  std::vector<uint32_t> nonzero_counts;  // per column, among the included rows
  std::vector<CollinearColumn> collinear_columns;
  std::vector<OutcomeFit> outcomes;
};

/// Writes one outcome's values at `row_indices` to `values`.
using OutcomeReader = std::function<void(
    size_t outcome_index, std::span<const uint32_t> row_indices, std::span<double> values)>;

/// Ordinary least squares of each outcome on one design, with HC3 robust standard errors.
Regression fit_least_squares(const Design& design, size_t outcome_count,
                             const OutcomeReader& read_outcome);

}  // namespace tsam
