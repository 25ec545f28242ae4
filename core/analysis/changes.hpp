#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/review_table.hpp"

namespace tsam {

/// A change in the fraction of reviews that have a topic's complaints, praise or any mention.
struct ShareChange {
  uint32_t topic = 0;
  int32_t polarity = 0;  // −1 for complaints, 1 for praise, 0 for any mention
  uint32_t new_count = 0;
  uint32_t earlier_count = 0;
};

struct Changes {
  bool has_rating_changed = false;
  std::vector<ShareChange> shares;  // the largest change first
};

/// Tests the reviews from `first_new_review` on against the earlier ones, and returns the claims
/// that survive Holm's correction and are large enough to matter. The claims are: the mean rating;
/// and for each eligible topic its shares of complaints and of praise, or its share of mentions if
/// `table` has no opinions.
Changes find_changes(const ReviewTable& table, const RatingColumn& rating,
                     uint32_t first_new_review, const std::vector<uint8_t>& topic_eligibility);

/// The first review of each cluster, in file order. Throws InputError unless `first_new_review`
/// leaves a review on each side.
std::vector<uint32_t> select_distinct_reviews(const std::vector<uint32_t>& cluster_ids,
                                              uint32_t first_new_review);

}  // namespace tsam
