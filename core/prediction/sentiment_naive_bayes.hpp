#pragma once

#include <vector>

#include "core/prediction/sentiment_estimator.hpp"

namespace tsam {

/// Each feature's log ratio of its frequency in positive passages to that in negative ones, by
/// self-training. `masks` has, for each review, 0 in the lane that holds it out and 1 in the
/// others.
std::vector<simd::Floats> estimate_log_ratios(const PassageCorpus& input,
                                              const SentimentDataset& dataset,
                                              const std::vector<simd::Floats>& masks);

}  // namespace tsam
