#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// For each topic of one fit, its match in another fit of the same reviews.
struct TopicMatches {
  std::vector<uint32_t> topics;
  std::vector<float> correlations;  // Pearson's r across reviews; about 0 for unrelated topics
};

/// Matches the topics of two θ (reviews × topics) one to one, maximizing the sum of the matched
/// columns' correlations. θ is compared rather than φ because every model has it, and because words
/// common to all topics would inflate the similarity of φ. If the second has fewer topics, those
/// left over get an index beyond its last column, and a correlation of 0.
TopicMatches match_topics(const Matrix& first_proportions, const Matrix& second_proportions);

}  // namespace tsam
