#include "core/models/isn/baselines.hpp"

#include <algorithm>
#include <cmath>

#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/curves.hpp"

namespace tsam::isn {
namespace {

int16_t find_argmax(const std::vector<double>& log_probabilities) {
  return std::ranges::max_element(log_probabilities) - log_probabilities.begin();
}

}  // namespace

std::vector<int16_t> predict_naive_bayes(const Corpus& corpus, size_t rating_index) {
  validate_surface_tokens(corpus);
  validate_rating_index(corpus.ratings, rating_index);
  const Texts& tokens = corpus.surface_tokens;
  const size_t score_count = corpus.ratings.max_scores[rating_index] + 1;
  Matrix word_score_counts = Matrix::zeros(tokens.vocabulary_size, score_count);
  std::vector<bool> is_in_training(tokens.vocabulary_size);
  std::vector<double> review_counts(score_count);
  std::vector<double> token_counts(score_count);
  for (size_t d = 0; d < tokens.size(); ++d) {
    const int score = corpus.ratings[d][rating_index];
    if (score == Ratings::missing) continue;
    review_counts[score] += 1;
    token_counts[score] += tokens[d].size();
    for (const uint32_t word : tokens[d]) {
      word_score_counts[word][score] += 1;
      is_in_training[word] = true;
    }
  }

  const double training_vocabulary_size = std::ranges::count(is_in_training, true);
  std::vector<int16_t> predictions(tokens.size());
  std::vector<double> log_probabilities(score_count);
  for (size_t d = 0; d < tokens.size(); ++d) {
    for (size_t y = 0; y < score_count; ++y) {
      log_probabilities[y] = std::log(review_counts[y]);
      for (const uint32_t word : tokens[d]) {
        if (is_in_training[word])
          log_probabilities[y] += std::log((word_score_counts[word][y] + 1) /
                                           (token_counts[y] + training_vocabulary_size));
      }
    }
    predictions[d] = find_argmax(log_probabilities);
  }
  return predictions;
}

std::vector<int16_t> predict_from_curves(const Matrix& curves, const Matrix& topic_proportions,
                                         uint32_t max_score) {
  topic_proportions.require_shape("topic_proportions", topic_proportions.row_count,
                                  curves.row_count);
  const Matrix densities = compute_curve_densities(curves, max_score + 1);
  std::vector<int16_t> predictions(topic_proportions.row_count);
  for (size_t d = 0; d < topic_proportions.row_count; ++d) {
    std::vector<double> log_probabilities(densities.row_count);
    for (size_t y = 0; y < densities.row_count; ++y) {
      for (size_t k = 0; k < topic_proportions.column_count; ++k) {
        log_probabilities[y] += topic_proportions[d][k] * std::log(densities[y][k]);
      }
    }
    predictions[d] = find_argmax(log_probabilities);
  }
  return predictions;
}

}  // namespace tsam::isn
