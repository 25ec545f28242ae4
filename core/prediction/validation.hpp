#pragma once

// Checks of arrays. Each throws an InputError that reports `name`, the value and the expected
// value.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string_view>
#include <vector>

#include "core/base/errors.hpp"

namespace tsam {

template <class Value>
void require_size(std::string_view name, const std::vector<Value>& values, size_t expected_size) {
  require(values.size() == expected_size, "{} has {} elements; expected {}", name, values.size(),
          expected_size);
}

/// `expected` describes the values that `is_valid` accepts.
template <class Value, class Predicate>
void require_each(std::string_view name, const std::vector<Value>& values, Predicate is_valid,
                  std::string_view expected) {
  const size_t index = std::ranges::find_if_not(values, is_valid) - values.begin();
  if (index == values.size()) return;
  throw_input_error("{}[{}] is {}; expected {}",
                    std::make_format_args(name, index, values[index], expected));
}

template <class Value>
void require_finite(std::string_view name, const std::vector<Value>& values) {
  require_each(name, values, [](Value value) { return std::isfinite(value); }, "a finite number");
}

template <class Value>
void require_finite_array(std::string_view name, const std::vector<Value>& values,
                          size_t expected_size) {
  require_size(name, values, expected_size);
  require_finite(name, values);
}

}  // namespace tsam
