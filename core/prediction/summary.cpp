#include "core/prediction/summary.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace tsam {
namespace {

float compute_mean(std::span<const float> distribution) {
  double mean = 0;
  for (size_t y = 0; y < distribution.size(); ++y) mean += y * distribution[y];
  return mean;
}

/// `cdf[y]` is p(score < y). A tie in width goes to the interval with the higher probability.
std::pair<size_t, size_t> find_shortest_interval(const std::vector<double>& cdf) {
  const auto get_mass = [&](size_t low, size_t high) { return cdf[high + 1] - cdf[low]; };
  std::pair<size_t, size_t> best{0, cdf.size() - 2};
  for (size_t low = 0, high = 0; high + 1 < cdf.size(); ++high) {
    while (low < high && get_mass(low + 1, high) >= interval_probability) ++low;
    if (get_mass(low, high) < interval_probability) continue;
    const size_t best_width = best.second - best.first;
    const bool has_more_mass = get_mass(low, high) > get_mass(best.first, best.second);
    if (high - low < best_width || (high - low == best_width && has_more_mass)) best = {low, high};
  }
  return best;
}

}  // namespace

ForecastSummary summarize_forecast(const Matrix& distributions) {
  require(distributions.column_count > 0, "distributions has 0 columns; expected at least 1");
  distributions.require_shape("distributions", distributions.row_count, distributions.column_count);
  ForecastSummary summary;
  std::vector<double> cdf(distributions.column_count + 1);
  for (size_t d = 0; d < distributions.row_count; ++d) {
    const auto distribution = distributions[d];
    std::inclusive_scan(distribution.begin(), distribution.end(), cdf.begin() + 1, std::plus(), 0.);
    const auto [low, high] = find_shortest_interval(cdf);
    summary.means.push_back(compute_mean(distribution));
    summary.medians.push_back(std::lower_bound(cdf.begin() + 1, cdf.end() - 1, 0.5) -
                              (cdf.begin() + 1));
    summary.lower_bounds.push_back(low);
    summary.upper_bounds.push_back(high);
  }
  return summary;
}

Matrix compute_expected_scores(const std::vector<Matrix>& distributions) {
  const size_t review_count = distributions.empty() ? 0 : distributions[0].row_count;
  Matrix means = Matrix::zeros(review_count, distributions.size());
  for (size_t d = 0; d < review_count; ++d) {
    for (size_t j = 0; j < distributions.size(); ++j)
      means[d][j] = compute_mean(distributions[j][d]);
  }
  return means;
}

}  // namespace tsam
