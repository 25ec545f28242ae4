#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "core/corpus/duplicates.hpp"
#include "core/prediction/pruning.hpp"
#include "core/prediction/summary.hpp"
#include "core/prediction/training.hpp"

using namespace tsam;
using doctest::Approx;

namespace {

constexpr uint32_t good_id = 0;
constexpr uint32_t bad_id = 1;

/// Reviews with two ratings and no topics.
struct Dataset {
  Corpus corpus;
  std::vector<std::string> token_strings{"good", "bad"};

  size_t size() const { return corpus.surface_tokens.size(); }
  int16_t& get_score(size_t review, size_t rating) {
    return corpus.ratings.scores[2 * review + rating];
  }
  void add_review(const std::vector<uint32_t>& tokens, int16_t first_score = Ratings::missing,
                  int16_t second_score = Ratings::missing) {
    corpus.surface_tokens.add_review(tokens);
    corpus.surface_tokens.vocabulary_size = token_strings.size();
    corpus.boundaries.resize(corpus.surface_tokens.word_ids.size());
    corpus.ratings.scores.insert(corpus.ratings.scores.end(), {first_score, second_score});
  }
};

TrainingResult train_on(const Dataset& dataset) {
  return train_forecaster(dataset.corpus, dataset.token_strings, Matrix::zeros(dataset.size(), 0),
                          find_duplicate_groups(dataset.corpus.surface_tokens));
}

Forecasts forecast_dataset(const Forecaster& forecaster, const Dataset& dataset) {
  return forecast_ratings(forecaster, dataset.corpus, dataset.token_strings,
                          Matrix::zeros(dataset.size(), 0));
}

/// score = the number of "good" among three sentiment words + Bernoulli(½) noise, which both
/// ratings share and the text does not show. The Bayes MSE is ¼ from the text, 0 with the other
/// rating too, and 1 with neither.
Dataset generate_dataset(uint32_t seed, size_t review_count, int max_score = 4) {
  Dataset dataset;
  dataset.corpus.ratings.max_scores = {max_score, max_score};
  for (int filler = 0; filler < 60; ++filler)
    dataset.token_strings.push_back(std::to_string(filler));
  dataset.corpus.surface_tokens.vocabulary_size = dataset.token_strings.size();
  Random random(seed);
  for (size_t d = 0; d < review_count; ++d) {
    std::vector<uint32_t> tokens(9);
    for (size_t i = 0; i < tokens.size(); ++i) {
      tokens[i] = i < 3 ? random.sample_index(2) : 2 + random.sample_index(60);
    }
    random.shuffle(tokens);
    const int score =
        (std::ranges::count(tokens, good_id) + random.sample_index(2)) * max_score / 4;
    dataset.add_review(tokens, score, score);
  }
  return dataset;
}

double compute_mse(const Matrix& distributions, const Dataset& dataset, size_t rating = 0) {
  const std::vector<float> means = summarize_forecast(distributions).means;
  double sum = 0;
  for (size_t d = 0; d < means.size(); ++d) {
    sum += std::pow(means[d] - dataset.corpus.ratings[d][rating], 2);
  }
  return sum / means.size();
}

const Dataset& get_training_set() {
  static const Dataset dataset = generate_dataset(1, 500);
  return dataset;
}

const TrainingResult& get_training_result() {
  static const TrainingResult result = train_on(get_training_set());
  return result;
}

const Forecaster& get_forecaster() { return get_training_result().forecaster; }

}  // namespace

TEST_CASE("forecaster: the MSE is near the Bayes error, both out of fold and on a test set") {
  const Dataset test_set = generate_dataset(2, 1000);
  const Forecasts forecasts = forecast_dataset(get_forecaster(), test_set);
  for (const double mse :
       {compute_mse(forecasts.from_text[0], test_set),
        compute_mse(get_training_result().out_of_fold.from_text[0], get_training_set())}) {
    CHECK(mse > 0.24);
    CHECK(mse < 0.4);
  }
  CHECK(compute_mse(forecasts.with_others[0], test_set) < 0.03);

  const ForecastSummary summary = summarize_forecast(forecasts.from_text[0]);
  size_t covered_count = 0;
  size_t total_width = 0;
  for (size_t d = 0; d < test_set.size(); ++d) {
    const int score = test_set.corpus.ratings[d][0];
    covered_count += score >= summary.lower_bounds[d] && score <= summary.upper_bounds[d];
    total_width += summary.upper_bounds[d] - summary.lower_bounds[d] + 1;
  }
  CHECK(covered_count >= 800);
  CHECK(total_width <= 2100);
}

