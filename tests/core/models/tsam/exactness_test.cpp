#include <doctest/doctest.h>

#include <algorithm>

#include "tests/core/support/enumeration.hpp"

using namespace tsam;
using namespace tsam::testing;

namespace {

constexpr double tolerance = 0.008;

CoassignmentMatrix sample_posterior(const TinyCorpus& corpus) {
  Chain chain(corpus.texts, corpus.ratings, corpus.settings);
  CoassignmentMatrix coassignments;
  for (uint32_t sweep = 0; sweep < 200'000; ++sweep) {
    chain.run_sweep(sweep);
    coassignments.add_state(flatten_assignments(chain.get_assignments()));
  }
  return coassignments;
}

Batch find_max_batch(const TinyCorpus& corpus, uint8_t Batch::* field) {
  const Chain chain(corpus.texts, corpus.ratings, corpus.settings);
  return std::ranges::max(chain.get_grid().blocks[0].batches, {}, field);
}

}  // namespace

TEST_CASE("enumeration and the chain match independently computed reference values") {
  TinyCorpus corpus{
      {{0, 3, 5, 8, 8}, {0, 0, 1, 1, 2, 2, 0, 2}, 3}, {{4, 1}, {4, 1, 0, 0, 1, -1, 3, 1}}, {}};
  corpus.settings.topic_count = 2;
  corpus.settings.priors = {0.3, 0.2, 0.7};
  const CoassignmentMatrix exact = enumerate_posterior(corpus);
  constexpr size_t first_class = 8;  // index in the flattened assignments
  CHECK(exact.get_probability(0, 1) == doctest::Approx(0.9305).epsilon(1e-5));
  CHECK(exact.get_probability(0, 4) == doctest::Approx(0.14707).epsilon(1e-5));
  CHECK(exact.get_probability(0, first_class) == doctest::Approx(0.8757).epsilon(1e-5));
  CHECK(exact.get_probability(first_class, first_class + 1) ==
        doctest::Approx(0.01545).epsilon(1e-5));
  CHECK(exact.get_probability(first_class, first_class + 3) ==
        doctest::Approx(0.93482).epsilon(1e-5));
  CHECK(sample_posterior(corpus).compute_max_difference(exact) < tolerance);
}

TEST_CASE("batched Metropolis-Hastings converges to the enumerated posterior") {
  for (uint32_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    const TinyCorpus corpus =
        seed % 2 ? make_tiny_corpus(seed, 2, 13) : make_tiny_corpus(seed, 3, 10);
    REQUIRE(find_max_batch(corpus, &Batch::size).size > 1);
    CHECK(sample_posterior(corpus).compute_max_difference(enumerate_posterior(corpus)) < tolerance);
  }
}

TEST_CASE("the chain converges to the posterior when a term repeats within a batch") {
  for (uint32_t seed = 11; seed <= 14; ++seed) {
    CAPTURE(seed);
    TinyCorpus corpus = make_tiny_corpus(seed, 2, 13);
    corpus.settings.priors.beta = 0.6;
    corpus.settings.partitioning = {.batch_size = 8, .tokens_per_repeat = 1};
    REQUIRE(find_max_batch(corpus, &Batch::repeat_count).repeat_count > 0);
    CHECK(sample_posterior(corpus).compute_max_difference(enumerate_posterior(corpus)) < tolerance);
  }
}

TEST_CASE("the chain converges to the posterior with unrolled and generic kernel widths") {
  for (const uint32_t topic_count : {6, 18, 35}) {
    CAPTURE(topic_count);
    TinyCorpus corpus{{{0, 2, 3}, {0, 1, 1}, 2}, {{4}, {3, -1}}, {}};
    corpus.settings.topic_count = topic_count;
    corpus.settings.priors = {0.05, 0.1, 1};
    CHECK(sample_posterior(corpus).compute_max_difference(enumerate_posterior(corpus)) < tolerance);
  }
}

TEST_CASE("LDA and SAM converge to their enumerated posteriors") {
  TinyCorpus lda = make_tiny_corpus(21, 3, 12);
  lda.ratings = {};
  CHECK(sample_posterior(lda).compute_max_difference(enumerate_posterior(lda)) < tolerance);

  TinyCorpus sam{{std::vector<uint32_t>(6), {}, 0}, {{100}, {40, 48, 55, 60, 70}}, {}};
  sam.settings.topic_count = 3;
  CHECK(sample_posterior(sam).compute_max_difference(enumerate_posterior(sam)) < tolerance);
}

TEST_CASE("compute_log_density matches the log joint of the generative process") {
  for (uint32_t seed = 1; seed <= 20; ++seed) {
    const TinyCorpus corpus = make_tiny_corpus(seed, 1 + seed % 7, 25);
    Chain chain(corpus.texts, corpus.ratings, corpus.settings);
    chain.run_sweep(0);
    CHECK(chain.compute_log_density().joint ==
          doctest::Approx(compute_log_joint(corpus, flatten_assignments(chain.get_assignments()))));
  }
}
