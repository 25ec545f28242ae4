#include "core/prediction/ridge.hpp"

#include <array>
#include <cmath>

#include "core/base/random.hpp"
#include "core/prediction/folds.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

using simd::Floats;

/// Each lane's penalty, for feature vectors with a mean squared norm of 1.
constexpr Floats l2_penalties{1, 4, 2, 4};
constexpr float relevance_pseudo_count = 2;  // pseudo-counts at the global mean, for each n-gram
constexpr float min_relevance = 0.05f;       // keeps every prior variance positive

/// Small because of target leakage: the topics were fitted with these reviews' ratings, so they
/// predict them better than new reviews' ratings, and cross-validation cannot detect that.
constexpr float topic_prior_variance = 0.003f;

const std::array<float, 256> values_by_count = []() noexcept {
  std::array<float, 256> table{};
  for (size_t count = 0; count < table.size(); ++count) table[count] = std::sqrt(count);
  table[SparseVector::reversed_count] = SparseVector::reversed_value;
  return table;
}();

/// Calls visit(feature index, value) for a review's n-grams and then its topics.
template <class Visitor>
void for_each_feature(const SparseVector& ngram_vector, std::span<const float> topic_features,
                      size_t topic_offset, Visitor visit) {
  const float scale = ngram_vector.scale;
  const uint8_t* count = ngram_vector.counts.data();
  for (const uint16_t index : ngram_vector.indices) visit(index, scale * values_by_count[*count++]);
  for (size_t k = 0; k < topic_features.size(); ++k) visit(topic_offset + k, topic_features[k]);
}

/// Fits the four regressions to the rated reviews outside one fold, by dual coordinate descent.
class RidgeSolver {
 public:
  RidgeSolver(const RidgeDataset& dataset, std::span<const int16_t> scores, uint8_t held_out_fold,
              int epoch_count)
      : dataset_(dataset) {
    for (uint32_t d = 0; d < scores.size(); ++d) {
      if (scores[d] != Ratings::missing && dataset.folds[d] != held_out_fold) rows_.push_back({d});
    }
    parameters_.resize(get_ngram_count() + dataset.topic_features.column_count);
    if (rows_.empty()) return;
    set_targets(scores);
    set_prior_variances();
    Random random(held_out_fold);
    for (int epoch = 0; epoch < epoch_count; ++epoch) {
      random.shuffle(rows_);
      for (Row& row : rows_) update_dual(row);
    }
  }

  Matrix get_weights() const {
    Matrix weights = Matrix::zeros(parameters_.size(), simd::lane_count);
    for (size_t i = 0; i < parameters_.size(); ++i)
      simd::store(weights[i].data(), parameters_[i].weight);
    return weights;
  }

 private:
  struct Row {
    uint32_t review;
    Floats target{};
    Floats dual{};
  };

  /// Both are in one cache line, as the solver's time goes to cache misses.
  struct alignas(2 * sizeof(Floats)) Parameter {
    Floats weight{};
    Floats prior_variance = simd::splat(topic_prior_variance);
  };

  size_t get_ngram_count() const { return dataset_.ngram_scales.size(); }

  /// Every lane's target is centered, so the regressions need no intercept.
  void set_targets(std::span<const int16_t> scores) {
    const auto compute_mean = [&](auto transform) {
      double sum = 0;
      for (const Row& row : rows_) sum += transform(scores[row.review]);
      return static_cast<float>(sum / rows_.size());
    };
    const float mean = compute_mean([](float y) { return y; });
    const float mean_absolute_deviation = compute_mean([&](float y) { return std::abs(y - mean); });
    for (Row& row : rows_) {
      const float centered = scores[row.review] - mean;
      row.target =
          Floats{centered, centered, centered, std::abs(centered) - mean_absolute_deviation};
    }
  }

