#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

struct SplitSettings {
  uint32_t seed = 1;
  uint32_t max_training_count = UINT32_MAX;  // a larger training set is randomly subsampled
};

/// Review indices, in ascending order.
struct HoldoutSplit {
  std::vector<uint32_t> training;
  std::vector<uint32_t> held_out;
  /// For each held-out review, its duplicate group, numbered consecutively from 0.
  std::vector<uint32_t> cluster_ids;
};

/// A grouped train–test split. Holds out a fifth of the rated reviews (of all reviews, if there are
/// no ratings), and at most 5,000. `duplicate_group_ids` holds the index of each review's first
/// duplicate; a group is never split. If `days` is empty the split is random. Otherwise it is
/// temporal: the newest groups are held out, a group has its earliest date, and NaN is the
/// earliest.
HoldoutSplit split_reviews(const std::vector<uint32_t>& duplicate_group_ids, const Ratings& ratings,
                           const std::vector<double>& days, const SplitSettings& settings);

}  // namespace tsam
