#include "core/analysis/rating_profiles.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tsam {
namespace {

constexpr double z = 1.959964;  // 95% of a normal distribution lies within ±z
// Class membership is uncertain too. On real data sets, that roughly doubles the variance of ψ.
constexpr double variance_inflation = 2;
constexpr size_t max_extreme_rank_count = 3;
constexpr double min_effect_size = 0.25;

double sum_counts(const std::vector<uint32_t>& score_counts) {
  return std::reduce(score_counts.begin(), score_counts.end(), 0.0);
}

/// The sample standard deviation of the scores in a histogram.
double compute_standard_deviation(const std::vector<uint32_t>& score_counts) {
  double sum = 0;
  double sum_of_squares = 0;
  for (size_t score = 0; score < score_counts.size(); ++score) {
    sum += static_cast<double>(score_counts[score]) * score;
    sum_of_squares += static_cast<double>(score_counts[score]) * score * score;
  }
  return std::sqrt((sum_of_squares - sum * sum / sum_counts(score_counts)) /
                   (sum_counts(score_counts) - 1));
}

/// mean ± z · s / √n. The standard deviation s includes one pseudo-count at each end of the scale;
/// otherwise a few reviews with equal scores would give a zero-width interval.
MeanScore compute_normal_interval(const RatingSummary& summary) {
  if (sum_counts(summary.score_counts) == 0) return {NAN, NAN, NAN};
  std::vector<uint32_t> smoothed_counts = summary.score_counts;
  ++smoothed_counts.front();
  ++smoothed_counts.back();
  const double margin =
      z * compute_standard_deviation(smoothed_counts) / std::sqrt(sum_counts(summary.score_counts));
  return {summary.mean, std::max(0.0, summary.mean - margin),
          std::min(smoothed_counts.size() - 1.0, summary.mean + margin)};
}

/// The Wilson score interval: each review in the class is Q Bernoulli trials with probability ψ.
MeanScore compute_wilson_interval(double psi, int max_score, double review_count) {
  const double trial_count = max_score * review_count / variance_inflation;
  const double center = (trial_count * psi + z * z / 2) / (trial_count + z * z);
  const double margin =
      z * std::sqrt(trial_count * psi * (1 - psi) + z * z / 4) / (trial_count + z * z);
  return {max_score * psi, max_score * (center - margin), max_score * (center + margin)};
}

/// Q · ψ minus the overall mean, in standard deviations of all scores, so that scales are
/// comparable. 0 if the difference is below `min_effect_size` or not statistically significant.
double compute_significant_effect_size(const RatingProfile& profile, const RatingSummary& overall) {
  const MeanScore& interval =
      std::isnan(profile.model_mean.low) ? profile.observed_mean : profile.model_mean;
  const double effect_size =
      (profile.model_mean.mean - overall.mean) / compute_standard_deviation(overall.score_counts);
  const bool is_significant = (effect_size >= min_effect_size && interval.low > overall.mean) ||
                              (effect_size <= -min_effect_size && interval.high < overall.mean);
  return is_significant && std::isfinite(effect_size) ? effect_size : 0;
}

}  // namespace

std::vector<RatingProfile> compute_rating_profiles(const Model& model, const Texts& discussions,
                                                   const Ratings& ratings, bool has_classes) {
  validate(model);
  validate(discussions);
  validate(ratings, discussions.vocabulary_size);
  require(discussions.size() == model.get_topic_count(),
          "discussions has {} lists; expected {}, one per topic", discussions.size(),
          model.get_topic_count());
  require(ratings.max_scores == model.max_scores,
          "ratings.max_scores is {}; expected {}, as in the model", ratings.max_scores,
          model.max_scores);
  const auto overall_summaries = summarize_ratings(ratings);
  std::vector<RatingProfile> profiles;
  for (size_t k = 0; k < model.get_topic_count(); ++k) {
    const auto summaries = summarize_ratings(select_reviews(ratings, discussions[k]));
    for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
      const double psi = model.topic_ratings[k][j];
      const double rated_count = sum_counts(summaries[j].score_counts);
      const double other_count = sum_counts(overall_summaries[j].score_counts) - rated_count;
      // Assumes that the class has the same missing rate as the reviews that discuss the topic.
      const double class_rated_count = model.class_sizes[k] * rated_count /
                                       std::max(1.0, rated_count + summaries[j].missing_count);
      profiles.push_back({
          .model_mean = has_classes
                            ? compute_wilson_interval(psi, ratings.max_scores[j], class_rated_count)
                            : MeanScore{ratings.max_scores[j] * psi, NAN, NAN},
          .observed_mean = compute_normal_interval(summaries[j]),
          .rated_count = static_cast<uint32_t>(rated_count),
          .exclusion_gain =
              rated_count > 0 && other_count > 0
                  ? (overall_summaries[j].mean - summaries[j].mean) * rated_count / other_count
                  : 0,
      });
    }
  }
  return profiles;
}

std::vector<TopicRanking> rank_topics(const std::vector<RatingProfile>& profiles,
                                      const std::vector<RatingSummary>& overall_summaries) {
  const size_t rating_count = overall_summaries.size();
  require(rating_count > 0, "overall_summaries is empty; expected at least 1 rating");
  assert_invariant(profiles.size() % rating_count == 0,
                   "profiles has {} entries; expected a multiple of the rating count, {}",
                   profiles.size(), rating_count);
  const size_t topic_count = profiles.size() / rating_count;
  const size_t extreme_rank_count = std::clamp<size_t>(topic_count / 5, 1, max_extreme_rank_count);
  std::vector<TopicRanking> rankings(topic_count);
  for (size_t k = 0; k < topic_count; ++k) {
    const auto topic_profiles = std::span(profiles).subspan(k * rating_count, rating_count);
    std::vector<double> effect_sizes(rating_count);
    for (uint32_t j = 0; j < rating_count; ++j) {
      size_t higher_count = 0;
      size_t lower_count = 0;
      for (size_t other = j; other < profiles.size(); other += rating_count) {
        higher_count += profiles[other].model_mean.mean > topic_profiles[j].model_mean.mean;
        lower_count += profiles[other].model_mean.mean < topic_profiles[j].model_mean.mean;
      }
      rankings[k].ranks.push_back(higher_count + 1);
      effect_sizes[j] = compute_significant_effect_size(topic_profiles[j], overall_summaries[j]);
      if (higher_count < extreme_rank_count && effect_sizes[j] > 0)
        rankings[k].high_ratings.push_back(j);
      if (lower_count < extreme_rank_count && effect_sizes[j] < 0)
        rankings[k].low_ratings.push_back(j);
    }
    const auto [lowest, highest] = std::ranges::minmax_element(effect_sizes);
    if (*highest > 0 && *lowest < 0) {
      rankings[k].opposed_ratings = {static_cast<uint32_t>(highest - effect_sizes.begin()),
                                     static_cast<uint32_t>(lowest - effect_sizes.begin())};
    }
  }
  return rankings;
}

}  // namespace tsam
