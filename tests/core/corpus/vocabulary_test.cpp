#include "core/corpus/vocabulary.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "core/base/errors.hpp"

using namespace tsam;
using Ids = std::vector<uint32_t>;

TEST_CASE("pruning drops rare and removed terms and orders the rest by count") {
  const PrunedVocabulary pruned =
      prune_vocabulary({{0, 3, 3, 9}, {0, 3, 1, 3, 3, 0, 2, 2, 2}, 5}, 2, {2});
  CHECK(pruned.original_ids == Ids{3, 0});
  CHECK(pruned.texts.vocabulary_size == 2);
  CHECK(pruned.texts.offsets == Ids{0, 2, 2, 5});
  CHECK(pruned.texts.word_ids == Ids{1, 0, 0, 0, 1});
}

TEST_CASE("pruning never keeps a term that does not occur") {
  CHECK(prune_vocabulary({{0, 2}, {2, 1}, 4}, 0, {1}).original_ids == Ids{2});
}

TEST_CASE("pruning throws InputError for inconsistent offsets and out-of-range ids") {
  CHECK_THROWS_AS(prune_vocabulary({{0, 3}, {0}, 1}, 1, {}), InputError);
  CHECK_THROWS_AS(prune_vocabulary({{0, 1}, {1}, 1}, 1, {}), InputError);
  CHECK_THROWS_AS(prune_vocabulary({{0, 1}, {0}, 1}, 1, {1}), InputError);
}

TEST_CASE("a term's mean score counts each rated review once") {
  const Texts texts{{0, 3, 4, 6}, {0, 0, 0, 0, 0, 1}, 2};
  const TermSummary summary = summarize_terms(texts, {4, 1, Ratings::missing});
  CHECK(summary.counts == Ids{5, 1});
  CHECK(summary.document_frequencies == Ids{3, 1});
  CHECK(summary.mean_scores[0] == 2.5);
  CHECK(std::isnan(summary.mean_scores[1]));
}

TEST_CASE("a stopword candidate is frequent and uninformative about the rating") {
  enum : uint8_t { hotel, great, lift };
  Texts texts;
  texts.vocabulary_size = 3;
  std::vector<int16_t> scores;
  for (int d = 0; d < 100; ++d) {
    Ids review{hotel};
    if (d % 2 == 0) review.push_back(great);
    if (d < 12) review.push_back(lift);
    texts.add_review(review);
    scores.push_back(d % 2 == 0 ? 4 : 1);
  }
  CHECK(summarize_terms(texts, scores).stopword_candidates == Ids{hotel});
  CHECK(summarize_terms(texts, {}).stopword_candidates == Ids{hotel, great});
}
