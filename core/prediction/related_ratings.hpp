#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// For each rating, the other ratings that its forecast reads, ascending: the ten with the largest
/// covariance. The limit makes training time linear in the number of ratings.
std::vector<std::vector<uint32_t>> select_related_ratings(const Ratings& ratings);

/// Every rating index but `target_rating`.
std::vector<uint32_t> list_other_ratings(size_t rating_count, size_t target_rating);

}  // namespace tsam
