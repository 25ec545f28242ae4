#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace tsam {

/// Holm's step-down procedure. Returns the threshold below which a p-value is significant, so that
/// the probability of any false rejection is at most `family_wise_level`. A NaN is not a test.
inline double compute_holm_threshold(std::vector<double> p_values, double family_wise_level) {
  std::erase_if(p_values, [](double p_value) { return std::isnan(p_value); });
  std::ranges::sort(p_values);
  for (size_t i = 0; i < p_values.size(); ++i) {
    const double threshold = family_wise_level / static_cast<double>(p_values.size() - i);
    if (p_values[i] >= threshold) return threshold;
  }
  return family_wise_level;
}

}  // namespace tsam
