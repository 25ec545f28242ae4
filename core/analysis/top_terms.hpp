#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"

namespace tsam {

/// p(v) = Σ_k share_k · φ_kv: each term's marginal probability under the model.
std::vector<float> compute_term_shares(const Model& model);

/// Each topic's `term_count` terms by descending relevance (Sievert and Shirley, 2014),
///   λ · log φ_kv + (1 − λ) · log(φ_kv / p(v)).
/// λ = 1 ranks by probability in the topic; a smaller λ demotes terms that are frequent overall.
Texts find_top_terms(const Model& model, uint32_t term_count, float lambda);

/// For each topic, the mean over its `top_words` of p(k | v) = share_k · φ_kv / p(v): 1 if no other
/// topic uses them. NaN for a topic with no words.
std::vector<double> compute_exclusivity(const Model& model, const Texts& top_words);

}  // namespace tsam
