// Compares the sampler with the enumerated posterior of a tiny corpus, with the curves fixed. The
// joint density below follows the generative process and shares no code with the sampler.
#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <numeric>

#include "core/models/isn/curves.hpp"
#include "core/models/isn/gibbs_step.hpp"
#include "core/models/isn/initial_state.hpp"
#include "core/models/isn/log_density.hpp"

namespace tsam::isn {
namespace {

constexpr uint32_t topic_count = 2;
constexpr uint32_t vocabulary_size = 3;
constexpr uint32_t max_score = 4;
constexpr size_t assignment_count = 2 + 2 * topic_count;  // (route, topic) pairs per token

/// The probability of a sequence of draws from Dirichlet-multinomial distributions (Pólya urns).
class PolyaUrns {
 public:
  /// `urn` identifies the distribution; `prior` is the outcome's part of `prior_sum`.
  void observe(const std::vector<size_t>& urn, size_t outcome, double prior, double prior_sum) {
    log_probability_ +=
        std::log((counts_[{urn, outcome}]++ + prior) / (totals_[urn]++ + prior_sum));
  }
  double get_log_probability() const { return log_probability_; }

 private:
  std::map<std::pair<std::vector<size_t>, size_t>, int> counts_;
  std::map<std::vector<size_t>, int> totals_;
  double log_probability_ = 0;
};

struct TinyModel {
  Corpus corpus{{},
                {{0, 4, 6}, {0, 0, 0, 1, 0, 1}, vocabulary_size},
                {2, 0, 0, 0, 2, 0},
                {{max_score}, {4, 1}}};
  Settings settings;
  Links links;
  Matrix curves{topic_count, 2, {4, 2, 1.5, 2}};

  double compute_density(size_t topic, int score) const {
    const double v = (score + 0.5) / (max_score + 1);
    const double a = curves[topic][0];
    const double b = curves[topic][1];
    return std::pow(v, a - 1) * std::pow(1 - v, b - 1) * std::tgamma(a + b) / std::tgamma(a) /
           std::tgamma(b);
  }

  void observe_topic(PolyaUrns& urns, const State& state, size_t d, size_t i) const {
    const Priors& priors = settings.priors;
    const size_t k = state.topics[i];
    const int score = corpus.ratings[d][0];
    if (state.routes[i] == continuation &&
        (settings.as_published || state.topics[i - 1] < topic_count)) {
      const size_t j = state.topics[i - 1];
      urns.observe(
          {'t', j}, k, priors.delta + (j == k ? priors.self_transition_prior : 0),
          topic_count * priors.delta + (j < topic_count ? priors.self_transition_prior : 0));
      return;
    }
    const bool has_rating_prior = !settings.as_published && score >= 0;
    const double share =
        has_rating_prior
            ? compute_density(k, score) / (compute_density(0, score) + compute_density(1, score))
            : 0.5;
    urns.observe({'m', d}, k, topic_count * priors.alpha * share, topic_count * priors.alpha);
  }

  double compute_log_joint(const State& state) const {
    const Priors& priors = settings.priors;
    const std::vector<uint32_t>& word_ids = corpus.surface_tokens.word_ids;
    PolyaUrns urns;
    double rating_log_likelihood = 0;
    for (size_t i = 0; i < word_ids.size(); ++i) {
      const size_t d = i >= corpus.surface_tokens.offsets[1];
      const size_t route = state.routes[i];
      const size_t k = state.topics[i];
      if (route == continuation && links.bigram_rows[i] == Links::no_link) return -INFINITY;
      urns.observe({'r', d}, route, priors.routes[route],
                   std::accumulate(priors.routes.begin(), priors.routes.end(), 0.0));
      if (route == continuation) {
        urns.observe({'p', word_ids[i - 1], k}, word_ids[i],
                     links.bigram_priors[links.bigram_rows[i]], links.prior_sum);
      } else {
        urns.observe({'w', route, route == review_specific ? d : k}, word_ids[i], priors.beta,
                     vocabulary_size * priors.beta);
      }
      if (route < topic_word) continue;
      observe_topic(urns, state, d, i);
      const int score = corpus.ratings[d][0];
      if (settings.as_published && score >= 0)
        rating_log_likelihood += std::log(compute_density(k, score));
    }
    return urns.get_log_probability() + rating_log_likelihood;
  }
};

/// The joint marginal weights of the assignments of each two adjacent tokens.
struct PairwiseMarginals {
  std::map<std::array<size_t, 3>, double> weights;
  double total = 0;

