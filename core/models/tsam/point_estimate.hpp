#pragma once

#include <cstdint>
#include <span>

#include "core/mcmc/model.hpp"
#include "core/mcmc/settings.hpp"
#include "core/models/tsam/class_step.hpp"
#include "core/models/tsam/counts.hpp"

namespace tsam {

/// The posterior means of φ, ψ and θ given one state of the chain: the paper's equations 22 to 24.
/// Term v's counts are in row `term_rows[v]`.
Estimate compute_point_estimate(const Counts& counts, std::span<const uint32_t> term_rows,
                                const Classes& classes, const Priors& priors);

}  // namespace tsam
