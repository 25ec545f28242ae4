#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/prediction/forecaster.hpp"

namespace tsam {

struct TrainingResult {
  Forecaster forecaster;
  Forecasts out_of_fold;  // for each training review, from regressions that excluded its fold
};

/// Trains by stacking: each layer learns from the out-of-fold predictions of the layers below it,
/// under grouped 5-fold cross-validation. `corpus.terms` is not read. `topic_proportions` is
/// reviews × topics, inferred from the words alone, and may have no columns. `on_progress` receives
/// the fraction completed.
TrainingResult train_forecaster(Corpus corpus, const std::vector<std::string>& token_strings,
                                const Matrix& topic_proportions,
                                const std::vector<uint32_t>& duplicate_group_ids,
                                const std::function<void(double)>& on_progress = nullptr);

}  // namespace tsam
