#pragma once

// Removes from a trained model the features that find_shareable_features rejects. The corpus is
// that of the training file; its `terms` are not read.

#include <string>
#include <vector>

#include "core/corpus/disclosure.hpp"
#include "core/prediction/forecaster.hpp"
#include "core/prediction/sentiment.hpp"

namespace tsam {

Forecaster prune_rare_ngrams(Forecaster forecaster, const Corpus& corpus,
                             const std::vector<std::string>& token_strings,
                             const ReviewOrigins& origins);

SentimentModel prune_sentiment_model(SentimentModel model, const Corpus& corpus,
                                     const std::vector<std::string>& token_strings,
                                     const Passages& passages, const ReviewOrigins& origins);

}  // namespace tsam
