#include "core/prediction/inference.hpp"

#include "core/prediction/model_forecast.hpp"
#include "core/prediction/summary.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(inference) {
  value_object<ForecastSummary>("ForecastSummary")
      .field("means", &ForecastSummary::means)
      .field("medians", &ForecastSummary::medians)
      .field("lowerBounds", &ForecastSummary::lower_bounds)
      .field("upperBounds", &ForecastSummary::upper_bounds);

  value_object<DocumentCompletion>("DocumentCompletion")
      .field("logLikelihoods", &DocumentCompletion::log_likelihoods)
      .field("logLikelihoodPerWord", &DocumentCompletion::log_likelihood_per_word);

  function("inferTopicProportions", &infer_topic_proportions);
  function("evaluateDocumentCompletion", &evaluate_document_completion);
  function("computeModelForecast", &compute_model_forecast);
  function("summarizeForecast", &summarize_forecast);
}
