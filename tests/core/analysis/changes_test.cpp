#include "core/analysis/changes.hpp"

#include <doctest/doctest.h>

#include "core/analysis/new_themes.hpp"
#include "core/base/errors.hpp"
#include "core/stats/fisher.hpp"
#include "tests/core/support/opinions.hpp"

using namespace tsam;
using namespace tsam::testing;
using doctest::Approx;

namespace {

constexpr uint32_t earlier_count = 600;
constexpr uint32_t new_count = 100;
constexpr uint32_t topic_count = 8;
constexpr uint32_t term_count = 400;

Changes find_planted_changes(Random& random, double extra_complaint_rate) {
  OpinionSample sample{topic_count};
  add_planted_reviews(sample, earlier_count, random);
  add_planted_reviews(sample, new_count, random, extra_complaint_rate);
  return find_changes(sample.build_table(), sample.rating, earlier_count,
                      std::vector<uint8_t>(topic_count, 1));
}

/// Each review is one passage with no mention. A new review has `length_factor` times the terms,
/// and the first `theme_count` of them also have the last two terms, which no other review has.
ThemeInput generate_reviews(Random& random, uint32_t theme_count, uint32_t length_factor = 1) {
  ThemeInput input;
  input.passage_terms.vocabulary_size = term_count + 2;
  input.passage_topics.vocabulary_size = 1;
  input.known_term_flags.assign(term_count + 2, 1);
  input.first_new_review = earlier_count;
  for (uint32_t d = 0; d < earlier_count + new_count; ++d) {
    const bool is_new = d >= earlier_count;
    std::vector<uint32_t> terms(is_new ? 6 * length_factor : 6);
    for (uint32_t& term : terms) term = term_count * std::pow(random.sample_uniform(), 2);
    if (is_new && d < earlier_count + theme_count)
      terms.insert(terms.end(), {term_count, term_count + 1});
    input.passage_terms.add_review(terms);
    input.passage_topics.add_review({});
    input.passages.offsets.push_back(d + 1);
    input.passages.token_offsets.push_back(input.passage_terms.word_ids.size());
    input.cluster_ids.push_back(d);
  }
  return input;
}

}  // namespace

TEST_CASE("Fisher's exact test: the p-values of the tea-tasting experiment") {
  CHECK(compute_fisher_p_value({4, 4}, {0, 4}) == Approx(1.0 / 70));
  CHECK(compute_fisher_p_value({3, 4}, {1, 4}) == Approx(17.0 / 70));
  CHECK(compute_fisher_p_value({0, 4}, {4, 4}) == Approx(1));
  CHECK_THROWS_AS(compute_fisher_p_value({5, 4}, {0, 4}), InputError);
}

TEST_CASE("changes: planted complaints are the largest change, and lower the rating") {
  Random random(1);
  const Changes changes = find_planted_changes(random, 0.6);
  CHECK(changes.has_rating_changed);
  REQUIRE(changes.shares.size() == 1);
  CHECK(changes.shares[0].topic == 0);
  CHECK(changes.shares[0].polarity == -1);
}

TEST_CASE("changes: at most 5% of null splits have a claim") {
  Random random(2);
  uint32_t false_count = 0;
  for (uint32_t run = 0; run < 200; ++run) {
    const Changes changes = find_planted_changes(random, 0);
    false_count += changes.has_rating_changed || !changes.shares.empty() ? 1 : 0;
  }
  CHECK(false_count <= 10);
}

TEST_CASE("new themes: terms that occur together are one theme, with exactly their reviews") {
  Random random(3);
  ThemeInput input = generate_reviews(random, 8);
  const std::vector<Theme> themes = find_new_themes(input);
  REQUIRE(themes.size() == 1);
  CHECK(themes[0].terms == std::vector{term_count, term_count + 1});
  CHECK(themes[0].reviews == std::vector<uint32_t>{600, 601, 602, 603, 604, 605, 606, 607});
  CHECK(themes[0].earlier_count == 0);

  SUBCASE("copies of one review are not a theme") {
    std::fill_n(input.cluster_ids.begin() + earlier_count, 8, earlier_count);
    CHECK(find_new_themes(input).empty());
  }
  SUBCASE("in a passage with a mention, only a term that the model lacks is uncovered") {
    input.passage_topics.word_ids.assign(input.passages.size(), 0);
    input.passage_topics.offsets = input.passages.offsets;
    CHECK(find_new_themes(input).empty());
    std::fill(input.known_term_flags.begin() + term_count / 2, input.known_term_flags.end(), 0);
    CHECK(find_new_themes(input).size() == 1);
  }
}

TEST_CASE("new themes: at most 5% of null splits have one, even if the new reviews are longer") {
  Random random(4);
  uint32_t false_count = 0;
  for (uint32_t run = 0; run < 100; ++run)
    false_count += find_new_themes(generate_reviews(random, 0, 1 + run % 4)).empty() ? 0 : 1;
  CHECK(false_count <= 5);
}
