#include "core/models/tsam/class_ratings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/simd.hpp"

namespace tsam {
namespace {

constexpr size_t five_star_max_score = 4;

/// Each rating has Q + 1 rows for its scores and one for a missing score.
size_t count_table_rows(const std::vector<int32_t>& max_scores) {
  return std::reduce(max_scores.begin(), max_scores.end()) + 2 * max_scores.size();
}

double log_beta(double a, double b) { return std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b); }

}  // namespace

ClassRatings::ClassRatings(const Ratings& ratings, std::span<const int16_t> classes,
                           size_t topic_count, double gamma)
    : max_scores_(ratings.max_scores),
      topic_count_(topic_count),
      gamma_(gamma),
      sums_(topic_count * max_scores_.size()),
      predictive_likelihoods_(count_table_rows(max_scores_), topic_count),
      leave_one_out_likelihoods_(count_table_rows(max_scores_), topic_count) {
  for (size_t j = 0; j < max_scores_.size(); ++j) {
    std::fill_n(predictive_likelihoods_[binomial_coefficients_.size()], topic_count, 1);
    std::fill_n(leave_one_out_likelihoods_[binomial_coefficients_.size()], topic_count, 1);
    binomial_coefficients_.push_back(1);
    first_rows_.push_back(binomial_coefficients_.size());
    double coefficient = 1;
    for (int y = 0; y <= max_scores_[j]; ++y) {
      binomial_coefficients_.push_back(coefficient);
      coefficient *= (max_scores_[j] - y) / (y + 1.0);
    }
    for (size_t d = 0; d < classes.size(); ++d) {
      if (ratings[d][j] != Ratings::missing) update_sums(classes[d], j, ratings[d][j], +1);
    }
    for (size_t k = 0; k < topic_count; ++k) update_likelihood_tables<0>(j, k, k);
  }
}

void ClassRatings::move_review(std::span<const int16_t> scores, size_t old_class,
                               size_t new_class) {
  for (size_t j = 0; j < scores.size(); ++j) {
    if (scores[j] == Ratings::missing) continue;
    update_sums(old_class, j, scores[j], -1);
    update_sums(new_class, j, scores[j], +1);
    if (max_scores_[j] == five_star_max_score) {
      update_likelihood_tables<five_star_max_score>(j, old_class, new_class);
    } else {
      update_likelihood_tables<0>(j, old_class, new_class);
    }
  }
}

void ClassRatings::update_sums(size_t topic, size_t rating, int score, int delta) {
  Sums& sums = sums_[topic * max_scores_.size() + rating];
  sums.successes += delta * score;
  sums.failures += delta * (max_scores_[rating] - score);
}

// Each topic uses two SIMD lanes. One computes rising factorials of the sums, for the predictive
// likelihood. The other computes falling factorials, which equal the rising factorials of the sums
// without the review's score, for the leave-one-out likelihood. `MaxScore` is Q, or 0 if Q is known
// only at run time.
template <size_t MaxScore>
[[gnu::always_inline]] inline void ClassRatings::update_likelihood_tables(size_t rating,
                                                                          size_t topic_a,
                                                                          size_t topic_b) {
  using simd::Floats;
  using simd::Ints;
  const size_t max_score = MaxScore > 0 ? MaxScore : max_scores_[rating];
  const auto gamma = static_cast<float>(gamma_);
  const Sums a = get_sums(topic_a, rating);
  const Sums b = get_sums(topic_b, rating);
  const Floats successes =
      simd::to_floats(Ints{a.successes, a.successes, b.successes, b.successes});
  const Floats failures = simd::to_floats(Ints{a.failures, a.failures, b.failures, b.failures});
  const Floats totals = successes + failures;
  const auto get_offset = [](float t) { return Floats{0, -1, 0, -1} + t * Floats{1, -1, 1, -1}; };

  // For large Q, scaling the factors to at most about 2 keeps every significant product within the
  // range of a float.
  const Floats factor_scale =
      MaxScore > 0 ? simd::splat(1) : 2 / (totals + get_offset((max_score - 1) / 2.f) + 2 * gamma);
  // NOLINTNEXTLINE(*-member-init): each element is written before it is read
  std::array<Floats, (MaxScore > 0 ? MaxScore : Ratings::max_score_limit) + 1> failure_factorials;
  failure_factorials[0] = simd::splat(1);
  Floats denominator = simd::splat(1);
  for (size_t t = 0; t < max_score; ++t) {
    failure_factorials[t + 1] =
        failure_factorials[t] * ((failures + get_offset(t) + gamma) * factor_scale);
    denominator *= (totals + get_offset(t) + 2 * gamma) * factor_scale;
  }

  const size_t width = leave_one_out_likelihoods_.get_width();
  const float* coefficients = &binomial_coefficients_[first_rows_[rating]];
  float* predictive = predictive_likelihoods_[first_rows_[rating]];
  float* leave_one_out = leave_one_out_likelihoods_[first_rows_[rating]];
  const Floats inverse_denominator = 1 / denominator;
  Floats success_factorial = simd::splat(1);
  for (size_t y = 0; y <= max_score; ++y, predictive += width, leave_one_out += width) {
    const Floats likelihoods = (success_factorial * failure_factorials[max_score - y]) *
                               (coefficients[y] * inverse_denominator);
    predictive[topic_a] = likelihoods[0];
    leave_one_out[topic_a] = likelihoods[1];
    predictive[topic_b] = likelihoods[2];
    leave_one_out[topic_b] = likelihoods[3];
    success_factorial *= (successes + get_offset(y) + gamma) * factor_scale;
  }
}

std::vector<float> ClassRatings::compute_likelihoods_in_log_space(std::span<const int16_t> scores,
                                                                  size_t current_class) const {
  std::vector<double> log_likelihoods(topic_count_);
  for (size_t k = 0; k < topic_count_; ++k) {
    for (size_t j = 0; j < scores.size(); ++j) {
      if (scores[j] == Ratings::missing) continue;
      const int successes = scores[j];
      const int failures = max_scores_[j] - scores[j];
      const double a = get_sums(k, j).successes - (k == current_class ? successes : 0) + gamma_;
      const double b = get_sums(k, j).failures - (k == current_class ? failures : 0) + gamma_;
      log_likelihoods[k] += log_beta(a + successes, b + failures) - log_beta(a, b);
    }
  }
  const double max_log_likelihood = std::ranges::max(log_likelihoods);
  std::vector<float> likelihoods(get_padded_width(topic_count_));
  for (size_t k = 0; k < topic_count_; ++k)
    likelihoods[k] = std::exp(log_likelihoods[k] - max_log_likelihood);
  return likelihoods;
}

double ClassRatings::compute_posterior_mean(size_t topic, size_t rating) const {
  const auto [successes, failures] = get_sums(topic, rating);
  return (successes + gamma_) / (successes + failures + 2 * gamma_);
}

double ClassRatings::compute_log_likelihood() const {
  double total = -log_beta(gamma_, gamma_) * sums_.size();
  for (const auto [successes, failures] : sums_) {
    total += log_beta(successes + gamma_, failures + gamma_);
  }
  return total;
}

}  // namespace tsam
