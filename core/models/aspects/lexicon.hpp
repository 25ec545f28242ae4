#pragma once

// From seeds to the sampler's input, and from its estimate to the mentions of any passage.

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/mcmc/model.hpp"
#include "core/models/aspects/seeds.hpp"

namespace tsam::aspects {

/// The chain has this many topics beyond those shown. They take the verdicts and the narrative.
inline constexpr uint32_t background_topic_count = 4;

/// Tokens whose topic is known, in the form that `Chain::add_observed_tokens` takes.
struct ObservedTokens {
  Texts texts;
  std::vector<uint16_t> topics;
};

/// The passages as the chain reads them. Both parts have one more term for each topic, which stands
/// for a keyword of several words.
struct SamplerInput {
  Texts latent;
  ObservedTokens observed;
};

SamplerInput build_sampler_input(const Texts& passages, const Seeds& seeds,
                                 const Keywords& keywords);

/// The evidence that each term gives for a topic. It is all that finding mentions needs.
struct Lexicon {
  std::vector<int16_t> term_topics;  // the topic with most of the term's tokens; −1 for none
  std::vector<float> term_weights;   // 1 for a seed, else the square of that topic's fraction
  Keywords keywords;
};

void validate(const Lexicon& lexicon, size_t term_count, size_t topic_count);

/// The lexicon of a vocabulary that has only `terms`, in that order. A keyword with any other term
/// is dropped.
Lexicon select_lexicon_terms(const Lexicon& lexicon, const std::vector<uint32_t>& terms);

struct AspectModel {
  Model model;  // without the background topics, and without ratings
  Lexicon lexicon;
};

/// `chain_model` is the estimate of a chain on `input`.
AspectModel summarize_chain(const Model& chain_model, const SamplerInput& input, const Seeds& seeds,
                            const Keywords& keywords);

/// The topics that each passage mentions: those with a keyword in it, or whose terms' weights sum
/// to the threshold. A seed suffices, and so do one or two words that are typical of the topic.
Texts find_mentioned_topics(const Lexicon& lexicon, const Texts& passages, uint32_t topic_count);

/// Each text's words that have a topic, which determine its θ.
Texts select_topical_words(const Lexicon& lexicon, const Texts& texts);

/// The same words as tokens of one placeholder term, for the chain that attaches the ratings.
ObservedTokens observe_topics(const Lexicon& lexicon, const Texts& texts);

/// θ_dk = (n_dk + α) / (n_d + Kα), where n_dk counts the text's words of topic k.
Matrix compute_topic_proportions(const Lexicon& lexicon, const Model& model, const Texts& texts);

}  // namespace tsam::aspects
