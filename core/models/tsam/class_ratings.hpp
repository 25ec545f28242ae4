#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/models/tsam/counts.hpp"

namespace tsam {

/// The beta-binomial sufficient statistics of each class, and the posterior predictive likelihood
/// of each score.
class ClassRatings {
 public:
  /// Every review with a score must have a class.
  ClassRatings(const Ratings& ratings, std::span<const int16_t> classes, size_t topic_count,
               double gamma);

  /// Moves a review's scores to another class.
  void move_review(std::span<const int16_t> scores, size_t old_class, size_t new_class);

  /// Sets the padded row `likelihoods` proportional to p(scores | the other reviews of class k):
  ///   Π_j rise(s_kj + γ, y_j) · rise(f_kj + γ, Q_j − y_j) / rise(s_kj + f_kj + 2γ, Q_j)
  /// where rise is the rising factorial and the review is excluded from `current_class`. The
  /// padding is set to 0.
  [[gnu::always_inline]] void compute_likelihoods(std::span<const int16_t> scores,
                                                  int32_t current_class,
                                                  std::span<simd::Floats> likelihoods) const {
    const size_t width = likelihoods.size() * simd::lane_count;
    float current_likelihood = 1;
    std::ranges::fill(likelihoods, simd::splat(1));
    for (size_t j = 0; j < scores.size(); ++j) {
      const size_t row_offset = (first_rows_[j] + scores[j]) * width;
      const float* row = predictive_likelihoods_.data() + row_offset;
      for (size_t i = 0; i < likelihoods.size(); ++i)
        likelihoods[i] *= simd::load(row + i * simd::lane_count);
      current_likelihood *= leave_one_out_likelihoods_.data()[row_offset + current_class];
    }
    // Floats underflow at 1e-38. If any likelihood exceeds this, those that did are negligible.
    constexpr float min_safe_likelihood = 1e-20f;
    if (current_likelihood >= min_safe_likelihood) {
      for (size_t i = 0; i < likelihoods.size(); ++i) {
        likelihoods[i] = simd::make_lane_mask(i * simd::lane_count, current_class)
                             ? simd::splat(current_likelihood)
                             : likelihoods[i];
      }
    } else {
      const std::vector<float> rescaled = compute_likelihoods_in_log_space(scores, current_class);
      for (size_t i = 0; i < likelihoods.size(); ++i)
        likelihoods[i] = simd::load(&rescaled[i * simd::lane_count]);
    }
  }

  /// ψ_kj = (s_kj + γ) / (s_kj + f_kj + 2γ)
  double compute_posterior_mean(size_t topic, size_t rating) const;

  /// log p(scores | classes), omitting the constant binomial coefficients.
  double compute_log_likelihood() const;

  struct Sums {
    int32_t successes = 0;  // s_kj = Σ y
    int32_t failures = 0;   // f_kj = Σ (Q − y)
    bool operator==(const Sums&) const = default;
  };
  const Sums& get_sums(size_t topic, size_t rating) const {
    return sums_[topic * max_scores_.size() + rating];
  }

 private:
  void update_sums(size_t topic, size_t rating, int score, int delta);
  template <size_t MaxScore>
  void update_likelihood_tables(size_t rating, size_t topic_a, size_t topic_b);
  std::vector<float> compute_likelihoods_in_log_space(std::span<const int16_t> scores,
                                                      size_t current_class) const;

  std::vector<int32_t> max_scores_;
  size_t topic_count_;
  double gamma_;
  std::vector<Sums> sums_;  // topics × ratings

  // Lookup tables of scores × topics. A move updates only its two topics' columns. Score y of
  // rating j is row first_rows_[j] + y; row first_rows_[j] − 1, for a missing score, is all 1.
  std::vector<int32_t> first_rows_;
  std::vector<float> binomial_coefficients_;  // one for each row
  AlignedRows predictive_likelihoods_;        // for a review outside the class
  AlignedRows leave_one_out_likelihoods_;     // for a review in the class, excluding itself
};

}  // namespace tsam
