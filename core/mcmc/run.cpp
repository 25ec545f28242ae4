#include "core/mcmc/run.hpp"

namespace tsam {

void advance_run(Run& run, Sampler& sampler, uint32_t sweep_count) {
  for (uint32_t i = 0; i < sweep_count; ++i) {
    if (run.sweep_count > 0 && run.sweep_count == run.burn_in / 10) sampler.reinitialize_classes();
    sampler.run_sweep(run.sweep_count++);
    if (run.sweep_count > 1 && run.sweep_count % thinning_interval != 0) continue;

    const auto [joint, likelihood] = sampler.compute_log_density();
    run.trace_sweeps.push_back(run.sweep_count);
    run.log_joints.push_back(joint);
    run.log_likelihoods.push_back(likelihood);
    // The first sweep is traced as the baseline, but its state is still nearly random.
    if (run.sweep_count == 1) continue;
    run.sweep_count > run.burn_in ? sampler.collect_sample() : sampler.optimize_hyperparameters();
  }
}

}  // namespace tsam
