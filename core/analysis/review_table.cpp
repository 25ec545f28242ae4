#include "core/analysis/review_table.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

constexpr uint32_t max_stock_phrase_word_count = 7;
constexpr uint32_t min_stock_phrase_copy_count = 11;

/// Moves the distinct values of `ids` to a new row of `texts`.
void flush_distinct(std::vector<uint32_t>& ids, Texts& texts) {
  std::ranges::sort(ids);
  texts.add_review({ids.begin(), std::ranges::unique(ids).begin()});
  ids.clear();
}

std::vector<uint32_t> assign_clusters(const std::vector<uint32_t>& word_counts,
                                      const std::vector<uint32_t>& duplicate_group_ids) {
  const size_t review_count = word_counts.size();
  require(duplicate_group_ids.size() == review_count,
          "duplicate_group_ids has {} entries; expected {}, one per review",
          duplicate_group_ids.size(), review_count);
  std::vector<uint32_t> group_sizes(review_count);
  for (const uint32_t id : duplicate_group_ids) {
    require(id < review_count, "duplicate_group_ids has {}; expected less than {}", id,
            review_count);
    ++group_sizes[id];
  }
  std::vector<uint32_t> cluster_ids = duplicate_group_ids;
  for (uint32_t d = 0; d < review_count; ++d) {
    const uint32_t first_copy = duplicate_group_ids[d];
    if (word_counts[first_copy] <= max_stock_phrase_word_count &&
        group_sizes[first_copy] >= min_stock_phrase_copy_count) {
      cluster_ids[d] = d;
    }
  }
  return cluster_ids;
}

}  // namespace

ReviewTable build_review_table(const Mentions& mentions, uint32_t topic_count,
                               const std::vector<uint32_t>& word_counts,
                               const std::vector<uint32_t>& duplicate_group_ids) {
  require(
      mentions.topics.size() == mentions.size() && mentions.polarities.size() == mentions.size(),
      "mentions has {} topics and {} polarities; expected {} of each", mentions.topics.size(),
      mentions.polarities.size(), mentions.size());
  ReviewTable table{{}, {}, word_counts, assign_clusters(word_counts, duplicate_group_ids)};
  table.topics.vocabulary_size = topic_count;
  table.opinions.vocabulary_size = 2 * topic_count;
  std::vector<uint32_t> topics;
  std::vector<uint32_t> opinions;
  size_t m = 0;
  for (uint32_t d = 0; d < word_counts.size(); ++d) {
    for (; m < mentions.size() && mentions.reviews[m] == d; ++m) {
      const uint32_t k = mentions.topics[m];
      topics.push_back(k);
      if (mentions.polarities[m] == Mentions::complaint) opinions.push_back(get_complaint_id(k));
      if (mentions.polarities[m] == Mentions::praise) opinions.push_back(get_praise_id(k));
    }
    flush_distinct(topics, table.topics);
    flush_distinct(opinions, table.opinions);
  }
  require(m == mentions.size(),
          "mentions.reviews[{}] is invalid; expected ascending indices below {}", m,
          word_counts.size());
  validate(table.topics);
  return table;
}

Texts list_topic_reviews(const Texts& review_ids) {
  validate(review_ids);
  std::vector<std::vector<uint32_t>> lists(review_ids.vocabulary_size);
  for (uint32_t d = 0; d < review_ids.size(); ++d) {
    for (const uint32_t id : review_ids[d]) lists[id].push_back(d);
  }
  Texts reviews;
  reviews.vocabulary_size = review_ids.size();
  for (const auto& list : lists) reviews.add_review(list);
  return reviews;
}

std::vector<uint32_t> order_by_cluster(const ReviewTable& table, const RatingColumn& rating,
                                       std::span<const uint32_t> review_indices) {
  require(rating.values.size() == table.size(),
          "rating.values has {} entries; expected {}, one per review", rating.values.size(),
          table.size());
  std::vector<uint32_t> ordered(review_indices.begin(), review_indices.end());
  for (const uint32_t d : ordered) {
    require(d < table.size(), "review_indices has {}; expected less than the review count, {}", d,
            table.size());
  }
  std::ranges::sort(ordered, {}, [&](uint32_t d) { return std::pair(table.cluster_ids[d], d); });
  ordered.erase(std::ranges::unique(ordered).begin(), ordered.end());
  return ordered;
}

ClusteredMoments accumulate_ratings(const ReviewTable& table, const RatingColumn& rating,
                                    std::span<const uint32_t> ordered_reviews) {
  ClusteredMoments moments;
  for (const uint32_t d : ordered_reviews) {
    if (!std::isnan(rating.values[d])) moments.add(table.cluster_ids[d], rating.values[d]);
  }
  return moments;
}

}  // namespace tsam
