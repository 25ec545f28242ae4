#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/review_table.hpp"
#include "core/stats/segmentation.hpp"

namespace tsam {

/// The family of claims to test about one rating.
struct FindingScope {
  std::vector<uint32_t> review_indices;
  std::vector<uint8_t> topic_eligibility;  // per topic; 0 keeps it out of every finding
  Segments groups;
  Segments periods;  // in chronological order
  /// Divides the family-wise error rate of 5%, which a file's ratings share.
  uint32_t level_divisor = 1;
};

/// A topic whose complaints lower, or whose praise raises, the mean rating.
struct TopicFinding {
  uint32_t topic = 0;
  Effect impact;
};

/// A difference in mean rating between two sets of reviews.
struct RatingGap {
  static constexpr int32_t no_topic = -1;

  MeanRating first;
  MeanRating second;
  Effect difference;         // first − second
  int32_t topic = no_topic;  // the topic with the largest contribution, if that is significant
  double contribution = 0;   // of that topic
};

struct GroupFinding {
  uint32_t group = 0;
  RatingGap gap;  // the group, then all other reviews
};

/// Periods [`begin`, `change`) differ from periods [`change`, `end`).
struct TrendFinding {
  uint32_t begin = 0;
  uint32_t change = 0;
  uint32_t end = 0;
  RatingGap gap;  // after, then before
};

/// Each list has the most important first.
struct Findings {
  std::vector<TopicFinding> complaints;
  std::vector<TopicFinding> praise;
  std::vector<GroupFinding> groups;  // at most five above the rest, and five below
  std::vector<TrendFinding> trends;  // at most three
};

/// Tests every claim in `scope`, and returns those that survive Holm's correction and are large
/// enough to matter. The claims are: each topic's complaints and praise; each group against the
/// rest; and at each boundary between periods, all before against all after, and the two adjacent
/// periods.
Findings find_findings(const ReviewTable& table, const RatingColumn& rating,
                       const FindingScope& scope);

}  // namespace tsam
