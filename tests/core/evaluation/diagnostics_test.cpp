#include <doctest/doctest.h>

#include <cmath>
#include <functional>

#include "core/base/random.hpp"
#include "core/evaluation/completion_gain.hpp"
#include "core/evaluation/recommendation.hpp"
#include "core/evaluation/stability.hpp"
#include "core/mcmc/convergence.hpp"

using namespace tsam;
using doctest::Approx;

namespace {

using Curve = std::function<double(double)>;

Run make_run(uint32_t sweep_count, const Curve& trend, double noise) {
  Run run{sweep_count / 2, sweep_count, {}, {}, {}};
  Random random(1);
  for (uint32_t sweep = 0; sweep <= sweep_count; sweep += thinning_interval) {
    run.trace_sweeps.push_back(sweep);
    run.log_joints.push_back(trend(sweep) + noise * random.sample_uniform());
  }
  run.log_likelihoods = run.log_joints;
  return run;
}

/// The loss varies widely between reviews, and by up to `noise` between trials for one review.
std::vector<TopicCountTrial> make_trials(const Curve& loss, double noise) {
  std::vector<TopicCountTrial> trials;
  Random random(1);
  for (const uint32_t topic_count : {1, 2, 3, 5, 8, 10, 15, 20, 30, 50}) {
    TopicCountTrial& trial = trials.emplace_back(TopicCountTrial{topic_count, {}});
    for (int d = 0; d < 400; ++d)
      trial.losses.push_back(d + loss(topic_count) + noise * random.sample_uniform());
  }
  return trials;
}

Matrix generate_proportions(uint32_t seed) {
  Matrix proportions = Matrix::zeros(1001, 3);
  Random random(seed);
  for (float& value : proportions.values) value = random.sample_uniform();
  return proportions;
}

}  // namespace

TEST_CASE("convergence: a trace is stationary once its drift is within its noise") {
  const auto exponential_trend = [](double sweep) { return -5000 - 1000 * std::exp(-sweep / 30); };
  const ConvergenceDiagnostic converged = diagnose_convergence(make_run(600, exponential_trend, 2));
  CHECK(converged.is_stationary);
  CHECK(converged.plateau_sweep == 140);  // 30 ln 100 = 138 sweeps to come within 1%

  const ConvergenceDiagnostic unconverged =
      diagnose_convergence(make_run(120, exponential_trend, 2));
  CHECK(unconverged.has_enough_samples);
  CHECK_FALSE(unconverged.is_nearly_stationary);
  CHECK_FALSE(diagnose_convergence(make_run(50, exponential_trend, 2)).has_enough_samples);
}

TEST_CASE("convergence: a slow drift is nearly stationary, but not stationary") {
  const auto linear_trend = [](double sweep) { return sweep == 0 ? -9000 : -8000 + sweep / 100; };
  const ConvergenceDiagnostic diagnostic = diagnose_convergence(make_run(600, linear_trend, 0.01));
  CHECK_FALSE(diagnostic.is_stationary);
  CHECK(diagnostic.is_nearly_stationary);
  CHECK(diagnostic.relative_drift == Approx(1.5 / 1005));
}

TEST_CASE("convergence: a constant trace is stationary") {
  CHECK(diagnose_convergence(make_run(600, [](double) { return -1234.567; }, 0)).is_stationary);
}

TEST_CASE("the harmonic mean estimator skips the burn-in and does not overflow") {
  const std::vector log_likelihoods{-9e9, -1e6 + std::log(1), -1e6 + std::log(4) / 2,
                                    -1e6 + std::log(4)};
  const Run run{10, 40, {10, 20, 30, 40}, log_likelihoods, log_likelihoods};
  CHECK(compute_harmonic_mean_log_likelihood(run) + 1e6 == Approx(std::log(3 / (1 + 0.5 + 0.25))));
  CHECK(std::isnan(compute_harmonic_mean_log_likelihood(
      {40, 40, run.trace_sweeps, log_likelihoods, log_likelihoods})));
}

