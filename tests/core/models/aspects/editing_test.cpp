#include "core/models/aspects/editing.hpp"

#include <doctest/doctest.h>

#include "core/base/errors.hpp"

using namespace tsam;
using namespace tsam::aspects;

namespace {

/// `counts[k][v]` is n_kv. Each term belongs to the topic in `term_topics`, with weight 1.
AspectModel create_model(const std::vector<std::vector<float>>& counts,
                         const std::vector<int16_t>& term_topics) {
  AspectModel result;
  auto& [model, lexicon] = result;
  model.term_topics = Matrix::zeros(term_topics.size(), counts.size());
  model.topic_shares.resize(counts.size());
  float total = 0;
  for (size_t k = 0; k < counts.size(); ++k) {
    for (const float count : counts[k]) model.topic_shares[k] += count;
    for (size_t v = 0; v < term_topics.size(); ++v) {
      model.term_topics[v][k] = counts[k][v] / model.topic_shares[k];
    }
    total += model.topic_shares[k];
  }
  for (float& share : model.topic_shares) share /= total;
  lexicon.term_topics = term_topics;
  for (const int16_t topic : term_topics) lexicon.term_weights.push_back(topic >= 0);
  return result;
}

void check_equal(const AspectModel& actual, const AspectModel& expected) {
  CHECK(actual.lexicon.term_topics == expected.lexicon.term_topics);
  CHECK(actual.lexicon.term_weights == expected.lexicon.term_weights);
  REQUIRE(actual.model.get_topic_count() == expected.model.get_topic_count());
  for (size_t k = 0; k < expected.model.get_topic_count(); ++k) {
    CHECK(actual.model.topic_shares[k] == doctest::Approx(expected.model.topic_shares[k]));
    for (size_t v = 0; v < expected.model.term_topics.row_count; ++v) {
      CHECK(actual.model.term_topics[v][k] == doctest::Approx(expected.model.term_topics[v][k]));
    }
  }
}

AspectModel create_three_topics() {
  return create_model({{9, 4, 1, 1}, {1, 1, 6, 1}, {1, 1, 1, 20}}, {0, 0, 1, 2});
}

}  // namespace

TEST_CASE("merging topics equals summing their counts") {
  check_equal(merge_topics(create_three_topics(), {1, 0, 1}),
              create_model({{1, 1, 6, 1}, {10, 5, 2, 21}}, {1, 1, 0, 1}));
  CHECK_THROWS_AS(merge_topics(create_three_topics(), {0, 2, 2}), InputError);
  CHECK_THROWS_AS(merge_topics(create_three_topics(), {0, 1}), InputError);
}

TEST_CASE("excluding a term lowers its count to the minimum, in that topic only") {
  check_equal(exclude_terms(create_three_topics(), 0, {1, 2}),
              create_model({{9, 1, 1, 1}, {1, 1, 6, 1}, {1, 1, 1, 20}}, {0, -1, 1, 2}));
  CHECK_THROWS_AS(exclude_terms(create_three_topics(), 3, {}), InputError);
  CHECK_THROWS_AS(exclude_terms(create_three_topics(), 0, {4}), InputError);
}

TEST_CASE("a new topic takes any term from a found topic, and only keywords from a category") {
  const AspectModel previous = create_model({{5, 5, 1, 1, 1}, {1, 1, 5, 5, 1}}, {0, 0, 1, 1, -1});
  AspectModel refit =
      create_model({{1, 1, 1, 1, 5}, {5, 5, 5, 1, 1}, {1, 1, 1, 5, 1}}, {1, 1, 1, 2, 0});
  refit.lexicon.keywords = {{.offsets = {0, 1}, .word_ids = {1}, .vocabulary_size = 5}, {1}};
  const AspectModel result = retain_topics(previous, refit, {0, -1, 1}, 2);
  CHECK(result.lexicon.term_topics == std::vector<int16_t>{0, 1, 1, 2, -1});
  CHECK(result.model.term_topics[3][2] == doctest::Approx(5.0 / 9));
}
