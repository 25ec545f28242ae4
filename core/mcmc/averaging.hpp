#pragma once

#include <cstdint>
#include <vector>

#include "core/mcmc/model.hpp"

namespace tsam {

/// For each topic of `sample`, the matching topic of `mean`. The Hungarian algorithm maximizes
/// their overlap in terms and reviews.
std::vector<uint32_t> align_topics(const Estimate& sample, const Estimate& mean);

/// Adds `sample` to the running mean of `sample_count` earlier samples. On a small corpus label
/// switching between sweeps would blur the mean, so the sample's topics are aligned to it first.
void add_to_mean(Estimate& mean, uint32_t sample_count, const Estimate& sample);

}  // namespace tsam
