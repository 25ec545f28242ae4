#include "core/stats/fisher.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

double compute_log_binomial(double n, double k) {
  return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1);
}

}  // namespace

double compute_fisher_p_value(Proportion first, Proportion second) {
  for (const auto [count, total] : {first, second})
    require(count <= total, "count is {}; expected at most total, {}", count, total);
  const uint32_t pooled_count = first.count + second.count;
  const double log_normalizer = compute_log_binomial(first.total + second.total, pooled_count);
  double tail = 0;
  for (uint32_t count = first.count; count <= std::min(first.total, pooled_count); ++count) {
    tail += std::exp(compute_log_binomial(first.total, count) +
                     compute_log_binomial(second.total, pooled_count - count) - log_normalizer);
  }
  return std::min(tail, 1.0);
}

}  // namespace tsam
