#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/models/tsam/chain.hpp"

namespace tsam {

/// A snapshot of a chain's counts, without the sampler's padding and term permutation.
struct CountTables {
  Matrix review_topics;               // n_dk + [c_d = k]
  Matrix term_topics;                 // n_kv, terms × topics
  std::vector<int32_t> topic_totals;  // n_k
  double log_joint = 0;
};

CountTables get_count_tables(const Chain& chain);

}  // namespace tsam
