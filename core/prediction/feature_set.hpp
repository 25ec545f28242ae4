#pragma once

#include <cstdint>

/// The version of the forecaster's features. A stored forecaster records its own, so that its
/// predictions never change; training uses the latest.
namespace tsam::feature_set {
/// Release 0.1.0.
inline constexpr uint32_t original = 1;
/// Adds negation scopes, sentence sentiments and the regression for short texts.
inline constexpr uint32_t with_sentiment = 2;
inline constexpr uint32_t latest = with_sentiment;
}  // namespace tsam::feature_set
