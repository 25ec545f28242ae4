#include "core/corpus/disclosure.hpp"

#include <doctest/doctest.h>

#include <bit>
#include <set>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"

using namespace tsam;

namespace {

constexpr int32_t unknown = ReviewOrigins::unknown_author;

/// Whether a word that every review has twice is shareable.
bool is_word_shareable(const ReviewOrigins& origins) {
  Texts texts{.offsets = {0}, .word_ids = {}, .vocabulary_size = 1};
  for (size_t i = 0; i < origins.author_ids.size(); ++i) texts.add_review(std::vector{0U, 0U});
  return !find_shareable_words(texts, origins).empty();
}

/// By enumeration of the subsets of reviews.
bool has_five_independent_reviews(const ReviewOrigins& origins) {
  const size_t review_count = origins.author_ids.size();
  for (uint32_t subset = 0; subset < 1U << review_count; ++subset) {
    if (std::popcount(subset) != 5) continue;
    std::set<uint32_t> group_ids;
    std::set<int32_t> author_ids;
    for (size_t review = 0; review < review_count; ++review) {
      if ((subset >> review & 1) == 0) continue;
      group_ids.insert(origins.duplicate_group_ids[review]);
      author_ids.insert(origins.author_ids[review]);
    }
    if (group_ids.size() == 5 && author_ids.size() == 5) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("disclosure: a word needs five reviews with distinct authors and duplicate groups") {
  CHECK(is_word_shareable({{0, 1, 2, 3, 4}, {0, 1, 2, 3, 4}}));
  CHECK(is_word_shareable({{0, 1, 2, 3, 4}, {unknown, unknown, unknown, 0, 1}}));
  CHECK_FALSE(is_word_shareable({{0, 1, 2, 3}, {0, 1, 2, 3}}));
  CHECK_FALSE(is_word_shareable({{0, 1, 2, 3, 4}, {0, 1, 2, 3, 0}}));
  CHECK_FALSE(is_word_shareable({{0, 1, 2, 3, 0}, {unknown, unknown, unknown, unknown, unknown}}));
  // Five authors of one text, and five texts of one author.
  CHECK_FALSE(is_word_shareable({{0, 0, 0, 0, 0, 5, 6, 7, 8, 9}, {0, 1, 2, 3, 4, 5, 5, 5, 5, 5}}));
}

TEST_CASE("disclosure: an accepted word always has five independent reviews") {
  Random random(1);
  size_t accepted_count = 0;
  for (int trial = 0; trial < 300; ++trial) {
    ReviewOrigins origins;
    for (int review = 0; review < 10; ++review) {
      origins.duplicate_group_ids.push_back(random.sample_index(7));
      origins.author_ids.push_back(static_cast<int32_t>(random.sample_index(7)));
    }
    if (!is_word_shareable(origins)) continue;
    ++accepted_count;
    CHECK(has_five_independent_reviews(origins));
  }
  CHECK(accepted_count > 20);
}

TEST_CASE("disclosure: origins of another length are rejected") {
  CHECK_THROWS_AS(is_word_shareable({{0}, {0, 1}}), InputError);
}
