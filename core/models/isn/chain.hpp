#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"
#include "core/mcmc/sampler.hpp"
#include "core/models/isn/counts.hpp"
#include "core/models/isn/links.hpp"
#include "core/models/isn/settings.hpp"

namespace tsam::isn {

/// The collapsed Gibbs sampler for ISN, topical n-grams and sTOT, on the corpus's surface tokens.
/// The curves change only in `optimize_hyperparameters`, so all collected samples come from one
/// posterior.
class Chain final : public Sampler {
 public:
  Chain(Corpus corpus, const Settings& settings);

  /// Resumes from a saved `state` and the `mean` of `sample_count` collected samples.
  Chain(Corpus corpus, const Settings& settings, State state, Estimate mean, uint32_t sample_count);

  Chain(const Chain&) = delete;  // counts_ holds references to other members
  Chain& operator=(const Chain&) = delete;

  void run_sweep(uint32_t sweep_index) override;
  void optimize_hyperparameters() override;
  void collect_sample() override;
  LogDensity compute_log_density() const override;

  /// The mean of the collected samples, or the current state's point estimate if there are none.
  Estimate get_estimate() const;
  const State& get_state() const { return state_; }
  uint32_t get_sample_count() const { return sample_count_; }
  const Corpus& get_corpus() const { return corpus_; }

  /// For each topic of the current state, its index in `get_estimate()`. This is the identity
  /// unless label switching has occurred since the first collected sample.
  std::vector<uint32_t> compute_topic_permutation() const;

  /// The curves fitted to the current state, in the topic order of `get_estimate()`.
  Matrix compute_curves() const;

 private:
  Corpus corpus_;
  Settings settings_;
  std::vector<int16_t> scores_;
  Links links_;
  State state_;
  Counts counts_;
  Estimate mean_;
  uint32_t sample_count_;
};

}  // namespace tsam::isn
