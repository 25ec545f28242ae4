#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "core/corpus/duplicates.hpp"
#include "core/prediction/polarity.hpp"
#include "core/prediction/pruning.hpp"
#include "core/prediction/sentiment_training.hpp"

using namespace tsam;
using Ids = std::vector<uint32_t>;

namespace {

constexpr uint32_t good_id = 0;
constexpr uint32_t bad_id = 1;
constexpr uint32_t not_id = 2;
constexpr uint32_t first_filler_id = 3;
constexpr uint32_t filler_count = 40;
constexpr int16_t max_score = 4;

struct Dataset {
  Corpus corpus;
  Passages passages;
  std::vector<std::string> token_strings{"good", "bad", "not"};
  std::vector<int8_t> expected_polarities;

  Dataset() {
    for (uint32_t i = 0; i < filler_count; ++i) token_strings.push_back(std::to_string(i));
    corpus.surface_tokens.vocabulary_size = token_strings.size();
    corpus.ratings.max_scores = {max_score};
  }

  /// "not" negates the next token.
  void add_review(const std::vector<Ids>& sentences, int16_t score = Ratings::missing) {
    Ids tokens;
    for (const Ids& sentence : sentences) {
      for (size_t i = 0; i < sentence.size(); ++i) {
        corpus.boundaries.push_back(i == 0 ? sentence_boundary : 0);
        const bool is_negated = i > 0 && sentence[i - 1] == not_id;
        corpus.negation_flags.push_back(sentence[i] == not_id ? 2 : is_negated);
      }
      tokens.append_range(sentence);
      passages.token_offsets.push_back(corpus.boundaries.size());
    }
    corpus.surface_tokens.add_review(tokens);
    passages.offsets.push_back(passages.size());
    corpus.ratings.scores.push_back(score);
  }

  SentimentFit train_model() const {
    return train_sentiment(corpus, token_strings, passages,
                           find_duplicate_groups(corpus.surface_tokens));
  }

  std::vector<float> score_with(const SentimentModel& model) const {
    return score_passages(model, corpus, token_strings, passages);
  }
};

/// Each review has four opinions and one statement of fact, and its score counts the positive ones.
/// With `copy_count` 2, review 2d + 1 repeats review 2d.
Dataset generate_dataset(uint32_t seed, size_t review_count, int copy_count = 1) {
  Dataset dataset;
  Random random(seed);
  const auto sample_filler = [&] { return first_filler_id + random.sample_index(filler_count); };
  for (size_t d = 0; d < review_count; ++d) {
    std::vector<Ids> sentences{{sample_filler(), sample_filler(), sample_filler()}};
    std::vector<int8_t> polarities{0};
    int16_t score = 0;
    for (int i = 0; i < max_score; ++i) {
      const bool is_positive = random.sample_index(2) == 1;
      sentences.push_back({sample_filler(), sample_filler(), is_positive ? good_id : bad_id});
      polarities.push_back(is_positive ? 1 : -1);
      score += is_positive;
    }
    for (int copy = 0; copy < copy_count; ++copy) {
      dataset.add_review(sentences, score);
      dataset.expected_polarities.append_range(polarities);
    }
  }
  return dataset;
}

void check_polarities(const Dataset& dataset, const std::vector<float>& sentiments) {
  REQUIRE(sentiments.size() == dataset.passages.size());
  CHECK(std::ranges::all_of(sentiments, [](float value) { return std::abs(value) <= 1; }));
  for (const int polarity : {-1, 0, 1}) {
    double match_count = 0;
    for (size_t p = 0; p < sentiments.size(); ++p) {
      match_count += dataset.expected_polarities[p] == polarity &&
                     classify_polarity(sentiments[p]) == polarity;
    }
    CAPTURE(polarity);
    CHECK(match_count / std::ranges::count(dataset.expected_polarities, polarity) > 0.85);
  }
}

}  // namespace

TEST_CASE("sentiment: planted complaints, praise and facts are told apart, in new reviews too") {
  const Dataset dataset = generate_dataset(1, 1500);
  const SentimentFit fit = dataset.train_model();
  CHECK(fit.skill.review_count == 1500);
  CHECK(fit.skill.correlation > 0.9);
  check_polarities(dataset, fit.sentiments);
  const Dataset new_reviews = generate_dataset(2, 200);
  check_polarities(new_reviews, new_reviews.score_with(fit.model));
}

