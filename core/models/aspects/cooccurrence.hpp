#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam::aspects {

/// How a list of terms share passages. Rows and columns are positions in that list.
struct Cooccurrence {
  Cooccurrence(const Texts& passages, std::span<const uint32_t> terms);

  Matrix counts;    // passages with both terms; 0 on the diagonal
  Matrix expected;  // the same if the terms were independent
  /// Second-order similarity: the correlation of two terms' positive PMI with all the others. It is
  /// high for words that replace each other, such as "staff" and "personnel".
  Matrix similarities;
  /// The fraction of a term's co-occurrences that are well above their expected counts, over the
  /// median of the most frequent terms. "Hotel" occurs with everything, and "bed" with a few words.
  std::vector<float> specificities;
};

}  // namespace tsam::aspects
