#pragma once

// The one definition of a duplicate, for folds, splits, samples, quotes and privacy.

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// For each text, its duplicate group id: the index of the first text in its group. Without
/// `ignored_word_ids` (punctuation), two texts are duplicates if any of these holds:
/// - they are equal;
/// - one is the other plus a suffix of up to four words, which is either shorter than the rest or
///   a marker such as "Read more": most texts that end in it also occur without it;
/// - they share half of their four-word shingles, as estimated by MinHash.
/// Groups are the transitive closure. An empty text is a duplicate of no other.
std::vector<uint32_t> find_duplicate_groups(const Texts& texts,
                                            const std::vector<uint32_t>& ignored_word_ids = {});

}  // namespace tsam
