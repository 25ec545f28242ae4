#include "core/teaching/topic_alignment.hpp"

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/stats/assignment.hpp"

namespace tsam {

TopicAlignment align_to_reference(const Matrix& review_topics, const Matrix& reference) {
  for (const Matrix* matrix : {&review_topics, &reference}) {
    assert_invariant(
        matrix->column_count > 0 && matrix->has_shape(reference.row_count, matrix->column_count),
        "topic proportions are {} × {} with {} values; expected {} rows and at least 1 column",
        matrix->row_count, matrix->column_count, matrix->values.size(), reference.row_count);
  }
  const size_t label_count = std::max(review_topics.column_count, reference.column_count);
  Matrix overlaps = Matrix::zeros(label_count, label_count);
  for (size_t d = 0; d < review_topics.row_count; ++d) {
    for (size_t k = 0; k < review_topics.column_count; ++k) {
      for (size_t r = 0; r < reference.column_count; ++r)
        overlaps[k][r] += review_topics[d][k] * reference[d][r];
    }
  }

  TopicAlignment alignment{solve_assignment(overlaps), {}};
  alignment.permutation.resize(review_topics.column_count);
  const auto find_dominant_topic = [](std::span<const float> proportions) -> uint32_t {
    return std::ranges::max_element(proportions) - proportions.begin();
  };
  for (size_t d = 0; d < review_topics.row_count; ++d) {
    alignment.dominant_topics.push_back(
        alignment.permutation[find_dominant_topic(review_topics[d])]);
    alignment.agreement_count += alignment.dominant_topics[d] == find_dominant_topic(reference[d]);
  }
  return alignment;
}

}  // namespace tsam
