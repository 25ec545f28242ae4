#include "tests/core/support/planted.hpp"

#include "core/mcmc/run.hpp"
#include "core/models/tsam/chain.hpp"

namespace tsam::testing {

PlantedCorpus generate_planted_corpus(uint32_t seed, size_t review_count, uint32_t topic_count,
                                      size_t review_length) {
  Random random(seed);
  PlantedCorpus corpus{{}, {{4, 9, 1}, {}}, Matrix::zeros(topic_count, 3)};
  corpus.texts.vocabulary_size = topic_count * PlantedCorpus::terms_per_topic;
  for (uint32_t k = 0; k < topic_count; ++k) {
    for (size_t j = 0; j < 3; ++j)
      corpus.psi[k][j] = 0.1 + 0.8 * ((k + j) % topic_count) / (topic_count - 1);
  }
  for (size_t d = 0; d < review_count; ++d) {
    const uint32_t dominant_topic = d % topic_count;
    const auto sample_topic = [&] {
      return random.sample_uniform() < 0.95 ? dominant_topic : random.sample_index(topic_count);
    };
    std::vector<uint32_t> word_ids(review_length);
    for (uint32_t& word_id : word_ids) {
      const uint32_t first_term = sample_topic() * PlantedCorpus::terms_per_topic;
      word_id = first_term + random.sample_index(PlantedCorpus::terms_per_topic);
    }
    corpus.texts.add_review(word_ids);
    const uint32_t topic = sample_topic();
    for (size_t j = 0; j < 3; ++j) {
      int score = 0;
      for (int trial = 0; trial < corpus.ratings.max_scores[j]; ++trial) {
        score += random.sample_uniform() < corpus.psi[topic][j];
      }
      corpus.ratings.scores.push_back(random.sample_index(10) == 0 ? Ratings::missing : score);
    }
  }
  return corpus;
}

double compute_overlap(const Model& model, size_t fitted_topic, size_t planted_topic) {
  double mass = 0;
  for (size_t v = 0; v < PlantedCorpus::terms_per_topic; ++v) {
    mass += model.term_topics[planted_topic * PlantedCorpus::terms_per_topic + v][fitted_topic];
  }
  return mass;
}

size_t find_closest_topic(const Model& model, size_t planted_topic) {
  const auto compute_token_share = [&](size_t k) {
    return compute_overlap(model, k, planted_topic) * model.topic_shares[k];
  };
  size_t closest = 0;
  for (size_t k = 1; k < model.get_topic_count(); ++k) {
    if (compute_token_share(k) > compute_token_share(closest)) closest = k;
  }
  return closest;
}

Estimate fit_chain(const Texts& texts, const Ratings& ratings, const ChainSettings& settings,
                   uint32_t sweep_count) {
  Chain chain(texts, ratings, settings);
  Run run;
  run.burn_in = sweep_count / 2;
  advance_run(run, chain, sweep_count);
  return chain.get_estimate();
}

}  // namespace tsam::testing
