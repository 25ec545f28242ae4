#include "core/analysis/rating_profiles.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "core/base/random.hpp"
#include "core/base/sequence.hpp"
#include "core/prediction/model_forecast.hpp"

using namespace tsam;
using doctest::Approx;
using Ids = std::vector<uint32_t>;

namespace {

/// A model of one rating, from one to five stars.
Model create_model(const std::vector<float>& psi, const std::vector<float>& class_sizes) {
  const auto topic_count = static_cast<uint32_t>(psi.size());
  return {.term_topics = {0, topic_count, {}},
          .topic_ratings = {topic_count, 1, psi},
          .topic_shares = std::vector<float>(topic_count, 1.f / topic_count),
          .class_sizes = class_sizes,
          .max_scores = {4},
          .alpha = 0.1,
          .beta = 0.02};
}

/// The profile of a topic that the first `discussing_count` reviews discuss.
RatingProfile compute_profile(const std::vector<int16_t>& scores, uint32_t discussing_count,
                              float psi = 0.25f, bool has_classes = true) {
  Texts discussions{
      {0, discussing_count}, Ids(discussing_count), static_cast<uint32_t>(scores.size())};
  fill_sequence(discussions.word_ids);
  const Model model = create_model({psi}, {static_cast<float>(discussing_count)});
  return compute_rating_profiles(model, discussions, {{4}, scores}, has_classes)[0];
}

/// Ranks against overall scores with a mean of 2 and a standard deviation of about 1.4.
std::vector<TopicRanking> rank_means(const std::vector<double>& means, size_t rating_count,
                                     double margin = 0.1) {
  std::vector<RatingProfile> profiles;
  profiles.reserve(means.size());
  for (const double mean : means)
    profiles.push_back({{mean, mean - margin, mean + margin}, {}, 0, 0});
  return rank_topics(profiles,
                     std::vector<RatingSummary>(rating_count, {{20, 20, 20, 20, 20}, 0, 2}));
}

}  // namespace

TEST_CASE("a profile matches independently computed values") {
  std::vector<int16_t> scores;
  for (int i = 0; i < 10; ++i) scores.insert(scores.end(), {0, 1, 1, 2, Ratings::missing});
  scores.insert(scores.end(), 60, 4);
  const RatingProfile profile = compute_profile(scores, 50);

  CHECK(profile.rated_count == 40);
  CHECK(profile.observed_mean.mean == Approx(1));
  CHECK(profile.observed_mean.low == Approx(0.735335));
  CHECK(profile.observed_mean.high == Approx(1.264665));
  // The roots of (0.25 − p)² = z² p (1 − p) / 80, times 4.
  CHECK(profile.model_mean.low == Approx(0.672249));
  CHECK(profile.model_mean.high == Approx(1.419387));
  // The other reviews have a mean of 4, and the overall mean is 2.8.
  CHECK(profile.exclusion_gain == Approx(1.2));
}

TEST_CASE("a small sample has a wide interval, and an empty sample has a NaN mean") {
  const RatingProfile small_sample = compute_profile({4, 4, 4, 0}, 3);
  CHECK(small_sample.observed_mean.low < 2.5);
  CHECK(small_sample.observed_mean.high == 4);

  const RatingProfile empty_sample = compute_profile({Ratings::missing, 2}, 1);
  CHECK(std::isnan(empty_sample.observed_mean.mean));
  CHECK(empty_sample.model_mean.low == Approx(0));
  CHECK(empty_sample.model_mean.high == Approx(4));
  CHECK(empty_sample.exclusion_gain == 0);
  CHECK(std::isnan(compute_profile({1, 2}, 2, 0.25f, false).model_mean.low));
}

TEST_CASE("the interval of a mean covers the true mean, also for small and skewed samples") {
  constexpr std::array<int16_t, 10> population{0, 2, 3, 3, 4, 4, 4, 4, 4, 4};
  constexpr int trial_count = 1000;
  Random random(1);
  for (const uint32_t sample_size : {3, 10, 200}) {
    int covered_count = 0;
    for (int trial = 0; trial < trial_count; ++trial) {
      std::vector<int16_t> scores(sample_size);
      for (int16_t& score : scores) score = population[random.sample_index(population.size())];
      const MeanScore interval = compute_profile(scores, sample_size).observed_mean;
      covered_count += interval.low <= 3.2 && 3.2 <= interval.high;
    }
    CAPTURE(sample_size);
    CHECK(covered_count >= 0.93 * trial_count);
    if (sample_size == 200) CHECK(covered_count <= 0.97 * trial_count);
  }
}

TEST_CASE("high and low topics are the top and bottom three, as in the paper") {
  std::vector<double> means(21);
  for (size_t k = 0; k < means.size(); ++k) means[k] = 0.2 * k;
  const auto rankings = rank_means(means, 1);
  for (size_t k = 0; k < means.size(); ++k) {
    CHECK(rankings[k].ranks[0] == 21 - k);
    CHECK(rankings[k].high_ratings.size() == (k >= 18));
    CHECK(rankings[k].low_ratings.size() == (k < 3));
    CHECK(rankings[k].opposed_ratings.empty());
  }
}

TEST_CASE("a topic is neither high nor low with a small effect size or a wide interval") {
  for (const auto& rankings : {rank_means({2.2, 1.8}, 1), rank_means({3, 1}, 1, 1.5)}) {
    CHECK(rankings[0].high_ratings.empty());
    CHECK(rankings[1].low_ratings.empty());
  }
}

TEST_CASE("opposed_ratings holds a topic's highest and lowest ratings, and ties share a rank") {
  const auto rankings = rank_means({1, 3, 3.5, /**/ 3, 3, 2.1}, 3);
  CHECK(rankings[0].opposed_ratings == Ids{2, 0});
  CHECK(rankings[1].opposed_ratings.empty());
  CHECK(rankings[0].ranks == Ids{2, 1, 1});
  CHECK(rankings[1].ranks == Ids{1, 1, 2});
}

TEST_CASE("a review's most probable class depends on both its words and its ratings") {
  // Four stars are (0.8 / 0.2)² = 16 times as likely in the second class, and three stars equally.
  const Matrix topic_proportions{4, 2, {0.9f, 0.1f, 0.95f, 0.05f, 0.4f, 0.6f, 0.9f, 0.1f}};
  CHECK(predict_classes(create_model({0.2f, 0.8f}, {1, 1}), topic_proportions,
                        {{4}, {3, 3, 2, Ratings::missing}}) == std::vector<int16_t>{1, 0, 1, -1});
}
