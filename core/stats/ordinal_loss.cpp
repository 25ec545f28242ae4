#include "core/stats/ordinal_loss.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tsam::ordinal {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

double softplus(double x) { return std::max(x, 0.) + std::log1p(std::exp(-std::abs(x))); }

Loss make_zero_loss(Index parameter_count) {
  return {0, VectorXd::Zero(parameter_count), MatrixXd::Zero(parameter_count, parameter_count)};
}

/// aᵀ diag(weights) b
MatrixXd compute_weighted_product(const Eigen::Ref<const MatrixXd>& a, const ArrayXd& weights,
                                  const Eigen::Ref<const MatrixXd>& b) {
  const MatrixXd weighted = weights.matrix().asDiagonal() * a;
  return weighted.transpose() * b;
}

}  // namespace

// p(y) = σ(c_y − η) − σ(c_{y−1} − η) = σ(c_y − η) · σ(η − c_{y−1}) · (1 − exp(c_{y−1} − c_y)).
// The product form avoids catastrophic cancellation, and each factor adds one term to the loss.
Loss compute_cumulative_loss(const Problem& problem, const VectorXd& parameters) {
  const MatrixXd& x = problem.features;
  const Index p = x.cols();
  const Index max_score = parameters.size() - p;
  const VectorXd eta = x * parameters.head(p);
  Loss loss = make_zero_loss(parameters.size());
  ArrayXd slopes = ArrayXd::Zero(x.rows());
  ArrayXd curvatures = ArrayXd::Zero(x.rows());
  ArrayXd level_weights = ArrayXd::Zero(max_score + 1);

  for (Index d = 0; d < x.rows(); ++d) {
    const double weight = problem.row_weights[d];
    const auto add_cutpoint_term = [&](Index cutpoint, double sign) {
      const double margin = sign * (eta[d] - parameters[cutpoint]);
      const double probability = logistic(margin);
      const double curvature = weight * probability * (1 - probability);
      loss.value += weight * softplus(margin);
      slopes[d] += weight * sign * probability;
      curvatures[d] += curvature;
      loss.gradient[cutpoint] -= weight * sign * probability;
      loss.hessian(cutpoint, cutpoint) += curvature;
      loss.hessian.row(cutpoint).head(p) -= curvature * x.row(d);
    };
    const Index y = problem.scores[d];
    if (y < max_score) add_cutpoint_term(p + y, 1);
    if (y > 0) add_cutpoint_term(p + y - 1, -1);
    level_weights[y] += weight;
  }
  for (Index y = 1; y < max_score; ++y) {
    const Index cutpoint = p + y;
    const double gap = parameters[cutpoint] - parameters[cutpoint - 1];
    if (gap <= 0) return {std::numeric_limits<double>::infinity(), {}, {}};
    const double slope = 1 / std::expm1(gap);
    const double curvature = level_weights[y] * slope * (1 + slope);
    loss.value -= level_weights[y] * std::log(-std::expm1(-gap));
    loss.gradient[cutpoint] -= level_weights[y] * slope;
    loss.gradient[cutpoint - 1] += level_weights[y] * slope;
    loss.hessian(cutpoint, cutpoint) += curvature;
    loss.hessian(cutpoint - 1, cutpoint - 1) += curvature;
    loss.hessian(cutpoint, cutpoint - 1) -= curvature;
  }
  loss.gradient.head(p) = x.transpose() * slopes.matrix();
  loss.hessian.topLeftCorner(p, p) = compute_weighted_product(x, curvatures, x);
  return loss;
}

// An exponential family with sufficient statistics (x u, z s, [y = k]), where s = (u² − 1)/2 and z
// is the dispersion features. The gradient is their expected minus their observed value, and the
// Hessian is their covariance.
Loss compute_adjacent_loss(const Problem& problem, const VectorXd& parameters) {
  const MatrixXd& x = problem.features;
  const auto z = x.leftCols(problem.dispersion_feature_count);
  const ArrayXd& weights = problem.row_weights;
  const VectorXd& u = problem.standardized_scores;
  const VectorXd s = (u.array().square() - 1) / 2;
  const Index p = x.cols();
  const Index q = z.cols();
  const Index level_count = u.size();
  const VectorXd eta = x * parameters.head(p);
  const VectorXd delta = z * parameters.segment(p, q);

  Loss loss = make_zero_loss(parameters.size());
  MatrixXd probabilities(x.rows(), level_count);
  MatrixXd u_deviations(x.rows(), level_count);  // p(y) · (u_y − E u), which is Cov(u, [y = k])
  MatrixXd s_deviations(x.rows(), level_count);
  VectorXd u_residuals(x.rows());
  VectorXd s_residuals(x.rows());
  VectorXd row(level_count);
  for (Index d = 0; d < x.rows(); ++d) {
    const Index y = problem.scores[d];
    row = parameters.tail(level_count) + eta[d] * u + delta[d] * s;
    row.array() -= row.maxCoeff();
    const double observed_logit = row[y];
    // The lower bound keeps products of probabilities from becoming subnormal, which is very slow.
    row = row.array().max(-100).exp();
    const double total = row.sum();
    row /= total;
    const double u_mean = row.dot(u);
    const double s_mean = row.dot(s);
    loss.value += weights[d] * (std::log(total) - observed_logit);
    loss.gradient[p + q + y] -= weights[d];
    probabilities.row(d) = row;
    u_deviations.row(d) = row.array() * (u.array() - u_mean);
    s_deviations.row(d) = row.array() * (s.array() - s_mean);
    u_residuals[d] = weights[d] * (u_mean - u[y]);
    s_residuals[d] = weights[d] * (s_mean - s[y]);
  }
  const VectorXd expected_counts = probabilities.transpose() * weights.matrix();
  loss.gradient.head(p) = x.transpose() * u_residuals;
  loss.gradient.segment(p, q) = z.transpose() * s_residuals;
  loss.gradient.tail(level_count) += expected_counts;

  MatrixXd& hessian = loss.hessian;
  hessian.block(0, 0, p, p) = compute_weighted_product(x, weights * (u_deviations * u).array(), x);
  hessian.block(p, 0, q, p) = compute_weighted_product(z, weights * (u_deviations * s).array(), x);
  hessian.block(p, p, q, q) = compute_weighted_product(z, weights * (s_deviations * s).array(), z);
  hessian.block(p + q, 0, level_count, p) = compute_weighted_product(u_deviations, weights, x);
  hessian.block(p + q, p, level_count, q) = compute_weighted_product(s_deviations, weights, z);
  // The loss is invariant to a common shift of the intercepts. Adding 1 to every entry of their
  // block removes that null direction from the Newton step.
  auto intercept_block = hessian.bottomRightCorner(level_count, level_count);
  intercept_block = 1 - compute_weighted_product(probabilities, weights, probabilities).array();
  intercept_block.diagonal() += expected_counts;
  return loss;
}

}  // namespace tsam::ordinal