  /// A weight's prior variance grows with its n-gram's relevance: the absolute mean target of the
  /// reviews that contain it, as in Wang and Manning's naive Bayes feature weighting (NBSVM).
  void set_prior_variances() {
    enum SumLane : uint8_t { score_sum, extremity_sum, document_frequency, squared_value_sum };
    std::vector<Floats> sums(get_ngram_count());
    Floats squared_target_sum{};
    for (const Row& row : rows_) {
      squared_target_sum += row.target * row.target;
      const Floats row_terms{row.target[lane::weak_l2], row.target[lane::extremity], 1, 0};
      for_each_feature(dataset_.ngram_vectors[row.review], {}, 0, [&](size_t ngram, float value) {
        if (value > 0) sums[ngram] += row_terms + Floats{0, 0, 0, value * value};
      });
    }
    const float row_count = rows_.size();
    const float score_deviation = std::sqrt(squared_target_sum[lane::weak_l2] / row_count) + 1e-6f;
    const float extremity_deviation =
        std::sqrt(squared_target_sum[lane::extremity] / row_count) + 1e-6f;

    Floats mean_squared_norm = simd::splat(1e-6f);
    for (size_t ngram = 0; ngram < get_ngram_count(); ++ngram) {
      const Floats sum = sums[ngram];
      const auto compute_relevance = [&](float target_sum, float standard_deviation) {
        return std::abs(target_sum) / standard_deviation /
                   (sum[document_frequency] + relevance_pseudo_count) +
               min_relevance;
      };
      const float score_relevance = compute_relevance(sum[score_sum], score_deviation);
      const float extremity_relevance = compute_relevance(sum[extremity_sum], extremity_deviation);
      const float scale = dataset_.ngram_scales[ngram];
      parameters_[ngram].prior_variance =
          scale * scale * Floats{score_relevance, score_relevance, 1, extremity_relevance};
      mean_squared_norm += parameters_[ngram].prior_variance * (sum[squared_value_sum] / row_count);
    }
    for (size_t ngram = 0; ngram < get_ngram_count(); ++ngram) {
      parameters_[ngram].prior_variance /= mean_squared_norm;
    }
  }

  /// With w = Σ_d dual_d · prior_variance · x_d, solves exactly for one row's dual variable.
  void update_dual(Row& row) {
    const SparseVector& ngrams = dataset_.ngram_vectors[row.review];
    const auto topics = dataset_.topic_features[row.review];
    Parameter* parameters = parameters_.data();
    Floats prediction{};
    Floats squared_norm{};
    for_each_feature(ngrams, topics, get_ngram_count(), [&](size_t feature, float value) {
      prediction += value * parameters[feature].weight;
      squared_norm += value * value * parameters[feature].prior_variance;
    });
    const Floats step =
        (row.target - prediction - l2_penalties * row.dual) / (l2_penalties + squared_norm);
    row.dual += step;
    for_each_feature(ngrams, topics, get_ngram_count(), [&](size_t feature, float value) {
      parameters[feature].weight += value * step * parameters[feature].prior_variance;
    });
  }

  const RidgeDataset& dataset_;
  std::vector<Row> rows_;
  std::vector<Parameter> parameters_;
};

}  // namespace

Matrix build_topic_features(Matrix topic_proportions, size_t review_count) {
  const uint32_t topic_count = topic_proportions.column_count;
  topic_proportions.require_shape("topic_proportions", review_count, topic_count);
  require_each(
      "topic_proportions.values", topic_proportions.values,
      [](float proportion) { return proportion >= 0; }, "a non-negative number");
  for (float& value : topic_proportions.values)
    value = std::sqrt(value) - 1 / std::sqrt(topic_count);
  return topic_proportions;
}

RidgeFit fit_ridge(const RidgeDataset& dataset, std::span<const int16_t> scores, int epoch_count) {
  const size_t feature_count = dataset.ngram_scales.size() + dataset.topic_features.column_count;
  RidgeFit fit{Matrix::zeros(feature_count, simd::lane_count),
               Matrix::zeros(scores.size(), simd::lane_count)};
  for (uint8_t fold = 0; fold < forecast_fold_count; ++fold) {
    const Matrix fold_weights = RidgeSolver(dataset, scores, fold, epoch_count).get_weights();
    for (size_t d = 0; d < scores.size(); ++d) {
      if (dataset.folds[d] != fold) continue;
      simd::store(fit.out_of_fold[d].data(),
                  predict_ridge(fold_weights, dataset.ngram_vectors[d], dataset.topic_features[d]));
    }
    for (size_t i = 0; i < fit.weights.values.size(); ++i) {
      fit.weights.values[i] += fold_weights.values[i] / forecast_fold_count;
    }
  }
  return fit;
}

Floats predict_ridge(const Matrix& weights, const SparseVector& ngram_vector,
                     std::span<const float> topic_features) {
  const size_t topic_offset = weights.row_count - topic_features.size();
  Floats prediction{};
  for_each_feature(ngram_vector, topic_features, topic_offset, [&](size_t feature, float value) {
    prediction += value * simd::load(weights[feature].data());
  });
  return prediction;
}

}  // namespace tsam
