#pragma once

#include <cstdint>

namespace tsam {

struct Priors {
  double alpha = 0.1;  // Dirichlet prior on each review's topic proportions θ
  double beta = 0.02;  // Dirichlet prior on each topic's term distribution φ
  double gamma = 1;    // Beta prior on each topic's rating means ψ
};

/// The partition of tokens into bands, blocks and batches. A zero field selects the default for the
/// corpus size.
struct Partitioning {
  /// Each band has grid_size² blocks.
  uint32_t grid_size = 0;
  uint32_t batch_size = 0;
  /// A term may repeat in a batch once per this many of its tokens in the corpus.
  uint32_t tokens_per_repeat = 0;
  uint32_t band_count = 0;
};

struct ChainSettings {
  static constexpr uint32_t max_topic_count = 304;  // 300, and the background topics

  uint32_t topic_count = 10;  // K
  uint32_t seed = 1;
  Priors priors;
  bool learn_priors = false;  // optimize α and β during burn-in
  Partitioning partitioning;
  uint32_t thread_count = 1;  // does not affect the result
};

}  // namespace tsam
