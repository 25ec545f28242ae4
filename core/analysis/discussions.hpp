#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

/// For each token of `texts`, the topic with more than half of p(z = k) ∝ θ_dk · φ_kv, or −1 if
/// there is none. `topic_proportions` has one row per text.
std::vector<int16_t> assign_token_topics(const Matrix& term_topics, const Matrix& topic_proportions,
                                         const Texts& texts);

}  // namespace tsam
