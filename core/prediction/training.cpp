#include "core/prediction/training.hpp"

#include <cmath>
#include <utility>

#include "core/base/random.hpp"
#include "core/prediction/folds.hpp"
#include "core/prediction/related_ratings.hpp"
#include "core/prediction/ridge.hpp"
#include "core/prediction/sentiment_summary.hpp"
#include "core/prediction/sentiment_training.hpp"
#include "core/prediction/short_texts.hpp"
#include "core/prediction/summary.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

/// Rating dropout, as a user may know only one or two ratings: this fraction of the training
/// reviews keeps each rating with a probability drawn uniformly from [0, max_keep_probability).
constexpr double dropout_review_fraction = 0.3;
constexpr double max_keep_probability = 0.7;

/// A third epoch lowers the error by half a percent, and only the first rating is worth its time.
constexpr int first_rating_epoch_count = 3;
constexpr int other_rating_epoch_count = 2;

/// Selects the n-gram vocabulary, stores it in `forecaster`, and returns a dataset with
/// `ngram_vectors` and `ngram_scales` set. Rows beyond `duplicate_group_ids` are excerpts.
RidgeDataset vectorize_corpus(NgramExtractor& extractor,
                              const std::vector<uint32_t>& duplicate_group_ids,
                              Forecaster& forecaster) {
  const size_t review_count = duplicate_group_ids.size();
  forecaster.ngram_keys = select_ngram_keys(extractor, review_count);
  forecaster.document_frequencies.resize(forecaster.ngram_keys.size());
  RidgeDataset dataset;
  Vectorizer vectorizer(forecaster.ngram_keys);
  for (size_t d = 0; d < extractor.get_review_count(); ++d) {
    const SparseVector& vector =
        dataset.ngram_vectors.emplace_back(vectorizer.vectorize(extractor.extract_ngrams(d)));
    if (d >= review_count || duplicate_group_ids[d] != d) continue;
    for (const uint16_t index : vector.indices) ++forecaster.document_frequencies[index];
  }
  for (size_t i = 0; i < forecaster.ngram_keys.size(); ++i) {
    const double idf = 1 + std::log((1. + review_count) / (1 + forecaster.document_frequencies[i]));
    dataset.ngram_scales.push_back(get_ngram_weight(forecaster.ngram_keys[i]) * idf);
  }
  return dataset;
}

std::vector<int16_t> get_scores(const Ratings& ratings, size_t rating_index) {
  std::vector<int16_t> scores(ratings.scores.size() / ratings.get_rating_count());
  for (size_t d = 0; d < scores.size(); ++d) scores[d] = ratings[d][rating_index];
  return scores;
}

std::vector<float> estimate_base_rates(std::vector<int16_t> scores, int max_score) {
  std::erase(scores, Ratings::missing);
  const OrdinalModel intercept_only =
      fit_ordinal(Matrix::zeros(scores.size(), 0), scores, max_score, {});
  return predict_ordinal(intercept_only, Matrix::zeros(1, 0)).values;
}

Ratings apply_dropout(Ratings ratings) {
  Random random(0);
  for (size_t offset = 0; offset < ratings.scores.size(); offset += ratings.get_rating_count()) {
    if (random.sample_uniform() >= dropout_review_fraction) continue;
    const double keep_probability = max_keep_probability * random.sample_uniform();
    for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
      if (random.sample_uniform() >= keep_probability)
        ratings.scores[offset + j] = Ratings::missing;
    }
  }
  return ratings;
}

/// Element f excludes fold f. The last element, at `forecast_fold_count`, uses every review.
std::vector<RatingCovariance> estimate_fold_covariances(const Ratings& ratings,
                                                        const Matrix& expected_scores,
                                                        const std::vector<uint8_t>& folds) {
  std::vector<RatingCovariance> covariances;
  for (uint8_t fold = 0; fold <= forecast_fold_count; ++fold) {
    std::vector<uint32_t> reviews;
    for (uint32_t d = 0; d < folds.size(); ++d) {
      if (folds[d] != fold) reviews.push_back(d);
    }
    covariances.push_back(estimate_rating_covariance(ratings, expected_scores, reviews));
  }
  return covariances;
}

