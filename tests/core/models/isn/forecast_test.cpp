#include "core/models/isn/forecast.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "core/models/isn/baselines.hpp"
#include "core/models/isn/occurrences.hpp"
#include "core/prediction/summary.hpp"
#include "tests/core/models/isn/synthetic_corpus.hpp"

namespace tsam::isn {
namespace {

using namespace synthetic;

Texts create_phrases() {
  return {{0, 2, 5}, {no, disappointed, waste, of, synthetic::time}, vocabulary_size};
}

Corpus create_unrated_corpus(const std::vector<std::vector<uint32_t>>& texts) {
  Corpus corpus;
  corpus.surface_tokens.vocabulary_size = vocabulary_size + 1;
  for (const auto& text : texts) corpus.surface_tokens.add_review(text);
  corpus.boundaries.resize(corpus.surface_tokens.word_ids.size());
  return corpus;
}

double compute_mean_squared_error(const Matrix& distributions, const Corpus& reviews) {
  const std::vector<float> means = summarize_forecast(distributions).means;
  double total = 0;
  for (size_t d = 0; d < means.size(); ++d) total += std::pow(means[d] - reviews.ratings[d][0], 2);
  return total / means.size();
}

}  // namespace

TEST_CASE("ISN's predictor treats a phrase as one feature and ignores out-of-vocabulary words") {
  const Corpus reviews = generate_corpus(900, 1);
  const Forecaster forecaster = train_forecaster(reviews, create_phrases()).forecaster;
  const Corpus texts =
      create_unrated_corpus({{no, disappointed}, {disappointed}, {vocabulary_size}, {}});
  const auto means = summarize_forecast(predict_distributions(forecaster, texts)[0]).means;
  const double mean =
      std::reduce(reviews.ratings.scores.begin(), reviews.ratings.scores.end(), 0.0) / 900;
  CHECK(means[0] > mean + 2);
  CHECK(means[1] < mean);
  CHECK(means[2] == doctest::Approx(mean).epsilon(0.001));
  CHECK(means[3] == means[2]);
}

TEST_CASE("ISN's leave-one-out error matches its error on new reviews") {
  Corpus reviews = generate_corpus(600, 1);
  const Corpus test_reviews = generate_corpus(600, 2);
  const TrainedForecaster trained = train_forecaster(reviews, create_phrases());
  const double error = compute_mean_squared_error(
      predict_distributions(trained.forecaster, test_reviews)[0], test_reviews);
  CHECK(compute_mean_squared_error(trained.held_out_distributions[0], reviews) ==
        doctest::Approx(error).epsilon(0.2));
  CHECK(error < 10);  // the variance of the scores is 31

  Random(5).shuffle(reviews.ratings.scores);
  CHECK(compute_mean_squared_error(
            train_forecaster(reviews, create_phrases()).held_out_distributions[0], reviews) > 27);
}

TEST_CASE("Calibration recovers a planted softmax") {
  Random random(3);
  Matrix signals = Matrix::zeros(6000, signal_count);
  std::vector<int16_t> scores;
  for (size_t d = 0; d < signals.row_count; ++d) {
    const float location = signals[d][0] = 4 * random.sample_uniform() - 2;
    signals[d][1] = random.sample_uniform();
    scores.push_back(random.sample_categorical(
        std::array{std::exp(-location), 1.f, 0.f, std::exp(2 * location)}));
  }
  std::array<float, 4> distribution{};
  fit_calibration(signals, scores, 3).compute_distribution(std::array{0.5f, 0.5f}, distribution);
  CHECK(std::log(distribution[0] / distribution[1]) == doctest::Approx(-0.5).epsilon(0.1));
  CHECK(std::log(distribution[3] / distribution[1]) == doctest::Approx(1).epsilon(0.1));
  CHECK(distribution[2] < 0.001);
}

TEST_CASE("Calibration preserves the mean score with skewed scores and heavy-tailed signals") {
  Random random(4);
  Matrix signals = Matrix::zeros(3000, signal_count);
  std::vector<int16_t> scores;
  for (size_t d = 0; d < signals.row_count; ++d) {
    scores.push_back(random.sample_categorical(std::array{1.f, 2.f, 8.f, 40.f, 50.f}));
    signals[d][0] = -std::pow(4 - scores[d] + random.sample_uniform(), 4) * random.sample_uniform();
    signals[d][1] = signals[d][0] * signals[d][0];
  }
  const Calibration calibration = fit_calibration(signals, scores, 4);
  double total_bias = 0;
  for (size_t d = 0; d < signals.row_count; ++d) {
    std::array<float, 5> distribution{};
    calibration.compute_distribution(signals[d], distribution);
    for (int y = 0; y <= 4; ++y) total_bias += distribution[y] * (y - scores[d]);
  }
  CHECK(std::abs(total_bias / signals.row_count) < 0.01);
}

TEST_CASE("A phrase counts once per review, never across sentences, and its mean score is shrunk") {
  Corpus texts =
      create_unrated_corpus({{no, disappointed, no, disappointed}, {no, disappointed}, {of}});
  texts.boundaries[5] = sentence_boundary;
  const UnitRatings unit_ratings =
      compute_unit_ratings(find_occurrences(texts, create_phrases()), {4, 2, 0});
  CHECK(unit_ratings.review_counts[vocabulary_size] == 1);
  CHECK(unit_ratings.review_counts[disappointed] == 2);
  CHECK(unit_ratings.shrunk_means[vocabulary_size] == doctest::Approx((4 + 5 * 2) / 6.0));
}

TEST_CASE("The units typical of low scores are those planted there") {
  const Corpus reviews = generate_corpus(900, 1);
  const auto units =
      find_typical_units(find_occurrences(reviews, create_phrases()), reviews.ratings.scores, 0, 4)
          .units;
  CHECK(std::ranges::count(units, vocabulary_size + 1) == 1);
  CHECK(std::ranges::count(units, recommend) == 0);
  CHECK(std::ranges::min(units) >= function_word_count);
}

TEST_CASE("The paper's baselines match closed-form values") {
  // p(0 | low) = 3/5, p(1 | low) = 2/5, p(0 | high) = 1/4, p(1 | high) = 3/4; word 2 is unseen.
  Corpus texts = create_unrated_corpus({{0, 0, 1}, {1, 1}, {0, 1}, {0, 1, 1, 2, 2, 2}});
  texts.ratings = {{2}, {0, 2, Ratings::missing, Ratings::missing}};
  CHECK(predict_naive_bayes(texts, 0) == std::vector<int16_t>{0, 2, 0, 2});

  // Mixing Beta(9, 1) and Beta(1, 9) by θ gives v^8θ · (1 − v)^8(1 − θ), which peaks at θ.
  const Matrix topic_proportions{3, 2, {0.1, 0.9, 0.5, 0.5, 0.7, 0.3}};
  CHECK(predict_from_curves({2, 2, {9, 1, 1, 9}}, topic_proportions, 4) ==
        std::vector<int16_t>{0, 2, 3});
}

}  // namespace tsam::isn
