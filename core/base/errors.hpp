#pragma once

#include <format>
#include <stdexcept>
#include <string_view>

namespace tsam {

/// An invalid setting or corrupt stored data. Users see the message. Apart from std::bad_alloc and
/// std::length_error, which mean exhausted memory, every other exception is a bug.
struct InputError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

[[noreturn]] void throw_input_error(std::string_view message, std::format_args values);
[[noreturn]] void throw_logic_error(std::string_view message, std::format_args values);

/// Throws InputError unless `condition` holds. `message` names the parameter, its value and the
/// expected value; it is formatted only on failure.
template <class... Values>
void require(bool condition, std::format_string<const Values&...> message,
             const Values&... values) {
  if (!condition) [[unlikely]]
    throw_input_error(message.get(), std::make_format_args(values...));
}

/// Like `require`, for a condition that only a bug can violate. Throws std::logic_error.
template <class... Values>
void assert_invariant(bool condition, std::format_string<const Values&...> message,
                      const Values&... values) {
  if (!condition) [[unlikely]]
    throw_logic_error(message.get(), std::make_format_args(values...));
}

}  // namespace tsam
