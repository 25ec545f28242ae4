#pragma once

// The sentiments of a review's sentences, as features of the forecast.

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/corpus/passages.hpp"

namespace tsam {

inline constexpr uint32_t sentiment_feature_count = 5;

/// One passage for each sentence.
Passages split_sentences(const Corpus& corpus);

/// Reviews × features: the mean, minimum and maximum sentiment, and the square roots of the
/// negative and of the positive sum. All are 0 if `sentiments` is empty.
Matrix summarize_sentiments(const Passages& passages, const std::vector<float>& sentiments);

}  // namespace tsam
