#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

/// 128-bit vectors that compile to WebAssembly SIMD, SSE and NEON alike.
namespace tsam::simd {

using Floats = float __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(16)));
using Bits = uint32_t __attribute__((vector_size(16)));
using Doubles = double __attribute__((vector_size(16)));

inline constexpr size_t lane_count = 4;

constexpr size_t round_up(size_t count, size_t multiple = lane_count) {
  return (count + multiple - 1) / multiple * multiple;
}

template <class Vector = Floats, class Scalar>
Vector load(const Scalar* source) {
  Vector vector;
  std::memcpy(&vector, source, sizeof vector);
  return vector;
}

template <class Vector, class Scalar>
void store(Scalar* target, Vector vector) {
  std::memcpy(target, &vector, sizeof vector);
}

inline Floats splat(float value) { return Floats{value, value, value, value}; }
inline Floats to_floats(Ints integers) { return __builtin_convertvector(integers, Floats); }
inline float sum_lanes(Floats vector) { return (vector[0] + vector[2]) + (vector[1] + vector[3]); }

/// For the vector that starts at element `start` of a row: -1 in the lane that holds element
/// `index`, and 0 in the other lanes.
inline Ints make_lane_mask(size_t start, int32_t index) {
  return Ints{0, 1, 2, 3} + static_cast<int32_t>(start) == index;
}

/// Transposes, in place, the 4 × 4 matrix whose rows are the arguments.
inline void transpose(Floats& a, Floats& b, Floats& c, Floats& d) {
  const Floats ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
  const Floats ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const Floats cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
  const Floats cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  a = __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5);
  b = __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7);
  c = __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5);
  d = __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7);
}

}  // namespace tsam::simd