TEST_CASE("sentiment: a review's rating changes neither its sentiment nor its duplicate's") {
  Dataset dataset = generate_dataset(1, 100, 2);
  const std::vector<float> before = dataset.train_model().sentiments;
  dataset.corpus.ratings.scores[0] = dataset.corpus.ratings.scores[0] < 2 ? max_score : 0;
  const std::vector<float> after = dataset.train_model().sentiments;
  for (size_t p = 0; p < dataset.passages.offsets[2]; ++p) CHECK(before[p] == after[p]);
  CHECK(before != after);
}

TEST_CASE("sentiment: shuffled ratings give none, with or without duplicates") {
  int predictive_count = 0;
  for (uint32_t seed = 0; seed < 100; ++seed) {
    const int copy_count = 1 + seed % 2;
    Dataset dataset = generate_dataset(seed, 60, copy_count);
    dataset.corpus.ratings = generate_dataset(1000 + seed, 60, copy_count).corpus.ratings;
    const SentimentFit fit = dataset.train_model();
    predictive_count += fit.skill.is_predictive;
    CHECK(fit.sentiments.empty() == !fit.skill.is_predictive);
  }
  CHECK(predictive_count <= 2);  // the expected count is at most 0.5
}

TEST_CASE("sentiment: too few distinct texts, constant ratings or no ratings give none") {
  CHECK(generate_dataset(1, 20, 2).train_model().skill.review_count == 20);
  CHECK_FALSE(generate_dataset(1, 20, 2).train_model().skill.is_predictive);
  Dataset dataset = generate_dataset(1, 100);
  std::ranges::fill(dataset.corpus.ratings.scores, 3);
  CHECK_FALSE(dataset.train_model().skill.is_predictive);
  dataset.corpus.ratings = {};
  CHECK(dataset.train_model().skill.review_count == 0);
  CHECK(Dataset().train_model().sentiments.empty());
}

TEST_CASE("sentiment: negation reverses a word, and a review is scored alike alone") {
  const SentimentModel model = generate_dataset(1, 400).train_model().model;
  Dataset dataset;
  dataset.add_review({{not_id, good_id}});
  const std::vector<float> alone = dataset.score_with(model);
  dataset.add_review({});
  dataset.add_review({{not_id, bad_id}});
  const std::vector<float> sentiments = dataset.score_with(model);
  CHECK(classify_polarity(sentiments[0]) == -1);
  CHECK(classify_polarity(sentiments[1]) == 1);
  CHECK(sentiments[0] == alone[0]);
}

TEST_CASE("sentiment: pruning keeps a word of five duplicate groups, but not of four") {
  for (const uint32_t group_count : {4, 5}) {
    CAPTURE(group_count);
    Dataset dataset = generate_dataset(1, 200);
    const uint32_t name_id = dataset.corpus.surface_tokens.vocabulary_size++;
    dataset.token_strings.emplace_back("okonkwo");
    for (uint32_t copy = 0; copy < 12; ++copy) {
      dataset.add_review({{first_filler_id + copy % group_count, name_id}}, 0);
    }
    const SentimentModel model = dataset.train_model().model;
    const ReviewOrigins origins{
        find_duplicate_groups(dataset.corpus.surface_tokens),
        std::vector(dataset.corpus.ratings.scores.size(), ReviewOrigins::unknown_author)};
    const SentimentModel pruned = prune_sentiment_model(
        model, dataset.corpus, dataset.token_strings, dataset.passages, origins);
    dataset.add_review({{name_id}});
    CHECK(dataset.score_with(model).back() < 0);
    const float sentiment = dataset.score_with(pruned).back();
    CHECK((group_count == 5 ? sentiment < 0 : sentiment == 0));
  }
}

TEST_CASE("sentiment: inconsistent inputs are rejected") {
  Dataset dataset = generate_dataset(1, 100);
  SentimentModel model = dataset.train_model().model;
  model.coefficients.pop_back();
  CHECK_THROWS_AS(dataset.score_with(model), InputError);
  ++dataset.passages.offsets[1];
  CHECK_THROWS_AS(dataset.train_model(), InputError);
}
