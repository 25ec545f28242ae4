#include "core/evaluation/bootstrap.hpp"
#include "core/evaluation/calibration.hpp"
#include "core/evaluation/corpus_partition.hpp"
#include "core/evaluation/top_word_logit.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

namespace {

template <class Number>
void bind_metrics(const char* type_name) {
  using BoundMetrics = Metrics<Number>;
  value_object<BoundMetrics>(type_name)
      .field("mse", &BoundMetrics::mse)
      .field("mae", &BoundMetrics::mae)
      .field("exactHitRate", &BoundMetrics::exact_hit_rate)
      .field("withinOneRate", &BoundMetrics::within_one_rate)
      .field("auc", &BoundMetrics::auc)
      .field("coverage", &BoundMetrics::coverage)
      .field("intervalWidth", &BoundMetrics::interval_width);
}

}  // namespace

EMSCRIPTEN_BINDINGS(holdout) {
  value_object<SplitSettings>("SplitSettings")
      .field("seed", &SplitSettings::seed)
      .field("maxTrainingCount", &SplitSettings::max_training_count);

  value_object<HoldoutSplit>("HoldoutSplit")
      .field("training", &HoldoutSplit::training)
      .field("heldOut", &HoldoutSplit::held_out)
      .field("clusterIds", &HoldoutSplit::cluster_ids);

  value_object<CorpusPartition>("CorpusPartition")
      .field("training", &CorpusPartition::training)
      .field("heldOut", &CorpusPartition::held_out)
      .field("originalTermIds", &CorpusPartition::original_term_ids)
      .field("originalTokenIds", &CorpusPartition::original_token_ids);

  function("splitReviews", &split_reviews);
  function("partitionCorpus", &partition_corpus);
}

EMSCRIPTEN_BINDINGS(metrics) {
  value_object<GroundTruth>("GroundTruth")
      .field("scores", &GroundTruth::scores)
      .field("maxScore", &GroundTruth::max_score);

  value_object<Predictions>("Predictions")
      .field("means", &Predictions::means)
      .field("medians", &Predictions::medians)
      .field("exactHitScores", &Predictions::exact_hit_scores)
      .field("withinOneScores", &Predictions::within_one_scores)
      .field("topScoreProbabilities", &Predictions::top_score_probabilities)
      .field("lowerBounds", &Predictions::lower_bounds)
      .field("upperBounds", &Predictions::upper_bounds);
  wasm::register_array<Predictions>("Predictions[]");

  value_object<LogitForecast>("LogitForecast")
      .field("ordered", &LogitForecast::ordered)
      .field("binary", &LogitForecast::binary);

  value_object<ConfidenceInterval>("ConfidenceInterval")
      .field("value", &ConfidenceInterval::value)
      .field("low", &ConfidenceInterval::low)
      .field("high", &ConfidenceInterval::high);
  bind_metrics<double>("Metrics");
  bind_metrics<ConfidenceInterval>("MetricIntervals");

  value_object<MethodPerformance>("MethodPerformance")
      .field("metrics", &MethodPerformance::metrics)
      .field("skillScore", &MethodPerformance::skill_score);
  wasm::register_array<MethodPerformance>("MethodPerformance[]");

  value_object<CalibrationBin>("CalibrationBin")
      .field("sampleCount", &CalibrationBin::sample_count)
      .field("meanProbability", &CalibrationBin::mean_probability)
      .field("observedFrequency", &CalibrationBin::observed_frequency);
  wasm::register_array<CalibrationBin>("CalibrationBin[]");

  value_object<ScoreQuantiles>("ScoreQuantiles")
      .field("score", &ScoreQuantiles::score)
      .field("reviewCount", &ScoreQuantiles::review_count)
      .field("quantiles", &ScoreQuantiles::quantiles);
  wasm::register_array<ScoreQuantiles>("ScoreQuantiles[]");

  function("derivePredictions", &derive_predictions);
  function("makeConstantPredictions", &make_constant_predictions);
  function("forecastTopWordLogit", &forecast_top_word_logit);
  function("computeMetrics", &compute_metrics);
  function("computeSquaredErrors", &compute_squared_errors);
  function("bootstrapMetrics", &bootstrap_metrics);
  function("computeCalibrationCurve", &compute_calibration_curve);
  function("computeQuantilesByScore", &compute_quantiles_by_score);
}
