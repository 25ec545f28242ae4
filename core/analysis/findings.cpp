#include "core/analysis/findings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <utility>

#include "core/analysis/decomposition.hpp"
#include "core/analysis/impact.hpp"
#include "core/base/errors.hpp"
#include "core/stats/holm.hpp"

namespace tsam {
namespace {

constexpr double family_wise_level = 0.05;
// The smallest practical sizes, as fractions of the scale: 0.02 and 0.1 on a scale of 1 to 5.
constexpr double min_impact = 0.005;
constexpr double min_difference = 0.025;
/// A set with fewer effective ratings is not tested.
constexpr double min_rating_count = 10;
/// The fraction of a difference that a topic must contribute to be named with it.
constexpr double min_contribution = 0.15;
constexpr size_t max_group_count_per_sign = 5;
constexpr size_t max_trend_count = 3;

/// A tested claim. It holds if `p_value` is significant and `size` is at least 1.
template <class Finding>
struct Claim {
  Finding finding;
  double p_value = NAN;
  double size = 0;      // in the claimed direction, as a multiple of the smallest practical size
  double priority = 0;  // the highest is listed first
};

template <class Finding>
using Claims = std::vector<Claim<Finding>>;

template <class Finding>
Claims<Finding> select_true_claims(Claims<Finding> claims, double threshold) {
  std::erase_if(claims, [&](const auto& claim) {
    const bool is_true = claim.p_value < threshold && claim.size >= 1;
    return !is_true;
  });
  std::ranges::stable_sort(claims, std::greater{}, &Claim<Finding>::priority);
  return claims;
}

class FindingSearch {
 public:
  FindingSearch(const ReviewTable& table, const RatingColumn& rating, const FindingScope& scope)
      : table_(table),
        rating_(rating),
        scope_(scope),
        reviews_(order_by_cluster(table, rating, scope.review_indices)),
        ratings_(accumulate_ratings(table, rating, reviews_)),
        regression_(regress_on_opinions(table, rating, reviews_)) {}

  Findings run() const {
    const auto complaints = test_topics(get_complaint_id, -1);
    const auto praise = test_topics(get_praise_id, 1);
    const auto groups = test_groups();
    const auto trends = test_trends();
    std::vector<double> p_values;
    const auto append_p_values = [&](const auto&... lists) {
      (std::ranges::for_each(lists, [&](const auto& claim) { p_values.push_back(claim.p_value); }),
       ...);
    };
    append_p_values(complaints, praise, groups, trends);
    const double threshold =
        compute_holm_threshold(std::move(p_values), family_wise_level / scope_.level_divisor);

    Findings findings;
    for (const auto& claim : select_true_claims(complaints, threshold))
      findings.complaints.push_back(claim.finding);
    for (const auto& claim : select_true_claims(praise, threshold))
      findings.praise.push_back(claim.finding);
    findings.groups = explain_groups(select_true_claims(groups, threshold));
    findings.trends = explain_trends(select_true_claims(trends, threshold));
    return findings;
  }

 private:
  double get_scale_width() const { return rating_.range.max - rating_.range.min; }

  template <class Predicate>
  std::vector<uint32_t> filter_reviews(const Predicate& is_included) const {
    return reviews_ | std::views::filter(is_included) | std::ranges::to<std::vector>();
  }

  std::vector<uint32_t> select_periods(int64_t begin, int64_t end) const {
    return filter_reviews(
        [&](uint32_t d) { return scope_.periods.ids[d] >= begin && scope_.periods.ids[d] < end; });
  }

  Claims<TopicFinding> test_topics(uint32_t (*get_opinion_id)(uint32_t), double sign) const {
    Claims<TopicFinding> claims;
    for (uint32_t k = 0; k < table_.get_topic_count(); ++k) {
      if (!scope_.topic_eligibility[k]) continue;
      const Effect impact =
          estimate_impact(regression_, ratings_.size.get_count(), {get_opinion_id(k)});
      const double size = sign * impact.value / (min_impact * get_scale_width());
      // The claim has a direction, so its test is one-sided. Its interval must still exclude 0.
      const bool excludes_zero = sign * impact.value > impact.margin;
      const double p_value = size > 0 ? impact.p_value / 2 : 1 - impact.p_value / 2;
      claims.push_back({{k, impact}, p_value, excludes_zero ? size : 0, size});
    }
    return claims;
  }

  /// The priority is the least difference that the confidence interval allows.
  template <class Finding>
  Claim<Finding> test_difference(Finding finding, const ClusteredMoments& first,
                                 const ClusteredMoments& second) const {
    if (std::min(first.size.get_effective_count(), second.size.get_effective_count()) <
        min_rating_count) {
      return {finding};
    }
    const Effect difference = estimate_difference(first, second, rating_.range);
    finding.gap.difference = difference;
    return {finding, std::max(difference.p_value, compute_pooled_p_value(first, second)),
            std::abs(difference.value) / (min_difference * get_scale_width()),
            std::abs(difference.value) - difference.margin};
  }

