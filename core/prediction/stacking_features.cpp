#include "core/prediction/stacking_features.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/prediction/ridge.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

/// Pseudo-observations with uncorrelated residuals. They shrink the covariance of two ratings that
/// seldom occur together.
constexpr double covariance_pseudo_count = 5;
/// A rating is a predictor of the target only if this many reviews have both, or half of those with
/// the target. Weights estimated from a few rows do worse than the text alone.
constexpr float sufficient_pair_count = 50;
constexpr double min_standard_deviation = 0.25;  // in score units
/// The minimum fraction of a rating's residual variance that the other ratings leave unexplained.
constexpr double min_unique_variance = 0.02;

/// A matrix of pairwise-complete covariances may be indefinite. Shrinks its off-diagonal entries
/// until it is positive definite.
void make_positive_definite(Eigen::MatrixXd& covariance) {
  const Eigen::VectorXd variances = covariance.diagonal();
  while (true) {
    covariance.diagonal() = variances * (1 - min_unique_variance);
    if (covariance.llt().info() == Eigen::Success) break;
    covariance *= 0.9;
  }
  covariance.diagonal() = variances;
}

/// The ratings that are known in `scores` and occur often enough with the target.
std::vector<size_t> select_predictors(const RatingCovariance& covariance,
                                      std::span<const int16_t> scores,
                                      const ForecastTarget& target) {
  const size_t target_rating = target.rating;
  const auto pair_counts = covariance.pair_counts[target_rating];
  const float min_pair_count =
      std::clamp(pair_counts[target_rating] / 2, 1.f, sufficient_pair_count);
  std::vector<size_t> predictors;
  for (const size_t j : target.related_ratings) {
    if (scores[j] != Ratings::missing && pair_counts[j] >= min_pair_count) {
      predictors.push_back(j);
    }
  }
  return predictors;
}

using PooledFeatures = std::array<float, conditional_feature_count - target_text_feature_count>;

/// Summarizes one review's other ratings in a fixed number of features.
PooledFeatures pool_other_ratings(const RatingCovariance& covariance,
                                  std::span<const int32_t> max_scores,
                                  std::span<const float> expected_scores,
                                  std::span<const int16_t> scores, const ForecastTarget& target) {
  const size_t target_rating = target.rating;
  const auto standardize = [&](size_t j, float score) {
    return (score - covariance.means[j]) / covariance.standard_deviations[j];
  };
  const Matrix& sigma = covariance.residual_covariance;
  const std::vector<size_t> predictors = select_predictors(covariance, scores, target);
  const size_t predictor_count = predictors.size();
  const float text_mean = standardize(target_rating, expected_scores[target_rating]);
  float min_z_score =
      predictors.empty() ? text_mean : standardize(predictors[0], scores[predictors[0]]);
  float max_z_score = min_z_score;
  float top_fraction = 0;
  float bottom_fraction = 0;
  Eigen::MatrixXd predictor_covariance(predictor_count, predictor_count);
  Eigen::VectorXd cross_covariance(predictor_count);
  Eigen::VectorXd residuals(predictor_count);
  for (size_t a = 0; a < predictor_count; ++a) {
    const size_t j = predictors[a];
    for (size_t b = 0; b < predictor_count; ++b)
      predictor_covariance(a, b) = sigma[j][predictors[b]];
    cross_covariance[a] = sigma[j][target_rating];
    residuals[a] = (scores[j] - expected_scores[j]) / covariance.standard_deviations[j];
    min_z_score = std::min(min_z_score, standardize(j, scores[j]));
    max_z_score = std::max(max_z_score, standardize(j, scores[j]));
    if (scores[j] == max_scores[j]) top_fraction += 1.f / predictor_count;
    if (scores[j] == 0) bottom_fraction += 1.f / predictor_count;
  }
  // Gaussian conditioning: given the predictors' residuals, the target's mean moves by `shift`, and
  // the fraction `r_squared` of its residual variance is explained.
  const Eigen::VectorXd coefficients = predictor_covariance.llt().solve(cross_covariance);
  const float shift = coefficients.dot(residuals);
  const float r_squared = coefficients.dot(cross_covariance) / sigma[target_rating][target_rating];
  const float mean = text_mean + shift;
  return {mean,           shift,
          r_squared,      r_squared * mean,
          std::abs(mean), mean * std::abs(mean),
          min_z_score,    max_z_score,
          top_fraction,   bottom_fraction};
}

}  // namespace

