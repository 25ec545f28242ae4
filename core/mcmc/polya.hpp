#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>

namespace tsam {

/// Maps each positive count to its frequency. It is ordered, which fixes the order of summation.
using CountHistogram = std::map<uint32_t, uint32_t>;

/// `counts` holds non-negative integers, and its size is a multiple of simd::lane_count.
CountHistogram build_count_histogram(std::span<const float> counts);

/// Sufficient statistics of a Dirichlet-multinomial (Pólya) distribution: groups of categorical
/// draws with one symmetric Dirichlet prior, such as each review's topics or each topic's terms.
struct PolyaCounts {
  CountHistogram cell_histogram;
  CountHistogram group_size_histogram;
  size_t category_count;

  /// The log marginal likelihood of the draws, with the categorical distributions integrated out.
  double compute_log_probability(double prior) const;

  /// The maximum-likelihood prior, by Brent's method, or `current_prior` if it is unidentifiable.
  double optimize_prior(double current_prior) const;
};

}  // namespace tsam
