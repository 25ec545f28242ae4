#include "core/stats/ordinal_regression.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/errors.hpp"
#include "core/stats/ordinal_loss.hpp"

namespace tsam {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::VectorXd;
using RowMajorFloats = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr int max_iterations = 100;
constexpr int max_halvings = 40;
// A feature with a smaller standard deviation is treated as constant.
constexpr double min_standard_deviation = 1e-6;

std::vector<double> to_vector(const ArrayXd& values) { return {values.begin(), values.end()}; }

Eigen::Map<const ArrayXd> to_array(const std::vector<double>& values) {
  return {values.data(), static_cast<Index>(values.size())};
}

class NewtonSolver {
 public:
  NewtonSolver(const Matrix& features, std::span<const int16_t> scores, int max_score,
               const OrdinalSettings& settings)
      : settings_(settings) {
    const Index row_count = features.row_count;
    const Index level_count = max_score + 1;
    problem_.dispersion_feature_count = settings.dispersion_feature_count;
    problem_.scores.assign(scores.begin(), scores.end());
    for (int y = 0; y <= max_score; ++y) problem_.scores.push_back(y);
    problem_.row_weights = ArrayXd::Ones(row_count + level_count);
    problem_.row_weights.tail(level_count) = settings.pseudo_count / level_count;

    problem_.features.setZero(row_count + level_count, features.column_count);
    auto x = problem_.features.topRows(row_count);
    x = RowMajorFloats::Map(features.values.data(), row_count, features.column_count)
            .cast<double>();
    feature_means_ = x.colwise().sum() / std::max<Index>(row_count, 1);
    x.rowwise() -= feature_means_.matrix().transpose();
    const ArrayXd standard_deviations =
        x.colwise().norm() / std::sqrt(std::max<Index>(row_count, 1));
    feature_scales_ =
        (standard_deviations > min_standard_deviation).select(1 / standard_deviations, 0);
    x.array().rowwise() *= feature_scales_.transpose();

    score_frequencies_ = ArrayXd::Zero(level_count);
    for (Index d = 0; d < row_count + level_count; ++d)
      score_frequencies_[problem_.scores[d]] += problem_.row_weights[d];
    score_frequencies_ /= score_frequencies_.sum();
    const ArrayXd values = ArrayXd::LinSpaced(level_count, 0, max_score);
    score_mean_ = (score_frequencies_ * values).sum();
    score_scale_ =
        std::max(std::sqrt((score_frequencies_ * (values - score_mean_).square()).sum()), 0.5);
    problem_.standardized_scores = (values - score_mean_) / score_scale_;
  }

  OrdinalModel fit_model(const OrdinalModel* warm_start) const {
    return unpack_parameters(solve(warm_start).first);
  }

  std::vector<OrdinalModel> fit_fold_models(std::span<const uint8_t> folds, uint8_t fold_count,
                                            const OrdinalModel* warm_start) const {
    const auto [parameters, loss] = solve(warm_start);
    std::vector<OrdinalModel> models;
    for (uint8_t fold = 0; fold <= fold_count; ++fold) {
      const ordinal::Loss fold_loss = compute_likelihood(select_fold(folds, fold), parameters);
      Eigen::MatrixXd hessian = loss.hessian - fold_loss.hessian;
      // The subtraction cancels the term with which the adjacent loss fixes the intercepts' sum.
      const Index intercept_count = parameters.size() - count_weights();
      hessian.bottomRightCorner(intercept_count, intercept_count).array() += settings_.is_adjacent;
      const VectorXd step = hessian.ldlt().solve(loss.gradient - fold_loss.gradient);
      models.push_back(unpack_parameters(parameters - step));
    }
    return models;
  }

 private:
  ordinal::Problem select_fold(std::span<const uint8_t> folds, uint8_t fold) const {
    std::vector<Index> rows;
    std::vector<int16_t> scores;
    for (size_t d = 0; d < folds.size(); ++d) {
      if (folds[d] != fold) continue;
      rows.push_back(static_cast<Index>(d));
      scores.push_back(problem_.scores[d]);
    }
    return {problem_.features(rows, Eigen::placeholders::all), problem_.row_weights(rows), scores,
            problem_.dispersion_feature_count, problem_.standardized_scores};
  }

