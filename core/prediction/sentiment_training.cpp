#include "core/prediction/sentiment_training.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <utility>

#include "core/base/sequence.hpp"
#include "core/prediction/folds.hpp"
#include "core/prediction/sentiment_estimator.hpp"
#include "core/prediction/token_hashing.hpp"
#include "core/prediction/validation.hpp"
#include "core/stats/moments.hpp"

namespace tsam {
namespace {

constexpr uint8_t fold_count = 2 * simd::lane_count;
constexpr uint32_t min_document_frequency = 2;
constexpr uint32_t no_index = UINT32_MAX;

constexpr double min_correlation = 0.2;
constexpr double min_z_statistic = 2.576;  // one-sided p < 0.005
/// Each pair of reviews enters a cross-validated correlation twice, once on each side, which
/// doubles its variance under the null hypothesis.
constexpr double variance_inflation = 2;

std::vector<uint32_t> find_rated_texts(const Corpus& corpus) {
  std::vector<uint32_t> reviews;
  if (corpus.ratings.get_rating_count() == 0) return reviews;
  for (uint32_t d = 0; d < corpus.surface_tokens.size(); ++d) {
    if (corpus.ratings[d][0] != Ratings::missing && !corpus.surface_tokens[d].empty()) {
      reviews.push_back(d);
    }
  }
  return reviews;
}

/// The first of `reviews` in each duplicate group.
std::vector<uint32_t> select_distinct_reviews(std::vector<uint32_t> reviews,
                                              const std::vector<uint32_t>& group_ids) {
  std::vector<uint8_t> is_seen(group_ids.size());
  std::erase_if(reviews, [&](uint32_t d) { return std::exchange(is_seen[group_ids[d]], 1); });
  return reviews;
}

/// Orders reviews by a hash of their duplicate group, so that any prefix is an unbiased sample.
void shuffle_groups(std::vector<uint32_t>& reviews, const std::vector<uint32_t>& group_ids) {
  std::ranges::stable_sort(reviews, {}, [&](uint32_t d) {
    return std::pair(combine_hashes(1, group_ids[d]), group_ids[d]);
  });
}

std::vector<uint32_t> find_other_reviews(std::span<const uint32_t> reviews, size_t review_count) {
  std::vector<uint32_t> others(review_count);
  fill_sequence(others);
  for (const uint32_t d : reviews) others[d] = no_index;
  std::erase(others, no_index);
  return others;
}

Texts collect_review_units(const SentimentFeatures& features) {
  Texts review_units;
  std::vector<uint32_t> last_reviews(features.keys.size(), no_index);
  for (uint32_t i = 0; i + 1 < features.review_offsets.size(); ++i) {
    for (size_t row = features.review_offsets[i]; row < features.review_offsets[i + 1]; ++row) {
      for (const uint32_t unit : features.passage_units[row]) {
        if (std::exchange(last_reviews[unit], i) != i) review_units.word_ids.push_back(unit);
      }
    }
    review_units.offsets.push_back(review_units.word_ids.size());
  }
  return review_units;
}

/// The number of duplicate groups with each feature. A group's reviews must be adjacent.
std::vector<uint32_t> count_document_frequencies(const SentimentFeatures& features,
                                                 const std::vector<uint32_t>& group_ids) {
  struct Counter {
    uint32_t count = 0;
    uint32_t last_group = no_index;

    bool add_group(uint32_t group) {
      const bool is_new = std::exchange(last_group, group) != group;
      count += is_new;
      return is_new;
    }
  };
  std::vector<Counter> counters(features.keys.size());
  for_each_passage(features, [&](size_t i, size_t row) {
    const uint32_t group = group_ids[features.reviews[i]];
    for (const uint32_t unit : features.passage_units[row]) {
      if (!counters[unit].add_group(group)) continue;
      for (const uint32_t subword : features.subwords[unit]) counters[subword].add_group(group);
    }
  });
  return counters | std::views::transform(&Counter::count) | std::ranges::to<std::vector>();
}

/// Drops the bigrams that one duplicate group alone has: they are most of the features, and cannot
/// affect another fold. Sets the `document_frequencies` of the remaining features.
SentimentDataset build_dataset(const PassageCorpus& input, std::span<const uint32_t> reviews,
                               const std::vector<uint32_t>& group_ids,
                               const std::vector<uint8_t>& folds,
                               std::vector<uint32_t>& document_frequencies) {
  const SentimentFeatures features = extract_sentiment_features(input, reviews);
  const std::vector<uint32_t> frequencies = count_document_frequencies(features, group_ids);
  std::vector<uint8_t> is_kept(frequencies.size());
  for (size_t feature = 0; feature < frequencies.size(); ++feature) {
    is_kept[feature] |= frequencies[feature] >= min_document_frequency;
    for (const uint32_t subword : features.subwords[feature])
      is_kept[feature] = is_kept[subword] = 1;
  }
  for (size_t feature = 0; feature < frequencies.size(); ++feature) {
    if (is_kept[feature]) document_frequencies.push_back(frequencies[feature]);
  }
  SentimentDataset dataset;
  dataset.features = select_features(features, is_kept);
  dataset.review_units = collect_review_units(dataset.features);
  const Ratings& ratings = input.corpus.ratings;
  for (const uint32_t d : reviews) {
    dataset.scores.push_back(static_cast<float>(ratings[d][0]) / ratings.max_scores[0]);
    dataset.folds.push_back(folds[d]);
  }
  return dataset;
}

SentimentEnsemble fit_fold_models(const PassageCorpus& input, const SentimentDataset& dataset,
                                  const std::vector<uint8_t>& folds) {
  const std::vector<uint32_t>& keys = dataset.features.keys;
  const Matrix zeros = Matrix::zeros(keys.size(), fold_count);
  SentimentEnsemble ensemble{keys, zeros, zeros, folds};
  for (uint8_t fold = 0; fold < fold_count; fold += simd::lane_count) {
    const FoldWeights weights = estimate_sentiment_weights(input, dataset, fold);
    for (size_t row = 0; row < keys.size(); ++row) {
      simd::store(&ensemble.log_ratios[row][fold], weights.log_ratios[row]);
      simd::store(&ensemble.coefficients[row][fold], weights.coefficients[row]);
    }
  }
  return ensemble;
}

SentimentModel average_fold_models(const SentimentEnsemble& ensemble,
                                   const std::vector<uint32_t>& document_frequencies) {
  // In order of first occurrence, a shared model's keys would spell out a review.
  std::vector<uint32_t> rows(ensemble.keys.size());
  fill_sequence(rows);
  std::ranges::sort(rows, {}, [&](uint32_t row) { return ensemble.keys[row]; });
  SentimentModel model;
  for (const uint32_t row : rows) {
    const auto average_row = [&](const Matrix& matrix) {
      return std::accumulate(matrix[row].begin(), matrix[row].end(), 0.f) / fold_count;
    };
    model.keys.push_back(ensemble.keys[row]);
    model.document_frequencies.push_back(document_frequencies[row]);
    model.log_ratios.push_back(average_row(ensemble.log_ratios));
    model.coefficients.push_back(average_row(ensemble.coefficients));
  }
  return model;
}

SentimentSkill measure_skill(const PassageCorpus& input, const std::vector<float>& sentiments,
                             const std::vector<uint32_t>& reviews) {
  std::vector<double> means;
  std::vector<double> scores;
  for (const uint32_t d : reviews) {
    const auto begin = sentiments.begin() + input.passages.offsets[d];
    const auto end = sentiments.begin() + input.passages.offsets[d + 1];
    means.push_back(std::accumulate(begin, end, 0.) / (end - begin));
    scores.push_back(input.corpus.ratings[d][0]);
  }
  const Moments x = compute_moments(means);
  const Moments y = compute_moments(scores);
  SentimentSkill skill{static_cast<uint32_t>(reviews.size())};
  if (x.variance == 0 || y.variance == 0) return skill;
  double covariance = 0;
  for (size_t i = 0; i < reviews.size(); ++i) {
    covariance += (means[i] - x.mean) * (scores[i] - y.mean) / (reviews.size() - 1);
  }
  skill.correlation = std::clamp(covariance / std::sqrt(x.variance * y.variance), -1., 1.);
  const double z_statistic =
      std::atanh(skill.correlation) * std::sqrt((reviews.size() - 3) / variance_inflation);
  skill.is_predictive = skill.correlation >= min_correlation && z_statistic >= min_z_statistic;
  return skill;
}

}  // namespace

SentimentFit train_sentiment(const Corpus& corpus, const std::vector<std::string>& token_strings,
                             const Passages& passages,
                             const std::vector<uint32_t>& duplicate_group_ids) {
  const PassageCorpus input{corpus, token_strings, passages};
  validate(input);
  validate(corpus.ratings, passages.get_review_count());
  require_size("duplicate_group_ids", duplicate_group_ids, passages.get_review_count());
  const std::vector<uint8_t> folds = assign_grouped_folds(duplicate_group_ids, fold_count);
  std::vector<uint32_t> rated = find_rated_texts(corpus);
  const std::vector<uint32_t> distinct = select_distinct_reviews(rated, duplicate_group_ids);
  SentimentFit fit;
  fit.skill.review_count = distinct.size();
  if (distinct.size() < SentimentSkill::min_review_count) return fit;

  shuffle_groups(rated, duplicate_group_ids);
  const auto sample = take_batch(corpus.surface_tokens, rated);
  std::vector<uint32_t> frequencies;
  const SentimentDataset dataset =
      build_dataset(input, sample, duplicate_group_ids, folds, frequencies);
  const SentimentEnsemble ensemble = fit_fold_models(input, dataset, folds);

  std::vector<float> evidence(passages.size());
  compute_evidence(input, ensemble, dataset.features, evidence);
  compute_evidence(input, ensemble, find_other_reviews(sample, folds.size()), evidence);
  std::vector<float> sentiments = convert_to_sentiments(input, evidence);
  fit.skill = measure_skill(input, sentiments, distinct);
  if (!fit.skill.is_predictive) return fit;
  return {fit.skill, average_fold_models(ensemble, frequencies), std::move(sentiments)};
}

}  // namespace tsam
