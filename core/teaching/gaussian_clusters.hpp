#pragma once

#include <cstdint>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// The data of the paper's appendix A, as two ratings: 100 points around each of the means (70,
/// 70), (30, 70), (70, 30) and (30, 30), interleaved, rounded and clamped to 0..99. The paper does
/// not specify the noise; here it is isotropic Gaussian with `standard_deviation`.
Ratings generate_gaussian_clusters(uint32_t seed, double standard_deviation);

}  // namespace tsam
