#pragma once

// The argument and result types of Chain::compute_conditional and Chain::sample_variable, which
// expose single-site Gibbs updates for teaching.

#include <cstdint>
#include <vector>

namespace tsam {

/// A latent variable: a token's topic or a review's class.
struct LatentVariable {
  bool is_class = false;
  uint32_t index = 0;  // the token's index in Texts::word_ids, or the review's index
};

/// A variable's full conditional, with its intermediate values. Each vector has one entry per
/// topic, and the counts exclude the variable.
struct Conditional {
  std::vector<float> review_counts;  // n_dk + [c_d = k]
  std::vector<float> term_counts;    // n_kv; empty for a class
  std::vector<float> topic_totals;   // n_k; empty for a class

  std::vector<float> review_factors;  // review_counts + α
  std::vector<float> likelihoods;     // of the token's term, or of the review's scores
  std::vector<float> probabilities;   // review_factors × likelihoods, normalized
};

struct Draw {
  uint32_t topic = 0;
  double uniform = 0;  // the variate in [0, 1) that selected the topic by inverse transform
};

}  // namespace tsam
