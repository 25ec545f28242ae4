#include "core/analysis/impact.hpp"

#include <doctest/doctest.h>

#include "core/analysis/decomposition.hpp"
#include "core/stats/least_squares.hpp"
#include "tests/core/support/opinions.hpp"

using namespace tsam;
using namespace tsam::testing;
using doctest::Approx;

namespace {

OpinionSample create_sample(uint32_t seed, uint32_t review_count = 400) {
  Random random(seed);
  OpinionSample sample{4};
  add_planted_reviews(sample, review_count, random);
  return sample;
}

SelectionStatistics summarize_all(const OpinionSample& sample) {
  return summarize_topics(sample.build_table(), sample.rating, sample.list_reviews());
}

}  // namespace

TEST_CASE("impact: counts are of distinct reviews, and means are of the ratings given") {
  OpinionSample sample{2};
  for (const int8_t polarity : {-1, -1, 1}) sample.add_mention(0, polarity);
  sample.add_review(2);
  sample.add_mention(0, 0);
  sample.add_review(5);
  sample.add_mention(0, -1);
  sample.add_mention(1, 1);
  sample.add_review(NAN);
  const auto [review_count, rating, topics] = summarize_all(sample);
  CHECK(review_count == 3);
  CHECK(topics[0].review_count == 3);
  CHECK(topics[0].complaint_count == 2);
  CHECK(topics[0].praise_count == 1);
  CHECK(topics[0].rating.mean == 3.5);
  CHECK(topics[0].rating.count == 2);
  CHECK(std::isnan(topics[0].net_impact.value));
  CHECK(std::isnan(topics[1].rating.mean));

  const auto segments =
      summarize_segment_topics(sample.build_table(), sample.rating, {{1, Segments::none, 1}, 2});
  CHECK(segments[0].review_count == 0);
  CHECK(segments[1].mention_counts == std::vector<uint32_t>{2, 1});
  CHECK(segments[1].complaint_counts == std::vector<uint32_t>{2, 0});
  CHECK(segments[1].praise_counts == std::vector<uint32_t>{1, 1});
  CHECK(segments[1].rating.mean == 2);
  CHECK_THROWS_AS(summarize_topics(sample.build_table(), sample.rating, {3}), InputError);
}

TEST_CASE("impact: a mean has Student's interval, which equal ratings do not collapse") {
  OpinionSample varied{1};
  OpinionSample equal{1};
  for (int d = 0; d < 10; ++d) {
    varied.add_review(1 + d % 5);
    equal.add_review(5);
  }
  CHECK(summarize_all(varied).rating.high == Approx(3 + 2.262157 * std::sqrt(20.0 / 9 / 10)));
  CHECK(summarize_all(equal).rating.low < 4.5);
  CHECK(summarize_all(equal).rating.high == 5);
}

TEST_CASE("impact: the coefficients and HC3 errors match the dense regression") {
  const OpinionSample sample = create_sample(1);
  const ReviewTable table = sample.build_table();
  Design design{std::vector(9, std::vector<double>(sample.size())),
                1,
                {std::vector<int32_t>(sample.size()), 1}};
  for (uint32_t d = 0; d < sample.size(); ++d) {
    design.columns[0][d] = std::log1p(sample.word_counts[d]);
    for (const uint32_t id : table.opinions[d]) design.columns[1 + id][d] = 1;
  }
  const auto expected = fit_least_squares(design, 1,
                                          [&](size_t, auto, std::span<double> values) {
                                            std::ranges::copy(sample.rating.values, values.begin());
                                          })
                            .outcomes[0]
                            .effects;
  const auto topics = summarize_all(sample).topics;
  for (uint32_t k = 0; k < 4; ++k) {
    const TopicStatistics& topic = topics[k];
    CHECK(topic.complaint_effect.value == Approx(expected[get_complaint_id(k)].value));
    CHECK(topic.praise_effect.value == Approx(expected[get_praise_id(k)].value));
    CHECK(topic.praise_impact.value ==
          Approx(topic.praise_effect.value * topic.praise_count / 400));
    CHECK(topic.net_impact.value ==
          Approx(topic.complaint_impact.value + topic.praise_impact.value));
  }
  // This indicator's reviews are the noisy ones, so its robust error exceeds the classical bound.
  CHECK(topics[0].complaint_effect.standard_error == Approx(expected[0].standard_error));
}

