#pragma once

// The likelihoods of ordinal_regression.hpp. Only the solver includes this header, because Eigen is
// slow to compile.

#include <Eigen/Core>
#include <cstdint>
#include <vector>

namespace tsam::ordinal {

/// The training data. The parameter vector is [w, v, c], in OrdinalModel's notation.
struct Problem {
  Eigen::MatrixXd features;    // rows × features, standardized
  Eigen::ArrayXd row_weights;  // frequency weights
  std::vector<int16_t> scores;
  Eigen::Index dispersion_feature_count = 0;
  Eigen::VectorXd standardized_scores;  // u, for each score
};

/// A negative log likelihood. Only the lower triangle of the Hessian is filled.
struct Loss {
  double value = 0;
  Eigen::VectorXd gradient;
  Eigen::MatrixXd hessian;
};

/// The loss is infinite unless the intercepts are strictly increasing.
Loss compute_cumulative_loss(const Problem& problem, const Eigen::VectorXd& parameters);
Loss compute_adjacent_loss(const Problem& problem, const Eigen::VectorXd& parameters);

inline double logistic(double x) { return 1 / (1 + std::exp(-x)); }

}  // namespace tsam::ordinal
