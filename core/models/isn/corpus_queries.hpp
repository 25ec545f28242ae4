#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam::isn {

/// Throws InputError unless the surface tokens, their boundaries and the ratings are consistent.
void validate_surface_tokens(const Corpus& corpus);

/// Throws InputError unless `rating_index` is one of the ratings.
void validate_rating_index(const Ratings& ratings, size_t rating_index);

/// Each review's score on one rating. If the corpus has no ratings, every score is missing.
std::vector<int16_t> get_scores(const Corpus& corpus, size_t rating_index);

/// NaN if every score is missing.
double compute_mean_score(std::span<const int16_t> scores);

/// The indices of a systematic (evenly spaced) sample of reviews with at most about 4 million
/// tokens. The bigram and trigram tables are built from it, so their memory is bounded for any
/// corpus size.
std::vector<uint32_t> subsample_reviews(const Texts& texts);

}  // namespace tsam::isn
