#include "core/base/errors.hpp"

namespace tsam {

void throw_input_error(std::string_view message, std::format_args values) {
  throw InputError(std::vformat(message, values));
}

void throw_logic_error(std::string_view message, std::format_args values) {
  throw std::logic_error(std::vformat(message, values));
}

}  // namespace tsam
