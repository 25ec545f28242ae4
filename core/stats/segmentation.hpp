#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tsam {

/// A partition of the rows (reviews), such as by product or by month.
struct Segments {
  static constexpr int32_t none = -1;

  std::vector<int32_t> ids;  // per row: below `count`, or `none`
  uint32_t count = 0;
};

/// Throws InputError unless `segments` has a valid id for each of `row_count` rows.
void validate(const Segments& segments, size_t row_count);

}  // namespace tsam
