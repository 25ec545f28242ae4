#pragma once

#include <cstdint>
#include <span>

namespace tsam {

/// Sets `values` to first, first + 1, … Emscripten's libc++ lacks std::ranges::iota.
inline void fill_sequence(std::span<uint32_t> values, uint32_t first = 0) {
  for (uint32_t& value : values) value = first++;
}

}  // namespace tsam
