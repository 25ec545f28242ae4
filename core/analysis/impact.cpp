#include "core/analysis/impact.hpp"

#include <cmath>
#include <ranges>

namespace tsam {
namespace {

SegmentCounts count_mentions(const ReviewTable& table, const RatingColumn& rating,
                             std::span<const uint32_t> ordered_reviews) {
  const std::vector<uint32_t> zeros(table.get_topic_count());
  SegmentCounts counts{
      static_cast<uint32_t>(ordered_reviews.size()),
      estimate_mean(accumulate_ratings(table, rating, ordered_reviews), rating.range), zeros, zeros,
      zeros};
  for (const uint32_t d : ordered_reviews) {
    for (const uint32_t k : table.topics[d]) ++counts.mention_counts[k];
    for (const uint32_t id : table.opinions[d]) {
      const uint32_t k = get_opinion_topic(id);
      ++(id == get_complaint_id(k) ? counts.complaint_counts : counts.praise_counts)[k];
    }
  }
  return counts;
}

Effect estimate_coefficient(const SparseRegression& regression, uint32_t opinion_id) {
  std::vector<WeightedIndicator> terms;
  if (regression.is_estimable(opinion_id)) terms.push_back({opinion_id, 1});
  return regression.estimate_sum(terms);
}

}  // namespace

SparseRegression regress_on_opinions(const ReviewTable& table, const RatingColumn& rating,
                                     std::span<const uint32_t> ordered_reviews) {
  std::vector<SparseRow> rows;
  for (const uint32_t d : ordered_reviews) {
    if (std::isnan(rating.values[d])) continue;
    const auto opinions = table.supports_impact ? table.opinions[d] : std::span<const uint32_t>();
    rows.push_back(
        {rating.values[d], std::log1p(table.word_counts[d]), opinions, table.cluster_ids[d]});
  }
  return {rows, table.opinions.vocabulary_size};
}

Effect estimate_impact(const SparseRegression& regression, double rated_count,
                       std::initializer_list<uint32_t> opinion_ids) {
  std::vector<WeightedIndicator> terms;
  for (const uint32_t id : opinion_ids) {
    if (regression.is_estimable(id)) terms.push_back({id, regression.get_count(id) / rated_count});
  }
  return regression.estimate_sum(terms);
}

SelectionStatistics summarize_topics(const ReviewTable& table, const RatingColumn& rating,
                                     const std::vector<uint32_t>& review_indices) {
  const std::vector<uint32_t> reviews = order_by_cluster(table, rating, review_indices);
  std::vector<ClusteredMoments> topic_ratings(table.get_topic_count());
  for (const uint32_t d : reviews) {
    if (std::isnan(rating.values[d])) continue;
    for (const uint32_t k : table.topics[d])
      topic_ratings[k].add(table.cluster_ids[d], rating.values[d]);
  }
  const SegmentCounts counts = count_mentions(table, rating, reviews);
  const SparseRegression regression = regress_on_opinions(table, rating, reviews);
  SelectionStatistics statistics{counts.review_count, counts.rating, {}};
  for (uint32_t k = 0; k < table.get_topic_count(); ++k) {
    const uint32_t complaint = get_complaint_id(k);
    const uint32_t praise = get_praise_id(k);
    statistics.topics.push_back({
        .review_count = counts.mention_counts[k],
        .complaint_count = counts.complaint_counts[k],
        .praise_count = counts.praise_counts[k],
        .rating = estimate_mean(topic_ratings[k], rating.range),
        .complaint_impact = estimate_impact(regression, counts.rating.count, {complaint}),
        .praise_impact = estimate_impact(regression, counts.rating.count, {praise}),
        .net_impact = estimate_impact(regression, counts.rating.count, {complaint, praise}),
        .complaint_effect = estimate_coefficient(regression, complaint),
        .praise_effect = estimate_coefficient(regression, praise),
    });
  }
  return statistics;
}

std::vector<SegmentCounts> summarize_segment_topics(const ReviewTable& table,
                                                    const RatingColumn& rating,
                                                    const Segments& segments) {
  validate(segments, table.size());
  const auto all_reviews =
      std::views::iota(0u, static_cast<uint32_t>(table.size())) | std::ranges::to<std::vector>();
  std::vector<SegmentCounts> counts;
  for (const auto& reviews :
       split_by_segment(order_by_cluster(table, rating, all_reviews), segments)) {
    counts.push_back(count_mentions(table, rating, reviews));
  }
  return counts;
}

std::vector<std::vector<uint32_t>> split_by_segment(std::span<const uint32_t> ordered_reviews,
                                                    const Segments& segments) {
  std::vector<std::vector<uint32_t>> members(segments.count);
  for (const uint32_t d : ordered_reviews) {
    if (segments.ids[d] != Segments::none) members[segments.ids[d]].push_back(d);
  }
  return members;
}

}  // namespace tsam
