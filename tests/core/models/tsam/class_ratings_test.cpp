#include "core/models/tsam/class_ratings.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "core/base/random.hpp"

using namespace tsam;

namespace {

double log_rising_factorial(double start, int factor_count) {
  return std::lgamma(start + factor_count) - std::lgamma(start);
}

/// The normalized class likelihoods of review 0, from the closed-form expression.
std::vector<double> compute_expected_likelihoods(const Ratings& ratings,
                                                 const std::vector<int16_t>& classes,
                                                 size_t topic_count, double gamma) {
  std::vector<double> weights(topic_count);
  for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
    const int y = ratings[0][j];
    const int max_score = ratings.max_scores[j];
    std::vector<double> successes(topic_count, gamma);
    std::vector<double> failures(topic_count, gamma);
    for (size_t d = 1; d < classes.size(); ++d) {
      successes[classes[d]] += ratings[d][j];
      failures[classes[d]] += max_score - ratings[d][j];
    }
    for (size_t k = 0; k < topic_count; ++k) {
      weights[k] += log_rising_factorial(successes[k], y) +
                    log_rising_factorial(failures[k], max_score - y) -
                    log_rising_factorial(successes[k] + failures[k], max_score);
    }
  }
  const double max_log_weight = std::ranges::max(weights);
  for (double& weight : weights) weight = std::exp(weight - max_log_weight);
  const double total = std::reduce(weights.begin(), weights.end());
  for (double& weight : weights) weight /= total;
  return weights;
}

}  // namespace

TEST_CASE("class likelihoods match the closed form for large Q, many ratings and outliers") {
  constexpr size_t topic_count = 7;
  for (uint32_t seed = 0; seed < 1500; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const double gamma = std::pow(10, 4 * random.sample_uniform() - 3);
    Ratings ratings;
    ratings.max_scores.resize(1 + random.sample_index(seed % 4 == 0 ? 60 : 3));
    for (int32_t& max_score : ratings.max_scores)
      max_score = std::array{1, 4, 9, 100}[random.sample_index(4)];
    std::vector<int16_t> classes(1 + random.sample_index(seed % 3 == 0 ? 2000 : 12));
    for (int16_t& topic : classes) {
      topic = random.sample_index(topic_count);
      for (const int32_t max_score : ratings.max_scores) {
        const bool is_random = &topic == classes.data() || seed % 2 == 0;
        ratings.scores.push_back(is_random ? random.sample_index(max_score + 1)
                                           : max_score * topic / topic_count);
      }
    }
    ClassRatings class_ratings(ratings, classes, topic_count, gamma);
    const auto new_class = static_cast<int16_t>((classes.back() + 1) % topic_count);
    class_ratings.move_review(ratings[classes.size() - 1], classes.back(), new_class);
    classes.back() = new_class;

    std::array<simd::Floats, 2> likelihoods{};
    class_ratings.compute_likelihoods(ratings[0], classes[0], likelihoods);
    const float total = simd::sum_lanes(likelihoods[0] + likelihoods[1]);
    const std::vector<double> expected =
        compute_expected_likelihoods(ratings, classes, topic_count, gamma);
    for (size_t k = 0; k < topic_count; ++k) {
      CHECK(std::abs(likelihoods[k / 4][k % 4] / total - expected[k]) < 1e-4);
    }
    CHECK(likelihoods[1][3] == 0);
  }
}
