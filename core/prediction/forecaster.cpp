#include "core/prediction/forecaster.hpp"

#include <algorithm>
#include <cmath>

#include "core/prediction/related_ratings.hpp"
#include "core/prediction/ridge.hpp"
#include "core/prediction/sentiment_summary.hpp"
#include "core/prediction/short_texts.hpp"
#include "core/prediction/summary.hpp"
#include "core/prediction/validation.hpp"
#include "core/prediction/vectorizer.hpp"

namespace tsam {
namespace {

/// Requires the ratings, scales and topic count that `forecaster` was trained with.
void validate_inputs(const Forecaster& forecaster, const Ratings& ratings,
                     const Matrix& topic_proportions) {
  validate(ratings, topic_proportions.row_count);
  require(ratings.get_rating_count() == forecaster.ratings.size(),
          "rating_count is {}; the forecaster was trained with {}", ratings.get_rating_count(),
          forecaster.ratings.size());
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    const RatingForecaster& rating = forecaster.ratings[j];
    const auto max_score = std::ssize(rating.base_rates) - 1;
    const size_t topic_count = rating.ridge_weights.row_count - forecaster.ngram_keys.size();
    require(ratings.max_scores[j] == max_score,
            "max_scores[{}] is {}; the forecaster was trained with {}", j, ratings.max_scores[j],
            max_score);
    require(topic_proportions.column_count == topic_count,
            "topic_count is {}; the forecaster was trained with {}", topic_proportions.column_count,
            topic_count);
  }
}

ForecastTarget get_target(const Forecaster& forecaster, size_t rating) {
  return {rating, forecaster.feature_set == feature_set::original
                      ? list_other_ratings(forecaster.ratings.size(), rating)
                      : forecaster.ratings[rating].related_ratings};
}

bool has_sentiment_features(const Forecaster& forecaster) {
  return forecaster.feature_set >= feature_set::with_sentiment;
}

}  // namespace

Forecasts forecast_ratings(const Forecaster& forecaster, const Corpus& corpus,
                           const std::vector<std::string>& token_strings,
                           const Matrix& topic_proportions) {
  validate(forecaster);
  NgramExtractor extractor(corpus, token_strings, forecaster.feature_set);
  const size_t review_count = extractor.get_review_count();
  const Matrix topic_features = build_topic_features(topic_proportions, review_count);
  const Ratings& ratings = corpus.ratings;
  const size_t rating_count = ratings.get_rating_count();
  validate_inputs(forecaster, ratings, topic_proportions);

  // Layer 1: ridge scores.
  Forecasts forecasts;
  StackingInputs inputs{std::vector(rating_count, Matrix::zeros(review_count, simd::lane_count)),
                        {}};
  Vectorizer vectorizer(forecaster.ngram_keys);
  for (size_t d = 0; d < review_count; ++d) {
    const SparseVector ngram_vector = vectorizer.vectorize(extractor.extract_ngrams(d));
    forecasts.known_word_counts.push_back(ngram_vector.known_word_count);
    inputs.token_counts.push_back(extractor.count_tokens(d));
    for (size_t j = 0; j < rating_count; ++j) {
      simd::store(
          inputs.ridge_scores[j][d].data(),
          predict_ridge(forecaster.ratings[j].ridge_weights, ngram_vector, topic_features[d]));
    }
  }

  if (has_sentiment_features(forecaster)) {
    const Passages sentences = split_sentences(corpus);
    inputs.sentiment_features = summarize_sentiments(
        sentences, score_passages(forecaster.sentiment_model, corpus, token_strings, sentences));
  }

  // Layer 2: distributions from the text.
  for (size_t j = 0; j < rating_count; ++j) {
    const RatingForecaster& rating = forecaster.ratings[j];
    const Matrix features = build_text_features(inputs, get_target(forecaster, j));
    Matrix distributions = predict_clamped_ordinal(rating.from_text, features);
    if (forecaster.short_text_length > 0) {
      blend_short_texts(predict_clamped_ordinal(rating.from_short_text, features),
                        inputs.token_counts, forecaster.short_text_length, distributions);
    }
    for (size_t d = 0; d < review_count; ++d) {
      if (forecasts.known_word_counts[d] == 0) {
        std::ranges::copy(rating.base_rates, distributions[d].begin());
      }
    }
    forecasts.from_text.push_back(std::move(distributions));
  }

  // Layer 3: distributions conditional on the other ratings.
  forecasts.with_others = forecasts.from_text;
  if (rating_count < 2) return forecasts;
  inputs.expected_scores = compute_expected_scores(forecasts.from_text);
  const RatingCovariance& covariance = forecaster.rating_covariance;
  for (size_t j = 0; j < rating_count; ++j) {
    const ForecastTarget target = get_target(forecaster, j);
    const Matrix features = build_conditional_features(
        inputs, ratings, target, [&](size_t) -> const RatingCovariance& { return covariance; });
    copy_conditional_rows(predict_clamped_ordinal(forecaster.ratings[j].with_others, features),
                          ratings, target, covariance, forecasts.with_others[j]);
  }
  return forecasts;
}

