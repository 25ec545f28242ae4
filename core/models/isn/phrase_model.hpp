#pragma once

#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/models/isn/chain.hpp"
#include "core/models/isn/forecast.hpp"

namespace tsam::isn {

/// ISN's parameters in addition to a Model. Plain data, with no per-review information.
struct PhraseModel {
  Matrix curves;             // topics × 2
  Matrix word_route_counts;  // words × routes: token counts
  Forecaster forecaster;
};

struct TrainedPhraseModel {
  PhraseModel model;
  std::vector<Matrix> held_out_distributions;  // as in TrainedForecaster
};

TrainedPhraseModel train_phrase_model(const Chain& chain);

/// Throws InputError unless the shapes match `model` and all values are in range.
void validate(const PhraseModel& phrase_model, const Model& model);

/// The tokens whose word takes the topic_word route more often than the background and
/// review_specific routes together. Only these are informative about a new text's topics.
Texts select_topical_tokens(const Matrix& word_route_counts, const Texts& surface_tokens);

}  // namespace tsam::isn
