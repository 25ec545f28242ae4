#include "core/models/isn/calibration.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/corpus/corpus.hpp"
#include "core/stats/ordinal_regression.hpp"

namespace tsam::isn {

Matrix compute_orthonormal_polynomials(std::span<const double> weights, size_t max_degree) {
  const Eigen::Index score_count = std::ssize(weights);
  Eigen::ArrayXd probabilities = Eigen::Map<const Eigen::ArrayXd>(weights.data(), score_count);
  probabilities /= std::max(probabilities.sum(), 1e-30);
  Matrix polynomials = Matrix::zeros(score_count, max_degree);
  const size_t basis_size = std::min<size_t>(max_degree + 1, (probabilities > 0).count());

  // Gram–Schmidt orthonormalization, starting from the constant polynomial.
  std::vector<Eigen::ArrayXd> basis{Eigen::ArrayXd::Ones(score_count)};
  while (basis.size() < basis_size) {
    Eigen::ArrayXd next = basis.back() * Eigen::ArrayXd::LinSpaced(score_count, -1, 1);
    for (const Eigen::ArrayXd& previous : basis)
      next -= (probabilities * next * previous).sum() * previous;
    next /= std::sqrt((probabilities * next.square()).sum());
    for (Eigen::Index y = 0; y < score_count; ++y) {
      polynomials[y][basis.size() - 1] = probabilities[y] > 0 ? next[y] : 0;
    }
    basis.push_back(next);
  }
  return polynomials;
}

void Calibration::compute_distribution(std::span<const float> signals,
                                       std::span<float> distribution) const {
  for (size_t y = 0; y < score_counts.size(); ++y) {
    distribution[y] = std::log(std::max(score_counts[y], 1e-30f));
    if (signals.empty()) continue;
    distribution[y] += std::inner_product(signals.begin(), signals.end(),
                                          coefficients[y].begin() + 1, coefficients[y][0]);
  }
  const float max_logit = std::ranges::max(distribution);
  float total = 0;
  for (float& probability : distribution) total += probability = std::exp(probability - max_logit);
  // One pseudo-count, spread uniformly, gives a positive probability to scores absent from
  // training.
  const float review_count = std::accumulate(score_counts.begin(), score_counts.end(), 0.f);
  for (float& probability : distribution) {
    probability =
        (review_count * probability / total + 1.f / score_counts.size()) / (review_count + 1);
  }
}

Calibration fit_calibration(const Matrix& signals, std::span<const int16_t> scores, int max_score) {
  Calibration calibration{std::vector<float>(max_score + 1),
                          Matrix::zeros(max_score + 1, 1 + signal_count)};
  Matrix rated_signals = Matrix::zeros(0, signal_count);
  std::vector<int16_t> rated_scores;
  for (size_t d = 0; d < scores.size(); ++d) {
    if (scores[d] == Ratings::missing) continue;
    rated_signals.values.append_range(signals[d]);
    rated_scores.push_back(scores[d]);
    ++calibration.score_counts[scores[d]];
  }
  rated_signals.row_count = rated_scores.size();

  const OrdinalModel model =
      fit_ordinal(rated_signals, rated_scores, max_score,
                  {.is_adjacent = true, .dispersion_feature_count = signal_count});
  for (int y = 0; y <= max_score; ++y) {
    if (calibration.score_counts[y] == 0) continue;
    const std::span<float> coefficients = calibration.coefficients[y];
    const double standardized_score = (y - model.score_mean) / model.score_scale;
    coefficients[0] = model.intercepts[y] - std::log(calibration.score_counts[y]);
    for (size_t s = 0; s < signal_count; ++s) {
      coefficients[1 + s] =
          model.weights[s] * standardized_score +
          model.dispersion_weights[s] * (standardized_score * standardized_score - 1) / 2;
      coefficients[0] -= coefficients[1 + s] * model.feature_means[s];
    }
  }
  return calibration;
}

}  // namespace tsam::isn
