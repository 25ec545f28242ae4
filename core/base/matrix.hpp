#pragma once

#include <cstddef>
#include <cstdint>
#include <format>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "core/base/errors.hpp"

namespace tsam {

/// A dense row-major matrix. It is an aggregate, so Embind passes it to JavaScript by value.
struct Matrix {
  uint32_t row_count = 0;
  uint32_t column_count = 0;
  std::vector<float> values;

  /// Throws std::length_error if the matrix would exceed WebAssembly's 32-bit address space.
  static Matrix zeros(size_t row_count, size_t column_count) {
    if (uint64_t{row_count} * column_count > UINT32_MAX / sizeof(float)) {
      throw std::length_error(std::format(
          "matrix shape is {} × {}; expected less than 4 GiB of floats", row_count, column_count));
    }
    return {static_cast<uint32_t>(row_count), static_cast<uint32_t>(column_count),
            std::vector<float>(row_count * column_count)};
  }

  std::span<float> operator[](size_t row) {
    return {values.data() + row * column_count, column_count};
  }
  std::span<const float> operator[](size_t row) const {
    return {values.data() + row * column_count, column_count};
  }

  bool has_shape(size_t expected_row_count, size_t expected_column_count) const {
    return row_count == expected_row_count && column_count == expected_column_count &&
           values.size() == uint64_t{row_count} * column_count;
  }

  /// Throws InputError, with `name` as the parameter, unless the matrix has the expected shape.
  void require_shape(std::string_view name, size_t expected_row_count,
                     size_t expected_column_count) const {
    require(has_shape(expected_row_count, expected_column_count),
            "{} is {} × {} with {} values; expected {} × {}", name, row_count, column_count,
            values.size(), expected_row_count, expected_column_count);
  }

  bool operator==(const Matrix&) const = default;
};

}  // namespace tsam
