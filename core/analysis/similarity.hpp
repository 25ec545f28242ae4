#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// The Pearson correlation of each row of `first` with each row of `second`, after subtracting
/// `baseline` from every row. NaN for a constant row.
Matrix correlate_rows(const Matrix& first, const Matrix& second,
                      const std::vector<float>& baseline);

/// A seriation of a correlation matrix that makes similar rows adjacent: the leaf order of
/// average-linkage hierarchical clustering. It takes O(n³) time, so it suits only as many rows as a
/// chart can show.
std::vector<uint32_t> order_by_similarity(const Matrix& correlations);

}  // namespace tsam