TEST_CASE("forecaster: a rating's forecast is independent of that rating's score") {
  Dataset test_set = generate_dataset(2, 30);
  const Forecasts before = forecast_dataset(get_forecaster(), test_set);
  for (const int16_t score : {-1, 0, 4}) {
    for (size_t d = 0; d < test_set.size(); ++d) test_set.get_score(d, 0) = score;
    const Forecasts after = forecast_dataset(get_forecaster(), test_set);
    CHECK(after.from_text == before.from_text);
    CHECK(after.with_others[0] == before.with_others[0]);
    CHECK(after.with_others[1] != before.with_others[1]);
    CHECK((after.with_others[1] == after.from_text[1]) == (score == Ratings::missing));
  }
}

TEST_CASE("forecaster: duplicates do not leak random scores into out-of-fold forecasts") {
  Dataset noise = generate_dataset(3, 120);
  Random random(4);
  for (size_t d = 0; d < 120; ++d) {
    for (size_t j = 0; j < 2; ++j) noise.get_score(d, j) = 4 * random.sample_index(2);
    const auto tokens = noise.corpus.surface_tokens[d];
    noise.add_review({tokens.begin(), tokens.end()}, noise.get_score(d, 0), noise.get_score(d, 1));
  }
  const Forecasts forecasts = train_on(noise).out_of_fold;
  for (const Matrix& distributions : {forecasts.from_text[0], forecasts.with_others[0]}) {
    CHECK(compute_mse(distributions, noise) == Approx(4).epsilon(0.1));
  }
}

TEST_CASE("forecaster: tokens match by string, and out-of-vocabulary texts get the base rates") {
  Dataset test_set{{}, {"zzz", "bad", "!", "good"}};
  test_set.corpus.ratings.max_scores = {4, 4};
  for (const std::vector<uint32_t>& tokens :
       {std::vector<uint32_t>{3, 3, 3}, {1, 1, 0, 1}, {0, 2}, {}}) {
    test_set.add_review(tokens);
  }
  const Forecasts forecasts = forecast_dataset(get_forecaster(), test_set);
  CHECK(forecasts.known_word_counts == std::vector<uint32_t>{3, 3, 0, 0});
  const std::vector<float> means = summarize_forecast(forecasts.from_text[0]).means;
  CHECK(means[0] > 3);
  CHECK(means[1] < 1);
  for (const size_t d : {2, 3}) {
    CHECK(std::ranges::equal(forecasts.from_text[0][d], get_forecaster().ratings[0].base_rates));
  }
}

TEST_CASE("forecaster: character n-grams generalize to an out-of-vocabulary Chinese word") {
  Dataset training_set = generate_dataset(1, 500);
  training_set.token_strings[good_id] = "好看";
  training_set.token_strings[bad_id] = "差劲";
  Dataset test_set = generate_dataset(2, 200);
  test_set.token_strings[good_id] = "很好";
  test_set.token_strings[bad_id] = "太差";
  const Forecasts forecasts = forecast_dataset(train_on(training_set).forecaster, test_set);
  const std::vector<float> means = summarize_forecast(forecasts.from_text[0]).means;
  double product_sum = 0;
  for (size_t d = 0; d < test_set.size(); ++d) {
    product_sum += (means[d] - 2) * (test_set.get_score(d, 0) - 2);
  }
  const double covariance = product_sum / test_set.size();
  CHECK(covariance > 0.07);  // about 0 for words that share no character
}

