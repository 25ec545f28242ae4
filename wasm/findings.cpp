#include "core/analysis/findings.hpp"

#include "core/analysis/decomposition.hpp"
#include "core/analysis/impact.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(impact) {
  value_object<ReviewTable>("ReviewTable")
      .field("topics", &ReviewTable::topics)
      .field("opinions", &ReviewTable::opinions)
      .field("wordCounts", &ReviewTable::word_counts)
      .field("clusterIds", &ReviewTable::cluster_ids)
      .field("supportsImpact", &ReviewTable::supports_impact);

  value_object<RatingRange>("RatingRange")
      .field("min", &RatingRange::min)
      .field("max", &RatingRange::max);

  value_object<RatingColumn>("RatingColumn")
      .field("values", &RatingColumn::values)
      .field("range", &RatingColumn::range);

  value_object<MeanRating>("MeanRating")
      .field("mean", &MeanRating::mean)
      .field("low", &MeanRating::low)
      .field("high", &MeanRating::high)
      .field("count", &MeanRating::count);

  value_object<TopicStatistics>("TopicStatistics")
      .field("reviewCount", &TopicStatistics::review_count)
      .field("complaintCount", &TopicStatistics::complaint_count)
      .field("praiseCount", &TopicStatistics::praise_count)
      .field("rating", &TopicStatistics::rating)
      .field("complaintImpact", &TopicStatistics::complaint_impact)
      .field("praiseImpact", &TopicStatistics::praise_impact)
      .field("netImpact", &TopicStatistics::net_impact)
      .field("complaintEffect", &TopicStatistics::complaint_effect)
      .field("praiseEffect", &TopicStatistics::praise_effect);
  wasm::register_array<TopicStatistics>("TopicStatistics[]");

  value_object<SelectionStatistics>("SelectionStatistics")
      .field("reviewCount", &SelectionStatistics::review_count)
      .field("rating", &SelectionStatistics::rating)
      .field("topics", &SelectionStatistics::topics);

  value_object<SegmentCounts>("SegmentCounts")
      .field("reviewCount", &SegmentCounts::review_count)
      .field("rating", &SegmentCounts::rating)
      .field("mentionCounts", &SegmentCounts::mention_counts)
      .field("complaintCounts", &SegmentCounts::complaint_counts)
      .field("praiseCounts", &SegmentCounts::praise_counts);
  wasm::register_array<SegmentCounts>("SegmentCounts[]");

  value_object<TopicContribution>("TopicContribution")
      .field("complaintContribution", &TopicContribution::complaint_contribution)
      .field("praiseContribution", &TopicContribution::praise_contribution)
      .field("contribution", &TopicContribution::contribution);
  wasm::register_array<TopicContribution>("TopicContribution[]");

  value_object<Comparison>("Comparison")
      .field("first", &Comparison::first)
      .field("second", &Comparison::second)
      .field("difference", &Comparison::difference)
      .field("topics", &Comparison::topics)
      .field("remainder", &Comparison::remainder);

  function("buildReviewTable", &build_review_table);
  function("listTopicReviews", &list_topic_reviews);
  function("summarizeTopics", &summarize_topics);
  function("summarizeSegmentTopics", &summarize_segment_topics);
  function("compareReviews", &compare_reviews);
}

EMSCRIPTEN_BINDINGS(findings) {
  value_object<FindingScope>("FindingScope")
      .field("reviewIndices", &FindingScope::review_indices)
      .field("topicEligibility", &FindingScope::topic_eligibility)
      .field("groups", &FindingScope::groups)
      .field("periods", &FindingScope::periods)
      .field("levelDivisor", &FindingScope::level_divisor);

  value_object<TopicFinding>("TopicFinding")
      .field("topic", &TopicFinding::topic)
      .field("impact", &TopicFinding::impact);
  wasm::register_array<TopicFinding>("TopicFinding[]");

  value_object<RatingGap>("RatingGap")
      .field("first", &RatingGap::first)
      .field("second", &RatingGap::second)
      .field("difference", &RatingGap::difference)
      .field("topic", &RatingGap::topic)
      .field("contribution", &RatingGap::contribution);

  value_object<GroupFinding>("GroupFinding")
      .field("group", &GroupFinding::group)
      .field("gap", &GroupFinding::gap);
  wasm::register_array<GroupFinding>("GroupFinding[]");

  value_object<TrendFinding>("TrendFinding")
      .field("begin", &TrendFinding::begin)
      .field("change", &TrendFinding::change)
      .field("end", &TrendFinding::end)
      .field("gap", &TrendFinding::gap);
  wasm::register_array<TrendFinding>("TrendFinding[]");

  value_object<Findings>("Findings")
      .field("complaints", &Findings::complaints)
      .field("praise", &Findings::praise)
      .field("groups", &Findings::groups)
      .field("trends", &Findings::trends);

  function("findFindings", &find_findings);
}
