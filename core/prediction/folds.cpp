#include "core/prediction/folds.hpp"

#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "core/base/sequence.hpp"

namespace tsam {

std::vector<uint8_t> assign_grouped_folds(std::vector<uint32_t> duplicate_group_ids,
                                          uint8_t fold_count) {
  std::vector<uint32_t> groups;
  for (uint32_t d = 0; d < duplicate_group_ids.size(); ++d) {
    const uint32_t id = duplicate_group_ids[d];
    require(id <= d, "duplicate_group_ids[{0}] is {1}; expected at most {0}", d, id);
    if (id == d) groups.push_back(d);
  }
  // With fewer groups than folds, new reviews will be duplicates too, so groups may be split.
  if (groups.size() < fold_count) {
    fill_sequence(duplicate_group_ids);
    groups = duplicate_group_ids;
  }
  Random(0).shuffle(groups);
  std::vector<uint8_t> folds(duplicate_group_ids.size());
  for (size_t i = 0; i < groups.size(); ++i) folds[groups[i]] = i % fold_count;
  for (size_t d = 0; d < folds.size(); ++d) folds[d] = folds[duplicate_group_ids[d]];
  return folds;
}

}  // namespace tsam
