#include "core/evaluation/split.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include "core/base/random.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

constexpr double held_out_fraction = 0.2;
/// Estimates the MSE to within about 5%; further reviews are of more use in training.
constexpr double max_held_out_count = 5000;
constexpr uint32_t split_stream = UINT32_MAX;  // distinct from every sweep's random stream
constexpr double infinity = std::numeric_limits<double>::infinity();

enum class Subset : uint8_t { unused, training, held_out };

struct DuplicateGroup {
  uint32_t review_count = 0;
  uint32_t rated_count = 0;
  double first_day = infinity;  // −∞ if any review is undated
  Subset subset = Subset::unused;
};

bool is_rated(std::span<const int16_t> scores) {
  return scores.empty() || std::ranges::max(scores) != Ratings::missing;
}

/// Indexed by group id, which is the index of a group's first review; the other entries are empty.
std::vector<DuplicateGroup> collect_groups(const std::vector<uint32_t>& duplicate_group_ids,
                                           const Ratings& ratings,
                                           const std::vector<double>& days) {
  std::vector<DuplicateGroup> groups(duplicate_group_ids.size());
  for (size_t d = 0; d < duplicate_group_ids.size(); ++d) {
    assert_invariant(duplicate_group_ids[d] <= d,
                     "duplicate_group_ids[{0}] is {1}; expected at most {0}", d,
                     duplicate_group_ids[d]);
    DuplicateGroup& group = groups[duplicate_group_ids[d]];
    group.review_count += 1;
    group.rated_count += is_rated(ratings[d]);
    if (!days.empty()) {
      group.first_day = std::isnan(days[d]) ? -infinity : std::min(group.first_day, days[d]);
    }
  }
  return groups;
}

/// Greedily holds out rated, dated groups, in the given order, up to the quota.
void assign_held_out(const std::vector<DuplicateGroup*>& groups) {
  uint32_t rated_count = 0;
  for (const DuplicateGroup* group : groups) rated_count += group->rated_count;
  auto quota = static_cast<uint32_t>(
      std::min(max_held_out_count, std::round(held_out_fraction * rated_count)));
  for (DuplicateGroup* group : groups) {
    if (group->rated_count == 0 || group->rated_count > quota || group->first_day == -infinity)
      continue;
    group->subset = Subset::held_out;
    quota -= group->rated_count;
  }
}

/// Greedily assigns the remaining groups to training, in the given order, up to `quota` reviews.
void assign_training(const std::vector<DuplicateGroup*>& groups, uint32_t quota) {
  for (DuplicateGroup* group : groups) {
    if (group->subset == Subset::held_out || group->review_count > quota) continue;
    group->subset = Subset::training;
    quota -= group->review_count;
  }
}

}  // namespace

HoldoutSplit split_reviews(const std::vector<uint32_t>& duplicate_group_ids, const Ratings& ratings,
                           const std::vector<double>& days, const SplitSettings& settings) {
  const size_t review_count = duplicate_group_ids.size();
  validate(ratings, review_count);
  if (!days.empty()) require_size("days", days, review_count);
  std::vector<DuplicateGroup> groups = collect_groups(duplicate_group_ids, ratings, days);

  std::vector<DuplicateGroup*> shuffled;
  for (DuplicateGroup& group : groups) {
    if (group.review_count > 0) shuffled.push_back(&group);
  }
  Random(settings.seed, split_stream).shuffle(shuffled);
  std::vector<DuplicateGroup*> newest_first = shuffled;
  std::ranges::stable_sort(newest_first, std::greater{}, &DuplicateGroup::first_day);
  assign_held_out(newest_first);
  assign_training(shuffled, settings.max_training_count);

  HoldoutSplit split;
  std::vector<uint32_t> cluster_id_by_group(review_count);
  uint32_t cluster_count = 0;
  for (uint32_t d = 0; d < review_count; ++d) {
    const uint32_t group_id = duplicate_group_ids[d];
    const Subset subset = groups[group_id].subset;
    if (subset == Subset::training) split.training.push_back(d);
    if (subset != Subset::held_out) continue;
    if (group_id == d) cluster_id_by_group[d] = cluster_count++;
    split.held_out.push_back(d);
    split.cluster_ids.push_back(cluster_id_by_group[group_id]);
  }
  return split;
}

}  // namespace tsam
