#pragma once

#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// The topic coherence of each list of `top_words`: the mean, over its word pairs, of
///   NPMI(a, b) = log(p(a, b) / (p(a) p(b))) / −log p(a, b),
/// where p is the fraction of `texts` that contain the words. It ranges from −1 (never co-occur)
/// through 0 (independent) to 1 (always co-occur). NaN for a list of fewer than two words.
std::vector<double> compute_coherence(const Texts& texts, const Texts& top_words);

}  // namespace tsam