  Claims<GroupFinding> test_groups() const {
    Claims<GroupFinding> claims;
    const auto members = split_by_segment(reviews_, scope_.groups);
    double tested_count = 0;
    for (uint32_t g = 0; g < members.size(); ++g) {
      const ClusteredMoments group = accumulate_ratings(table_, rating_, members[g]);
      const ClusteredMoments rest = ratings_.exclude(group);
      if (group.size.get_count() == 0) continue;
      // The second of two groups that hold every rating would repeat the claim of the first.
      if (claims.size() == 1 && rest.size.get_count() == tested_count) break;
      tested_count = group.size.get_count();
      claims.push_back(test_difference(GroupFinding{g, {}}, group, rest));
    }
    return claims;
  }

  /// The priority is the t statistic, whose maximum over the boundaries estimates the change point.
  Claims<TrendFinding> test_trends() const {
    Claims<TrendFinding> claims;
    const auto test = [&](uint32_t begin, uint32_t change, uint32_t end) {
      auto claim =
          test_difference(TrendFinding{begin, change, end, {}},
                          accumulate_ratings(table_, rating_, select_periods(change, end)),
                          accumulate_ratings(table_, rating_, select_periods(begin, change)));
      const Effect& difference = claim.finding.gap.difference;
      claim.priority = std::abs(difference.value) / difference.standard_error;
      claims.push_back(claim);
    };
    const uint32_t period_count = scope_.periods.count;
    for (uint32_t change = 1; change < period_count; ++change) {
      test(0, change, period_count);
      if (period_count > 2) test(change - 1, change, change + 1);
    }
    return claims;
  }

  std::vector<GroupFinding> explain_groups(const Claims<GroupFinding>& claims) const {
    std::vector<GroupFinding> findings;
    for (const auto& claim : claims) {
      const auto has_same_sign = [&](const GroupFinding& other) {
        return other.gap.difference.value * claim.finding.gap.difference.value > 0;
      };
      if (std::cmp_equal(std::ranges::count_if(findings, has_same_sign), max_group_count_per_sign))
        continue;
      const uint32_t g = claim.finding.group;
      const auto is_member = [&](uint32_t d) { return std::cmp_equal(scope_.groups.ids[d], g); };
      findings.push_back(
          {g, explain(decompose_difference(table_, rating_, filter_reviews(is_member),
                                           filter_reviews(std::not_fn(is_member)), regression_))});
    }
    return findings;
  }

  /// One lasting change makes the claims at all nearby boundaries true, so only the strongest of
  /// those that span every period is listed, and each boundary once.
  std::vector<TrendFinding> explain_trends(const Claims<TrendFinding>& claims) const {
    const auto spans_all_periods = [&](const TrendFinding& trend) {
      return trend.end - trend.begin == scope_.periods.count;
    };
    std::vector<TrendFinding> findings;
    for (const auto& claim : claims) {
      TrendFinding trend = claim.finding;
      const auto is_repeated = [&](const TrendFinding& other) {
        return other.change == trend.change ||
               (spans_all_periods(other) && spans_all_periods(trend));
      };
      if (std::ranges::any_of(findings, is_repeated)) continue;
      trend.gap = explain(compare_reviews(table_, rating_, select_periods(trend.change, trend.end),
                                          select_periods(trend.begin, trend.change)));
      findings.push_back(trend);
      if (findings.size() == max_trend_count) break;
    }
    return findings;
  }

  /// Names the eligible topic that contributes the most, if it survives Bonferroni's correction.
  RatingGap explain(const Comparison& comparison) const {
    RatingGap gap{comparison.first, comparison.second, comparison.difference};
    double max_fraction = min_contribution;
    for (uint32_t k = 0; k < table_.get_topic_count(); ++k) {
      const Effect& contribution = comparison.topics[k].contribution;
      const double fraction = contribution.value / gap.difference.value;
      if (!scope_.topic_eligibility[k] || fraction < max_fraction) continue;
      max_fraction = fraction;
      const bool is_significant =
          contribution.p_value < family_wise_level / table_.get_topic_count();
      gap.topic = is_significant ? static_cast<int32_t>(k) : RatingGap::no_topic;
      gap.contribution = is_significant ? contribution.value : 0;
    }
    return gap;
  }

  const ReviewTable& table_;
  const RatingColumn& rating_;
  const FindingScope& scope_;
  std::vector<uint32_t> reviews_;
  ClusteredMoments ratings_;
  SparseRegression regression_;
};

}  // namespace

Findings find_findings(const ReviewTable& table, const RatingColumn& rating,
                       const FindingScope& scope) {
  validate(scope.groups, table.size());
  validate(scope.periods, table.size());
  require(scope.topic_eligibility.size() == table.get_topic_count(),
          "scope.topic_eligibility has {} entries; expected {}, one per topic",
          scope.topic_eligibility.size(), table.get_topic_count());
  require(scope.level_divisor > 0, "scope.level_divisor is 0; expected at least 1");
  return FindingSearch(table, rating, scope).run();
}

}  // namespace tsam
