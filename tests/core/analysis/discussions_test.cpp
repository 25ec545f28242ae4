#include "core/analysis/discussions.hpp"

#include <doctest/doctest.h>

#include <string_view>

#include "core/analysis/topic_phrases.hpp"

using namespace tsam;

namespace {

/// Each letter is a token: a capital is a key token, "o" is an unrelated token, and a comma is a
/// clause boundary. Returns each phrase followed by its review count.
std::string find_phrases(const std::vector<std::string_view>& reviews, uint32_t phrase_count = 10) {
  Texts tokens;
  tokens.vocabulary_size = 128;
  std::vector<uint8_t> boundaries;
  std::vector<uint8_t> roles;
  for (const std::string_view review : reviews) {
    for (size_t i = 0; i < review.size(); ++i) {
      if (review[i] == ',') continue;
      tokens.word_ids.push_back(review[i]);
      boundaries.push_back(i > 0 && review[i - 1] == ',');
      const TokenRole role = review[i] < 'a' ? key_token : topic_token;
      roles.push_back(review[i] == 'o' ? unrelated_token : role);
    }
    tokens.offsets.push_back(tokens.word_ids.size());
  }
  std::string description;
  for (const auto [first_token, length, review_count] :
       find_topic_phrases(tokens, boundaries, roles, phrase_count)) {
    for (uint32_t i = first_token; i < first_token + length; ++i)
      description += static_cast<char>(tokens.word_ids[i]);
    description += std::to_string(review_count) + " ";
  }
  return description;
}

}  // namespace

TEST_CASE("a token is assigned to the topic with a majority of its posterior probability") {
  const Matrix phi{2, 3, {0.9f, 0.1f, 0.3f, 0.1f, 0.9f, 0.7f}};
  const Matrix topic_proportions{2, 3, {0.4f, 0.3f, 0.3f, 0.05f, 0.9f, 0.05f}};
  // Weights: .36 .03 .09 and .04 .27 .21 in the first review; .045 .09 .015 in the second.
  CHECK(assign_token_topics(phi, topic_proportions, {{0, 2, 3}, {0, 1, 0}, 2}) ==
        std::vector<int16_t>{0, 1, 1});
  // Of .06 .18 .14, none is a majority.
  CHECK(assign_token_topics(phi, {1, 3, {0.6f, 0.2f, 0.2f}}, {{0, 1}, {1}, 2}) ==
        std::vector<int16_t>{-1});
  CHECK_THROWS_AS(assign_token_topics(phi, topic_proportions, {{0, 1}, {0}, 2}), InputError);
}

TEST_CASE("phrases are counted by review, and the most frequent come first") {
  CHECK(find_phrases({"AB,AB,AB,CD", "AB,CD", "CD,EF"}) == "CD3 AB2 ");
  CHECK(find_phrases({"AB,CD", "AB,CD", "CD"}, 1) == "CD3 ");
}

TEST_CASE("a phrase may contain unrelated tokens, but neither begins nor ends with one") {
  CHECK(find_phrases({"oAoBo", "oAoBo"}) == "AoB2 ");
  CHECK(find_phrases({"AoooB", "AoooB"}).empty());
}

TEST_CASE("a phrase requires a key token, and crosses no clause or review boundary") {
  CHECK(find_phrases({"ab,Cd", "ab,Cd"}) == "Cd2 ");
  CHECK(find_phrases({"A,B", "A,B", "A", "B"}).empty());
}

TEST_CASE("a longer phrase replaces a shorter one only if that rarely occurs alone") {
  CHECK(find_phrases({"ABC", "ABC"}) == "ABC2 ");
  CHECK(find_phrases({"ABc", "ABc", "AB", "AB"}) == "AB4 Bc2 ");
}