TEST_CASE("topic count: the recommendation is at the elbow of the loss curve") {
  const auto elbow_loss = [](double k) { return -std::log(std::min(k, 10.0)); };
  const TopicCountRecommendation sharp_elbow = recommend_topic_count(make_trials(elbow_loss, 0.1));
  CHECK(sharp_elbow.topic_count == 10);
  CHECK(sharp_elbow.is_near_min_loss);

  const auto long_tail_loss = [&](double k) { return elbow_loss(k) - 0.1 * std::log(k); };
  const TopicCountRecommendation soft_elbow = recommend_topic_count(make_trials(long_tail_loss, 0));
  CHECK(soft_elbow.topic_count == 10);
  CHECK(soft_elbow.min_loss_topic_count == 50);
  CHECK_FALSE(soft_elbow.is_near_min_loss);
  CHECK(soft_elbow.gain_fraction == Approx(1.1 * std::log(10) / std::log(10 * std::pow(50, 0.1))));
}

TEST_CASE("topic count: a large first gain does not hide the later ones") {
  const auto loss = [](double k) {
    return k == 1 ? 0 : -1 - 0.4 * std::log2(std::min(k, 16.0) / 2);
  };
  const TopicCountRecommendation recommendation = recommend_topic_count(make_trials(loss, 0.1));
  CHECK(recommendation.topic_count == 15);
  CHECK(recommendation.gain_fraction >= 0.75);
}

TEST_CASE("topic count: constant gains select the largest K, insignificant ones the smallest") {
  CHECK(
      recommend_topic_count(make_trials([](double k) { return -std::log(k); }, 0.1)).topic_count ==
      50);
  CHECK(recommend_topic_count(make_trials([](double k) { return k / 20; }, 1)).topic_count == 1);
}

TEST_CASE("topic count: a lasting drop in coherence limits the recommendation") {
  std::vector<TopicCountTrial> trials = make_trials([](double k) { return -std::log(k); }, 0.1);
  for (TopicCountTrial& trial : trials)
    trial.coherence = trial.topic_count == 3 || trial.topic_count > 15 ? -0.1 : 0.1;
  trials.front().coherence = 0.3;
  const TopicCountRecommendation recommendation = recommend_topic_count(trials);
  CHECK(recommendation.topic_count == 15);
  CHECK(recommendation.is_limited_by_coherence);
}

TEST_CASE("completion gain is relative to the pooled unigram model") {
  const Model model{{2, 2, {0.9, 0.2, 0.1, 0.8}}, {2, 0, {}}, {0.25, 0.75}, {1, 1}, {}, 0.5, 0.1};
  const Texts texts{{0, 2, 3}, {0, 0, 1}, 2};
  // Given word 0, θ is (9/11 + α, 2/11 + α) / (1 + 2α).
  const double theta = (9.0 / 11 + 0.5) / 2;
  const double gain = std::log((0.9 * theta + 0.2 * (1 - theta)) / (0.9 * 0.25 + 0.2 * 0.75));
  const DocumentCompletion completion = compute_completion_gain(model, texts, 10);
  CHECK(completion.log_likelihoods[0] == Approx(gain));
  CHECK(completion.log_likelihoods[1] == 0);
  CHECK(completion.log_likelihood_per_word == Approx(gain / 5));
}

TEST_CASE("stability: permuted topics are matched, and an unrelated one has no correlation") {
  const Matrix first = generate_proportions(1);
  Matrix second = generate_proportions(2);
  for (size_t d = 0; d < first.row_count; ++d) {
    second[d][2] = first[d][0];
    second[d][0] = (first[d][1] + second[d][0]) / 2;
  }
  const auto [matches, correlations] = match_topics(first, second);
  CHECK(matches == std::vector<uint32_t>{2, 0, 1});
  CHECK(correlations[0] == Approx(1));
  CHECK(std::abs(correlations[1] - std::sqrt(0.5)) < 0.05);
  CHECK(std::abs(correlations[2]) < 0.1);
}

TEST_CASE("stability: fits with different numbers of topics are matched in both directions") {
  const Matrix all_topics = generate_proportions(1);
  Matrix single_topic = Matrix::zeros(all_topics.row_count, 1);
  for (size_t d = 0; d < all_topics.row_count; ++d) single_topic[d][0] = all_topics[d][1];
  CHECK(match_topics(single_topic, all_topics).topics == std::vector<uint32_t>{1});
  const auto [matches, correlations] = match_topics(all_topics, single_topic);
  CHECK(matches[1] == 0);
  CHECK(correlations[0] == 0);
  CHECK(correlations[2] == 0);
}
