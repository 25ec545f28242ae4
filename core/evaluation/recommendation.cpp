#include "core/evaluation/recommendation.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/base/errors.hpp"
#include "core/stats/moments.hpp"

namespace tsam {
namespace {

constexpr double critical_z = 2;
constexpr double min_gain_rate_ratio = 0.5;
constexpr double min_gain_fraction = 0.75;
constexpr double coherence_tolerance = 0.05;

/// The reduction in loss from one trial to another.
struct Gain {
  double mean;
  double per_doubling;
  bool is_significant;
};

/// A paired test, as the loss varies far more between reviews than between models.
Gain compute_gain(const TopicCountTrial& smaller, const TopicCountTrial& larger) {
  if (&smaller == &larger) return {0, 0, false};
  std::vector<double> differences(smaller.losses.size());
  std::ranges::transform(smaller.losses, larger.losses, differences.begin(), std::minus{});
  const auto [mean, variance] = compute_moments(differences);
  return {mean, mean / std::log2(static_cast<double>(larger.topic_count) / smaller.topic_count),
          mean > critical_z * std::sqrt(variance / differences.size())};
}

/// The largest K whose coherence is near the peak. K = 1 does not count toward the peak, as its one
/// topic is just the most frequent words.
uint32_t find_max_coherent_topic_count(const std::vector<TopicCountTrial>& trials) {
  double peak = -1;
  uint32_t topic_count = trials.front().topic_count;
  for (const TopicCountTrial& trial : trials) {
    if (trial.topic_count > 1) peak = std::max(peak, trial.coherence);
    if (trial.coherence >= peak - coherence_tolerance) topic_count = trial.topic_count;
  }
  return topic_count;
}

void validate_trials(const std::vector<TopicCountTrial>& trials) {
  assert_invariant(!trials.empty(), "trials has 0 elements; expected at least 1");
  const size_t review_count = trials.front().losses.size();
  require(review_count > 0, "trials[0].losses has 0 elements; expected at least 1 held-out review");
  for (size_t i = 0; i < trials.size(); ++i) {
    const uint32_t previous_topic_count = i > 0 ? trials[i - 1].topic_count : 0;
    assert_invariant(trials[i].topic_count > previous_topic_count,
                     "trials[{}].topic_count is {}; expected more than {}", i,
                     trials[i].topic_count, previous_topic_count);
    assert_invariant(trials[i].losses.size() == review_count,
                     "trials[{}].losses has {} elements; expected {}", i, trials[i].losses.size(),
                     review_count);
  }
}

}  // namespace

TopicCountRecommendation recommend_topic_count(const std::vector<TopicCountTrial>& trials) {
  validate_trials(trials);
  const auto compute_total_gain = [&](const TopicCountTrial& trial) {
    return compute_gain(trials.front(), trial).mean;
  };
  const auto is_sufficient = [&](const TopicCountTrial& trial) {
    const double min_gain_rate =
        min_gain_rate_ratio * compute_gain(trials.front(), trial).per_doubling;
    return std::ranges::none_of(trials, [&](const TopicCountTrial& larger) {
      if (larger.topic_count <= trial.topic_count) return false;
      const Gain gain = compute_gain(trial, larger);
      // The first split is often much the largest gain, and alone would make every later rate look
      // small.
      const bool leaves_much_gain =
          compute_total_gain(trial) < min_gain_fraction * compute_total_gain(larger);
      return gain.is_significant && (gain.per_doubling >= min_gain_rate || leaves_much_gain);
    });
  };
  const uint32_t max_coherent_count = find_max_coherent_topic_count(trials);
  const TopicCountTrial& selected =
      *std::ranges::find_if(trials, [&](const TopicCountTrial& trial) {
        return trial.topic_count == max_coherent_count || is_sufficient(trial);
      });
  const TopicCountTrial& min_loss_trial = *std::ranges::max_element(trials, {}, compute_total_gain);
  const double max_gain = compute_total_gain(min_loss_trial);
  return {.topic_count = selected.topic_count,
          .min_loss_topic_count = min_loss_trial.topic_count,
          .gain_fraction = max_gain > 0 ? compute_total_gain(selected) / max_gain : 1,
          .is_near_min_loss = !compute_gain(selected, min_loss_trial).is_significant,
          .is_limited_by_coherence = !is_sufficient(selected)};
}

}  // namespace tsam
