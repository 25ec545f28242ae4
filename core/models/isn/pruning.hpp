#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/disclosure.hpp"
#include "core/models/isn/phrase_model.hpp"

namespace tsam::isn {

/// Restricts `model` to `word_ids`, renumbered in that order, and to the phrases and bigrams that
/// find_shareable_features accepts. Phrases and bigrams are sorted,
/// because first-occurrence order would leak the text of the first reviews.
PhraseModel prune_rare_features(const PhraseModel& model, const Corpus& corpus,
                                const ReviewOrigins& origins,
                                const std::vector<uint32_t>& word_ids);

}  // namespace tsam::isn
