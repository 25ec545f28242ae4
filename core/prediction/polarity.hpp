#pragma once

#include <cstdint>

namespace tsam {

/// The smallest absolute sentiment of a complaint or of praise.
inline constexpr float min_polar_sentiment = 0.2f;

/// −1 for a complaint, 1 for praise, and 0 for a neutral or NaN sentiment.
constexpr int8_t classify_polarity(float sentiment) {
  if (sentiment >= min_polar_sentiment) return 1;
  return sentiment <= -min_polar_sentiment ? -1 : 0;
}

}  // namespace tsam
