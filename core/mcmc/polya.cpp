#include "core/mcmc/polya.hpp"

#include <array>
#include <boost/math/tools/minima.hpp>
#include <cmath>
#include <numbers>

#include "core/base/simd.hpp"

namespace tsam {
namespace {

// The search interval for the prior is [0.001, 10].
constexpr double min_log_prior = -3 * std::numbers::ln10;
constexpr double max_log_prior = std::numbers::ln10;

/// Σ log rise(start, count) over all counts, where rise(x, m) = Γ(x + m) / Γ(x).
double sum_log_rising_factorials(const CountHistogram& histogram, double start) {
  const double log_gamma_start = std::lgamma(start);
  double total = 0;
  for (const auto& [count, frequency] : histogram) {
    total += frequency * (std::lgamma(start + count) - log_gamma_start);
  }
  return total;
}

}  // namespace

CountHistogram build_count_histogram(std::span<const float> counts) {
  // Separate bins for each lane break the store-to-load dependency in a run of equal counts.
  constexpr int32_t dense_bin_count = 1024;
  std::array<std::array<uint32_t, simd::lane_count>, dense_bin_count> dense_bins{};
  CountHistogram histogram;
  for (size_t i = 0; i < counts.size(); i += simd::lane_count) {
    for (size_t lane = 0; lane < simd::lane_count; ++lane) {
      const auto count = static_cast<int32_t>(counts[i + lane]);
      if (count < dense_bin_count) {
        ++dense_bins[count][lane];
      } else {
        ++histogram[count];
      }
    }
  }
  for (uint32_t count = 1; count < dense_bin_count; ++count) {
    const auto [a, b, c, d] = dense_bins[count];
    if (a + b + c + d > 0) histogram[count] = a + b + c + d;
  }
  return histogram;
}

double PolyaCounts::compute_log_probability(double prior) const {
  if (cell_histogram.empty()) return 0;
  return sum_log_rising_factorials(cell_histogram, prior) -
         sum_log_rising_factorials(group_size_histogram, prior * category_count);
}

double PolyaCounts::optimize_prior(double current_prior) const {
  if (category_count < 2 || group_size_histogram.empty() ||
      group_size_histogram.rbegin()->first < 2)
    return current_prior;
  const auto compute_loss = [&](double log_prior) {
    return -compute_log_probability(std::exp(log_prior));
  };
  constexpr int precision_bits = 10;
  const auto [log_prior, min_loss] = boost::math::tools::brent_find_minima(
      compute_loss, min_log_prior, max_log_prior, precision_bits);
  return std::exp(log_prior);
}

}  // namespace tsam
