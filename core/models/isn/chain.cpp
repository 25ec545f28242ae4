#include "core/models/isn/chain.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include "core/base/sequence.hpp"
#include "core/mcmc/averaging.hpp"
#include "core/mcmc/settings.hpp"
#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/curves.hpp"
#include "core/models/isn/estimate.hpp"
#include "core/models/isn/gibbs_step.hpp"
#include "core/models/isn/initial_state.hpp"
#include "core/models/isn/log_density.hpp"

namespace tsam::isn {
namespace {

Corpus prepare_corpus(Corpus corpus) {
  validate_surface_tokens(corpus);
  require(corpus.surface_tokens.vocabulary_size > 0,
          "surface_tokens.vocabulary_size is 0; ISN expects at least 1 word");
  corpus.terms = {};
  return corpus;
}

void validate_priors(const Priors& priors) {
  const auto validate_positive = [](std::string_view name, float prior) {
    require(prior > 0 && std::isfinite(prior), "priors.{} is {}; expected a finite number above 0",
            name, prior);
  };
  validate_positive("alpha", priors.alpha);
  validate_positive("beta", priors.beta);
  validate_positive("gamma", priors.gamma);
  validate_positive("delta", priors.delta);
  validate_positive("routes[topic_word]", priors.routes[topic_word]);
  for (size_t route = 0; route < route_count; ++route) {
    require(priors.routes[route] >= 0 && std::isfinite(priors.routes[route]),
            "priors.routes[{}] is {}; expected a finite number of at least 0", route,
            priors.routes[route]);
  }
  require(priors.self_transition_prior >= 0 && std::isfinite(priors.self_transition_prior),
          "priors.self_transition_prior is {}; expected a finite number of at least 0",
          priors.self_transition_prior);
}

/// Returns `settings`, so that a member initializer can validate it before it is used.
Settings validate_settings(const Settings& settings) {
  require(settings.topic_count >= 1 && settings.topic_count <= ChainSettings::max_topic_count,
          "topic_count is {}; expected 1 to {}", settings.topic_count,
          ChainSettings::max_topic_count);

  validate_priors(settings.priors);
  return settings;
}

}  // namespace

Chain::Chain(Corpus corpus, const Settings& settings)
    : Chain(std::move(corpus), settings, {}, {}, 0) {}

Chain::Chain(Corpus corpus, const Settings& settings, State state, Estimate mean,
             uint32_t sample_count)
    : corpus_(prepare_corpus(std::move(corpus))),
      settings_(validate_settings(settings)),
      scores_(get_scores(corpus_, settings.rating_index)),
      links_(find_links(corpus_, scores_, settings)),
      state_(std::move(state)),
      counts_(corpus_.surface_tokens, links_, state_, settings_),
      mean_(std::move(mean)),
      sample_count_(sample_count) {
  if (state_ == State{}) {
    state_ = create_initial_state(corpus_.surface_tokens, scores_, links_, settings);
    optimize_hyperparameters();
  }
  validate(state_, links_, settings);
  const uint32_t max_score = corpus_.ratings.get_rating_count() > 0
                                 ? corpus_.ratings.max_scores[settings.rating_index]
                                 : 0;
  counts_.rating_densities = compute_curve_densities(state_.curves, max_score + 1);
  for (uint32_t token = 0; token < state_.routes.size(); ++token) {
    counts_.update_corpus_counts(token, +1);
  }
  if (sample_count == 0) return;
  tsam::validate(mean_.model);
  mean_.model.term_topics.require_shape("term_topics", corpus_.surface_tokens.vocabulary_size,
                                        settings.topic_count);
  mean_.review_topics.require_shape("review_topics", scores_.size(), settings.topic_count);
  require(mean_.model.max_scores == corpus_.ratings.max_scores,
          "model.max_scores is {}; expected {}, as in the ratings", mean_.model.max_scores,
          corpus_.ratings.max_scores);
}

void Chain::run_sweep(uint32_t sweep_index) {
  Random random(settings_.seed, sweep_index + 1);
  for (size_t d = 0; d < scores_.size(); ++d)
    resample_review(d, scores_[d], state_, counts_, random);
}

void Chain::optimize_hyperparameters() {
  const Matrix topic_scores = count_topic_scores(counts_, corpus_.ratings, settings_.rating_index);
  state_.curves = fit_curves(topic_scores);
  counts_.rating_densities = compute_curve_densities(state_.curves, topic_scores.column_count);
}

void Chain::collect_sample() {
  add_to_mean(mean_, sample_count_++, compute_point_estimate(counts_, corpus_.ratings));
}

Sampler::LogDensity Chain::compute_log_density() const {
  return isn::compute_log_density(counts_, scores_);
}

Estimate Chain::get_estimate() const {
  return sample_count_ > 0 ? mean_ : compute_point_estimate(counts_, corpus_.ratings);
}

std::vector<uint32_t> Chain::compute_topic_permutation() const {
  if (sample_count_ > 0)
    return align_topics(compute_point_estimate(counts_, corpus_.ratings), mean_);
  std::vector<uint32_t> identity(settings_.topic_count);
  fill_sequence(identity);
  return identity;
}

Matrix Chain::compute_curves() const {
  const Matrix curves =
      fit_curves(count_topic_scores(counts_, corpus_.ratings, settings_.rating_index));
  const std::vector<uint32_t> permutation = compute_topic_permutation();
  Matrix aligned = curves;
  for (size_t k = 0; k < permutation.size(); ++k) {
    std::ranges::copy(curves[k], aligned[permutation[k]].begin());
  }
  return aligned;
}

}  // namespace tsam::isn
