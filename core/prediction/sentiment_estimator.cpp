#include "core/prediction/sentiment_estimator.hpp"

#include <cmath>

#include "core/prediction/lane_math.hpp"
#include "core/prediction/sentiment_naive_bayes.hpp"

namespace tsam {
namespace {

using simd::Floats;

constexpr float l2_penalty = 3;  // for feature vectors with a mean squared norm of 1
constexpr int epoch_count = 3;
constexpr float min_prior_deviation = 0.1f;
constexpr float length_smoothing = 20;  // in units
/// The neutral score lies this far from the mean score towards the middle of the scale: in a file
/// of high ratings, an average review is praise.
constexpr float midpoint_weight = 0.5f;
constexpr float naive_bayes_weight = 0.5f;  // relative to the regression
/// Scales are measured on held-out passages, whose evidence is not inflated by overfitting. The
/// others count this much, as a fold may be empty.
constexpr float in_sample_weight = 0.01f;
constexpr float epsilon = 1e-9f;

class WeightEstimator {
 public:
  WeightEstimator(const PassageCorpus& input, const SentimentDataset& dataset, uint8_t first_fold)
      : input_(input), dataset_(dataset), features_(dataset.features) {
    for (const uint8_t fold : dataset.folds) {
      masks_.push_back(1 + simd::to_floats(simd::make_lane_mask(first_fold, fold)));
    }
  }

  FoldWeights estimate_weights() const {
    FoldWeights weights;
    weights.log_ratios = estimate_log_ratios(input_, dataset_, masks_);
    std::vector<Floats> unit_evidence(features_.keys.size());
    for (uint32_t unit = 0; unit < unit_evidence.size(); ++unit) {
      unit_evidence[unit] = compute_naive_bayes_evidence<Floats>(
          features_, unit, [&](uint32_t feature) { return weights.log_ratios[feature]; });
    }
    weights.coefficients = fit_regression(compute_prior_variances(unit_evidence));

    const std::vector<Floats> naive_bayes = sum_passages(unit_evidence);
    std::vector<Floats> combined = sum_passages(weights.coefficients);
    const Floats naive_bayes_scale = naive_bayes_weight * compute_scale(naive_bayes);
    const Floats regression_scale = compute_scale(combined);
    for (size_t row = 0; row < combined.size(); ++row) {
      combined[row] = naive_bayes_scale * naive_bayes[row] + regression_scale * combined[row];
    }
    const Floats scale = compute_scale(combined);
    const Floats log_ratio_scale = compute_square_roots(scale * naive_bayes_scale);
    for (Floats& log_ratio : weights.log_ratios) log_ratio *= log_ratio_scale;
    for (Floats& coefficient : weights.coefficients) coefficient *= scale * regression_scale;
    return weights;
  }

 private:
  float get_feature_value(size_t review) const {
    return 1 / std::sqrt(dataset_.review_units[review].size() + length_smoothing);
  }

  /// A coefficient's prior variance grows with its unit's naive Bayes evidence.
  std::vector<Floats> compute_prior_variances(const std::vector<Floats>& unit_evidence) const {
    std::vector<Floats> variances;
    variances.reserve(unit_evidence.size());
    for (const Floats evidence : unit_evidence) {
      const Floats deviation =
          compute_square_roots(compute_absolute_values(evidence)) + min_prior_deviation;
      variances.push_back(deviation * deviation);
    }
    Floats mean_squared_norm = simd::splat(epsilon);
    for (size_t i = 0; i < masks_.size(); ++i) {
      Floats sum{};
      for (const uint32_t unit : dataset_.review_units[i]) sum += variances[unit];
      mean_squared_norm += sum * (get_feature_value(i) * get_feature_value(i) / masks_.size());
    }
    for (Floats& variance : variances) variance /= mean_squared_norm;
    return variances;
  }

  /// Ridge regression of the reviews' scores on their units, by dual coordinate descent.
  std::vector<Floats> fit_regression(const std::vector<Floats>& prior_variances) const {
    Floats score_sum{};
    Floats review_count = simd::splat(epsilon);
    for (size_t i = 0; i < masks_.size(); ++i) {
      score_sum += masks_[i] * dataset_.scores[i];
      review_count += masks_[i];
    }
    const Floats neutral_score =
        midpoint_weight / 2 + (1 - midpoint_weight) * score_sum / review_count;

    std::vector<Floats> coefficients(prior_variances.size());
    std::vector<Floats> duals(masks_.size());
    for (int epoch = 0; epoch < epoch_count; ++epoch) {
      for (size_t i = 0; i < masks_.size(); ++i) {
        const auto units = dataset_.review_units[i];
        const float value = get_feature_value(i);
        Floats sum{};
        Floats variance{};
        for (const uint32_t unit : units) {
          sum += coefficients[unit];
          variance += prior_variances[unit];
        }
        const Floats residual = dataset_.scores[i] - neutral_score - value * sum;
        const Floats step = masks_[i] * (residual - l2_penalty * duals[i]) /
                            (l2_penalty + value * value * variance);
        duals[i] += step;
        for (const uint32_t unit : units)
          coefficients[unit] += value * step * prior_variances[unit];
      }
    }
    return coefficients;
  }

  std::vector<Floats> sum_passages(const std::vector<Floats>& unit_values) const {
    std::vector<Floats> sums(features_.passage_indices.size());
    for (size_t row = 0; row < sums.size(); ++row) {
      Floats sum{};
      for (const uint32_t unit : features_.passage_units[row]) sum += unit_values[unit];
      sums[row] = sum * get_length_scale(input_.passages, features_.passage_indices[row]);
    }
    return sums;
  }

  /// 1 / the mean absolute value.
  Floats compute_scale(const std::vector<Floats>& passage_values) const {
    Floats sum = simd::splat(epsilon);
    Floats total_weight{};
    for_each_passage(features_, [&](size_t i, size_t row) {
      const Floats weight = 1 - (1 - in_sample_weight) * masks_[i];
      sum += weight * compute_absolute_values(passage_values[row]);
      total_weight += weight;
    });
    return total_weight / sum;
  }

  const PassageCorpus& input_;
  const SentimentDataset& dataset_;
  const SentimentFeatures& features_;
  std::vector<Floats> masks_;  // of each review: 0 in the lane that holds it out, else 1
};

}  // namespace

FoldWeights estimate_sentiment_weights(const PassageCorpus& input, const SentimentDataset& dataset,
                                       uint8_t first_fold) {
  return WeightEstimator(input, dataset, first_fold).estimate_weights();
}

}  // namespace tsam