  /// The optimal parameters, and the loss at them.
  std::pair<VectorXd, ordinal::Loss> solve(const OrdinalModel* warm_start) const {
    VectorXd parameters = warm_start ? pack_parameters(*warm_start) : fit_null_model();
    ordinal::Loss loss = compute_loss(parameters);
    if (warm_start && !(loss.value <= compute_null_loss())) return solve(nullptr);
    for (int iteration = 0; iteration < max_iterations; ++iteration) {
      VectorXd step = loss.hessian.ldlt().solve(loss.gradient);
      if (step.dot(loss.gradient) < settings_.tolerance) break;
      ordinal::Loss next_loss = compute_loss(parameters - step);
      for (int i = 0; i < max_halvings && !(next_loss.value < loss.value); ++i) {
        step /= 2;
        next_loss = compute_loss(parameters - step);
      }
      if (!(next_loss.value < loss.value)) break;
      parameters -= step;
      loss = std::move(next_loss);
    }
    return {parameters, loss};
  }

  Index count_weights() const {
    return feature_scales_.size() + settings_.dispersion_feature_count;
  }

  ordinal::Loss compute_likelihood(const ordinal::Problem& problem,
                                   const VectorXd& parameters) const {
    return settings_.is_adjacent ? ordinal::compute_adjacent_loss(problem, parameters)
                                 : ordinal::compute_cumulative_loss(problem, parameters);
  }

  ordinal::Loss compute_loss(const VectorXd& parameters) const {
    ordinal::Loss loss = compute_likelihood(problem_, parameters);
    if (!std::isfinite(loss.value)) return loss;
    loss.value += settings_.l2_penalty / 2 * parameters.head(count_weights()).squaredNorm();
    loss.gradient.head(count_weights()) += settings_.l2_penalty * parameters.head(count_weights());
    loss.hessian.diagonal().head(count_weights()).array() += settings_.l2_penalty;
    return loss;
  }

  /// The maximum-likelihood parameters of the intercept-only model.
  VectorXd fit_null_model() const {
    ArrayXd intercepts = score_frequencies_.log();
    if (!settings_.is_adjacent) {
      ArrayXd cumulative(score_frequencies_.size() - 1);
      std::partial_sum(score_frequencies_.begin(), score_frequencies_.end() - 1,
                       cumulative.begin());
      intercepts = (cumulative / (1 - cumulative)).log();
    }
    VectorXd parameters = VectorXd::Zero(count_weights() + intercepts.size());
    parameters.tail(intercepts.size()) = intercepts;
    return parameters;
  }

  double compute_null_loss() const {
    return -problem_.row_weights.sum() * (score_frequencies_ * score_frequencies_.log()).sum();
  }

  VectorXd pack_parameters(const OrdinalModel& model) const {
    const ArrayXd standard_deviations = (feature_scales_ > 0).select(1 / feature_scales_, 0);
    VectorXd parameters(count_weights() + model.intercepts.size());
    parameters.head(feature_scales_.size()) = to_array(model.weights) * standard_deviations;
    parameters.segment(feature_scales_.size(), settings_.dispersion_feature_count) =
        to_array(model.dispersion_weights) *
        standard_deviations.head(settings_.dispersion_feature_count);
    parameters.tail(model.intercepts.size()) = to_array(model.intercepts);
    return parameters;
  }

  OrdinalModel unpack_parameters(const ArrayXd& parameters) const {
    const Index dispersion_count = settings_.dispersion_feature_count;
    return {settings_.is_adjacent,
            to_vector(feature_means_),
            to_vector(parameters.head(feature_scales_.size()) * feature_scales_),
            to_vector(parameters.segment(feature_scales_.size(), dispersion_count) *
                      feature_scales_.head(dispersion_count)),
            to_vector(parameters.tail(parameters.size() - count_weights())),
            score_mean_,
            score_scale_};
  }

