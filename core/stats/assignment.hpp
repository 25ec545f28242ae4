#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// Solves the linear assignment problem with the Hungarian algorithm: matches the rows of a square
/// matrix to distinct columns so as to maximize the total score. Returns each row's column.
std::vector<uint32_t> solve_assignment(const Matrix& scores);

}  // namespace tsam
