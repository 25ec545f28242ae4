#pragma once

#include <cstdint>
#include <vector>

#include "core/models/aspects/lexicon.hpp"
#include "core/models/aspects/passage_terms.hpp"

namespace tsam::aspects {

/// The terms that could be further keywords beside `keyword_terms`, best first: those that are used
/// in the same contexts, with a bonus for those that `lexicon` puts in the same topic. No term is a
/// keyword, general, negated or a proper name.
std::vector<uint32_t> suggest_keywords(const PassageTerms& passages, const Lexicon& lexicon,
                                       const std::vector<uint32_t>& keyword_terms);

}  // namespace tsam::aspects
