#include "core/corpus/duplicates.hpp"
#include "core/prediction/sentiment_training.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(sentiment) {
  value_object<SentimentModel>("SentimentModel")
      .field("keys", &SentimentModel::keys)
      .field("documentFrequencies", &SentimentModel::document_frequencies)
      .field("logRatios", &SentimentModel::log_ratios)
      .field("coefficients", &SentimentModel::coefficients);

  value_object<SentimentSkill>("SentimentSkill")
      .field("reviewCount", &SentimentSkill::review_count)
      .field("correlation", &SentimentSkill::correlation)
      .field("isPredictive", &SentimentSkill::is_predictive);

  value_object<SentimentFit>("SentimentFit")
      .field("skill", &SentimentFit::skill)
      .field("model", &SentimentFit::model)
      .field("sentiments", &SentimentFit::sentiments);

  constant("MIN_SENTIMENT_REVIEW_COUNT", SentimentSkill::min_review_count);
  function("findDuplicateGroups", &find_duplicate_groups);
  function("trainSentiment", &train_sentiment);
  function("scorePassages", &score_passages);
  function("validateSentimentModel", select_overload<void(const SentimentModel&)>(&validate));
}
