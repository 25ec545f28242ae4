#pragma once

// Branchless sampling from a categorical distribution, by inverse transform. A row of weights is
// accumulated separately in each of the four SIMD lanes (topics 0, 4, 8, … in lane 0). A lane is
// sampled first, for four rows at once, and then a topic within that lane.

#include <cstddef>
#include <cstdint>

#include "core/base/simd.hpp"
#include "core/models/tsam/counts.hpp"

namespace tsam {

/// p(z = k) ∝ (n_dk + [c_d = k] + α) · (n_kv + β) / (n_k + Vβ), for a scalar or a SIMD vector.
template <class Number>
Number compute_topic_weight(Number review_count, Number term_count, Number inverse_total,
                            Number alpha, Number beta) {
  return (review_count + alpha) * ((term_count + beta) * inverse_total);
}

struct LaneSample {
  simd::Ints lanes;
  simd::Ints remainders;  // float bits: each threshold minus the totals of the earlier lanes
};

/// Samples a lane for each of four rows, whose lane totals are `a`, `b`, `c` and `d`.
inline LaneSample sample_lanes(simd::Floats a, simd::Floats b, simd::Floats c, simd::Floats d,
                               simd::Floats uniforms) {
  const auto apply_mask = [](simd::Ints mask, simd::Floats values) {
    return simd::Floats(simd::Ints(values) & mask);
  };
  simd::transpose(a, b, c, d);
  const simd::Floats lower_half_total = a + b;
  const simd::Floats threshold = uniforms * (lower_half_total + (c + d));
  const simd::Ints is_upper_half = lower_half_total <= threshold;
  const simd::Floats half_remainder = threshold - apply_mask(is_upper_half, lower_half_total);
  const simd::Floats even_lane_total = is_upper_half ? c : a;
  const simd::Ints is_odd_lane = even_lane_total <= half_remainder;
  return {(is_upper_half & 2) - is_odd_lane,
          simd::Ints(half_remainder - apply_mask(is_odd_lane, even_lane_total))};
}

/// The first topic in `lane` whose cumulative weight exceeds `remainder`, or else the lane's last.
/// Non-negative floats have the same order as their bit patterns, so the search uses integer
/// arithmetic: linear for unrolled widths, and binary otherwise. Rounding error can select the
/// row's padding, so the caller clamps the result.
inline size_t search_lane(const int32_t* cumulative_weights, size_t width, size_t lane,
                          int32_t remainder) {
  // -1 if the cumulative weight of `topic` exceeds the remainder, and 0 otherwise.
  const auto get_above_mask = [&](size_t topic) {
    return (remainder - cumulative_weights[topic]) >> 31;
  };
  if (width <= max_unrolled_width) {
    int32_t above_count = 0;
    for (size_t k = 0; k + simd::lane_count < width; k += simd::lane_count)
      above_count -= get_above_mask(lane + k);
    return lane + width - simd::lane_count * (above_count + 1);
  }
  size_t topic = lane;
  for (size_t remaining = width / simd::lane_count; remaining > 1; remaining -= remaining / 2) {
    const size_t step = remaining / 2 * simd::lane_count;
    topic += step & ~get_above_mask(topic + step - simd::lane_count);
  }
  return topic;
}

}  // namespace tsam
