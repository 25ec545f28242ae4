#pragma once

// A user's changes to a fitted model that need no sampling. Results have no ratings attached.

#include <cstdint>
#include <vector>

#include "core/models/aspects/lexicon.hpp"

namespace tsam::aspects {

/// Renumbers topic k as `new_topics[k]`. Topics with the same new index are merged: their shares
/// are summed, and their φ is averaged with the shares as weights.
AspectModel merge_topics(const AspectModel& source, const std::vector<uint16_t>& new_topics);

/// Makes `terms` no evidence for `topic`, and lowers their φ in it to the smallest of any term.
/// `lexicon.keywords` is not changed.
AspectModel exclude_terms(const AspectModel& source, uint16_t topic,
                          const std::vector<uint32_t>& terms);

/// The topics of `refit`, in which topic k is replaced by topic `sources[k]` of `previous` unless
/// that is −1. A replaced topic gains no term. It loses those that `refit` gives to a topic that is
/// not replaced, but one of the first `category_count` loses only that topic's keywords.
AspectModel retain_topics(const AspectModel& previous, const AspectModel& refit,
                          const std::vector<int16_t>& sources, uint32_t category_count);

}  // namespace tsam::aspects
