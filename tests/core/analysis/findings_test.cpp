#include "core/analysis/findings.hpp"

#include <doctest/doctest.h>

#include "core/stats/holm.hpp"
#include "tests/core/support/opinions.hpp"

using namespace tsam;
using namespace tsam::testing;

namespace {

/// Consecutive reviews share a segment. A `count` of 0 leaves every review out.
Segments create_blocks(uint32_t review_count, uint32_t count) {
  Segments segments{std::vector(review_count, Segments::none), count};
  for (uint32_t d = 0; count > 0 && d < review_count; ++d)
    segments.ids[d] = d * count / review_count;
  return segments;
}

FindingScope create_scope(const OpinionSample& sample, uint32_t group_count,
                          uint32_t period_count) {
  return {sample.list_reviews(), std::vector<uint8_t>(sample.topic_count, 1),
          create_blocks(sample.size(), group_count), create_blocks(sample.size(), period_count)};
}

/// The fraction of runs with a finding, when the ratings are skewed and independent of all else.
double measure_false_rate(uint32_t topic_count, uint32_t group_count, uint32_t period_count,
                          uint32_t copy_count = 0) {
  constexpr uint32_t run_count = 200;
  constexpr uint32_t review_count = 800;
  double false_count = 0;
  for (uint32_t seed = 0; seed < run_count; ++seed) {
    Random random(seed);
    OpinionSample sample{topic_count};
    add_planted_reviews(sample, review_count, random);
    for (double& value : sample.rating.values)
      value = 1 + random.sample_categorical(std::vector{0.12, 0.03, 0.05, 0.1, 0.7});
    FindingScope scope = create_scope(sample, group_count, period_count);
    const FindingScope original = scope;
    for (uint32_t copy = 0; copy < copy_count; ++copy) {
      sample.add_copies(review_count);
      scope.groups.ids.append_range(original.groups.ids);
      scope.periods.ids.append_range(original.periods.ids);
    }
    scope.review_indices = sample.list_reviews();
    const auto [complaints, praise, groups, trends] =
        find_findings(sample.build_table(), sample.rating, scope);
    false_count += complaints.size() + praise.size() + groups.size() + trends.size() > 0;
  }
  return false_count / run_count;
}

/// Four blocks of 300 reviews. Topic 0 has more complaints from block `first_worse_block` on.
OpinionSample create_decline(uint32_t first_worse_block) {
  Random random(1);
  OpinionSample sample{6};
  for (uint32_t block = 0; block < 4; ++block)
    add_planted_reviews(sample, 300, random, block >= first_worse_block ? 0.6 : 0);
  return sample;
}

}  // namespace

TEST_CASE("findings: Holm's procedure stops at the first p-value that fails") {
  CHECK(compute_holm_threshold({0.04, 0.01, NAN, 0.03, 0.005}, 0.05) == 0.025);
  CHECK(compute_holm_threshold({0.04, 0.02}, 0.05) == 0.05);
}

TEST_CASE("findings: the family-wise error rate is at most 5% on unrelated ratings") {
  CHECK(measure_false_rate(20, 0, 0) <= 0.05);
  CHECK(measure_false_rate(1, 50, 0) <= 0.05);
  CHECK(measure_false_rate(1, 0, 20) <= 0.05);
  CHECK(measure_false_rate(10, 10, 10, 2) <= 0.05);
}

TEST_CASE("findings: exactly the planted topics are found, unless they are ineligible") {
  const OpinionSample sample = create_decline(4);
  FindingScope scope = create_scope(sample, 4, 4);
  Findings findings = find_findings(sample.build_table(), sample.rating, scope);
  REQUIRE(findings.complaints.size() == 1);
  REQUIRE(findings.praise.size() == 1);
  CHECK(findings.complaints[0].topic == 0);
  CHECK(findings.praise[0].topic == 1);
  CHECK(findings.groups.empty());
  CHECK(findings.trends.empty());

  scope.topic_eligibility[0] = 0;
  findings = find_findings(sample.build_table(), sample.rating, scope);
  CHECK(findings.complaints.empty());
  CHECK(findings.praise.size() == 1);
}

TEST_CASE("findings: a lasting change is reported once, with its period and its topic") {
  const OpinionSample sample = create_decline(3);
  const auto trends =
      find_findings(sample.build_table(), sample.rating, create_scope(sample, 0, 4)).trends;
  REQUIRE(trends.size() == 1);
  CHECK(trends[0].change == 3);
  CHECK(trends[0].gap.difference.value < 0);
  CHECK(trends[0].gap.topic == 0);
}

TEST_CASE("findings: two groups give one claim, which names no ineligible topic") {
  const OpinionSample sample = create_decline(2);
  FindingScope scope = create_scope(sample, 2, 0);
  const auto groups = find_findings(sample.build_table(), sample.rating, scope).groups;
  REQUIRE(groups.size() == 1);
  CHECK(groups[0].gap.topic == 0);
  scope.topic_eligibility[0] = 0;
  CHECK(find_findings(sample.build_table(), sample.rating, scope).groups.at(0).gap.topic ==
        RatingGap::no_topic);
}

TEST_CASE("findings: a significant difference below the practical size is not reported") {
  for (const double difference : {0.05, 0.15}) {
    OpinionSample sample{1};
    for (int d = 0; d < 4000; ++d) sample.add_review(3 + 0.1 * (d % 2) + difference * (d >= 2000));
    CHECK(find_findings(sample.build_table(), sample.rating, create_scope(sample, 2, 0))
              .groups.size() == (difference > 0.1));
  }
}
