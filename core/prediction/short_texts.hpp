#pragma once

// A typed sentence is far shorter than most files' reviews, and a regression that is fitted to them
// would be overconfident about it. Short texts have their own, fitted to excerpts of the reviews.

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

/// A token count that only one rated review in fifty is below, or 0 if no review has text.
uint32_t find_short_text_length(const Corpus& corpus);

/// Appends to `corpus`, as unrated reviews, random runs of clauses with fewer than `max_length`
/// tokens, each from another review. Returns the review of each; none if there would be too few.
std::vector<uint32_t> append_excerpts(Corpus& corpus, uint32_t max_length);

/// Mixes `short_text_distributions` into `distributions`, with a weight that rises from 0 at
/// `short_text_length` tokens to 1 at half of that.
void blend_short_texts(const Matrix& short_text_distributions,
                       const std::vector<uint32_t>& token_counts, uint32_t short_text_length,
                       Matrix& distributions);

}  // namespace tsam
