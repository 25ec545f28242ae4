#pragma once

// The default forecast, a stack of three layers: ridge regressions on n-grams and topics, an
// ordinal regression on their scores, and one that also conditions on the other ratings. See
// docs/forecast.md.

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/prediction/clamped_ordinal.hpp"
#include "core/prediction/feature_set.hpp"
#include "core/prediction/sentiment.hpp"
#include "core/prediction/stacking_features.hpp"

namespace tsam {

struct RatingForecaster {
  std::vector<float> base_rates;  // the marginal distribution of the training scores
  Matrix ridge_weights;           // (n-grams + topics) × lanes
  ClampedOrdinalModel from_text;
  ClampedOrdinalModel with_others;        // empty if there is no other rating
  ClampedOrdinalModel from_short_text;    // empty if `short_text_length` is 0
  std::vector<uint32_t> related_ratings;  // not in the original feature set, which reads them all

  bool operator==(const RatingForecaster&) const = default;
};

/// The trained parameters: plain data, with no per-review values.
struct Forecaster {
  uint32_t feature_set = feature_set::latest;
  std::vector<uint32_t> ngram_keys;
  std::vector<uint32_t> document_frequencies;  // of each n-gram, among distinct training texts
  std::vector<RatingForecaster> ratings;
  RatingCovariance rating_covariance;
  SentimentModel sentiment_model;  // of sentences; empty if the text does not predict the rating
  uint32_t short_text_length = 0;  // in tokens

  bool operator==(const Forecaster&) const = default;
};

/// Predictive distributions: for each rating, reviews × scores. No rating is an input to its own.
struct Forecasts {
  std::vector<Matrix> from_text;
  std::vector<Matrix> with_others;  // equal to `from_text` where no other rating is known
  std::vector<uint32_t> known_word_counts;
};

/// Tokens are matched by `token_strings`, one for each surface token id, so `corpus` may have any
/// vocabulary; `corpus.terms` is not read. A text with no known word gets the base rates.
Forecasts forecast_ratings(const Forecaster& forecaster, const Corpus& corpus,
                           const std::vector<std::string>& token_strings,
                           const Matrix& topic_proportions);

/// Tokens × ratings: each token's contribution to the ridge estimate of each rating, in score
/// units. An n-gram's contribution is divided equally among its tokens.
Matrix compute_token_attributions(const Forecaster& forecaster, const Corpus& corpus,
                                  const std::vector<std::string>& token_strings);

/// Throws InputError unless the shapes are consistent and every value is finite.
void validate(const Forecaster& forecaster);

}  // namespace tsam
