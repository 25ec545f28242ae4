#include "core/teaching/count_tables.hpp"

#include <algorithm>

namespace tsam {

CountTables get_count_tables(const Chain& chain) {
  const Counts& counts = chain.get_counts();
  const size_t topic_count = counts.topic_count;
  CountTables tables{Matrix::zeros(counts.review_topics.get_row_count(), topic_count),
                     Matrix::zeros(counts.term_topics.get_row_count(), topic_count),
                     {counts.topic_totals.data(), counts.topic_totals.data() + topic_count},
                     chain.compute_log_density().joint};
  for (size_t d = 0; d < tables.review_topics.row_count; ++d) {
    std::copy_n(counts.review_topics[d], topic_count, tables.review_topics[d].begin());
  }
  for (size_t v = 0; v < tables.term_topics.row_count; ++v) {
    const float* row = counts.term_topics[chain.get_grid().term_rows[v]];
    std::copy_n(row, topic_count, tables.term_topics[v].begin());
  }
  return tables;
}

}  // namespace tsam