TEST_CASE("forecaster: topic features lower the MSE when the words are uninformative") {
  Dataset dataset = generate_dataset(1, 300);
  Matrix topic_proportions = Matrix::zeros(dataset.size(), 2);
  for (size_t d = 0; d < dataset.size(); ++d) {
    dataset.get_score(d, 0) = 4 * (d % 2);
    topic_proportions[d][d % 2] = 1;
  }
  const TrainingResult result =
      train_forecaster(dataset.corpus, dataset.token_strings, topic_proportions,
                       find_duplicate_groups(dataset.corpus.surface_tokens));
  // The topics determine the score, but their small prior variance keeps the MSE well above 0. Over
  // seeds 1 to 100 it is 1.51 to 2.60 with them (95th percentile 2.17; this seed 2.07), and 3.88 to
  // 4.20 without them.
  CHECK(compute_mse(result.out_of_fold.from_text[0], dataset) < 2.2);
  CHECK(compute_mse(train_on(dataset).out_of_fold.from_text[0], dataset) > 3.8);
}

TEST_CASE("forecaster: a sentiment word's attribution has the sign of its effect") {
  const Dataset test_set = generate_dataset(2, 20);
  const Matrix attributions =
      compute_token_attributions(get_forecaster(), test_set.corpus, test_set.token_strings);
  for (size_t token = 0; token < attributions.row_count; ++token) {
    const uint32_t word_id = test_set.corpus.surface_tokens.word_ids[token];
    if (word_id == good_id) CHECK(attributions[token][0] > 0);
    if (word_id == bad_id) CHECK(attributions[token][0] < 0);
  }
}

TEST_CASE("forecaster: pruning removes a word that occurs in fewer than five distinct texts") {
  Dataset dataset = generate_dataset(1, 300);
  const uint32_t rare_id = dataset.token_strings.size();
  dataset.token_strings.emplace_back("wojciech");
  for (uint32_t i = 0; i < 12; ++i) dataset.add_review({rare_id, 2 + i % 4}, 4, 4);
  const Forecaster unpruned = train_on(dataset).forecaster;
  const ReviewOrigins origins{find_duplicate_groups(dataset.corpus.surface_tokens),
                              std::vector(dataset.size(), ReviewOrigins::unknown_author)};
  const Forecaster pruned =
      prune_rare_ngrams(unpruned, dataset.corpus, dataset.token_strings, origins);
  CHECK(forecast_dataset(unpruned, dataset).known_word_counts.back() == 2);
  CHECK(forecast_dataset(pruned, dataset).known_word_counts.back() == 1);
  const Dataset test_set = generate_dataset(2, 300);
  CHECK(compute_mse(forecast_dataset(pruned, test_set).from_text[0], test_set) < 0.4);
}

TEST_CASE("forecaster: edge cases") {
  const Dataset test_set = generate_dataset(2, 200);
  const auto train_and_forecast = [&](const Dataset& training_set) {
    return forecast_dataset(train_on(training_set).forecaster, test_set);
  };
  SUBCASE("0 to 10 training reviews") {
    for (const size_t review_count : {0, 1, 2, 10}) {
      const Forecasts forecasts = train_and_forecast(generate_dataset(1, review_count));
      CHECK(compute_mse(forecasts.from_text[0], test_set) < (review_count < 10 ? 3 : 1.4));
    }
  }
  SUBCASE("a constant rating") {
    Dataset training_set = generate_dataset(1, 100);
    for (size_t d = 0; d < training_set.size(); ++d) training_set.get_score(d, 0) = 4;
    const ForecastSummary summary =
        summarize_forecast(train_and_forecast(training_set).with_others[0]);
    CHECK(std::ranges::min(summary.means) > 3.95);
    CHECK(std::ranges::min(summary.lower_bounds) == 4);
  }
  SUBCASE("a mostly missing rating") {
    for (const size_t rated_count : {0, 1, 12}) {
      Dataset training_set = generate_dataset(1, 150);
      for (size_t d = rated_count; d < training_set.size(); ++d) {
        training_set.get_score(d, 1) = Ratings::missing;
      }
      const Forecasts forecasts = train_and_forecast(training_set);
      CHECK(compute_mse(forecasts.with_others[0], test_set) <
            1.05 * compute_mse(forecasts.from_text[0], test_set));
      CHECK(compute_mse(forecasts.with_others[1], test_set, 1) < (rated_count < 12 ? 3 : 0.6));
    }
  }
  SUBCASE("a scale of 0 to 100") {
    const Dataset wide_test_set = generate_dataset(2, 200, 100);
    const Forecaster forecaster = train_on(generate_dataset(1, 100, 100)).forecaster;
    const Forecasts forecasts = forecast_dataset(forecaster, wide_test_set);
    CHECK(compute_mse(forecasts.from_text[0], wide_test_set) < 0.8 * 25 * 25);
  }
}

