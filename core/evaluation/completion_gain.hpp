#pragma once

#include <cstdint>

#include "core/prediction/inference.hpp"

namespace tsam {

/// The document-completion log-likelihood of `texts`, minus that under a unigram model which pools
/// the topics. This makes fits comparable when the topics generate only a subset of the tokens, and
/// the subset varies with K: a token omitted from `texts` has a gain of 0, and is still counted in
/// `total_token_count`.
DocumentCompletion compute_completion_gain(const Model& model, const Texts& texts,
                                           uint32_t total_token_count);

}  // namespace tsam
