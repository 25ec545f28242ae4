#pragma once

#include <numeric>
#include <span>

namespace tsam {

struct Moments {
  double mean = 0;
  double variance = 0;  // unbiased; NaN for fewer than two values
};

inline Moments compute_moments(std::span<const double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double sum_of_squares = 0;
  for (const double value : values) sum_of_squares += (value - mean) * (value - mean);
  return {mean, sum_of_squares / (count > 1 ? count - 1 : 0)};
}

}  // namespace tsam
