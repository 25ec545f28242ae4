#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/review_table.hpp"
#include "core/stats/segmentation.hpp"
#include "core/stats/sparse_regression.hpp"

namespace tsam {

/// Regresses the ratings given in `ordered_reviews` on ln(1 + word count) and on an indicator for
/// each opinion id.
SparseRegression regress_on_opinions(const ReviewTable& table, const RatingColumn& rating,
                                     std::span<const uint32_t> ordered_reviews);

/// The points that `opinion_ids` add to the mean of `rated_count` ratings: the sum of each
/// coefficient times the fraction of reviews with that opinion. NaN if none is estimable.
Effect estimate_impact(const SparseRegression& regression, double rated_count,
                       std::initializer_list<uint32_t> opinion_ids);

struct TopicStatistics {
  uint32_t review_count = 0;     // reviews that mention the topic
  uint32_t complaint_count = 0;  // reviews with a complaint about it
  uint32_t praise_count = 0;
  MeanRating rating;        // of the reviews that mention it
  Effect complaint_impact;  // on the mean rating of the selection
  Effect praise_impact;
  Effect net_impact;
  Effect complaint_effect;  // on the rating of one review: the coefficient
  Effect praise_effect;
};

struct SelectionStatistics {
  uint32_t review_count = 0;
  MeanRating rating;
  std::vector<TopicStatistics> topics;
};

SelectionStatistics summarize_topics(const ReviewTable& table, const RatingColumn& rating,
                                     const std::vector<uint32_t>& review_indices);

/// The counts are numbers of reviews, for each topic.
struct SegmentCounts {
  uint32_t review_count = 0;
  MeanRating rating;
  std::vector<uint32_t> mention_counts;
  std::vector<uint32_t> complaint_counts;
  std::vector<uint32_t> praise_counts;
};

std::vector<SegmentCounts> summarize_segment_topics(const ReviewTable& table,
                                                    const RatingColumn& rating,
                                                    const Segments& segments);

/// The reviews of each segment, among `ordered_reviews` and in their order.
std::vector<std::vector<uint32_t>> split_by_segment(std::span<const uint32_t> ordered_reviews,
                                                    const Segments& segments);

}  // namespace tsam
