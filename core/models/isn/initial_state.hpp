#pragma once

#include <cstdint>
#include <span>

#include "core/models/isn/counts.hpp"

namespace tsam::isn {

/// The initial state, without curves. With `as_published` it is random. Otherwise frequent words
/// start in the background, screened bigrams start as phrases, and half of the topics are biased
/// toward high scores.
State create_initial_state(const Texts& surface_tokens, std::span<const int16_t> scores,
                           const Links& links, const Settings& settings);

/// Throws InputError unless a saved `state` is valid for these links and settings.
void validate(const State& state, const Links& links, const Settings& settings);

}  // namespace tsam::isn
