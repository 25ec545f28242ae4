#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam::isn {

/// The minimum document frequency of a phrase.
inline constexpr uint32_t min_phrase_review_count = 3;

/// For each word, whether it is among the most frequent words that together cover 60% of the
/// tokens.
std::vector<bool> find_frequent_words(const Texts& texts);

/// For each token, whether it may continue a phrase: whether it is a non-initial word of a
/// non-compositional bigram or trigram. Such an n-gram is either a collocation ("special effects"),
/// or has a mean score unlike that of each of its parts ("not worth"). Without screening, the
/// phrases would be "of the" and "it is", which best predict the next word.
std::vector<bool> screen_links(const Corpus& corpus, std::span<const int16_t> scores);

}  // namespace tsam::isn
