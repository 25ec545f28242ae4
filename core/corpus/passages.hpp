#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tsam {

/// A partition of the surface tokens into sentences or clauses, the units that mention a topic.
struct Passages {
  std::vector<uint32_t> offsets{0};        // review d has passages offsets[d] .. offsets[d + 1]
  std::vector<uint32_t> token_offsets{0};  // passage p has tokens token_offsets[p] .. [p + 1]

  size_t get_review_count() const { return offsets.size() - 1; }
  size_t size() const { return token_offsets.size() - 1; }
};

/// Throws InputError unless both arrays ascend from 0 and `offsets` ends at the passage count.
void validate(const Passages& passages);

}  // namespace tsam
