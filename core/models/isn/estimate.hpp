#pragma once

#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"
#include "core/models/isn/counts.hpp"

namespace tsam::isn {

/// The current state as a model-independent Estimate. φ counts only the topic_word route; topic
/// proportions, shares and ratings count every token that has a topic.
Estimate compute_point_estimate(const Counts& counts, const Ratings& ratings);

/// The token count of each topic at each score of one rating: topics × scores.
Matrix count_topic_scores(const Counts& counts, const Ratings& ratings, size_t rating_index);

}  // namespace tsam::isn
