#pragma once

// The one threshold that decides which words and features a shared model may hold.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// A feature may be shared once this many independent reviews have it.
inline constexpr size_t min_independent_review_count = 5;

/// Two reviews are independent if they differ both in duplicate group and in author.
struct ReviewOrigins {
  static constexpr int32_t unknown_author = -1;  // differs from every author, and from itself

  std::vector<uint32_t> duplicate_group_ids;
  std::vector<int32_t> author_ids;
};

/// The ids of a review's features, in any order and with any repeats. It is called for each review
/// in ascending order, and its result need be valid only until the next call.
using FeatureExtractor = std::function<std::span<const uint32_t>(size_t review)>;

/// For each feature, whether `min_independent_review_count` pairwise independent reviews have it.
/// The reviews are chosen greedily, which can reject a feature that qualifies, but never the
/// reverse.
std::vector<bool> find_shareable_features(const ReviewOrigins& origins, size_t review_count,
                                          size_t feature_count,
                                          const FeatureExtractor& extract_features);

/// The ids of the words that `find_shareable_features` accepts, in ascending order.
std::vector<uint32_t> find_shareable_words(const Texts& texts, const ReviewOrigins& origins);

}  // namespace tsam
