#include "core/models/isn/curves.hpp"

#include <algorithm>
#include <cmath>

namespace tsam::isn {
namespace {

constexpr double min_concentration = 0.2;  // λ_k1 + λ_k2
constexpr double max_concentration = 100;
constexpr double min_density = 1e-12;  // prevents underflow in a product of floats

}  // namespace

Matrix fit_curves(const Matrix& topic_scores) {
  const double bin_width = 1.0 / topic_scores.column_count;
  Matrix curves = Matrix::zeros(topic_scores.row_count, 2);
  for (size_t k = 0; k < curves.row_count; ++k) {
    // One pseudo-count, spread uniformly, makes an empty topic's curve flat. Treating each score as
    // uniform over its bin keeps the variance positive.
    double total_weight = 0;
    double sum = 0;
    double sum_of_squares = 0;
    for (size_t y = 0; y < topic_scores.column_count; ++y) {
      const double weight = topic_scores[k][y] + bin_width;
      const double v = (y + 0.5) * bin_width;
      total_weight += weight;
      sum += weight * v;
      sum_of_squares += weight * (v * v + bin_width * bin_width / 12);
    }
    const double mean = sum / total_weight;
    const double variance = sum_of_squares / total_weight - mean * mean;
    const double concentration =
        std::clamp(mean * (1 - mean) / variance - 1, min_concentration, max_concentration);
    curves[k][0] = mean * concentration;
    curves[k][1] = (1 - mean) * concentration;
  }
  return curves;
}

Matrix compute_curve_densities(const Matrix& curves, uint32_t point_count) {
  curves.require_shape("curves", curves.row_count, 2);
  for (size_t i = 0; i < curves.values.size(); ++i) {
    require(curves.values[i] > 0 && curves.values[i] <= max_concentration,
            "curves[{}][{}] is {}; expected a Beta shape parameter in (0, {}]", i / 2, i % 2,
            curves.values[i], max_concentration);
  }
  Matrix densities = Matrix::zeros(point_count, curves.row_count);
  for (size_t k = 0; k < curves.row_count; ++k) {
    const double a = curves[k][0];
    const double b = curves[k][1];
    const double log_beta = std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
    for (size_t point = 0; point < point_count; ++point) {
      const double v = (point + 0.5) / point_count;
      const double log_density = (a - 1) * std::log(v) + (b - 1) * std::log1p(-v) - log_beta;
      densities[point][k] = std::max(std::exp(log_density), min_density);
    }
  }
  return densities;
}

}  // namespace tsam::isn