Matrix build_text_features(const StackingInputs& inputs, const ForecastTarget& target) {
  Matrix features = Matrix::zeros(inputs.token_counts.size(),
                                  target_text_feature_count + target.related_ratings.size() +
                                      inputs.sentiment_features.column_count);
  for (size_t d = 0; d < features.row_count; ++d) {
    const auto target_scores = inputs.ridge_scores[target.rating][d];
    auto output = std::ranges::copy(target_scores, features[d].begin()).out;
    *output++ = target_scores[lane::strong_l2] * std::abs(target_scores[lane::strong_l2]);
    *output++ = std::log1p(inputs.token_counts[d]);
    for (const size_t j : target.related_ratings)
      *output++ = inputs.ridge_scores[j][d][lane::strong_l2];
    std::ranges::copy(inputs.sentiment_features[d], output);
  }
  return features;
}

RatingCovariance estimate_rating_covariance(const Ratings& ratings, const Matrix& expected_scores,
                                            std::span<const uint32_t> reviews) {
  const size_t rating_count = ratings.get_rating_count();
  Eigen::MatrixXd sigma = Eigen::MatrixXd::Zero(rating_count, rating_count);
  Eigen::MatrixXd pair_counts = sigma;
  Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(rating_count);
  Eigen::ArrayXd sums_of_squares = sums;
  for (const uint32_t d : reviews) {
    const auto scores = ratings[d];
    for (size_t i = 0; i < rating_count; ++i) {
      if (scores[i] == Ratings::missing) continue;
      sums[i] += scores[i];
      sums_of_squares[i] += scores[i] * scores[i];
      for (size_t j = 0; j < rating_count; ++j) {
        if (scores[j] == Ratings::missing) continue;
        sigma(i, j) += (scores[i] - expected_scores[d][i]) * (scores[j] - expected_scores[d][j]);
        ++pair_counts(i, j);
      }
    }
  }
  const Eigen::ArrayXd rated_counts = pair_counts.diagonal().array().max(1);
  const Eigen::ArrayXd means = sums / rated_counts;
  const Eigen::VectorXd standard_deviations =
      (sums_of_squares / rated_counts - means.square())
          .max(min_standard_deviation * min_standard_deviation)
          .sqrt();
  sigma.array() /= (standard_deviations * standard_deviations.transpose()).array();
  sigma.diagonal().array() += covariance_pseudo_count;
  sigma.array() /= pair_counts.array() + covariance_pseudo_count;
  make_positive_definite(sigma);

  RatingCovariance covariance{{means.begin(), means.end()},
                              {standard_deviations.begin(), standard_deviations.end()},
                              Matrix::zeros(rating_count, rating_count),
                              Matrix::zeros(rating_count, rating_count)};
  std::ranges::copy(pair_counts.reshaped(), covariance.pair_counts.values.begin());
  std::ranges::copy(sigma.reshaped(), covariance.residual_covariance.values.begin());
  return covariance;
}

void validate(const RatingCovariance& covariance, size_t rating_count) {
  require_finite_array("means", covariance.means, rating_count);
  require_finite_array("standard_deviations", covariance.standard_deviations, rating_count);
  covariance.pair_counts.require_shape("pair_counts", rating_count, rating_count);
  require_finite("pair_counts.values", covariance.pair_counts.values);
  covariance.residual_covariance.require_shape("residual_covariance", rating_count, rating_count);
  require_finite("residual_covariance.values", covariance.residual_covariance.values);
}

Matrix build_conditional_features(const StackingInputs& inputs, const Ratings& ratings,
                                  const ForecastTarget& target,
                                  const CovarianceLookup& get_covariance) {
  const Matrix text_features = build_text_features(inputs, target);
  Matrix features = Matrix::zeros(text_features.row_count, conditional_feature_count);
  for (size_t d = 0; d < features.row_count; ++d) {
    const PooledFeatures pooled = pool_other_ratings(get_covariance(d), ratings.max_scores,
                                                     inputs.expected_scores[d], ratings[d], target);
    std::ranges::copy(text_features[d].first(target_text_feature_count), features[d].begin());
    std::ranges::copy(pooled, features[d].begin() + target_text_feature_count);
  }
  return features;
}

void copy_conditional_rows(const Matrix& conditional, const Ratings& ratings,
                           const ForecastTarget& target, const RatingCovariance& covariance,
                           Matrix& distributions) {
  for (size_t d = 0; d < distributions.row_count; ++d) {
    if (select_predictors(covariance, ratings[d], target).empty()) continue;
    std::ranges::copy(conditional[d], distributions[d].begin());
  }
}

}  // namespace tsam
