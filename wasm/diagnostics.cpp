#include "core/evaluation/completion_gain.hpp"
#include "core/evaluation/recommendation.hpp"
#include "core/evaluation/stability.hpp"
#include "core/mcmc/convergence.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(diagnostics) {
  value_object<ConvergenceDiagnostic>("ConvergenceDiagnostic")
      .field("hasEnoughSamples", &ConvergenceDiagnostic::has_enough_samples)
      .field("isStationary", &ConvergenceDiagnostic::is_stationary)
      .field("isNearlyStationary", &ConvergenceDiagnostic::is_nearly_stationary)
      .field("relativeDrift", &ConvergenceDiagnostic::relative_drift)
      .field("plateauSweep", &ConvergenceDiagnostic::plateau_sweep);

  value_object<TopicCountTrial>("TopicCountTrial")
      .field("topicCount", &TopicCountTrial::topic_count)
      .field("losses", &TopicCountTrial::losses)
      .field("coherence", &TopicCountTrial::coherence);
  wasm::register_array<TopicCountTrial>("TopicCountTrial[]");

  value_object<TopicCountRecommendation>("TopicCountRecommendation")
      .field("topicCount", &TopicCountRecommendation::topic_count)
      .field("minLossTopicCount", &TopicCountRecommendation::min_loss_topic_count)
      .field("gainFraction", &TopicCountRecommendation::gain_fraction)
      .field("isNearMinLoss", &TopicCountRecommendation::is_near_min_loss)
      .field("isLimitedByCoherence", &TopicCountRecommendation::is_limited_by_coherence);

  value_object<TopicMatches>("TopicMatches")
      .field("topics", &TopicMatches::topics)
      .field("correlations", &TopicMatches::correlations);

  function("diagnoseConvergence", &diagnose_convergence);
  function("computeHarmonicMeanLogLikelihood", &compute_harmonic_mean_log_likelihood);
  function("computeCompletionGain", &compute_completion_gain);
  function("recommendTopicCount", &recommend_topic_count);
  function("matchTopics", &match_topics);
}
