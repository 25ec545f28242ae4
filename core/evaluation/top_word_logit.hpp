#pragma once

#include <cstdint>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

/// The paper's baseline forecasts of one rating.
struct LogitForecast {
  Matrix ordered;  // reviews × scores
  Matrix binary;   // reviews × {below the top score, the top score}
};

/// Fits ordered and binary logits to `training`, and forecasts each review of `held_out`. The
/// features are the counts of the 50 most frequent training terms and, if `use_other_ratings`, the
/// other ratings. The paper's reviews have every rating; here a missing one is imputed with its
/// training mean.
LogitForecast forecast_top_word_logit(const Corpus& training, const Corpus& held_out,
                                      uint32_t target_rating, bool use_other_ratings);

}  // namespace tsam
