#pragma once

#include <cstdint>
#include <span>

#include "core/base/random.hpp"
#include "core/mcmc/settings.hpp"
#include "core/models/tsam/counts.hpp"
#include "core/models/tsam/grid.hpp"

namespace tsam {

/// Resamples the topic of every token in `block`, one batch at a time. It updates `topic_totals`
/// instead of `counts.topic_totals`, so that blocks can run in parallel.
///
/// Each batch is removed from the counts, its tokens are sampled independently, and it is added
/// back. The draws have no data dependencies, which gives instruction-level parallelism.
/// Independent sampling ignores that tokens interact through n_k and n_kv, so it serves as the
/// proposal of one Metropolis–Hastings step per batch, which corrects for that.
void sample_token_topics(Block& block, Counts& counts, std::span<int32_t> topic_totals,
                         const Priors& priors, Random& random);

}  // namespace tsam