/// Removes the rows of `matrix` from `row_count` on, and returns them.
Matrix split_off_rows(Matrix& matrix, size_t row_count) {
  const size_t value_count = row_count * matrix.column_count;
  Matrix rest = Matrix::zeros(matrix.row_count - row_count, matrix.column_count);
  std::ranges::copy(std::span(matrix.values).subspan(value_count), rest.values.begin());
  matrix.values.resize(value_count);
  matrix.row_count = row_count;
  return rest;
}

class ForecasterTrainer {
 public:
  ForecasterTrainer(const Ratings& ratings, const std::function<void(double)>& on_progress)
      : ratings_(ratings), on_progress_(on_progress) {
    for (std::vector<uint32_t>& related : select_related_ratings(ratings)) {
      forecaster_.ratings.emplace_back().related_ratings = related;
      targets_.push_back({targets_.size(), std::move(related)});
    }
  }

  /// Layer 1: ridge scores and sentiments. An excerpt is an unrated row in its review's duplicate
  /// group, so it is scored out of fold.
  void fit_text_scores(Corpus corpus, const std::vector<std::string>& token_strings,
                       const Matrix& topic_proportions,
                       const std::vector<uint32_t>& duplicate_group_ids) {
    const size_t review_count = duplicate_group_ids.size();
    const uint32_t short_text_length = find_short_text_length(corpus);
    excerpt_reviews_ = append_excerpts(corpus, short_text_length);
    forecaster_.short_text_length = excerpt_reviews_.empty() ? 0 : short_text_length;
    folds_ = assign_grouped_folds(duplicate_group_ids, forecast_fold_count);
    std::vector<uint32_t> group_ids = duplicate_group_ids;
    for (const uint32_t d : excerpt_reviews_) {
      group_ids.push_back(duplicate_group_ids[d]);
      excerpt_folds_.push_back(folds_[d]);
    }

    const Passages sentences = split_sentences(corpus);
    SentimentFit sentiment = train_sentiment(corpus, token_strings, sentences, group_ids);
    forecaster_.sentiment_model = std::move(sentiment.model);
    inputs_.sentiment_features = summarize_sentiments(sentences, sentiment.sentiments);
    excerpt_inputs_.sentiment_features = split_off_rows(inputs_.sentiment_features, review_count);
    report_progress();

    NgramExtractor extractor(corpus, token_strings, forecaster_.feature_set);
    RidgeDataset dataset = vectorize_corpus(extractor, duplicate_group_ids, forecaster_);
    dataset.topic_features = build_topic_features(topic_proportions, review_count);
    // An excerpt has the features of a uniform θ, which are 0.
    dataset.topic_features.row_count = group_ids.size();
    dataset.topic_features.values.resize(group_ids.size() * topic_proportions.column_count);
    dataset.folds = folds_;
    dataset.folds.append_range(excerpt_folds_);
    for (size_t d = 0; d < group_ids.size(); ++d) {
      (d < review_count ? inputs_ : excerpt_inputs_)
          .token_counts.push_back(extractor.count_tokens(d));
    }
    for (const SparseVector& vector : std::span(dataset.ngram_vectors).first(review_count)) {
      forecasts_.known_word_counts.push_back(vector.known_word_count);
    }
    report_progress();

    for (size_t j = 0; j < targets_.size(); ++j) {
      const std::vector<int16_t> scores = get_scores(corpus.ratings, j);
      RidgeFit fit =
          fit_ridge(dataset, scores, j == 0 ? first_rating_epoch_count : other_rating_epoch_count);
      forecaster_.ratings[j].base_rates = estimate_base_rates(scores, ratings_.max_scores[j]);
      forecaster_.ratings[j].ridge_weights = std::move(fit.weights);
      excerpt_inputs_.ridge_scores.push_back(split_off_rows(fit.out_of_fold, review_count));
      inputs_.ridge_scores.push_back(std::move(fit.out_of_fold));
      report_progress();
    }
  }

