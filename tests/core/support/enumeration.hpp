#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/models/tsam/chain.hpp"

namespace tsam::testing {

struct TinyCorpus {
  Texts texts;
  Ratings ratings;
  ChainSettings settings;
};

/// A few reviews of up to three words and two ratings, some missing. `variable_count` is the number
/// of tokens plus the number of rated reviews.
TinyCorpus make_tiny_corpus(uint32_t seed, uint32_t topic_count, size_t variable_count);

/// Every token's topic, then every rated review's class.
std::vector<int> flatten_assignments(const Assignments& assignments);

/// log p(words, scores, assignments), derived from the generative process and independent of the
/// sampler's conditionals.
double compute_log_joint(const TinyCorpus& corpus, const std::vector<int>& assignments);

/// Accumulates, for each pair of latent variables, the probability that they share a topic. These
/// probabilities are invariant to label switching.
class CoassignmentMatrix {
 public:
  void add_state(const std::vector<int>& assignments, double weight = 1);
  double get_probability(size_t a, size_t b) const {
    return sums_[a * variable_count_ + b] / total_weight_;
  }
  double compute_max_difference(const CoassignmentMatrix& other) const;

 private:
  size_t variable_count_ = 0;
  std::vector<double> sums_;
  double total_weight_ = 0;
};

/// The exact posterior, by exhaustive enumeration of the assignments.
CoassignmentMatrix enumerate_posterior(const TinyCorpus& corpus);

}  // namespace tsam::testing
