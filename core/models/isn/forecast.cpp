#include "core/models/isn/forecast.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/ngram_features.hpp"

namespace tsam::isn {
namespace {

/// For each signal, the pseudo-count of neutral, average-length reviews added to every feature.
constexpr std::array<double, signal_count> pseudo_counts{6, 12};

using Signals = std::array<float, signal_count>;

/// Length normalization: a feature has less weight in a long review, in training and prediction.
double compute_review_weight(const Texts& surface_tokens, size_t review_index) {
  return 1 / std::sqrt(surface_tokens[review_index].size() + 1.0);
}

/// Over the reviews that contain a feature: the total weight, and the weighted sums of the
/// orthonormal polynomials of their scores.
struct FeatureStatistics {
  double weight = 0;
  std::array<double, signal_count> sums{};

  void add(double review_weight, std::span<const float> polynomials) {
    weight += review_weight;
    for (size_t s = 0; s < signal_count; ++s) sums[s] += review_weight * polynomials[s];
  }

  /// The shrunk mean to the signed power 1.5, so that one strong feature outweighs many weak ones.
  float compute_signal(size_t s) const {
    const float mean = sums[s] / (weight + pseudo_counts[s]);
    return mean * std::sqrt(std::abs(mean));
  }
};

template <class GetSignal>
Signals sum_signals(std::span<const uint32_t> features, double weight, GetSignal get_signal) {
  Signals sums{};
  for (const uint32_t feature : features) {
    for (size_t s = 0; s < signal_count; ++s) sums[s] += get_signal(feature, s);
  }
  for (float& signal : sums) signal *= weight;
  return sums;
}

/// The training reviews and their n-gram features.
class TrainingSet {
 public:
  TrainingSet(const Corpus& corpus, NgramFeatureExtractor& extractor,
              std::vector<uint32_t> review_indices)
      : review_indices_(std::move(review_indices)),
        ratings_(select_reviews(corpus.ratings, review_indices_)) {
    features_.vocabulary_size = extractor.size();
    for (const uint32_t d : review_indices_) {
      features_.add_review(extractor.extract_features(corpus, d));
      weights_.push_back(compute_review_weight(corpus.surface_tokens, d));
      mean_length_ += (corpus.surface_tokens[d].size() + 1.0) / review_indices_.size();
    }
  }

  /// Also writes each training review's leave-one-out signals to `held_out_signals`.
  RatingPredictor fit_predictor(size_t rating_index, Matrix& held_out_signals) const {
    std::vector<int16_t> scores(review_indices_.size());
    std::vector<double> score_weights(ratings_.max_scores[rating_index] + 1);
    for (size_t d = 0; d < scores.size(); ++d) {
      scores[d] = ratings_[d][rating_index];
      // Centering over feature occurrences rather than reviews makes a ubiquitous word neutral.
      if (scores[d] >= 0) score_weights[scores[d]] += weights_[d] * features_[d].size();
    }
    const Matrix polynomials = compute_orthonormal_polynomials(score_weights, signal_count);
    const auto update_statistics = [&](FeatureStatistics& statistics, size_t d, int sign) {
      if (scores[d] == Ratings::missing) return;
      statistics.add(sign * weights_[d] * std::sqrt(mean_length_), polynomials[scores[d]]);
    };
    std::vector<FeatureStatistics> statistics(features_.vocabulary_size);
    for (size_t d = 0; d < scores.size(); ++d) {
      for (const uint32_t feature : features_[d]) update_statistics(statistics[feature], d, +1);
    }

    held_out_signals = Matrix::zeros(scores.size(), signal_count);
    for (size_t d = 0; d < scores.size(); ++d) {
      const Signals signals =
          sum_signals(features_[d], weights_[d], [&](uint32_t feature, size_t s) {
            FeatureStatistics leave_one_out = statistics[feature];
            update_statistics(leave_one_out, d, -1);
            return leave_one_out.compute_signal(s);
          });
      std::ranges::copy(signals, held_out_signals[d].begin());
    }
    RatingPredictor predictor{
        Matrix::zeros(statistics.size(), signal_count),
        fit_calibration(held_out_signals, scores, ratings_.max_scores[rating_index])};
    for (size_t feature = 0; feature < statistics.size(); ++feature) {
      for (size_t s = 0; s < signal_count; ++s)
        predictor.feature_signals[feature][s] = statistics[feature].compute_signal(s);
    }
    return predictor;
  }

  bool has_features(size_t index) const { return !features_[index].empty(); }

 private:
  std::vector<uint32_t> review_indices_;
  Ratings ratings_;
  Texts features_;
  std::vector<double> weights_;
  double mean_length_ = 0;
};

}  // namespace

TrainedForecaster train_forecaster(const Corpus& corpus, const Texts& phrases) {
  validate_surface_tokens(corpus);
  const std::vector<uint32_t> review_indices = subsample_reviews(corpus.surface_tokens);
  Forecaster forecaster{phrases, find_recurring_bigrams(corpus, review_indices), {}};
  NgramFeatureExtractor extractor(phrases, forecaster.bigrams);
  const TrainingSet training_set(corpus, extractor, review_indices);
  std::vector<Matrix> signals(corpus.ratings.get_rating_count());
  for (size_t j = 0; j < signals.size(); ++j) {
    forecaster.rating_predictors.push_back(training_set.fit_predictor(j, signals[j]));
  }

  std::vector<Matrix> held_out_distributions = predict_distributions(forecaster, corpus);
  for (size_t j = 0; j < signals.size(); ++j) {
    for (size_t index = 0; index < review_indices.size(); ++index) {
      if (!training_set.has_features(index)) continue;
      forecaster.rating_predictors[j].calibration.compute_distribution(
          signals[j][index], held_out_distributions[j][review_indices[index]]);
    }
  }
  return {std::move(forecaster), std::move(held_out_distributions)};
}

std::vector<Matrix> predict_distributions(const Forecaster& forecaster, const Corpus& corpus) {
  validate_surface_tokens(corpus);
  NgramFeatureExtractor extractor(forecaster.phrases, forecaster.bigrams);
  std::vector<Matrix> distributions;
  for (const auto& [signals, calibration] : forecaster.rating_predictors) {
    signals.require_shape("feature_signals", extractor.size(), signal_count);
    require(!calibration.score_counts.empty(),
            "calibration.score_counts is empty; expected one entry per score");
    calibration.coefficients.require_shape("calibration.coefficients",
                                           calibration.score_counts.size(), 1 + signal_count);
    distributions.push_back(
        Matrix::zeros(corpus.surface_tokens.size(), calibration.score_counts.size()));
  }
  for (size_t d = 0; d < corpus.surface_tokens.size(); ++d) {
    const std::span<const uint32_t> features = extractor.extract_features(corpus, d);
    for (size_t j = 0; j < distributions.size(); ++j) {
      const RatingPredictor& predictor = forecaster.rating_predictors[j];
      const Signals signals = sum_signals(
          features, compute_review_weight(corpus.surface_tokens, d),
          [&](uint32_t feature, size_t s) { return predictor.feature_signals[feature][s]; });
      predictor.calibration.compute_distribution(
          std::span(signals).first(features.empty() ? 0 : signal_count), distributions[j][d]);
    }
  }
  return distributions;
}

}  // namespace tsam::isn
