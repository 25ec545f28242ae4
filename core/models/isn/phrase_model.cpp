#include "core/models/isn/phrase_model.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include "core/models/isn/curves.hpp"
#include "core/models/isn/lexicon.hpp"

namespace tsam::isn {
namespace {

Matrix count_word_routes(const Texts& surface_tokens, const std::vector<uint8_t>& routes) {
  Matrix word_route_counts = Matrix::zeros(surface_tokens.vocabulary_size, route_count);
  for (size_t token = 0; token < routes.size(); ++token) {
    word_route_counts[surface_tokens.word_ids[token]][routes[token]] += 1;
  }
  return word_route_counts;
}

void validate_magnitudes(std::span<const float> values, std::string_view name) {
  constexpr float max_magnitude = 1e15f;
  for (size_t i = 0; i < values.size(); ++i) {
    require(std::abs(values[i]) < max_magnitude, "{}[{}] is {}; expected a magnitude below {}",
            name, i, values[i], max_magnitude);
  }
}

void validate_counts(std::span<const float> values, std::string_view name) {
  validate_magnitudes(values, name);
  for (size_t i = 0; i < values.size(); ++i) {
    require(values[i] >= 0, "{}[{}] is {}; expected a count of at least 0", name, i, values[i]);
  }
}

}  // namespace

TrainedPhraseModel train_phrase_model(const Chain& chain) {
  const Texts& surface_tokens = chain.get_corpus().surface_tokens;
  const std::vector<uint8_t>& routes = chain.get_state().routes;
  auto [forecaster, held_out_distributions] =
      train_forecaster(chain.get_corpus(), collect_phrases(chain.get_corpus(), routes));
  return {
      {chain.compute_curves(), count_word_routes(surface_tokens, routes), std::move(forecaster)},
      std::move(held_out_distributions)};
}

void validate(const PhraseModel& phrase_model, const Model& model) {
  const auto& [curves, word_route_counts, forecaster] = phrase_model;
  const uint32_t vocabulary_size = model.term_topics.row_count;

  require(curves.row_count == model.get_topic_count(),
          "curves has {} rows; expected {}, one per topic", curves.row_count,
          model.get_topic_count());
  word_route_counts.require_shape("word_route_counts", vocabulary_size, route_count);
  validate_counts(word_route_counts.values, "word_route_counts.values");
  require(forecaster.phrases.vocabulary_size == vocabulary_size,
          "phrases.vocabulary_size is {}; expected {}, as in the model",
          forecaster.phrases.vocabulary_size, vocabulary_size);
  require(forecaster.bigrams.size() % 2 == 0, "bigrams has {} word ids; expected an even number",
          forecaster.bigrams.size());
  for (const uint32_t word : forecaster.bigrams) {
    require(word < vocabulary_size,
            "bigrams has word id {}; expected less than vocabulary_size, {}", word,
            vocabulary_size);
  }
  require(forecaster.rating_predictors.size() == model.max_scores.size(),
          "rating_predictors has {} entries; expected {}, one per rating",
          forecaster.rating_predictors.size(), model.max_scores.size());
  for (size_t j = 0; j < model.max_scores.size(); ++j) {
    const auto& [signals, calibration] = forecaster.rating_predictors[j];
    require(std::ssize(calibration.score_counts) == model.max_scores[j] + 1,
            "calibration.score_counts of rating {} has {} entries; expected {}, one per score", j,
            calibration.score_counts.size(), model.max_scores[j] + 1);
    validate_counts(calibration.score_counts, "calibration.score_counts");
    validate_magnitudes(calibration.coefficients.values, "calibration.coefficients.values");
    validate_magnitudes(signals.values, "feature_signals.values");
  }
  // Called only for the validation of their arguments.
  compute_curve_densities(curves, 1);
  predict_distributions(forecaster, {});
}

Texts select_topical_tokens(const Matrix& word_route_counts, const Texts& surface_tokens) {
  validate(surface_tokens);
  word_route_counts.require_shape("word_route_counts", word_route_counts.row_count, route_count);
  Texts topical_tokens;
  topical_tokens.vocabulary_size = word_route_counts.row_count;
  for (size_t d = 0; d < surface_tokens.size(); ++d) {
    for (const uint32_t word : surface_tokens[d]) {
      if (word >= word_route_counts.row_count) continue;
      const std::span<const float> route_counts = word_route_counts[word];
      if (route_counts[topic_word] > route_counts[background] + route_counts[review_specific]) {
        topical_tokens.word_ids.push_back(word);
      }
    }
    topical_tokens.offsets.push_back(topical_tokens.word_ids.size());
  }
  return topical_tokens;
}

}  // namespace tsam::isn
