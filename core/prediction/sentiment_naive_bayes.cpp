#include "core/prediction/sentiment_naive_bayes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/prediction/lane_math.hpp"

namespace tsam {
namespace {

using simd::Floats;

constexpr float mean_pseudo_count = 14;     // reviews at the mean score, for each feature
constexpr float class_pseudo_count = 1.5f;  // positive and negative passages, for each feature
constexpr float neighbor_weight = 0.5f;
/// Even a review with an extreme score has this share of passages of the other polarity.
constexpr float min_class_share = 0.08f;
constexpr int newton_iteration_count = 3;
constexpr float newton_damping = 0.05f;
constexpr float epsilon = 1e-6f;

class LogRatioEstimator {
 public:
  LogRatioEstimator(const PassageCorpus& input, const SentimentDataset& dataset,
                    const std::vector<Floats>& masks)
      : input_(input), dataset_(dataset), features_(dataset.features), masks_(masks) {
    standardize_scores();
  }

  std::vector<Floats> estimate_log_ratios() const {
    return count_log_ratios(label_passages(predict_passage_scores()));
  }

 private:
  /// Reviews are weighted by their unit counts, so that a common word's mean score is 0.
  void standardize_scores() {
    const auto compute_mean = [&](auto get_value) {
      Floats sum{};
      Floats total_weight = simd::splat(epsilon);
      for (size_t i = 0; i < masks_.size(); ++i) {
        const Floats weight = masks_[i] * static_cast<float>(dataset_.review_units[i].size());
        sum += weight * get_value(dataset_.scores[i]);
        total_weight += weight;
      }
      return sum / total_weight;
    };
    const Floats mean = compute_mean([](float score) { return score; });
    const Floats deviation = compute_square_roots(
        epsilon + compute_mean([&](float score) { return (score - mean) * (score - mean); }));
    for (size_t i = 0; i < masks_.size(); ++i) {
      z_scores_.push_back(masks_[i] * (dataset_.scores[i] - mean) / deviation);
    }
  }

  void add_to_subwords(std::vector<Floats>& sums) const {
    for (uint32_t unit = 0; unit < sums.size(); ++unit) {
      for (const uint32_t subword : features_.subwords[unit]) sums[subword] += sums[unit];
    }
  }

  /// Each passage's sum, over its features, of their shrunken mean z-score in the other reviews.
  /// The results have a mean square of 1.
  std::vector<Floats> predict_passage_scores() const {
    const size_t feature_count = features_.keys.size();
    std::vector<Floats> sums(feature_count);
    std::vector<Floats> counts(feature_count);
    for (size_t i = 0; i < masks_.size(); ++i) {
      for (const uint32_t unit : dataset_.review_units[i]) {
        sums[unit] += z_scores_[i];
        counts[unit] += masks_[i];
      }
    }
    add_to_subwords(sums);
    add_to_subwords(counts);
    // A unit's leave-one-out mean is mean − leverage × the review's own z-score.
    struct UnitStatistics {
      Floats mean, leverage;
    };
    std::vector<UnitStatistics> units(feature_count);
    const auto get_leverage = [&](uint32_t f) { return 1 / (counts[f] + mean_pseudo_count); };
    const auto get_mean = [&](uint32_t f) { return sums[f] * get_leverage(f); };
    for (uint32_t unit = 0; unit < feature_count; ++unit) {
      units[unit] = {sum_unit_features<Floats>(features_, unit, get_mean),
                     sum_unit_features<Floats>(features_, unit, get_leverage)};
    }

    std::vector<Floats> scores(features_.passage_indices.size());
    Floats sum_of_squares = simd::splat(epsilon);
    for_each_passage(features_, [&](size_t i, size_t row) {
      Floats sum{};
      for (const uint32_t unit : features_.passage_units[row]) {
        sum += units[unit].mean - units[unit].leverage * z_scores_[i];
      }
      scores[row] = sum * get_length_scale(input_.passages, features_.passage_indices[row]);
      sum_of_squares += scores[row] * scores[row];
    });
    const Floats deviation = compute_square_roots(sum_of_squares / (epsilon + scores.size()));
    for (Floats& score : scores) score /= deviation;
    return scores;
  }