TEST_CASE("impact: the 95% intervals cover planted effects") {
  constexpr int run_count = 400;
  int complaint_hit_count = 0;
  int net_hit_count = 0;
  for (int seed = 0; seed < run_count; ++seed) {
    const auto topics = summarize_all(create_sample(seed)).topics;
    const auto covers = [](const Effect& effect, double expected) {
      return std::abs(effect.value - expected) <= effect.margin;
    };
    complaint_hit_count += covers(topics[0].complaint_impact,
                                  planted_complaint_effect * topics[0].complaint_count / 400);
    net_hit_count +=
        covers(topics[1].net_impact, planted_praise_effect * topics[1].praise_count / 400);
  }
  for (const int hit_count : {complaint_hit_count, net_hit_count}) {
    CHECK(hit_count >= 0.92 * run_count);
    CHECK(hit_count <= 0.99 * run_count);
  }
}

TEST_CASE("impact: copies of every review change no estimate and no interval") {
  OpinionSample sample = create_sample(2);
  const auto expected = summarize_all(sample).topics;
  for (int copy = 0; copy < 3; ++copy) sample.add_copies(400);
  const auto topics = summarize_all(sample).topics;
  for (uint32_t k = 0; k < 4; ++k) {
    CHECK(topics[k].rating.low == Approx(expected[k].rating.low));
    CHECK(topics[k].net_impact.value == Approx(expected[k].net_impact.value));
    CHECK(topics[k].net_impact.margin == Approx(expected[k].net_impact.margin));
  }
}

TEST_CASE("impact: a short text that many wrote is not one cluster") {
  OpinionSample sample{1};
  sample.add_review(5, 2);
  for (int copy = 0; copy < 20; ++copy) sample.add_copies(1);
  CHECK(sample.build_table().cluster_ids == sample.list_reviews());
}

TEST_CASE("impact: an opinion that every selected review has gets no figure") {
  const OpinionSample sample = create_sample(3, 2000);
  const ReviewTable table = sample.build_table();
  const Texts reviews = list_topic_reviews(table.opinions);
  const auto selection = reviews[get_complaint_id(0)];
  const auto topics =
      summarize_topics(table, sample.rating, {selection.begin(), selection.end()}).topics;
  CHECK(topics[0].complaint_count == selection.size());
  CHECK(std::isnan(topics[0].complaint_impact.value));
  CHECK(std::abs(topics[1].praise_effect.value - planted_praise_effect) <
        2 * topics[1].praise_effect.margin);
}

TEST_CASE("decomposition: the parts sum to the difference, and cover the planted cause") {
  constexpr int run_count = 200;
  // The complaint rate rises from 0.2 to 1 − 0.8 · 0.5.
  constexpr double expected = 0.4 * planted_complaint_effect;
  int hit_count = 0;
  for (int seed = 0; seed < run_count; ++seed) {
    Random random(seed);
    OpinionSample sample{4};
    add_planted_reviews(sample, 200, random, 0.5);
    add_planted_reviews(sample, 300, random);
    const Comparison comparison = compare_reviews(
        sample.build_table(), sample.rating, sample.list_reviews(0, 200), sample.list_reviews(200));
    double total = comparison.remainder;
    for (const auto& topic : comparison.topics)
      total += topic.complaint_contribution + topic.praise_contribution;
    REQUIRE(total == Approx(comparison.first.mean - comparison.second.mean));
    const Effect& contribution = comparison.topics[0].contribution;
    hit_count += std::abs(contribution.value - expected) <= contribution.margin;
  }
  CHECK(hit_count >= 0.91 * run_count);
  CHECK(hit_count < run_count);
}
