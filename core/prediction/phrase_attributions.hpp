#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

/// Phrase i is the surface tokens `first_tokens[i]` to `last_tokens[i]`, inclusive and ascending.
struct PhraseAttributions {
  std::vector<uint32_t> first_tokens;
  std::vector<uint32_t> last_tokens;
  Matrix attributions;  // phrases × ratings
};

/// Sums `token_attributions` (tokens × ratings) into phrases. A phrase is a run of up to three
/// content words, or a negator with its target and the words between them. Any other token counts
/// towards the next phrase of its clause, or else the previous one. `is_content` has an element for
/// each surface token.
PhraseAttributions group_attributions(const Matrix& token_attributions, const Corpus& corpus,
                                      const std::vector<uint8_t>& is_content);

}  // namespace tsam
