#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/thread_pool.hpp"
#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"
#include "core/mcmc/polya.hpp"
#include "core/mcmc/sampler.hpp"
#include "core/mcmc/settings.hpp"
#include "core/models/tsam/class_step.hpp"
#include "core/models/tsam/counts.hpp"
#include "core/models/tsam/grid.hpp"
#include "core/models/tsam/single_step.hpp"

namespace tsam {

/// The latent variables, in corpus order.
struct Assignments {
  std::vector<uint16_t> token_topics;  // z
  std::vector<int16_t> classes;        // c, or Classes::none

  bool operator==(const Assignments&) const = default;
};

/// The collapsed Gibbs sampler for TSAM. With no ratings it is LDA, and with no words it is SAM.
class Chain final : public Sampler {
 public:
  /// Initializes the assignments uniformly at random.
  Chain(const Texts& texts, const Ratings& ratings, const ChainSettings& settings);

  /// Resumes from a checkpoint: `assignments`, and the `mean` of `sample_count` collected samples.
  Chain(const Texts& texts, const Ratings& ratings, const ChainSettings& settings,
        const Assignments& assignments, Estimate mean, uint32_t sample_count);

  /// Conditions the chain on further tokens, whose topics are known and never resampled. Call it
  /// before the first sweep. `texts` has one text for each review, over the chain's vocabulary.
  void add_observed_tokens(const Texts& texts, const std::vector<uint16_t>& topics);

  void run_sweep(uint32_t sweep_index) override;
  void reinitialize_classes() override;
  void optimize_hyperparameters() override;
  void collect_sample() override;
  LogDensity compute_log_density() const override;

  /// For teaching: one variable's full conditional, and a single-site Gibbs update from it.
  /// `step_index` is zero-based and selects the random substream.
  Conditional compute_conditional(LatentVariable variable) const;
  Draw sample_variable(LatentVariable variable, uint32_t step_index);

  /// The mean of the collected samples or, if there are none, the estimate from the current state.
  Estimate get_estimate() const;
  Assignments get_assignments() const;
  uint32_t get_sample_count() const { return sample_count_; }

  const Counts& get_counts() const { return counts_; }
  const Grid& get_grid() const { return grid_; }
  const Classes& get_classes() const { return classes_; }

 private:
  void count_review_sizes();
  PolyaCounts summarize_review_counts() const;
  PolyaCounts summarize_term_counts() const;
  Estimate compute_current_estimate() const;

  ChainSettings settings_;
  Counts counts_;
  Grid grid_;
  Classes classes_;
  CountHistogram review_size_histogram_;
  Estimate mean_;
  uint32_t sample_count_;
  ThreadPool thread_pool_;
};

}  // namespace tsam
