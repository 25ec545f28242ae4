#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// Topic labels are arbitrary (label switching), so two fits are compared under the permutation
/// that maximizes their overlap.
struct TopicAlignment {
  /// For each topic of the fit, its match in the reference, or an unused label if it has none.
  std::vector<uint32_t> permutation;
  /// For each review, the permuted label of its dominant topic.
  std::vector<uint32_t> dominant_topics;
  /// The number of reviews whose dominant topic is the same as in the reference.
  uint32_t agreement_count = 0;
};

/// Both arguments are topic proportions (reviews × topics) of the same reviews. Their topic counts
/// may differ.
TopicAlignment align_to_reference(const Matrix& review_topics, const Matrix& reference);

}  // namespace tsam
