#include "core/models/isn/baselines.hpp"
#include "core/models/isn/chain.hpp"
#include "core/models/isn/curves.hpp"
#include "core/models/isn/occurrences.hpp"
#include "core/models/isn/phrase_model.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;
using namespace tsam::isn;

EMSCRIPTEN_BINDINGS(isn) {
  enum_<Preset>("IsnPreset")
      .value("standard", Preset::standard)
      .value("paper", Preset::paper)
      .value("tng", Preset::topical_ngrams)
      .value("stot", Preset::stot);

  value_array<std::array<float, route_count>>("RoutePriors")
      .element(emscripten::index<background>())
      .element(emscripten::index<review_specific>())
      .element(emscripten::index<topic_word>())
      .element(emscripten::index<continuation>());

  value_object<isn::Priors>("IsnPriors")
      .field("routes", &isn::Priors::routes)
      .field("alpha", &isn::Priors::alpha)
      .field("beta", &isn::Priors::beta)
      .field("gamma", &isn::Priors::gamma)
      .field("delta", &isn::Priors::delta)
      .field("selfTransitionPrior", &isn::Priors::self_transition_prior);

  value_object<Settings>("IsnSettings")
      .field("topicCount", &Settings::topic_count)
      .field("seed", &Settings::seed)
      .field("ratingIndex", &Settings::rating_index)
      .field("priors", &Settings::priors)
      .field("asPublished", &Settings::as_published);

  value_object<State>("IsnState")
      .field("routes", &State::routes)
      .field("topics", &State::topics)
      .field("curves", &State::curves);

  value_object<Calibration>("IsnCalibration")
      .field("scoreCounts", &Calibration::score_counts)
      .field("coefficients", &Calibration::coefficients);

  value_object<RatingPredictor>("IsnRatingPredictor")
      .field("featureSignals", &RatingPredictor::feature_signals)
      .field("calibration", &RatingPredictor::calibration);
  wasm::register_array<RatingPredictor>("IsnRatingPredictor[]");

  value_object<isn::Forecaster>("IsnForecaster")
      .field("phrases", &isn::Forecaster::phrases)
      .field("bigrams", &isn::Forecaster::bigrams)
      .field("ratingPredictors", &isn::Forecaster::rating_predictors);

  value_object<PhraseModel>("PhraseModel")
      .field("curves", &PhraseModel::curves)
      .field("wordRouteCounts", &PhraseModel::word_route_counts)
      .field("forecaster", &PhraseModel::forecaster);

  value_object<TrainedPhraseModel>("TrainedPhraseModel")
      .field("model", &TrainedPhraseModel::model)
      .field("heldOutDistributions", &TrainedPhraseModel::held_out_distributions);

  value_object<UnitRatings>("UnitRatings")
      .field("reviewCounts", &UnitRatings::review_counts)
      .field("shrunkMeans", &UnitRatings::shrunk_means)
      .field("strengths", &UnitRatings::strengths)
      .field("globalMean", &UnitRatings::global_mean);

  value_object<TypicalUnits>("TypicalUnits")
      .field("units", &TypicalUnits::units)
      .field("shares", &TypicalUnits::shares)
      .field("lifts", &TypicalUnits::lifts)
      .field("reviewCount", &TypicalUnits::review_count);

  class_<isn::Chain, base<Sampler>>("IsnChain")
      .constructor<Corpus, const Settings&>()
      .constructor<Corpus, const Settings&, State, Estimate, uint32_t>()
      .function("getEstimate", &isn::Chain::get_estimate)
      .function("getState", &isn::Chain::get_state)
      .function("getSampleCount", &isn::Chain::get_sample_count)
      .function("computeTopicPermutation", &isn::Chain::compute_topic_permutation)
      .function("trainPhraseModel", &train_phrase_model);

  function("getIsnPresetSettings", &get_preset_settings);
  function("predictIsnDistributions", &isn::predict_distributions);
  function("validatePhraseModel",
           select_overload<void(const PhraseModel&, const Model&)>(&validate));
  function("selectTopicalTokens", &select_topical_tokens);
  function("computeCurveDensities", &compute_curve_densities);
  function("findOccurrences", &find_occurrences);
  function("computeUnitRatings", &compute_unit_ratings);
  function("findTypicalUnits", &find_typical_units);
  function("predictNaiveBayes", &predict_naive_bayes);
  function("predictFromCurves", &predict_from_curves);
}
