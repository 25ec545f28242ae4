#pragma once

#include <cmath>

#include "core/base/simd.hpp"

namespace tsam {

template <class Function>
simd::Floats map_lanes(simd::Floats values, Function function) {
  return simd::Floats{function(values[0]), function(values[1]), function(values[2]),
                      function(values[3])};
}

inline simd::Floats compute_square_roots(simd::Floats values) {
  return map_lanes(values, [](float value) { return std::sqrt(value); });
}

inline simd::Floats compute_absolute_values(simd::Floats values) {
  return values < 0 ? -values : values;
}

}  // namespace tsam
