#pragma once

// The surface tokens as the text models read them, with their strings and their negation.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// The values of `Corpus::negation_flags`.
enum class Negation : uint8_t { none, negated, negator };

/// Throws InputError unless `token_strings` and the corpus's token arrays have matching sizes.
void validate_surface_tokens(const Corpus& corpus, const std::vector<std::string>& token_strings);

/// The negation of tokens `begin` to `end`, indexed from 0. A negator that precedes its target
/// negates the next three tokens of its clause too, as in "not a very good seat".
void find_negation_scopes(const Corpus& corpus, size_t begin, size_t end,
                          std::vector<Negation>& negations);

}  // namespace tsam
