#pragma once

#include <cstdint>
#include <vector>

namespace tsam {

/// The held-out results for one number of topics, K.
struct TopicCountTrial {
  uint32_t topic_count = 0;
  std::vector<double> losses;  // one for each held-out review
  double coherence = 0;        // the mean NPMI of its topics' top words
};

/// A gain is the reduction in mean loss from the smallest K.
struct TopicCountRecommendation {
  uint32_t topic_count = 0;
  uint32_t min_loss_topic_count = 0;
  double gain_fraction = 1;              // its gain / the gain at min_loss_topic_count
  bool is_near_min_loss = true;          // its loss is not significantly above the minimum
  bool is_limited_by_coherence = false;  // a larger K would qualify, but for its coherence
};

/// Selects the smallest K that no larger K improves on. An improvement lowers the loss by more than
/// two standard errors, and either K has under three quarters of the larger K's gain, or each
/// further doubling gains at least half as much as the doublings up to K
/// did. On real text the held-out loss falls slowly up to hundreds of topics, so the minimum alone
/// would nearly always be at the largest K tried. The search also stops at the last K whose
/// coherence is near its peak. `trials` must be in ascending order of topic_count.
TopicCountRecommendation recommend_topic_count(const std::vector<TopicCountTrial>& trials);

}  // namespace tsam
