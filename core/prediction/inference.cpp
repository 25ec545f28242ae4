#include "core/prediction/inference.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/simd.hpp"

namespace tsam {
namespace {

constexpr int max_iteration_count = 30;
constexpr float tolerance = 1e-3f;  // on the L1 change in the expected counts, per word

/// Zero-order collapsed variational Bayes (CVB0; Asuncion et al., 2009): the collapsed Gibbs update
/// with expected counts in place of sampled ones. A word's responsibility for topic k is
/// ∝ φ_kv · (the sum of the other words' responsibilities for k + α).
class Cvb0Inference {
 public:
  explicit Cvb0Inference(const Model& model)
      : model_(model),
        padded_topic_count_(simd::round_up(model.get_topic_count())),
        expected_counts_(padded_topic_count_),
        previous_counts_(padded_topic_count_),
        weights_(padded_topic_count_) {}

  void infer_proportions(std::span<const uint32_t> words, std::span<float> proportions) {
    initialize_responsibilities(words);
    for (int iteration = 0; iteration < max_iteration_count; ++iteration) {
      previous_counts_ = expected_counts_;
      for (size_t i = 0; i < words.size(); ++i) update_responsibilities(i * padded_topic_count_);
      float change = 0;
      for (size_t k = 0; k < padded_topic_count_; ++k) {
        change += std::abs(expected_counts_[k] - previous_counts_[k]);
      }
      if (change <= tolerance * words.size()) break;
    }
    const double total = words.size() + proportions.size() * model_.alpha;
    for (size_t k = 0; k < proportions.size(); ++k) {
      proportions[k] = (std::max(expected_counts_[k], 0.f) + model_.alpha) / total;
    }
  }

 private:
  /// Starts from φ alone, so that the result barely depends on word order.
  void initialize_responsibilities(std::span<const uint32_t> words) {
    likelihoods_.assign(words.size() * padded_topic_count_, 0);
    std::ranges::fill(expected_counts_, 0);
    for (size_t i = 0; i < words.size(); ++i) {
      const auto phi = model_.term_topics[words[i]];
      const float total = std::accumulate(phi.begin(), phi.end(), 0.f);
      const size_t offset = i * padded_topic_count_;
      for (size_t k = 0; k < phi.size(); ++k) {
        likelihoods_[offset + k] = total > 0 ? phi[k] / total : 1.f / phi.size();
        expected_counts_[k] += likelihoods_[offset + k];
      }
    }
    responsibilities_ = likelihoods_;
  }

  /// Removes the word whose row starts at `offset` from the counts, recomputes its
  /// responsibilities, and adds it back.
  void update_responsibilities(size_t offset) {
    const simd::Floats alpha = simd::splat(model_.alpha);
    simd::Floats total{};
    for (size_t k = 0; k < padded_topic_count_; k += simd::lane_count) {
      const simd::Floats other_counts =
          simd::load(&expected_counts_[k]) - simd::load(&responsibilities_[offset + k]);
      const simd::Floats weight =
          simd::load(&likelihoods_[offset + k]) * (other_counts < 0 ? alpha : other_counts + alpha);
      simd::store(&expected_counts_[k], other_counts);
      simd::store(&weights_[k], weight);
      total += weight;
    }
    const float normalizer = 1 / simd::sum_lanes(total);
    for (size_t k = 0; k < padded_topic_count_; k += simd::lane_count) {
      const simd::Floats responsibility = simd::load(&weights_[k]) * normalizer;
      simd::store(&responsibilities_[offset + k], responsibility);
      simd::store(&expected_counts_[k], simd::load(&expected_counts_[k]) + responsibility);
    }
  }

  const Model& model_;
  size_t padded_topic_count_;
  std::vector<float> expected_counts_;
  std::vector<float> previous_counts_;
  std::vector<float> weights_;
  std::vector<float> likelihoods_;       // words × padded topics
  std::vector<float> responsibilities_;  // words × padded topics
};

}  // namespace

Matrix infer_topic_proportions(const Model& model, const Texts& texts) {
  validate(model);
  validate(texts);
  require(texts.vocabulary_size <= model.term_topics.row_count,
          "vocabulary_size is {}; expected at most {}, the model's", texts.vocabulary_size,
          model.term_topics.row_count);
  Matrix proportions = Matrix::zeros(texts.size(), model.get_topic_count());
  Cvb0Inference inference(model);
  for (size_t d = 0; d < texts.size(); ++d) inference.infer_proportions(texts[d], proportions[d]);
  return proportions;
}

DocumentCompletion evaluate_document_completion(const Model& model, const Texts& texts) {
  validate(texts);
  Texts observed;
  observed.vocabulary_size = texts.vocabulary_size;
  for (size_t d = 0; d < texts.size(); ++d) {
    for (size_t i = 0; i < texts[d].size(); i += 2) observed.word_ids.push_back(texts[d][i]);
    observed.offsets.push_back(observed.word_ids.size());
  }
  const Matrix proportions = infer_topic_proportions(model, observed);

  std::vector<double> log_likelihoods(texts.size());
  for (size_t d = 0; d < texts.size(); ++d) {
    for (size_t i = 1; i < texts[d].size(); i += 2) {
      const auto phi = model.term_topics[texts[d][i]];
      log_likelihoods[d] +=
          std::log(std::inner_product(phi.begin(), phi.end(), proportions[d].begin(), 0.0));
    }
  }
  const double total = std::accumulate(log_likelihoods.begin(), log_likelihoods.end(), 0.0);
  const size_t scored_word_count = texts.word_ids.size() - observed.word_ids.size();
  return {log_likelihoods, total / static_cast<double>(scored_word_count)};
}

}  // namespace tsam
