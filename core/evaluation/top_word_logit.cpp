#include "core/evaluation/top_word_logit.hpp"

#include <algorithm>
#include <functional>

#include "core/analysis/rating_means.hpp"
#include "core/base/sequence.hpp"
#include "core/stats/ordinal_regression.hpp"

namespace tsam {
namespace {

constexpr size_t max_term_count = 50;
constexpr int32_t no_column = -1;
/// The paper has no penalty. This one, a standard normal prior on each standardized weight, is
/// negligible in a large sample and keeps the weights finite in a small one.
constexpr OrdinalSettings logit_settings{.l2_penalty = 1};

/// Builds design matrices with the columns chosen on the training set: terms, then other ratings.
class FeatureEncoder {
 public:
  FeatureEncoder(const Corpus& training, uint32_t target_rating, bool use_other_ratings)
      : column_by_term_(training.terms.vocabulary_size, no_column) {
    const std::vector<uint32_t> counts = count_words(training.terms);
    std::vector<uint32_t> terms(counts.size());
    fill_sequence(terms);
    std::ranges::stable_sort(terms, std::greater{}, [&](uint32_t term) { return counts[term]; });
    term_count_ = std::min(max_term_count, terms.size());
    for (size_t i = 0; i < term_count_; ++i) column_by_term_[terms[i]] = static_cast<int32_t>(i);

    const std::vector<RatingSummary> summaries = summarize_ratings(training.ratings);
    for (uint32_t j = 0; use_other_ratings && j < summaries.size(); ++j) {
      const bool is_observed = summaries[j].missing_count < training.terms.size();
      if (j != target_rating && is_observed) {
        rating_features_.push_back({j, static_cast<float>(summaries[j].mean)});
      }
    }
  }

  Matrix encode_reviews(const Corpus& corpus, std::span<const uint32_t> reviews) const {
    Matrix features = Matrix::zeros(reviews.size(), term_count_ + rating_features_.size());
    for (size_t row = 0; row < reviews.size(); ++row) {
      for (const uint32_t term : corpus.terms[reviews[row]]) {
        if (column_by_term_[term] != no_column) features[row][column_by_term_[term]] += 1;
      }
      for (size_t column = term_count_; const auto [rating_index, mean] : rating_features_) {
        const int16_t score = corpus.ratings[reviews[row]][rating_index];
        features[row][column++] = score == Ratings::missing ? mean : score;
      }
    }
    return features;
  }

 private:
  struct RatingFeature {
    uint32_t rating_index;
    float mean;
  };

  std::vector<int32_t> column_by_term_;
  size_t term_count_;
  std::vector<RatingFeature> rating_features_;
};

void validate_inputs(const Corpus& training, const Corpus& held_out, uint32_t target_rating) {
  for (const Corpus* corpus : {&training, &held_out}) {
    validate(corpus->terms);
    validate(corpus->ratings, corpus->terms.size());
  }
  require(target_rating < training.ratings.get_rating_count(),
          "target_rating is {}; expected less than {}", target_rating,
          training.ratings.get_rating_count());
  // Both parts come from one partition_corpus call, so only a bug can make them disagree.
  assert_invariant(held_out.ratings.max_scores == training.ratings.max_scores,
                   "held_out has max_scores {}; expected {}, as in training",
                   held_out.ratings.max_scores, training.ratings.max_scores);
  assert_invariant(held_out.terms.vocabulary_size <= training.terms.vocabulary_size,
                   "held_out has vocabulary_size {}; expected at most {}",
                   held_out.terms.vocabulary_size, training.terms.vocabulary_size);
}

}  // namespace

LogitForecast forecast_top_word_logit(const Corpus& training, const Corpus& held_out,
                                      uint32_t target_rating, bool use_other_ratings) {
  validate_inputs(training, held_out, target_rating);
  const int max_score = training.ratings.max_scores[target_rating];
  std::vector<uint32_t> rated_reviews;
  std::vector<int16_t> scores;
  std::vector<int16_t> binary_labels;
  for (uint32_t d = 0; d < training.terms.size(); ++d) {
    const int16_t score = training.ratings[d][target_rating];
    if (score == Ratings::missing) continue;
    rated_reviews.push_back(d);
    scores.push_back(score);
    binary_labels.push_back(score == max_score);
  }
  std::vector<uint32_t> held_out_reviews(held_out.terms.size());
  fill_sequence(held_out_reviews);

  const FeatureEncoder encoder(training, target_rating, use_other_ratings);
  const Matrix training_features = encoder.encode_reviews(training, rated_reviews);
  const Matrix held_out_features = encoder.encode_reviews(held_out, held_out_reviews);
  const OrdinalModel ordered = fit_ordinal(training_features, scores, max_score, logit_settings);
  const OrdinalModel binary = fit_ordinal(training_features, binary_labels, 1, logit_settings);
  return {predict_ordinal(ordered, held_out_features), predict_ordinal(binary, held_out_features)};
}

}  // namespace tsam