  OrdinalSettings settings_;
  ordinal::Problem problem_;
  ArrayXd feature_means_;
  ArrayXd feature_scales_;     // 1 / standard deviation, or 0 for a constant feature
  ArrayXd score_frequencies_;  // relative frequencies, including the pseudo-counts
  double score_mean_;
  double score_scale_;
};

double compute_centered_dot(const std::vector<double>& weights, std::span<const float> features,
                            const std::vector<double>& means) {
  double sum = 0;
  for (size_t i = 0; i < weights.size(); ++i) sum += weights[i] * (features[i] - means[i]);
  return sum;
}

void validate_problem(const Matrix& features, std::span<const int16_t> scores, int max_score,
                      const OrdinalSettings& settings) {
  require(max_score >= 1, "max_score is {}; expected at least 1", max_score);
  for (const int score : scores) {
    require(score >= 0 && score <= max_score, "scores contains {}; expected 0 to {}", score,
            max_score);
  }
  assert_invariant(features.has_shape(scores.size(), features.column_count),
                   "features is {} × {} with {} values; expected {} rows, one for each score",
                   features.row_count, features.column_count, features.values.size(),
                   scores.size());
  assert_invariant(settings.l2_penalty > 0, "l2_penalty is {}; expected a positive number",
                   settings.l2_penalty);
  assert_invariant(settings.pseudo_count > 0, "pseudo_count is {}; expected a positive number",
                   settings.pseudo_count);
  const uint32_t max_dispersion_count = settings.is_adjacent ? features.column_count : 0;
  assert_invariant(settings.dispersion_feature_count <= max_dispersion_count,
                   "dispersion_feature_count is {}; expected at most {}",
                   settings.dispersion_feature_count, max_dispersion_count);
}

}  // namespace

OrdinalModel fit_ordinal(const Matrix& features, std::span<const int16_t> scores, int max_score,
                         const OrdinalSettings& settings, const OrdinalModel* warm_start) {
  validate_problem(features, scores, max_score, settings);
  return NewtonSolver(features, scores, max_score, settings).fit_model(warm_start);
}

std::vector<OrdinalModel> fit_ordinal_folds(const Matrix& features, std::span<const int16_t> scores,
                                            int max_score, const OrdinalSettings& settings,
                                            std::span<const uint8_t> folds, uint8_t fold_count,
                                            const OrdinalModel* warm_start) {
  validate_problem(features, scores, max_score, settings);
  assert_invariant(folds.size() == scores.size(), "folds has {} elements; expected {}",
                   folds.size(), scores.size());
  return NewtonSolver(features, scores, max_score, settings)
      .fit_fold_models(folds, fold_count, warm_start);
}

Matrix predict_ordinal(const OrdinalModel& model, const Matrix& features) {
  features.require_shape("features", features.row_count, model.weights.size());
  Matrix probabilities = Matrix::zeros(features.row_count, model.get_max_score() + 1);
  const auto intercepts = to_array(model.intercepts);
  const ArrayXd u = (ArrayXd::LinSpaced(probabilities.column_count, 0, model.get_max_score()) -
                     model.score_mean) /
                    model.score_scale;
  ArrayXd row(probabilities.column_count);
  for (size_t d = 0; d < features.row_count; ++d) {
    const double eta = compute_centered_dot(model.weights, features[d], model.feature_means);
    if (model.is_adjacent) {
      const double delta =
          compute_centered_dot(model.dispersion_weights, features[d], model.feature_means);
      row = intercepts + eta * u + delta * (u.square() - 1) / 2;
      row = (row - row.maxCoeff()).exp();
      row /= row.sum();
    } else {
      row.head(intercepts.size()) = (intercepts - eta).unaryExpr(&ordinal::logistic);
      row.tail(1) = 1;
      std::adjacent_difference(row.begin(), row.end(), row.begin());
    }
    std::ranges::copy(row, probabilities[d].begin());
  }
  return probabilities;
}

}  // namespace tsam
