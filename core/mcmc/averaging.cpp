#include "core/mcmc/averaging.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "core/stats/assignment.hpp"

namespace tsam {
namespace {

// Label switching is rare in corpora with more rows than this, and a subsample of rows detects it.
constexpr size_t max_compared_rows = 512;

/// overlaps[k][l] += weight · sample[k] · mean[l]
void accumulate_overlap(Matrix& overlaps, std::span<const float> sample,
                        std::span<const float> mean, float weight) {
  // Most entries hold only the prior. They are uninformative, and would cost O(K²) per row.
  const float cutoff = std::ranges::max(sample) / 8;
  for (size_t k = 0; k < sample.size(); ++k) {
    if (sample[k] < cutoff) continue;
    const std::span<float> row = overlaps[k];
    for (size_t l = 0; l < mean.size(); ++l) row[l] += weight * sample[k] * mean[l];
  }
}

}  // namespace

std::vector<uint32_t> align_topics(const Estimate& sample, const Estimate& mean) {
  const size_t topic_count = mean.model.get_topic_count();
  Matrix overlaps = Matrix::zeros(topic_count, topic_count);

  const size_t review_count = mean.review_topics.row_count;
  const size_t review_stride = 1 + review_count / max_compared_rows;
  for (size_t d = 0; d < review_count; d += review_stride) {
    accumulate_overlap(overlaps, sample.review_topics[d], mean.review_topics[d],
                       static_cast<float>(review_stride) / review_count);
  }

  // With p(v, k) = φ_kv · share_k, this adds Σ_v p(v) · p(k | v) · p(l | v).
  std::vector<float> sample_joint(topic_count);
  std::vector<float> mean_joint(topic_count);
  for (size_t v = 0; v < std::min<size_t>(mean.model.term_topics.row_count, max_compared_rows);
       ++v) {
    for (size_t k = 0; k < topic_count; ++k) {
      sample_joint[k] = sample.model.term_topics[v][k] * sample.model.topic_shares[k];
      mean_joint[k] = mean.model.term_topics[v][k] * mean.model.topic_shares[k];
    }
    accumulate_overlap(overlaps, sample_joint, mean_joint,
                       1 / std::accumulate(mean_joint.begin(), mean_joint.end(), 0.f));
  }
  return solve_assignment(overlaps);
}

void add_to_mean(Estimate& mean, uint32_t sample_count, const Estimate& sample) {
  if (sample_count == 0) {
    mean = sample;
    return;
  }
  const std::vector<uint32_t> permutation = align_topics(sample, mean);
  const bool is_identity = std::ranges::is_sorted(permutation);
  const float weight = 1.f / (sample_count + 1);
  const auto update_mean = [weight](float& average, float value) {
    average += weight * (value - average);
  };
  const auto update_topic_columns = [&](std::span<float> averages, std::span<const float> values) {
    if (is_identity) {
      for (size_t i = 0; i < values.size(); ++i) update_mean(averages[i], values[i]);
      return;
    }
    for (size_t row = 0; row < values.size(); row += permutation.size()) {
      for (size_t k = 0; k < permutation.size(); ++k) {
        update_mean(averages[row + permutation[k]], values[row + k]);
      }
    }
  };

  update_topic_columns(mean.review_topics.values, sample.review_topics.values);
  update_topic_columns(mean.model.term_topics.values, sample.model.term_topics.values);
  update_topic_columns(mean.model.topic_shares, sample.model.topic_shares);
  update_topic_columns(mean.model.class_sizes, sample.model.class_sizes);
  for (size_t k = 0; k < permutation.size(); ++k) {
    for (size_t j = 0; j < mean.model.max_scores.size(); ++j) {
      update_mean(mean.model.topic_ratings[permutation[k]][j], sample.model.topic_ratings[k][j]);
    }
  }
}

}  // namespace tsam
