#include "core/prediction/phrase_attributions.hpp"
#include "core/prediction/rating_outliers.hpp"
#include "core/prediction/training.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_DECLARE_VAL_TYPE(ProgressCallback);

EMSCRIPTEN_BINDINGS(forecast) {
  wasm::register_array<std::string>("string[]");
  register_type<ProgressCallback>("(fraction: number) => void");

  value_object<OrdinalModel>("OrdinalModel")
      .field("isAdjacent", &OrdinalModel::is_adjacent)
      .field("featureMeans", &OrdinalModel::feature_means)
      .field("weights", &OrdinalModel::weights)
      .field("dispersionWeights", &OrdinalModel::dispersion_weights)
      .field("intercepts", &OrdinalModel::intercepts)
      .field("scoreMean", &OrdinalModel::score_mean)
      .field("scoreScale", &OrdinalModel::score_scale);

  value_object<ClampedOrdinalModel>("ClampedOrdinalModel")
      .field("regression", &ClampedOrdinalModel::regression)
      .field("featureMinima", &ClampedOrdinalModel::feature_minima)
      .field("featureMaxima", &ClampedOrdinalModel::feature_maxima);

  value_object<RatingCovariance>("RatingCovariance")
      .field("means", &RatingCovariance::means)
      .field("standardDeviations", &RatingCovariance::standard_deviations)
      .field("pairCounts", &RatingCovariance::pair_counts)
      .field("residualCovariance", &RatingCovariance::residual_covariance);

  value_object<RatingForecaster>("RatingForecaster")
      .field("baseRates", &RatingForecaster::base_rates)
      .field("ridgeWeights", &RatingForecaster::ridge_weights)
      .field("fromText", &RatingForecaster::from_text)
      .field("withOthers", &RatingForecaster::with_others)
      .field("fromShortText", &RatingForecaster::from_short_text)
      .field("relatedRatings", &RatingForecaster::related_ratings);
  wasm::register_array<RatingForecaster>("RatingForecaster[]");

  value_object<Forecaster>("Forecaster")
      .field("ngramKeys", &Forecaster::ngram_keys)
      .field("documentFrequencies", &Forecaster::document_frequencies)
      .field("ratings", &Forecaster::ratings)
      .field("ratingCovariance", &Forecaster::rating_covariance)
      .field("featureSet", &Forecaster::feature_set)
      .field("sentimentModel", &Forecaster::sentiment_model)
      .field("shortTextLength", &Forecaster::short_text_length);

  value_object<Forecasts>("Forecasts")
      .field("fromText", &Forecasts::from_text)
      .field("withOthers", &Forecasts::with_others)
      .field("knownWordCounts", &Forecasts::known_word_counts);

  value_object<PhraseAttributions>("PhraseAttributions")
      .field("firstTokens", &PhraseAttributions::first_tokens)
      .field("lastTokens", &PhraseAttributions::last_tokens)
      .field("attributions", &PhraseAttributions::attributions);

  value_object<TrainingResult>("TrainingResult")
      .field("forecaster", &TrainingResult::forecaster)
      .field("outOfFold", &TrainingResult::out_of_fold);

  function("trainForecaster",
           optional_override([](Corpus corpus, const std::vector<std::string>& token_strings,
                                const Matrix& topic_proportions,
                                const std::vector<uint32_t>& duplicate_group_ids,
                                const ProgressCallback& on_progress) {
             return train_forecaster(std::move(corpus), token_strings, topic_proportions,
                                     duplicate_group_ids,
                                     [&](double fraction) { on_progress(fraction); });
           }));
  function("validateForecaster", select_overload<void(const Forecaster&)>(&validate));
  function("forecastRatings", &forecast_ratings);
  function("computeTokenAttributions", &compute_token_attributions);
  function("groupAttributions", &group_attributions);
  function("findRatingOutliers", &find_rating_outliers);
}
