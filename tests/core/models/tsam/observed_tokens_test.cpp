#include <doctest/doctest.h>

#include <cmath>

#include "tests/core/support/enumeration.hpp"

using namespace tsam;
using namespace tsam::testing;

namespace {

/// Term 0 is a seed of topic 0, and term 1 of topic 1. The other variables are latent.
constexpr uint32_t seed_count = 2;

Texts select_tokens(const Texts& texts, bool is_seed) {
  Texts selected{.offsets = {0}, .word_ids = {}, .vocabulary_size = texts.vocabulary_size};
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t term : texts[d]) {
      if ((term < seed_count) == is_seed) selected.word_ids.push_back(term);
    }
    selected.offsets.push_back(selected.word_ids.size());
  }
  return selected;
}

/// Inserts the seeds' topics among the latent variables.
std::vector<int> complete_state(const TinyCorpus& corpus, const std::vector<int>& latent) {
  std::vector<int> state;
  state.reserve(corpus.texts.word_ids.size());
  auto next = latent.begin();
  for (const uint32_t term : corpus.texts.word_ids) {
    state.push_back(term < seed_count ? static_cast<int>(term) : *next++);
  }
  state.insert(state.end(), next, latent.end());
  return state;
}

/// p(variable i = k | words, scores, the seeds' topics), by exhaustive enumeration.
std::vector<double> enumerate_marginals(const TinyCorpus& corpus, size_t latent_count) {
  const auto topic_count = static_cast<int>(corpus.settings.topic_count);
  std::vector<double> marginals(latent_count * topic_count);
  double total = 0;
  std::vector<int> latent(latent_count);
  for (size_t digit = 0; digit < latent_count;) {
    const double weight = std::exp(compute_log_joint(corpus, complete_state(corpus, latent)));
    total += weight;
    for (size_t i = 0; i < latent_count; ++i) marginals[i * topic_count + latent[i]] += weight;
    for (digit = 0; digit < latent_count && ++latent[digit] == topic_count; ++digit) {
      latent[digit] = 0;
    }
  }
  for (double& marginal : marginals) marginal /= total;
  return marginals;
}

}  // namespace

TEST_CASE("with observed tokens, the chain converges to the enumerated conditional posterior") {
  constexpr uint32_t topic_count = 3;
  constexpr uint32_t sweep_count = 200'000;
  for (uint32_t seed = 1; seed <= 4; ++seed) {
    CAPTURE(seed);
    TinyCorpus corpus = make_tiny_corpus(seed, topic_count, 14);
    corpus.texts.vocabulary_size = 4;
    for (size_t i = 0; i < corpus.texts.word_ids.size(); i += 3) corpus.texts.word_ids[i] = 3;

    const Texts seeds = select_tokens(corpus.texts, true);
    REQUIRE(!seeds.word_ids.empty());
    Chain chain(select_tokens(corpus.texts, false), corpus.ratings, corpus.settings);
    chain.add_observed_tokens(seeds, {seeds.word_ids.begin(), seeds.word_ids.end()});

    std::vector<int> latent = flatten_assignments(chain.get_assignments());
    CHECK(chain.compute_log_density().joint ==
          doctest::Approx(compute_log_joint(corpus, complete_state(corpus, latent))));

    const std::vector<double> expected = enumerate_marginals(corpus, latent.size());
    std::vector<double> actual(expected.size());
    for (uint32_t sweep = 0; sweep < sweep_count; ++sweep) {
      chain.run_sweep(sweep);
      latent = flatten_assignments(chain.get_assignments());
      for (size_t i = 0; i < latent.size(); ++i) actual[i * topic_count + latent[i]] += 1;
    }
    for (size_t i = 0; i < expected.size(); ++i) {
      CHECK(std::abs(actual[i] / sweep_count - expected[i]) < 0.008);
    }
  }
}
