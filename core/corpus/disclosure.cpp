#include "core/corpus/disclosure.hpp"

#include <algorithm>
#include <array>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

/// The pairwise independent reviews that have been counted for one feature.
struct CountedReviews {
  std::array<uint32_t, min_independent_review_count> indices{};
  uint32_t count = 0;
};

bool are_independent(const ReviewOrigins& origins, size_t a, size_t b) {
  const auto& [group_ids, author_ids] = origins;
  return group_ids[a] != group_ids[b] &&
         (author_ids[a] != author_ids[b] || author_ids[a] == ReviewOrigins::unknown_author);
}

}  // namespace

std::vector<bool> find_shareable_features(const ReviewOrigins& origins, size_t review_count,
                                          size_t feature_count,
                                          const FeatureExtractor& extract_features) {
  require(
      origins.duplicate_group_ids.size() == review_count &&
          origins.author_ids.size() == review_count,
      "duplicate_group_ids has {} elements and author_ids has {}; expected the review count, {}",
      origins.duplicate_group_ids.size(), origins.author_ids.size(), review_count);
  std::vector<CountedReviews> counted(feature_count);
  std::vector<bool> is_shareable(feature_count);
  for (size_t review = 0; review < review_count; ++review) {
    const auto is_independent = [&](uint32_t other) {
      return are_independent(origins, review, other);
    };
    for (const uint32_t feature : extract_features(review)) {
      if (is_shareable[feature]) continue;
      auto& [indices, count] = counted[feature];
      if (!std::ranges::all_of(std::span(indices).first(count), is_independent)) continue;
      indices[count++] = review;
      is_shareable[feature] = count == min_independent_review_count;
    }
  }
  return is_shareable;
}

std::vector<uint32_t> find_shareable_words(const Texts& texts, const ReviewOrigins& origins) {
  validate(texts);
  const std::vector<bool> is_shareable = find_shareable_features(
      origins, texts.size(), texts.vocabulary_size, [&](size_t review) { return texts[review]; });
  std::vector<uint32_t> word_ids;
  for (uint32_t word_id = 0; word_id < texts.vocabulary_size; ++word_id) {
    if (is_shareable[word_id]) word_ids.push_back(word_id);
  }
  return word_ids;
}

}  // namespace tsam
