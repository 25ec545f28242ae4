#include "core/models/isn/settings.hpp"

namespace tsam::isn {
namespace {

constexpr Priors standard_priors{.routes = {150, 10, 50, 50},
                                 .alpha = 0.1,
                                 .beta = 0.05,
                                 .gamma = 20,
                                 .delta = 0.01,
                                 .self_transition_prior = 1000};

Priors get_published_priors(uint32_t topic_count) {
  return {.routes = {0.25, 0.25, 0.25, 0.25},
          .alpha = 1.f / topic_count,
          .beta = 0.1,
          .gamma = 0.1,
          .delta = 1.f / topic_count,
          .self_transition_prior = 0};
}

}  // namespace

Settings get_preset_settings(Preset preset, uint32_t topic_count, uint32_t seed,
                             uint32_t rating_index) {
  if (preset == Preset::standard) return {topic_count, seed, rating_index, standard_priors, false};
  Priors priors = get_published_priors(topic_count);
  if (preset != Preset::paper) priors.routes[review_specific] = 0;
  if (preset == Preset::topical_ngrams) priors.routes[background] = 0;
  if (preset == Preset::stot) priors.routes[continuation] = 0;
  return {topic_count, seed, rating_index, priors, true};
}

}  // namespace tsam::isn
