#include "core/prediction/model_forecast.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tsam {
namespace {

void validate_inputs(const Model& model, const Matrix& topic_proportions, const Ratings& ratings) {
  validate(model);
  validate(ratings, topic_proportions.row_count);
  require(ratings.get_rating_count() == model.max_scores.size(),
          "rating_count is {}; the model was fitted with {}", ratings.get_rating_count(),
          model.max_scores.size());
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    require(ratings.max_scores[j] == model.max_scores[j],
            "max_scores[{}] is {}; the model was fitted with {}", j, ratings.max_scores[j],
            model.max_scores[j]);
  }
  topic_proportions.require_shape("topic_proportions", topic_proportions.row_count,
                                  model.get_topic_count());
}

/// log Binomial(y; Q_j, ψ_kj): for each rating j, scores × topics.
std::vector<Matrix> compute_log_binomials(const Model& model) {
  std::vector<Matrix> tables;
  for (size_t j = 0; j < model.max_scores.size(); ++j) {
    const int max_score = model.max_scores[j];
    Matrix& table = tables.emplace_back(Matrix::zeros(max_score + 1, model.get_topic_count()));
    for (int y = 0; y <= max_score; ++y) {
      const double log_coefficient =
          std::lgamma(max_score + 1) - std::lgamma(y + 1) - std::lgamma(max_score - y + 1);
      for (size_t k = 0; k < model.get_topic_count(); ++k) {
        const double psi = std::clamp<double>(model.topic_ratings[k][j], 1e-9, 1 - 1e-9);
        table[y][k] = log_coefficient + y * std::log(psi) + (max_score - y) * std::log1p(-psi);
      }
    }
  }
  return tables;
}

/// Writes p(c = k | words, every known score but that of `excluded_rating`) to `posterior`.
void compute_class_posterior(std::span<const float> proportions, std::span<const int16_t> scores,
                             size_t excluded_rating, const std::vector<Matrix>& log_binomials,
                             std::span<float> posterior) {
  // `posterior` holds log-likelihoods until they are exponentiated.
  std::ranges::fill(posterior, 0);
  for (size_t j = 0; j < scores.size(); ++j) {
    if (j == excluded_rating || scores[j] == Ratings::missing) continue;
    const auto log_likelihoods = log_binomials[j][scores[j]];
    for (size_t k = 0; k < posterior.size(); ++k) posterior[k] += log_likelihoods[k];
  }
  const float max_log_likelihood = std::ranges::max(posterior);
  float total = 0;
  for (size_t k = 0; k < posterior.size(); ++k) {
    total += posterior[k] = proportions[k] * std::exp(posterior[k] - max_log_likelihood);
  }
  for (float& probability : posterior) probability /= total;
}

}  // namespace

std::vector<Matrix> compute_model_forecast(const Model& model, const Matrix& topic_proportions,
                                           const Ratings& ratings) {
  validate_inputs(model, topic_proportions, ratings);
  const std::vector<Matrix> log_binomials = compute_log_binomials(model);
  const size_t review_count = topic_proportions.row_count;
  std::vector<Matrix> forecasts;
  std::vector<float> posterior(model.get_topic_count());
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    Matrix binomials = log_binomials[j];
    for (float& value : binomials.values) value = std::exp(value);
    Matrix& forecast = forecasts.emplace_back(Matrix::zeros(review_count, binomials.row_count));
    for (size_t d = 0; d < review_count; ++d) {
      compute_class_posterior(topic_proportions[d], ratings[d], j, log_binomials, posterior);
      for (size_t y = 0; y < binomials.row_count; ++y) {
        forecast[d][y] =
            std::inner_product(posterior.begin(), posterior.end(), binomials[y].begin(), 0.f);
      }
    }
  }
  return forecasts;
}

std::vector<int16_t> predict_classes(const Model& model, const Matrix& topic_proportions,
                                     const Ratings& ratings) {
  validate_inputs(model, topic_proportions, ratings);
  const std::vector<Matrix> log_binomials = compute_log_binomials(model);
  const auto is_missing = [](int16_t score) { return score == Ratings::missing; };
  const size_t no_rating = ratings.get_rating_count();
  std::vector<int16_t> classes(topic_proportions.row_count, -1);
  std::vector<float> posterior(model.get_topic_count());
  for (size_t d = 0; d < classes.size(); ++d) {
    if (std::ranges::all_of(ratings[d], is_missing)) continue;
    compute_class_posterior(topic_proportions[d], ratings[d], no_rating, log_binomials, posterior);
    classes[d] = std::ranges::max_element(posterior) - posterior.begin();
  }
  return classes;
}

Matrix infer_proportions_from_ratings(const Model& model, const Ratings& ratings) {
  const size_t rating_count = ratings.get_rating_count();
  require(rating_count > 0, "ratings.max_scores is empty; expected at least 1 rating");
  const size_t topic_count = model.get_topic_count();
  Matrix proportions = Matrix::zeros(ratings.scores.size() / rating_count, topic_count);
  std::ranges::fill(proportions.values, 1.F / topic_count);
  validate_inputs(model, proportions, ratings);
  const std::vector<Matrix> log_binomials = compute_log_binomials(model);
  std::vector<float> posterior(topic_count);
  for (size_t d = 0; d < proportions.row_count; ++d) {
    compute_class_posterior(proportions[d], ratings[d], rating_count, log_binomials, posterior);
    for (size_t k = 0; k < topic_count; ++k)
      proportions[d][k] = (model.alpha + posterior[k]) / (topic_count * model.alpha + 1);
  }
  return proportions;
}

}  // namespace tsam
