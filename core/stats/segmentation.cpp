#include "core/stats/segmentation.hpp"

#include "core/base/errors.hpp"

namespace tsam {

void validate(const Segments& segments, size_t row_count) {
  require(segments.ids.size() == row_count, "segments.ids has {} entries; expected {}, one per row",
          segments.ids.size(), row_count);
  for (size_t row = 0; row < row_count; ++row) {
    const int32_t id = segments.ids[row];
    require(id >= Segments::none && id < int64_t{segments.count},
            "segments.ids[{}] is {}; expected -1 (none) or an id below the segment count, {}", row,
            id, segments.count);
  }
}

}  // namespace tsam
