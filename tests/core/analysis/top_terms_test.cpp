#include "core/analysis/top_terms.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "core/analysis/coherence.hpp"

using namespace tsam;
using doctest::Approx;
using Ids = std::vector<uint32_t>;

namespace {

Texts create_texts(const std::vector<Ids>& lists, uint32_t vocabulary_size) {
  Texts texts;
  texts.vocabulary_size = vocabulary_size;
  for (const Ids& list : lists) texts.add_review(list);
  return texts;
}

/// Term 0 is common in both topics; 1 and 2 belong to the first, and 3 to the second.
Model create_two_topic_model() {
  return {.term_topics = {4, 2, {0.5f, 0.5f, 0.3f, 0.1f, 0.2f, 0, 0, 0.4f}},
          .topic_ratings = {2, 0, {}},
          .topic_shares = {0.25f, 0.75f},
          .class_sizes = {0, 0},
          .max_scores = {},
          .alpha = 0.1,
          .beta = 0.02};
}

}  // namespace

TEST_CASE("relevance interpolates between a topic's most frequent and most exclusive terms") {
  CHECK(find_top_terms(create_two_topic_model(), 3, 1).word_ids == Ids{0, 1, 2, 0, 3, 1});
  // φ / p(v) is 1, 2 and 4 in the first topic, and 1, 2/3 and 4/3 in the second.
  CHECK(find_top_terms(create_two_topic_model(), 3, 0).word_ids == Ids{2, 1, 0, 3, 0, 1});
  CHECK_THROWS_AS(find_top_terms(create_two_topic_model(), 3, 1.5f), InputError);
}

TEST_CASE("a list of top terms is not padded with terms that the topic does not use") {
  CHECK(find_top_terms(create_two_topic_model(), 10, 1).offsets == Ids{0, 3, 6});
}

TEST_CASE("exclusivity is the mean posterior probability of the topic given its top words") {
  const auto values = compute_exclusivity(create_two_topic_model(), create_texts({{1, 2}, {0}}, 4));
  CHECK(values[0] == Approx((0.075 / 0.15 + 1) / 2));
  CHECK(values[1] == Approx(0.75));
}

TEST_CASE("coherence is the mean NPMI of pairs, counting a word once in a review") {
  const Texts reviews = create_texts({{0, 1, 2, 0}, {0, 1, 1}, {0, 3}, {2, 3}, {4, 5}}, 6);
  const auto values =
      compute_coherence(reviews, create_texts({{0, 1, 2}, {1, 3}, {3, 0}, {4, 5}, {0}}, 6));
  CHECK(values[0] == Approx(0.194286));
  CHECK(values[1] == -1);
  CHECK(values[2] == Approx(std::log(0.2 / (0.6 * 0.4)) / -std::log(0.2)));
  CHECK(values[3] == Approx(1));
  CHECK(std::isnan(values[4]));
}

TEST_CASE("words that are in every review are coherent, not undefined") {
  CHECK(compute_coherence(create_texts({{0, 1}, {1, 0}}, 2), create_texts({{0, 1}}, 2))[0] == 1);
}

TEST_CASE("coherence rejects words from another vocabulary") {
  CHECK_THROWS_AS(compute_coherence(create_texts({{0, 1}}, 2), create_texts({{0, 2}}, 3)),
                  InputError);
}
