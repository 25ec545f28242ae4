#include "core/analysis/similarity.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tsam {
namespace {

using Cluster = std::vector<uint32_t>;

/// Centers the row and scales it to unit norm, so that a dot product is a correlation.
std::vector<double> standardize_row(std::span<const float> row, std::span<const float> baseline) {
  std::vector<double> values(row.size());
  std::ranges::transform(row, baseline, values.begin(),
                         [](double value, double base) { return value - base; });
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
  for (double& value : values) value -= mean;
  const double norm =
      std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
  for (double& value : values) value /= norm;
  return values;
}

double compute_average_linkage(const Matrix& correlations, const Cluster& a, const Cluster& b) {
  double sum = 0;
  for (const uint32_t i : a) {
    for (const uint32_t j : b) sum += correlations[i][j];
  }
  return sum / (a.size() * b.size());
}

/// Appends b to a, reversing each if needed so that its end more similar to the other faces it.
void merge_clusters(const Matrix& correlations, Cluster& a, Cluster b) {
  const auto compute_leaf_linkage = [&](uint32_t leaf, const Cluster& other) {
    return compute_average_linkage(correlations, {leaf}, other);
  };
  if (compute_leaf_linkage(a.front(), b) > compute_leaf_linkage(a.back(), b))
    std::ranges::reverse(a);
  if (compute_leaf_linkage(b.back(), a) > compute_leaf_linkage(b.front(), a))
    std::ranges::reverse(b);
  a.append_range(b);
}

}  // namespace

Matrix correlate_rows(const Matrix& first, const Matrix& second,
                      const std::vector<float>& baseline) {
  first.require_shape("first", first.row_count, baseline.size());
  second.require_shape("second", second.row_count, baseline.size());
  Matrix correlations = Matrix::zeros(first.row_count, second.row_count);
  for (size_t i = 0; i < first.row_count; ++i) {
    const std::vector<double> a = standardize_row(first[i], baseline);
    for (size_t j = 0; j < second.row_count; ++j) {
      const std::vector<double> b = standardize_row(second[j], baseline);
      correlations[i][j] = std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }
  }
  return correlations;
}

std::vector<uint32_t> order_by_similarity(const Matrix& correlations) {
  assert_invariant(correlations.has_shape(correlations.row_count, correlations.row_count),
                   "correlations is {} × {} with {} values; expected a square matrix",
                   correlations.row_count, correlations.column_count, correlations.values.size());
  std::vector<Cluster> clusters(correlations.row_count);
  for (uint32_t i = 0; i < correlations.row_count; ++i) clusters[i] = {i};
  while (clusters.size() > 1) {
    std::pair<size_t, size_t> closest_pair{0, 1};
    double max_linkage = -INFINITY;
    for (size_t a = 0; a < clusters.size(); ++a) {
      for (size_t b = a + 1; b < clusters.size(); ++b) {
        const double linkage = compute_average_linkage(correlations, clusters[a], clusters[b]);
        if (linkage > max_linkage) {
          max_linkage = linkage;
          closest_pair = {a, b};
        }
      }
    }
    merge_clusters(correlations, clusters[closest_pair.first], clusters[closest_pair.second]);
    clusters.erase(clusters.begin() + closest_pair.second);
  }
  return clusters.empty() ? Cluster{} : clusters.front();
}

}  // namespace tsam