  /// Layer 2: distributions from the text.
  void fit_text_distributions() {
    for (const ForecastTarget& target : targets_) {
      RatingForecaster& rating = forecaster_.ratings[target.rating];
      const auto fit_rows = [&](const StackingInputs& inputs, std::span<const int16_t> scores,
                                std::span<const uint8_t> folds) {
        const Matrix features = build_text_features(inputs, target);
        return fit_clamped_ordinal(features, features, target_text_feature_count, scores,
                                   ratings_.max_scores[target.rating], folds);
      };
      ClampedOrdinalFit fit = fit_rows(inputs_, get_scores(ratings_, target.rating), folds_);
      rating.from_text = std::move(fit.model);
      forecasts_.from_text.push_back(std::move(fit.out_of_fold));
      if (!excerpt_reviews_.empty()) {
        const Ratings excerpt_ratings = select_reviews(ratings_, excerpt_reviews_);
        rating.from_short_text =
            fit_rows(excerpt_inputs_, get_scores(excerpt_ratings, target.rating), excerpt_folds_)
                .model;
      }
      report_progress();
    }
  }

  /// Layer 3: distributions conditional on the other ratings.
  void fit_conditional_distributions() {
    forecasts_.with_others = forecasts_.from_text;
    inputs_.expected_scores = compute_expected_scores(forecasts_.from_text);
    const std::vector<RatingCovariance> covariances =
        estimate_fold_covariances(ratings_, inputs_.expected_scores, folds_);
    forecaster_.rating_covariance = covariances.back();
    if (targets_.size() < 2) return;
    const CovarianceLookup get_covariance = [&](size_t d) -> const RatingCovariance& {
      return covariances[folds_[d]];
    };
    const Ratings masked_ratings = apply_dropout(ratings_);
    for (const ForecastTarget& target : targets_) {
      const size_t j = target.rating;
      ClampedOrdinalFit fit = fit_clamped_ordinal(
          build_conditional_features(inputs_, masked_ratings, target, get_covariance),
          build_conditional_features(inputs_, ratings_, target, get_covariance),
          conditional_feature_count, get_scores(ratings_, j), ratings_.max_scores[j], folds_);
      forecaster_.ratings[j].with_others = std::move(fit.model);
      copy_conditional_rows(fit.out_of_fold, ratings_, target, forecaster_.rating_covariance,
                            forecasts_.with_others[j]);
      report_progress();
    }
  }

  TrainingResult release_result() { return {std::move(forecaster_), std::move(forecasts_)}; }

 private:
  void report_progress() {
    if (on_progress_) on_progress_(++completed_step_count_ / (2 + 3 * targets_.size()));
  }

  const Ratings& ratings_;
  const std::function<void(double)>& on_progress_;
  double completed_step_count_ = 0;
  std::vector<ForecastTarget> targets_;
  StackingInputs inputs_;
  std::vector<uint8_t> folds_;
  std::vector<uint32_t> excerpt_reviews_;
  StackingInputs excerpt_inputs_;
  std::vector<uint8_t> excerpt_folds_;
  Forecaster forecaster_;
  Forecasts forecasts_;
};

}  // namespace

TrainingResult train_forecaster(Corpus corpus, const std::vector<std::string>& token_strings,
                                const Matrix& topic_proportions,
                                const std::vector<uint32_t>& duplicate_group_ids,
                                const std::function<void(double)>& on_progress) {
  validate_surface_tokens(corpus, token_strings);
  const Ratings ratings = corpus.ratings;
  validate(ratings, corpus.surface_tokens.size());
  require_size("duplicate_group_ids", duplicate_group_ids, corpus.surface_tokens.size());
  ForecasterTrainer trainer(ratings, on_progress);
  trainer.fit_text_scores(std::move(corpus), token_strings, topic_proportions, duplicate_group_ids);
  trainer.fit_text_distributions();
  trainer.fit_conditional_distributions();
  return trainer.release_result();
}

}  // namespace tsam