  void add(const State& state, double weight) {
    const auto encode_assignment = [&](size_t i) {
      return state.routes[i] * (topic_count + 1) + state.topics[i];
    };
    for (size_t i = 1; i < state.routes.size(); ++i)
      weights[{i, encode_assignment(i - 1), encode_assignment(i)}] += weight;
    total += weight;
  }
};

PairwiseMarginals enumerate_posterior(const TinyModel& model) {
  const size_t token_count = model.corpus.surface_tokens.word_ids.size();
  State state{std::vector<uint8_t>(token_count), std::vector<uint16_t>(token_count), {}};
  PairwiseMarginals posterior;
  for (size_t state_index = 0;
       state_index < static_cast<size_t>(std::pow(assignment_count, token_count)); ++state_index) {
    for (size_t i = 0, remainder = state_index; i < token_count;
         ++i, remainder /= assignment_count) {
      const size_t assignment = remainder % assignment_count;
      state.routes[i] = assignment < 2 ? assignment : 2 + (assignment - 2) / topic_count;
      state.topics[i] = assignment < 2 ? topic_count : (assignment - 2) % topic_count;
    }
    posterior.add(state, std::exp(model.compute_log_joint(state)));
  }
  return posterior;
}

void check_against_enumeration(const TinyModel& model) {
  const std::vector<int16_t>& scores = model.corpus.ratings.scores;
  State state =
      create_initial_state(model.corpus.surface_tokens, scores, model.links, model.settings);
  Counts counts(model.corpus.surface_tokens, model.links, state, model.settings);
  counts.rating_densities = compute_curve_densities(model.curves, max_score + 1);
  for (uint32_t token = 0; token < state.routes.size(); ++token)
    counts.update_corpus_counts(token, +1);

  Random random(7);
  PairwiseMarginals sampled;
  for (int sweep = 0; sweep < 150'000; ++sweep) {
    for (size_t d = 0; d < scores.size(); ++d) resample_review(d, scores[d], state, counts, random);
    sampled.add(state, 1);
    if (sweep >= 50) continue;
    CHECK(compute_log_density(counts, scores).joint ==
          doctest::Approx(model.compute_log_joint(state)));
  }

  const PairwiseMarginals exact = enumerate_posterior(model);
  double max_error = 0;
  for (const auto& [key, weight] : exact.weights) {
    max_error =
        std::max(max_error, std::abs(sampled.weights[key] / sampled.total - weight / exact.total));
    if (weight == 0) CHECK(sampled.weights[key] == 0);
  }
  CHECK(max_error < 0.008);
}

}  // namespace

TEST_CASE("ISN as published, topical n-grams and sTOT sample their exact posteriors") {
  for (const Preset preset : {Preset::paper, Preset::topical_ngrams, Preset::stot}) {
    TinyModel model{.settings = get_preset_settings(preset, topic_count, 1, 0), .links = {}};
    model.settings.priors.beta = model.settings.priors.gamma = 0.7;  // for fast mixing
    for (float& prior : model.settings.priors.routes) prior *= 4;
    if (preset == Preset::paper) {
      model.corpus.surface_tokens.word_ids[5] = 2;  // a bigram that occurs once
      model.corpus.ratings.scores[1] = Ratings::missing;
    }
    model.links = find_links(model.corpus, model.corpus.ratings.scores, model.settings);
    check_against_enumeration(model);
  }
}

TEST_CASE("ISN with the rating in the prior samples its exact posterior") {
  constexpr uint32_t no_link = Links::no_link;
  TinyModel model{.settings = {topic_count, 1, 0, {{1, 0.5, 1, 2}, 0.6, 0.4, 2, 0.2, 0.5}, false},
                  .links = {{no_link, 1, 1, 2, no_link, 2}, {2, 1.2, 0.8}, 2}};
  check_against_enumeration(model);
  model.corpus.ratings.scores[1] = Ratings::missing;
  check_against_enumeration(model);
}

}  // namespace tsam::isn
