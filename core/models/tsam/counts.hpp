#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <format>
#include <span>
#include <stdexcept>
#include <vector>

#include "core/base/simd.hpp"

namespace tsam {

/// Each row width up to this has a specialized kernel with fully unrolled loops.
inline constexpr size_t max_unrolled_width = 32;
inline constexpr size_t floats_per_cache_line = 16;

/// The width of a count row: `topic_count`, padded to a multiple of the SIMD or cache line width.
constexpr size_t get_padded_width(size_t topic_count) {
  return simd::round_up(
      topic_count, topic_count <= max_unrolled_width ? simd::lane_count : floats_per_cache_line);
}

/// A matrix of padded rows, aligned to a cache line so that no vector load crosses two lines.
class AlignedRows {
 public:
  AlignedRows(size_t row_count, size_t topic_count)
      : row_count_(row_count), width_(get_padded_width(topic_count)) {
    if (uint64_t{row_count} * width_ > INT32_MAX / sizeof(float)) {
      throw std::length_error(std::format(
          "count table shape is {} × {}; expected less than 2 GiB of floats", row_count, width_));
    }
    cache_lines_.resize(row_count * width_ / floats_per_cache_line + 1);
  }

  size_t get_row_count() const { return row_count_; }
  size_t get_width() const { return width_; }
  float* data() { return reinterpret_cast<float*>(cache_lines_.data()); }
  const float* data() const { return reinterpret_cast<const float*>(cache_lines_.data()); }
  float* operator[](size_t row) { return data() + row * width_; }
  const float* operator[](size_t row) const { return data() + row * width_; }
  std::span<const float> get_values() const { return {data(), row_count_ * width_}; }

 private:
  struct alignas(64) CacheLine : std::array<float, floats_per_cache_line> {};

  size_t row_count_;
  size_t width_;
  std::vector<CacheLine> cache_lines_;
};

/// The sufficient statistics of the collapsed Gibbs sampler. The tables store integers as floats,
/// which saves a conversion in every draw and is exact below `exact_count_limit`. The totals can
/// exceed that limit.
struct Counts {
  static constexpr uint32_t exact_count_limit = 1 << 24;

  Counts(size_t review_count, size_t term_count, size_t topic_count)
      : topic_count(topic_count),
        review_topics(review_count, topic_count),
        term_topics(term_count, topic_count),
        topic_totals(get_padded_width(topic_count)) {}

  size_t topic_count;                 // K
  AlignedRows review_topics;          // n_dk + [c_d = k]
  AlignedRows term_topics;            // n_kv, a row for each term
  std::vector<int32_t> topic_totals;  // n_k
};

}  // namespace tsam
