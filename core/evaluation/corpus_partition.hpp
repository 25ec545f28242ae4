#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/evaluation/split.hpp"

namespace tsam {

struct CorpusPartition {
  Corpus training;
  Corpus held_out;
  /// Each term's id in the whole corpus.
  std::vector<uint32_t> original_term_ids;
  /// Each surface token's id in the whole corpus. Those that occur only in `held_out` come last.
  std::vector<uint32_t> original_token_ids;
};

/// Applies `split` with no leakage: the training vocabulary is pruned and numbered from the
/// training reviews alone. The held-out part loses its out-of-vocabulary terms, and keeps every
/// surface token.
CorpusPartition partition_corpus(const Corpus& corpus, const HoldoutSplit& split,
                                 uint32_t min_count);

}  // namespace tsam
