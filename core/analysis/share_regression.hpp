#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/stats/least_squares.hpp"

namespace tsam {

/// The paper's equation 27, ln θ_dk − ln θ_d0 = X_d λ_k + ε_dk, for each of `topics`. θ_d0 is the
/// total share of `baseline_topics` or, if that is empty, 1 − θ_dk.
Regression regress_shares(const Matrix& review_topics, const std::vector<uint32_t>& topics,
                          const std::vector<uint32_t>& baseline_topics, const Design& design);

}  // namespace tsam
