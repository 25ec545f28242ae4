#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/models/isn/links.hpp"
#include "core/models/isn/settings.hpp"

namespace tsam::isn {

/// The latent variables, in corpus order, and the curves: all that is needed to resume a chain.
struct State {
  std::vector<uint8_t> routes;   // r
  std::vector<uint16_t> topics;  // z; the value K means "no topic"
  Matrix curves;                 // λ

  bool operator==(const State&) const = default;
};

/// The sufficient statistics of a State. Tables that are read with SIMD hold integer counts as
/// floats, in rows padded to a multiple of four topics. Totals can exceed a float's precision, so
/// they are integers.
///
/// Every topic is sampled in a *context*: context j < K is the transition distribution of topic j,
/// context K that of "no topic", and context K + 1 the current review's topic proportions.
struct Counts {
  Counts(const Texts& surface_tokens, const Links& links, const State& state,
         const Settings& settings);

  /// Makes `review_index` the current review: zeroes the per-review counts, and sets the terms that
  /// depend on `score`.
  void begin_review(size_t review_index, int score);

  /// Updates the corpus-level counts for a token. `update_review_counts` updates all the others.
  void update_corpus_counts(uint32_t token, int increment) {
    update_word_counts(token, increment);
    if (has_topic(token) && get_context(token) != get_review_context())
      update_topic_counts(token, increment);
  }

  void update_review_counts(uint32_t token, int increment) {
    update_route_counts(token, increment);
    if (has_topic(token) && get_context(token) == get_review_context())
      update_topic_counts(token, increment);
  }

  void update_route_counts(uint32_t token, int increment) {
    review_route_counts[state.routes[token]] += increment;
    review_word_counts[surface_tokens.word_ids[token]] +=
        state.routes[token] == review_specific ? increment : 0;
  }

  void update_topic_counts(uint32_t token, int increment) {
    const size_t context = get_context(token);
    context_topic_counts[context][state.topics[token]] += increment;
    context_totals[context] += increment;
  }

  void update_word_counts(uint32_t token, int increment) {
    const uint32_t word = surface_tokens.word_ids[token];
    const size_t topic = state.topics[token];
    if (state.routes[token] == background) {
      background_word_counts[word] += increment;
      background_total += increment;
    } else if (state.routes[token] == topic_word) {
      word_topic_counts[word][topic] += increment;
      topic_totals[topic] += increment;
      inverse_topic_totals[topic] = 1 / (topic_totals[topic] + beta_sum);
    } else if (state.routes[token] == continuation) {
      prefix_topic_counts[surface_tokens.word_ids[token - 1]][topic] += increment;
      if (links.bigram_rows[token] != Links::singleton_row)
        bigram_topic_counts[links.bigram_rows[token]][topic] += increment;
    }
  }

  bool has_topic(uint32_t token) const { return state.routes[token] >= topic_word; }
  size_t get_review_context() const { return settings.topic_count + 1; }

  /// The context of a continuation's topic, given the previous token's `topic`.
  size_t get_context_after(size_t topic) const {
    return topic == settings.topic_count && !settings.as_published ? get_review_context() : topic;
  }
  size_t get_context(uint32_t token) const {
    return state.routes[token] == continuation ? get_context_after(state.topics[token - 1])
                                               : get_review_context();
  }

  const Texts& surface_tokens;
  const Links& links;
  const State& state;
  const Settings& settings;
  size_t padded_topic_count;  // K, rounded up to the SIMD width
  float beta_sum;             // Wβ

  std::vector<int32_t> background_word_counts;  // n_bw
  int32_t background_total = 0;                 // n_b
  Matrix word_topic_counts;                     // n_kw, words × padded topics
  std::vector<int32_t> topic_totals;            // n_k
  std::vector<float> inverse_topic_totals;      // 1 / (n_k + Wβ), and 0 in the padding
  Matrix prefix_topic_counts;                   // n_uk, words × padded topics
  Matrix bigram_topic_counts;                   // n_ukw, bigram rows × padded topics

  Matrix context_topic_counts;            // n_jk and n_dk, contexts × padded topics
  std::vector<int32_t> context_totals;    // n_j and n_d
  Matrix context_priors;                  // δ_jk and α_k(v), and 0 in the padding
  std::vector<float> context_prior_sums;  // the row sums of context_priors

  Matrix rating_densities;                // f_k(v), scores × topics
  std::vector<float> rating_likelihoods;  // f_k(v) where tokens emit the rating, else 1

  std::array<int32_t, route_count> review_route_counts{};  // n_dr
  std::vector<int32_t> review_word_counts;  // n_dw; valid only for the current review's words
};

}  // namespace tsam::isn
