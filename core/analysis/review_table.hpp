#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/mentions.hpp"
#include "core/corpus/corpus.hpp"
#include "core/stats/clustered_mean.hpp"

namespace tsam {

/// The mentions aggregated by review, which is the unit of every statistic.
struct ReviewTable {
  Texts topics;    // each review's distinct topics
  Texts opinions;  // each review's distinct complaints and praise, as opinion ids
  std::vector<uint32_t> word_counts;
  /// Reviews with equal ids are copies, and count once in every interval and test.
  std::vector<uint32_t> cluster_ids;
  /// False if the topics are classes made from the ratings, which cannot then explain them.
  bool supports_impact = true;

  size_t size() const { return topics.size(); }
  uint32_t get_topic_count() const { return topics.vocabulary_size; }
};

inline uint32_t get_complaint_id(uint32_t topic) { return 2 * topic; }
inline uint32_t get_praise_id(uint32_t topic) { return 2 * topic + 1; }
inline uint32_t get_opinion_topic(uint32_t opinion_id) { return opinion_id / 2; }

/// One rating of every review, on the user's scale.
struct RatingColumn {
  std::vector<double> values;  // NaN if not given
  RatingRange range;
};

/// A cluster is a duplicate group, unless it is a short text that many authors wrote, such as
/// "Great app".
ReviewTable build_review_table(const Mentions& mentions, uint32_t topic_count,
                               const std::vector<uint32_t>& word_counts,
                               const std::vector<uint32_t>& duplicate_group_ids);

/// Transposes `ReviewTable::topics` or `opinions`: row i lists the reviews that have id i.
Texts list_topic_reviews(const Texts& review_ids);

/// Throws InputError unless the arguments are consistent. Returns `review_indices` without
/// repeats, and with the members of each cluster consecutive.
std::vector<uint32_t> order_by_cluster(const ReviewTable& table, const RatingColumn& rating,
                                       std::span<const uint32_t> review_indices);

/// The moments of the ratings given in `ordered_reviews`, a result of `order_by_cluster`.
ClusteredMoments accumulate_ratings(const ReviewTable& table, const RatingColumn& rating,
                                    std::span<const uint32_t> ordered_reviews);

}  // namespace tsam
