#pragma once

#include <cstdint>
#include <vector>

#include "core/mcmc/sampler.hpp"

namespace tsam {

/// A chain's progress and trace. It is an aggregate, so that a run can be saved and resumed.
struct Run {
  uint32_t burn_in = 0;      // sweeps before the first collected sample
  uint32_t sweep_count = 0;  // completed sweeps
  std::vector<uint32_t> trace_sweeps;
  std::vector<double> log_joints;
  std::vector<double> log_likelihoods;
};

/// Sweeps between samples. Consecutive sweeps are so autocorrelated that thinning loses little.
inline constexpr uint32_t thinning_interval = 10;

/// Runs `sweep_count` more sweeps, and reinitializes the classes once, at sweep `burn_in` / 10.
/// Every `thinning_interval` sweeps it extends the trace, and then optimizes the hyperparameters
/// (during burn-in) or collects a sample. The result does not depend on how a run is split into
/// calls.
void advance_run(Run& run, Sampler& sampler, uint32_t sweep_count);

}  // namespace tsam
