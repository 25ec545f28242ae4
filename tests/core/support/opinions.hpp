#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/analysis/review_table.hpp"
#include "core/base/random.hpp"
#include "core/base/sequence.hpp"

namespace tsam::testing {

/// Synthetic reviews, added one at a time, with ratings on a scale of 1 to 5.
struct OpinionSample {
  uint32_t topic_count = 0;
  Mentions mentions{};
  std::vector<uint32_t> word_counts{};
  std::vector<uint32_t> duplicate_group_ids{};
  RatingColumn rating{{}, {1, 5}};

  uint32_t size() const { return word_counts.size(); }

  /// Adds a mention to the review that the next `add_review` completes.
  void add_mention(uint32_t topic, int8_t polarity) {
    mentions.reviews.push_back(size());
    mentions.topics.push_back(topic);
    mentions.polarities.push_back(polarity);
  }

  void add_review(double value, uint32_t word_count = 50) {
    duplicate_group_ids.push_back(size());
    word_counts.push_back(word_count);
    rating.values.push_back(value);
  }

  /// Appends a copy of each of the first `review_count` reviews.
  void add_copies(uint32_t review_count) {
    size_t m = 0;
    for (uint32_t d = 0; d < review_count; ++d) {
      for (; m < mentions.size() && mentions.reviews[m] == d; ++m)
        add_mention(mentions.topics[m], mentions.polarities[m]);
      add_review(rating.values[d], word_counts[d]);
      duplicate_group_ids.back() = d;
    }
  }

  ReviewTable build_table() const {
    return build_review_table(mentions, topic_count, word_counts, duplicate_group_ids);
  }

  std::vector<uint32_t> list_reviews(uint32_t begin = 0, uint32_t end = UINT32_MAX) const {
    std::vector<uint32_t> indices(std::min(end, size()) - begin);
    fill_sequence(indices, begin);
    return indices;
  }
};

inline constexpr double planted_complaint_effect = -1;  // of topic 0
inline constexpr double planted_praise_effect = 0.5;    // of topic 1

/// Topic k is mentioned with probability 0.6 / (k + 1), with each polarity equally likely, except
/// that topic 0 gets a further complaint with probability `extra_complaint_rate`. The noise is
/// twice as large in a review with that complaint.
inline void add_planted_reviews(OpinionSample& sample, uint32_t review_count, Random& random,
                                double extra_complaint_rate = 0) {
  for (uint32_t d = 0; d < review_count; ++d) {
    bool has_complaint = random.sample_uniform() < extra_complaint_rate;
    bool has_praise = false;
    if (has_complaint) sample.add_mention(0, Mentions::complaint);
    for (uint32_t k = 0; k < sample.topic_count; ++k) {
      if (random.sample_uniform() >= 0.6 / (k + 1)) continue;
      const auto polarity = static_cast<int8_t>(static_cast<int>(random.sample_index(3)) - 1);
      sample.add_mention(k, polarity);
      has_complaint |= k == 0 && polarity == Mentions::complaint;
      has_praise |= k == 1 && polarity == Mentions::praise;
    }
    const uint32_t word_count = 10 + random.sample_index(200);
    const double noise = (random.sample_uniform() - 0.5) * (has_complaint ? 3 : 1.5);
    sample.add_review(4 + planted_complaint_effect * has_complaint +
                          planted_praise_effect * has_praise - 0.1 * std::log1p(word_count) + noise,
                      word_count);
  }
}

}  // namespace tsam::testing
