#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/models/isn/calibration.hpp"

namespace tsam::isn {

/// The parameters that predict one rating from a review's n-gram features.
struct RatingPredictor {
  Matrix feature_signals;  // features × signal_count
  Calibration calibration;
};

/// ISN's rating predictor. A review is segmented into units: the chain's phrases and the words
/// between them. Its n-gram features are these units and its bigrams. Each feature is
/// target-encoded with the scores of the training reviews that contain it, with more shrinkage the
/// fewer they are.
struct Forecaster {
  Texts phrases;
  std::vector<uint32_t> bigrams;                   // two word ids each; indexed after the units
  std::vector<RatingPredictor> rating_predictors;  // one per rating
};

struct TrainedForecaster {
  Forecaster forecaster;
  /// For each rating, training reviews × scores: leave-one-out distributions, in which a review's
  /// own score is excluded from its features' signals.
  std::vector<Matrix> held_out_distributions;
};

TrainedForecaster train_forecaster(const Corpus& corpus, const Texts& phrases);

/// For each rating, the predicted distributions (reviews × scores), from the text alone.
std::vector<Matrix> predict_distributions(const Forecaster& forecaster, const Corpus& corpus);

}  // namespace tsam::isn
