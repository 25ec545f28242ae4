#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"
#include "core/mcmc/settings.hpp"

namespace tsam::testing {

/// Synthetic reviews from the model's generative process. Topic k is uniform on terms 10k to 10k +
/// 9. Each review has one dominant topic, and 5% of its draws are uniform over all topics.
struct PlantedCorpus {
  static constexpr uint32_t terms_per_topic = 10;

  Texts texts;
  Ratings ratings;
  Matrix psi;  // topics × ratings
};

PlantedCorpus generate_planted_corpus(uint32_t seed, size_t review_count, uint32_t topic_count,
                                      size_t review_length);

/// The probability mass of `fitted_topic` on the terms of `planted_topic`.
double compute_overlap(const Model& model, size_t fitted_topic, size_t planted_topic);

/// The fitted topic with the most tokens on the terms of `planted_topic`.
size_t find_closest_topic(const Model& model, size_t planted_topic);

/// Runs a chain for `sweep_count` sweeps, of which the first half is burn-in.
Estimate fit_chain(const Texts& texts, const Ratings& ratings, const ChainSettings& settings,
                   uint32_t sweep_count);

}  // namespace tsam::testing
