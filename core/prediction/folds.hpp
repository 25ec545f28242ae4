#pragma once

// Grouped k-fold cross-validation, in which a group is a set of duplicate texts.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tsam {

inline constexpr uint8_t forecast_fold_count = 5;

/// Each text's fold. A group stays in one fold, so that no duplicate leaks a held-out score.
/// `duplicate_group_ids` is the result of find_duplicate_groups.
std::vector<uint8_t> assign_grouped_folds(std::vector<uint32_t> duplicate_group_ids,
                                          uint8_t fold_count);

}  // namespace tsam