Matrix compute_token_attributions(const Forecaster& forecaster, const Corpus& corpus,
                                  const std::vector<std::string>& token_strings) {
  validate(forecaster);
  NgramExtractor extractor(corpus, token_strings, forecaster.feature_set);
  Vectorizer vectorizer(forecaster.ngram_keys);
  Matrix attributions =
      Matrix::zeros(corpus.surface_tokens.word_ids.size(), forecaster.ratings.size());
  std::vector<uint32_t> ngram_counts(forecaster.ngram_keys.size());
  for (size_t d = 0; d < extractor.get_review_count(); ++d) {
    const std::vector<NgramFeature>& ngrams = extractor.extract_ngrams(d);
    const SparseVector vector = vectorizer.vectorize(ngrams);
    for (size_t i = 0; i < vector.indices.size(); ++i)
      ngram_counts[vector.indices[i]] = vector.counts[i];
    const uint32_t offset = corpus.surface_tokens.offsets[d];
    for (const auto [key, first_token, last_token, is_reversed] : ngrams) {
      const uint16_t* index = vectorizer.find_index(key);
      if (!index) continue;
      const float value_per_token = is_reversed ? vector.scale * SparseVector::reversed_value
                                                : vector.scale / std::sqrt(ngram_counts[*index]) /
                                                      (last_token - first_token + 1);
      for (size_t j = 0; j < attributions.column_count; ++j) {
        const auto weights = forecaster.ratings[j].ridge_weights[*index];
        const float attribution =
            value_per_token * (weights[lane::weak_l2] + weights[lane::strong_l2]) / 2;
        for (size_t i = first_token; i <= last_token; ++i)
          attributions[offset + i][j] += attribution;
      }
    }
  }
  return attributions;
}

void validate(const Forecaster& forecaster) {
  const size_t ngram_count = forecaster.ngram_keys.size();
  const size_t rating_count = forecaster.ratings.size();
  require(ngram_count <= max_ngram_count, "ngram_keys has {} elements; expected at most {}",
          ngram_count, max_ngram_count);
  require_size("document_frequencies", forecaster.document_frequencies, ngram_count);
  validate(forecaster.rating_covariance, rating_count);
  require(forecaster.feature_set >= feature_set::original &&
              forecaster.feature_set <= feature_set::latest,
          "feature_set is {}; expected {} to {}", forecaster.feature_set, feature_set::original,
          feature_set::latest);
  validate(forecaster.sentiment_model);
  for (size_t j = 0; j < rating_count; ++j) {
    const RatingForecaster& rating = forecaster.ratings[j];
    const Matrix& weights = rating.ridge_weights;
    require(weights.row_count >= ngram_count,
            "ridge_weights has {} rows; expected at least {}, one for each n-gram",
            weights.row_count, ngram_count);
    weights.require_shape("ridge_weights", weights.row_count, simd::lane_count);
    require_finite("ridge_weights.values", weights.values);
    require_finite("base_rates", rating.base_rates);
    const size_t score_count = rating.base_rates.size();
    const std::vector<uint32_t> related_ratings = get_target(forecaster, j).related_ratings;
    require_each(
        "related_ratings", related_ratings, [&](uint32_t i) { return i < rating_count && i != j; },
        "the index of another rating");
    const size_t feature_count = target_text_feature_count + related_ratings.size() +
                                 (has_sentiment_features(forecaster) ? sentiment_feature_count : 0);
    validate(rating.from_text, feature_count, score_count);
    if (forecaster.short_text_length > 0)
      validate(rating.from_short_text, feature_count, score_count);
    if (rating_count > 1) validate(rating.with_others, conditional_feature_count, score_count);
  }
}

}  // namespace tsam
