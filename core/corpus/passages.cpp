#include "core/corpus/passages.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace tsam {

void validate(const Passages& passages) {
  for (const auto* offsets : {&passages.offsets, &passages.token_offsets}) {
    require(!offsets->empty() && offsets->front() == 0 && std::ranges::is_sorted(*offsets),
            "passages.{} does not ascend from 0",
            offsets == &passages.offsets ? "offsets" : "token_offsets");
  }
  require(passages.offsets.back() == passages.size(),
          "passages.offsets ends at {}; expected the passage count, {}", passages.offsets.back(),
          passages.size());
}

}  // namespace tsam
