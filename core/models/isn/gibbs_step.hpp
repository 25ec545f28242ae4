#pragma once

#include <cstddef>

#include "core/base/random.hpp"
#include "core/models/isn/counts.hpp"

namespace tsam::isn {

/// Resamples the route and topic of each token of a review from its full conditional. With u and j
/// the previous token's word and topic, and counts that exclude the token:
///
///   r = 0     (n_d0 + ε_0) · (n_bw + β) / (n_b + Wβ)
///   r = 1     (n_d1 + ε_1) · (n_dw + β) / (n_d1 + Wβ)
///   r = 2, k  (n_d2 + ε_2) · p(k | review) · (n_kw + β) / (n_k + Wβ) · g_k
///   r = 3, k  (n_d3 + ε_3) · p(k | j) · (n_ukw + γ_uw) / (n_uk + Σ_w γ_uw) · g_k
///
/// p(k | context) is (count + prior) / (total + prior sum), and g is `rating_likelihoods`. If the
/// next token is a continuation, each case is also multiplied by the transition probability to that
/// token's topic. `counts` must be the counts of `state`.
void resample_review(size_t review_index, int score, State& state, Counts& counts, Random& random);

}  // namespace tsam::isn