TEST_CASE("forecaster: corrupt parameters throw InputError") {
  Forecaster corrupt = get_forecaster();
  SUBCASE("a missing n-gram key") { corrupt.ngram_keys.pop_back(); }
  SUBCASE("a missing rating") { corrupt.ratings.pop_back(); }
  SUBCASE("a missing weight") { corrupt.ratings[1].with_others.regression.weights.pop_back(); }
  SUBCASE("a NaN weight") {
    corrupt.ratings[0].ridge_weights.values[3] = std::numeric_limits<float>::quiet_NaN();
    CHECK_THROWS_WITH(validate(corrupt),
                      "ridge_weights.values[3] is nan; expected a finite number");
  }
  CHECK_THROWS_AS(forecast_dataset(corrupt, generate_dataset(2, 2)), InputError);
}

TEST_CASE("forecaster: a scale or topic count other than in training throws InputError") {
  CHECK_THROWS_WITH_AS(forecast_dataset(get_forecaster(), generate_dataset(2, 2, 8)),
                       "max_scores[0] is 8; the forecaster was trained with 4", InputError);
  const Dataset test_set = generate_dataset(2, 2);
  CHECK_THROWS_WITH_AS(forecast_ratings(get_forecaster(), test_set.corpus, test_set.token_strings,
                                        Matrix::zeros(2, 3)),
                       "topic_count is 3; the forecaster was trained with 0", InputError);
}

TEST_CASE("forecaster: the 80% range holds for one sentence, after training on long reviews") {
  // Each of 12 sentences says "good" with probability 0.1 + 0.2 × the score.
  const auto generate_reviews = [](uint32_t seed, size_t sentence_count) {
    Dataset dataset = generate_dataset(0, 0);
    Random random(seed);
    for (size_t d = 0; d < 800; ++d) {
      const uint32_t score = random.sample_index(5);
      std::vector<uint32_t> tokens;
      for (size_t i = 0; i < sentence_count; ++i) {
        tokens.insert(tokens.end(), {2 + random.sample_index(60), 2 + random.sample_index(60)});
        tokens.push_back(random.sample_uniform() < 0.1 + 0.2 * score ? good_id : bad_id);
      }
      dataset.add_review(tokens, score);
    }
    std::vector<uint8_t>& boundaries = dataset.corpus.boundaries;
    for (size_t i = 0; i < boundaries.size(); i += 3) boundaries[i] = sentence_boundary;
    return dataset;
  };
  const Forecaster forecaster = train_on(generate_reviews(1, 12)).forecaster;
  for (const size_t sentence_count : {1, 3, 12}) {
    const Dataset test_set = generate_reviews(2, sentence_count);
    const auto summary = summarize_forecast(forecast_dataset(forecaster, test_set).from_text[0]);
    double covered_count = 0;
    for (size_t d = 0; d < test_set.size(); ++d) {
      const int score = test_set.corpus.ratings[d][0];
      covered_count += score >= summary.lower_bounds[d] && score <= summary.upper_bounds[d];
    }
    CAPTURE(sentence_count);
    CHECK(covered_count / test_set.size() > 0.77);  // two standard errors below 0.8
  }
}

TEST_CASE("forecaster: of many ratings, each reads the ten that are most related to it") {
  constexpr size_t rating_count = 14;
  Dataset dataset = generate_dataset(1, 100);
  Ratings ratings{std::vector<int32_t>(rating_count, 4), {}};
  Random random(1);
  for (size_t d = 0; d < dataset.size(); ++d) {
    for (size_t j = 0; j < rating_count; ++j) {
      ratings.scores.push_back(j < 3 ? random.sample_index(5) : dataset.get_score(d, 0));
    }
  }
  dataset.corpus.ratings = ratings;
  const Forecaster forecaster = train_on(dataset).forecaster;
  CHECK(forecaster.ratings.back().related_ratings ==
        std::vector<uint32_t>{3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
  CHECK(compute_mse(forecast_dataset(forecaster, dataset).with_others[13], dataset, 13) < 0.05);
}
