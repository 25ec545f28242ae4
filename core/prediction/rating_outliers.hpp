#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

/// At most `max_count` reviews whose score lies outside the 80% prediction interval of `from_text`
/// (reviews × scores), in descending order of absolute residual. Reviews with no known word are
/// excluded, as their forecast carries no information.
std::vector<uint32_t> find_rating_outliers(const Matrix& from_text, const Ratings& ratings,
                                           uint32_t rating_index,
                                           const std::vector<uint32_t>& known_word_counts,
                                           uint32_t max_count);

}  // namespace tsam
