#pragma once

#include <cstdint>

namespace tsam {

/// The transition kernel of one Markov chain. `advance_run` owns the loop.
class Sampler {
 public:
  virtual ~Sampler() = default;

  /// Resamples every latent variable once. The zero-based `sweep_index` selects the random streams.
  virtual void run_sweep(uint32_t sweep_index) = 0;

  /// Escapes a local mode that single-site updates cannot leave. It does not preserve the
  /// posterior, so it is valid only during burn-in.
  virtual void reinitialize_classes() {}

  /// Fits the hyperparameters that the settings leave free to the current counts.
  virtual void optimize_hyperparameters() = 0;

  /// Adds the current state to the posterior means.
  virtual void collect_sample() = 0;

  struct LogDensity {
    double joint;       // log p(data, assignments)
    double likelihood;  // log p(data | assignments)
  };
  virtual LogDensity compute_log_density() const = 0;
};

}  // namespace tsam
