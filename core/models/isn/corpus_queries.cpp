#include "core/models/isn/corpus_queries.hpp"

#include "core/base/errors.hpp"

namespace tsam::isn {
namespace {

constexpr double max_sampled_token_count = 4e6;

}  // namespace

void validate_surface_tokens(const Corpus& corpus) {
  validate(corpus.surface_tokens);
  validate(corpus.ratings, corpus.surface_tokens.size());
  require(corpus.boundaries.size() == corpus.surface_tokens.word_ids.size(),
          "boundaries has {} entries; expected {}, one per surface token", corpus.boundaries.size(),
          corpus.surface_tokens.word_ids.size());
}

void validate_rating_index(const Ratings& ratings, size_t rating_index) {
  require(rating_index < ratings.get_rating_count(),
          "rating_index is {}; expected less than the rating count, {}", rating_index,
          ratings.get_rating_count());
}

std::vector<int16_t> get_scores(const Corpus& corpus, size_t rating_index) {
  std::vector<int16_t> scores(corpus.surface_tokens.size(), Ratings::missing);
  if (corpus.ratings.get_rating_count() == 0) return scores;
  validate_rating_index(corpus.ratings, rating_index);
  for (size_t d = 0; d < scores.size(); ++d) scores[d] = corpus.ratings[d][rating_index];
  return scores;
}

double compute_mean_score(std::span<const int16_t> scores) {
  double sum = 0;
  double rated_count = 0;
  for (const int16_t score : scores) {
    if (score == Ratings::missing) continue;
    sum += score;
    rated_count += 1;
  }
  return sum / rated_count;
}

std::vector<uint32_t> subsample_reviews(const Texts& texts) {
  const double sampling_rate = max_sampled_token_count / (texts.word_ids.size() + 1.0);
  std::vector<uint32_t> review_indices;
  for (uint32_t d = 0; d < texts.size(); ++d) {
    if (static_cast<double>(review_indices.size()) <= d * sampling_rate)
      review_indices.push_back(d);
  }
  return review_indices;
}

}  // namespace tsam::isn
