#pragma once

#include <cstdint>

#include "core/base/matrix.hpp"

/// A topic's curve is a Beta distribution over v = (y + ½) / (Q + 1), the midpoint of score y's bin
/// in [0, 1]. Curves are stored as topics × 2 shape parameters, λ_k1 and λ_k2.
namespace tsam::isn {

/// Fits each topic's curve by the method of moments to its token counts (topics × scores).
Matrix fit_curves(const Matrix& topic_scores);

/// f_k(v) at the midpoints of `point_count` equal bins (points × topics), with a positive floor.
Matrix compute_curve_densities(const Matrix& curves, uint32_t point_count);

}  // namespace tsam::isn