  /// Each passage's probability of being positive (learning from label proportions). Its predicted
  /// score and its neighbors' rank it within its review, and an offset for each review, found by
  /// Newton's method, makes the share of positive passages match the review's score.
  std::vector<Floats> label_passages(const std::vector<Floats>& scores) const {
    std::vector<Floats> labels(scores.size());
    std::vector<Floats> logits;
    for (size_t i = 0; i < masks_.size(); ++i) {
      const size_t begin = features_.review_offsets[i];
      const size_t count = features_.review_offsets[i + 1] - begin;
      logits.assign_range(std::span(scores).subspan(begin, count));
      for (size_t p = 1; p < count; ++p) {
        if (!continues_previous_passage(input_, features_.passage_indices[begin + p])) continue;
        logits[p] += neighbor_weight * scores[begin + p - 1];
        logits[p - 1] += neighbor_weight * scores[begin + p];
      }
      const float share = std::lerp(min_class_share, 1 - min_class_share, dataset_.scores[i]);
      Floats offset =
          std::log(share / (1 - share)) -
          std::accumulate(logits.begin(), logits.end(), Floats{}) / static_cast<float>(count);
      for (int iteration = 0; iteration < newton_iteration_count; ++iteration) {
        Floats residual{};
        Floats slope = simd::splat(newton_damping);
        for (size_t p = 0; p < count; ++p) {
          const Floats label = labels[begin + p] =
              map_lanes(logits[p] + offset, [](float x) { return 1 / (1 + std::exp(-x)); });
          residual += share - label;
          slope += label * (1 - label);
        }
        offset += map_lanes(residual / slope, [](float x) { return std::clamp(x, -2.f, 2.f); });
      }
    }
    return labels;
  }

  std::vector<Floats> count_log_ratios(const std::vector<Floats>& labels) const {
    std::vector<Floats> positive_counts(features_.keys.size());
    std::vector<Floats> negative_counts(features_.keys.size());
    Floats positive_total = simd::splat(epsilon);
    Floats negative_total = simd::splat(epsilon);
    for_each_passage(features_, [&](size_t i, size_t row) {
      const Floats positive = masks_[i] * labels[row];
      const Floats negative = masks_[i] - positive;
      const auto units = features_.passage_units[row];
      for (const uint32_t unit : units) {
        positive_counts[unit] += positive;
        negative_counts[unit] += negative;
      }
      positive_total += positive * static_cast<float>(units.size());
      negative_total += negative * static_cast<float>(units.size());
    });
    add_to_subwords(positive_counts);
    add_to_subwords(negative_counts);

    const Floats total = positive_total + negative_total;
    std::vector<Floats> log_ratios(positive_counts.size());
    for (size_t f = 0; f < log_ratios.size(); ++f) {
      const Floats ratio = (positive_counts[f] * total / positive_total + class_pseudo_count) /
                           (negative_counts[f] * total / negative_total + class_pseudo_count);
      log_ratios[f] = map_lanes(ratio, [](float value) { return std::log(value); });
    }
    return log_ratios;
  }

  const PassageCorpus& input_;
  const SentimentDataset& dataset_;
  const SentimentFeatures& features_;
  const std::vector<Floats>& masks_;
  std::vector<Floats> z_scores_;  // of each review, masked
};

}  // namespace

std::vector<Floats> estimate_log_ratios(const PassageCorpus& input, const SentimentDataset& dataset,
                                        const std::vector<Floats>& masks) {
  return LogRatioEstimator(input, dataset, masks).estimate_log_ratios();
}

}  // namespace tsam
