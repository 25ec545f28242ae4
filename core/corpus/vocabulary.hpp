#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

struct PrunedVocabulary {
  Texts texts;                         // term ids are in descending order of frequency
  std::vector<uint32_t> original_ids;  // each term's id before pruning
};

/// Keeps the terms that occur at least `min_count` times and are not in `removed_ids`.
PrunedVocabulary prune_vocabulary(const Texts& texts, uint32_t min_count,
                                  const std::vector<uint32_t>& removed_ids);

/// Statistics indexed by term id, and the stopword candidates that follow from them.
struct TermSummary {
  std::vector<uint32_t> counts;                // tokens of the term
  std::vector<uint32_t> document_frequencies;  // reviews that contain the term
  /// The mean score, on 0..Q, of the rated reviews that contain the term; NaN if there are none.
  std::vector<double> mean_scores;
  /// Term ids, in descending order of document frequency.
  std::vector<uint32_t> stopword_candidates;
};

/// `scores` holds one rating's score for each review, and is empty if there are no ratings.
/// A stopword candidate has a high document frequency and a mean score near the global mean.
TermSummary summarize_terms(const Texts& texts, const std::vector<int16_t>& scores);

}  // namespace tsam
