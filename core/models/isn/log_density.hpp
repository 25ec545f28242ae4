#pragma once

#include <cstdint>
#include <span>

#include "core/mcmc/sampler.hpp"
#include "core/models/isn/counts.hpp"

namespace tsam::isn {

/// The log density of the state of `counts`, by the chain rule: each token given the preceding
/// ones. The ratings are part of the data if tokens emit them, and are conditioned on otherwise.
Sampler::LogDensity compute_log_density(const Counts& counts, std::span<const int16_t> scores);

}  // namespace tsam::isn
