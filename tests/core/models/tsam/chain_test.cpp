#include "core/models/tsam/chain.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "core/base/errors.hpp"
#include "core/mcmc/run.hpp"
#include "tests/core/support/planted.hpp"

using namespace tsam;
using namespace tsam::testing;

namespace {

/// Reviews of varying length, some empty, with a skewed term distribution.
PlantedCorpus generate_ragged_corpus(Random& random) {
  PlantedCorpus corpus =
      generate_planted_corpus(random.sample_index(1000), 1 + random.sample_index(150), 4, 0);
  corpus.texts = {{0}, {}, 40};
  for (size_t d = 0; d < corpus.ratings.scores.size() / 3; ++d) {
    std::vector<uint32_t> word_ids(
        random.sample_index(4) == 0 ? 0 : random.sample_index(1 + random.sample_index(80)));
    for (uint32_t& word_id : word_ids) word_id = random.sample_index(1 + random.sample_index(40));
    corpus.texts.add_review(word_ids);
  }
  return corpus;
}

ChainSettings generate_settings(Random& random) {
  ChainSettings settings;
  settings.topic_count = 1 + random.sample_index(random.sample_index(2) ? 33 : 300);
  settings.seed = random.sample_index(1000);
  settings.learn_priors = random.sample_index(2);
  settings.partitioning = {random.sample_index(6), random.sample_index(33), random.sample_index(20),
                           random.sample_index(4)};
  return settings;
}

Run make_run() {
  Run run;
  run.burn_in = 20;
  return run;
}

void check_recount(const Chain& chain, const PlantedCorpus& corpus) {
  const auto [topics, classes] = chain.get_assignments();
  const Counts& counts = chain.get_counts();
  Counts expected(corpus.texts.size(), corpus.texts.vocabulary_size, counts.topic_count);
  std::vector<ClassRatings::Sums> expected_sums(counts.topic_count * 3);
  for (size_t d = 0; d < corpus.texts.size(); ++d) {
    for (size_t i = corpus.texts.offsets[d]; i < corpus.texts.offsets[d + 1]; ++i) {
      ++expected.review_topics[d][topics[i]];
      ++expected.term_topics[chain.get_grid().term_rows[corpus.texts.word_ids[i]]][topics[i]];
      ++expected.topic_totals[topics[i]];
    }
    if (classes[d] != Classes::none) ++expected.review_topics[d][classes[d]];
    for (size_t j = 0; j < 3; ++j) {
      const int score = corpus.ratings[d][j];
      if (score == Ratings::missing) continue;
      expected_sums[classes[d] * 3 + j].successes += score;
      expected_sums[classes[d] * 3 + j].failures += corpus.ratings.max_scores[j] - score;
    }
  }
  CHECK(std::ranges::equal(counts.review_topics.get_values(), expected.review_topics.get_values()));
  CHECK(std::ranges::equal(counts.term_topics.get_values(), expected.term_topics.get_values()));
  CHECK(counts.topic_totals == expected.topic_totals);
  for (size_t i = 0; i < expected_sums.size(); ++i) {
    REQUIRE(chain.get_classes().class_ratings.get_sums(i / 3, i % 3) == expected_sums[i]);
  }
}

}  // namespace

TEST_CASE("incremental counts equal a recount of the assignments") {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const PlantedCorpus corpus = generate_ragged_corpus(random);
    Chain chain(corpus.texts, corpus.ratings, generate_settings(random));
    Run run = make_run();
    advance_run(run, chain, random.sample_index(35));
    check_recount(chain, corpus);
    CHECK_NOTHROW(validate(chain.get_estimate().model));
  }
}

TEST_CASE("splitting a run or resuming from a checkpoint gives an identical result") {
  for (uint32_t seed = 0; seed < 15; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const PlantedCorpus corpus = generate_ragged_corpus(random);
    ChainSettings settings = generate_settings(random);
    Chain uninterrupted(corpus.texts, corpus.ratings, settings);
    Run uninterrupted_run = make_run();
    advance_run(uninterrupted_run, uninterrupted, 60);

    Chain interrupted(corpus.texts, corpus.ratings, settings);
    Run run = make_run();
    for (int call = 0; call < 8; ++call) advance_run(run, interrupted, random.sample_index(8));
    const Estimate mean = interrupted.get_estimate();
    settings.priors = {mean.model.alpha, mean.model.beta, settings.priors.gamma};
    Chain resumed(corpus.texts, corpus.ratings, settings, interrupted.get_assignments(), mean,
                  interrupted.get_sample_count());
    advance_run(run, resumed, 60 - run.sweep_count);

    CHECK(resumed.get_assignments() == uninterrupted.get_assignments());
    CHECK(resumed.get_estimate() == uninterrupted.get_estimate());
    CHECK(run.log_joints == uninterrupted_run.log_joints);
  }
}

