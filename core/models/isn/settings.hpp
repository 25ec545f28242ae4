#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// Identifying sentiments in n-grams. docs/isn.md gives the model and its departures from the
/// paper.
namespace tsam::isn {

/// r: the distribution that generates a token's word. The last two routes have a topic.
enum Route : uint8_t { background, review_specific, topic_word, continuation };
inline constexpr size_t route_count = 4;

struct Priors {
  std::array<float, route_count> routes;  // ε, on each review's routes; 0 disables a route
  float alpha;                            // on each review's topic proportions
  float beta;                             // on every unigram distribution
  float gamma;                            // on the word that continues a phrase
  float delta;                            // on topic transitions
  float self_transition_prior;            // added to δ for a transition to the same topic
};

struct Settings {
  uint32_t topic_count;  // K
  uint32_t seed;
  uint32_t rating_index;  // the rating that is modeled
  Priors priors;

  /// In the published model, each token with a topic emits the rating, any word may continue a
  /// phrase, and "no topic" has its own transition distribution. Otherwise the rating sets the
  /// prior on the review's topic proportions, only screened bigrams may link, and the topic after
  /// "no topic" is sampled from the review's topic proportions.
  bool as_published;
};

enum class Preset : uint8_t { standard, paper, topical_ngrams, stot };

Settings get_preset_settings(Preset preset, uint32_t topic_count, uint32_t seed,
                             uint32_t rating_index);

}  // namespace tsam::isn
