#include "core/evaluation/split.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "core/base/sequence.hpp"
#include "core/evaluation/corpus_partition.hpp"

using namespace tsam;
using Ids = std::vector<uint32_t>;

namespace {

Ids make_sequence(size_t count, uint32_t first = 0) {
  Ids ids(count);
  fill_sequence(ids, first);
  return ids;
}

Texts make_texts(const std::vector<Ids>& reviews, uint32_t vocabulary_size) {
  Texts texts;
  texts.vocabulary_size = vocabulary_size;
  for (const Ids& review : reviews) texts.add_review(review);
  return texts;
}

}  // namespace

TEST_CASE("split: a fifth is held out, and no duplicate group is split") {
  Ids group_ids = make_sequence(500);
  for (uint32_t d = 300; d < 500; ++d) group_ids[d] = d % 70;
  for (uint32_t seed = 0; seed < 20; ++seed) {
    const HoldoutSplit split = split_reviews(group_ids, {}, {}, {seed});
    CHECK(split.held_out.size() == 100);
    CHECK(split.training.size() == 400);
    const auto is_held_out = [&](uint32_t d) {
      return std::ranges::binary_search(split.held_out, d);
    };
    CHECK(std::ranges::none_of(split.training,
                               [&](uint32_t d) { return is_held_out(group_ids[d]); }));
    CHECK(
        std::ranges::all_of(split.held_out, [&](uint32_t d) { return is_held_out(group_ids[d]); }));
    const auto group_count =
        std::ranges::count_if(split.held_out, [](uint32_t d) { return d < 300; });
    CHECK(std::ranges::max(split.cluster_ids) + 1 == group_count);
  }
  CHECK(split_reviews(group_ids, {}, {}, {1}).held_out !=
        split_reviews(group_ids, {}, {}, {2}).held_out);
}

TEST_CASE("split: unrated reviews are never held out") {
  Ratings ratings{{4}, std::vector<int16_t>(100, Ratings::missing)};
  std::fill_n(ratings.scores.begin(), 10, 3);
  const HoldoutSplit split = split_reviews(make_sequence(100), ratings, {}, {});
  REQUIRE(split.held_out.size() == 2);
  CHECK(split.held_out.back() < 10);
}

TEST_CASE("temporal split: the newest are held out, unless undated or duplicates of old ones") {
  const std::vector<double> days{1, 2, 3, 4, 5, 9, 7, 8, std::nan(""), 10};
  Ids group_ids = make_sequence(10);
  group_ids[9] = 0;
  CHECK(split_reviews(group_ids, {}, days, {}).held_out == Ids{5, 7});
}

TEST_CASE("split: the training and held-out sizes are capped") {
  const HoldoutSplit split =
      split_reviews(make_sequence(30'000), {}, {}, {.max_training_count = 700});
  CHECK(split.held_out.size() == 5000);
  CHECK(split.training.size() == 700);
}

TEST_CASE("partition: the training corpus is independent of the held-out reviews") {
  const HoldoutSplit split{{1, 2}, {0}, {0}};
  const auto partition_with = [&](const Ids& held_out, int16_t score) {
    const Texts texts = make_texts({held_out, {3, 2, 1}, {2, 3, 0}}, 5);
    return partition_corpus({texts, texts, {}, {{4}, {score, 1, 2}}}, split, 2);
  };
  const CorpusPartition partition = partition_with({1, 1, 2, 4}, 0);
  CHECK(partition.original_term_ids == Ids{3, 2});
  CHECK(partition.training.terms.word_ids == Ids{0, 1, 1, 0});
  CHECK(partition.held_out.terms.word_ids == Ids{1});
  CHECK(partition.original_token_ids == Ids{3, 2, 1, 0, 4});
  CHECK(partition.training.surface_tokens.vocabulary_size == 4);
  CHECK(partition.held_out.surface_tokens.word_ids == Ids{2, 2, 1, 4});

  const Corpus other_training = partition_with({0, 0, 0}, 4).training;
  CHECK(other_training.terms.word_ids == partition.training.terms.word_ids);
  CHECK(other_training.surface_tokens.word_ids == partition.training.surface_tokens.word_ids);
  CHECK(other_training.ratings.scores == partition.training.ratings.scores);
}