#if !defined(__EMSCRIPTEN__) || defined(__EMSCRIPTEN_PTHREADS__)
TEST_CASE("the result is identical for every thread_count") {
  const PlantedCorpus corpus = generate_planted_corpus(1, 300, 4, 30);
  ChainSettings settings;
  settings.partitioning.grid_size = 4;
  settings.partitioning.band_count = 2;
  const Estimate expected = fit_chain(corpus.texts, corpus.ratings, settings, 30);
  for (const uint32_t thread_count : {2, 3, 5}) {
    CAPTURE(thread_count);
    settings.thread_count = thread_count;
    CHECK(fit_chain(corpus.texts, corpus.ratings, settings, 30) == expected);
  }
}
#endif

TEST_CASE("the blocks of a round share no review or term, and no batch repeats a review") {
  Random random(5);
  const Texts texts = generate_ragged_corpus(random).texts;
  Grid grid(texts, {4, 8, 10, 3}, 1);
  std::set<uint32_t> positions;
  for (size_t round = 0; round < grid.get_round_count(); ++round) {
    std::map<uint32_t, size_t> review_slots;
    std::map<uint32_t, size_t> term_slots;
    for (size_t slot = 0; slot < grid.shard_count; ++slot) {
      const Block& block = grid.get_block(round, slot);
      positions.insert(block.positions.begin(), block.positions.end());
      for (size_t i = 0; const Batch batch : block.batches) {
        std::set<uint32_t> reviews;
        for (const size_t end = i + batch.size; i < end; ++i) {
          REQUIRE(reviews.insert(block.row_offsets[i].review).second);
          REQUIRE(review_slots.emplace(block.row_offsets[i].review, slot).first->second == slot);
          REQUIRE(term_slots.emplace(block.row_offsets[i].term, slot).first->second == slot);
        }
      }
    }
  }
  CHECK(positions.size() == texts.word_ids.size());
}

TEST_CASE("the sampler uses at most 16 bytes per token beyond its count tables") {
  const PlantedCorpus corpus = generate_planted_corpus(1, 4000, 20, 30);
  const Chain chain(corpus.texts, corpus.ratings, {});
  const auto count_bytes = [](const auto& values) { return values.capacity() * sizeof values[0]; };
  size_t byte_count = 0;
  for (const Block& block : chain.get_grid().blocks) {
    byte_count += count_bytes(block.row_offsets) + count_bytes(block.topics) +
                  count_bytes(block.positions) + count_bytes(block.batches);
  }
  CHECK(byte_count <= 16 * corpus.texts.word_ids.size());
}

TEST_CASE("invalid settings and inconsistent checkpoints throw InputError") {
  const auto [texts, ratings, psi] = generate_planted_corpus(1, 10, 2, 5);
  ChainSettings settings;
  const Assignments valid = Chain(texts, ratings, settings).get_assignments();
  for (const auto corrupt : {+[](Assignments& a) { a.token_topics[0] = 10; },
                             +[](Assignments& a) { a.token_topics.pop_back(); },
                             +[](Assignments& a) { a.classes[0] = 10; },
                             +[](Assignments& a) { a.classes.pop_back(); }}) {
    Assignments corrupted = valid;
    corrupt(corrupted);
    CHECK_THROWS_AS(Chain(texts, ratings, settings, corrupted, {}, 0), InputError);
  }
  CHECK_THROWS_AS(Chain(texts, ratings, settings, valid, {}, 1), InputError);
  settings.topic_count = 305;
  CHECK_THROWS_WITH_AS(Chain(texts, ratings, settings), "topic_count is 305; expected 1 to 304",
                       InputError);
}

TEST_CASE("a checkpoint with different rating scales throws InputError") {
  auto [texts, ratings, psi] = generate_planted_corpus(1, 10, 2, 5);
  const Chain chain(texts, ratings, {});
  ratings.max_scores[0] = 5;
  CHECK_THROWS_WITH_AS(
      Chain(texts, ratings, {}, chain.get_assignments(), chain.get_estimate(), 1),
      "the model's max_scores is [4, 9, 1]; expected that of the ratings, [5, 9, 1]", InputError);
}

TEST_CASE("an oversized count table throws std::length_error") {
  CHECK_THROWS_AS(Counts(2'000'000, 1, 300), std::length_error);
}
