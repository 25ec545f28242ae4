#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "core/mcmc/settings.hpp"
#include "core/models/tsam/counts.hpp"

namespace tsam {

/// A kernel is instantiated for each row `Width` up to max_unrolled_width, and with `Width` = 0 for
/// wider rows.
template <size_t Width>
inline constexpr size_t row_capacity = Width > 0 ? Width
                                                 : get_padded_width(ChainSettings::max_topic_count);

/// Returns `&Kernel<Width>::run` for `width`. Dispatch through a table also prevents inlining:
/// browsers tier up a WebAssembly function only between calls, and Binaryen would otherwise inline
/// the kernel into a long-running caller.
template <template <size_t> class Kernel>
auto select_kernel(size_t width) {
  static constexpr auto kernels = []<size_t... VectorCounts>(std::index_sequence<VectorCounts...>) {
    return std::array{&Kernel<VectorCounts * simd::lane_count>::run...};
  }(std::make_index_sequence<max_unrolled_width / simd::lane_count + 1>{});
  return kernels[width <= max_unrolled_width ? width / simd::lane_count : 0];
}

}  // namespace tsam
