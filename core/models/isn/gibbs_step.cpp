#include "core/models/isn/gibbs_step.hpp"

#include <algorithm>
#include <array>

#include "core/base/simd.hpp"
#include "core/mcmc/settings.hpp"

namespace tsam::isn {
namespace {

using simd::Floats;
using simd::load;

using TopicRow = std::array<float, simd::round_up(ChainSettings::max_topic_count)>;

struct Assignment {
  Route route;
  uint32_t topic;
};

/// One token's unnormalized full conditional. `HasContinuation` is whether the next token is a
/// continuation; the common case, false, is compiled without the transition factor.
template <bool HasContinuation>
class FullConditional {
 public:
  /// `self_count` is 1 if the token is still in the background counts, and 0 if it was removed.
  // NOLINTNEXTLINE(*-member-init): only the initialized part of each row is read
  FullConditional(const Counts& counts, uint32_t token, int self_count)
      : counts_(counts), token_(token) {
    const uint32_t word = counts.surface_tokens.word_ids[token];
    const float beta = counts.settings.priors.beta;
    float no_topic_transition = 1;
    if constexpr (HasContinuation) {
      const size_t topic_count = counts.settings.topic_count;
      for (size_t k = 0; k < counts.padded_topic_count; ++k)
        transition_probabilities_[k] =
            k < topic_count ? compute_transition_probability(k, 0, 0) : 0;
      no_topic_transition =
          compute_transition_probability(counts.get_context_after(topic_count), 0, 0);
    }
    route_masses_[background] = compute_route_weight(background, self_count) *
                                (counts.background_word_counts[word] - self_count + beta) /
                                (counts.background_total - self_count + counts.beta_sum) *
                                no_topic_transition;
    route_masses_[review_specific] =
        compute_route_weight(review_specific) * (counts.review_word_counts[word] + beta) /
        (counts.review_route_counts[review_specific] + counts.beta_sum) * no_topic_transition;

    const float* word_topic_counts = counts.word_topic_counts[word].data();
    const float* inverse_topic_totals = counts.inverse_topic_totals.data();
    compute_topic_likelihoods(topic_word, counts.get_review_context(), [=](size_t k) {
      return (load(word_topic_counts + k) + beta) * load(inverse_topic_totals + k);
    });
    if (counts.links.bigram_rows[token] != Links::no_link) compute_continuation_likelihoods();
  }

  Assignment sample(float uniform) const {
    const uint32_t no_topic = counts_.settings.topic_count;
    const float no_topic_mass = route_masses_[background] + route_masses_[review_specific];
    const float unigram_mass = no_topic_mass + route_masses_[topic_word];
    // A float below 1 times the total is below the total, so a zero-mass route is never sampled.
    const float threshold = uniform * (unigram_mass + route_masses_[continuation]);
    if (threshold < route_masses_[background]) return {background, no_topic};
    if (threshold < no_topic_mass) return {review_specific, no_topic};
    if (threshold < unigram_mass) return sample_topic(topic_word, threshold - no_topic_mass);
    return sample_topic(continuation, threshold - unigram_mass);
  }

 private:
  float compute_route_weight(Route route, int self_count = 0) const {
    return counts_.review_route_counts[route] - self_count + counts_.settings.priors.routes[route];
  }

  /// Inverse-CDF sampling: finds the SIMD lane that contains `threshold`, then the topic in it.
  Assignment sample_topic(Route route, float threshold) const {
    const TopicRow& cumulative_sums = cumulative_sums_[route - topic_word];
    const size_t last_block = counts_.padded_topic_count - simd::lane_count;
    const std::array<float, simd::lane_count> lane_offsets{
        0, cumulative_sums[last_block],
        cumulative_sums[last_block] + cumulative_sums[last_block + 1],
        cumulative_sums[last_block] + cumulative_sums[last_block + 1] +
            cumulative_sums[last_block + 2]};
    const uint32_t lane = (lane_offsets[1] <= threshold) + (lane_offsets[2] <= threshold) +
                          (lane_offsets[3] <= threshold);
    uint32_t topic = lane;
    for (size_t k = lane; k < last_block; k += simd::lane_count) {
      topic += simd::lane_count * (cumulative_sums[k] <= threshold - lane_offsets[lane]);
    }
    // Rounding error can select an index in the padding.
    return {route, std::min(topic, counts_.settings.topic_count - 1)};
  }

  /// The probability of the next token's topic in `context`, with `extra_count` added to that
  /// topic's count and `extra_total` to the context's total.
  float compute_transition_probability(size_t context, int extra_count, int extra_total) const {
    const size_t next_topic = counts_.state.topics[token_ + 1];
    return (counts_.context_topic_counts[context][next_topic] + extra_count +
            counts_.context_priors[context][next_topic]) /
           (counts_.context_totals[context] + extra_total + counts_.context_prior_sums[context]);
  }

  void compute_continuation_likelihoods() {
    const size_t previous_topic = counts_.state.topics[token_ - 1];
    if (HasContinuation && previous_topic < counts_.settings.topic_count) {
      // If this token keeps the previous topic, it and the next token share one context.
      transition_probabilities_[previous_topic] = compute_transition_probability(
          previous_topic, counts_.state.topics[token_ + 1] == previous_topic, 1);
    }
    const uint32_t bigram_row = counts_.links.bigram_rows[token_];
    const float* bigram_topic_counts = counts_.bigram_topic_counts[bigram_row].data();
    const float* prefix_topic_counts =
        counts_.prefix_topic_counts[counts_.surface_tokens.word_ids[token_ - 1]].data();
    const float prior = counts_.links.bigram_priors[bigram_row];
    const float prior_sum = counts_.links.prior_sum;
    compute_topic_likelihoods(continuation, counts_.get_context_after(previous_topic),
                              [=](size_t k) {
                                return (load(bigram_topic_counts + k) + prior) /
                                       (load(prefix_topic_counts + k) + prior_sum);
                              });
  }

  /// Computes the likelihood of each topic on `route`, four at a time, and the route's total mass.
  template <class GetWordProbabilities>
  void compute_topic_likelihoods(Route route, size_t context,
                                 GetWordProbabilities get_word_probabilities) {
    const float* topic_counts = counts_.context_topic_counts[context].data();
    const float* priors = counts_.context_priors[context].data();
    const float* rating_likelihoods = counts_.rating_likelihoods.data();
    const float scale = compute_route_weight(route) /
                        (counts_.context_totals[context] + counts_.context_prior_sums[context]);
    float* cumulative_sums = cumulative_sums_[route - topic_word].data();
    Floats total{};
    for (size_t k = 0, padded_topic_count = counts_.padded_topic_count; k < padded_topic_count;
         k += simd::lane_count) {
      Floats likelihoods = (load(topic_counts + k) + load(priors + k)) *
                           load(rating_likelihoods + k) * get_word_probabilities(k) * scale;
      if constexpr (HasContinuation) likelihoods *= load(&transition_probabilities_[k]);
      total += likelihoods;
      simd::store(cumulative_sums + k, total);
    }
    route_masses_[route] = simd::sum_lanes(total);
  }

  const Counts& counts_;
  uint32_t token_;
  std::array<float, route_count> route_masses_{};
  std::array<TopicRow, 2> cumulative_sums_;  // per lane, for the two routes with a topic
  TopicRow transition_probabilities_;
};

/// One Gibbs step: remove the token from the counts, compute the likelihoods, sample, and add it.
template <bool HasContinuation>
void resample_token(uint32_t token, float uniform, State& state, Counts& counts) {
  const auto update_counts = [&](int increment) {
    counts.update_route_counts(token, increment);
    counts.update_word_counts(token, increment);
    if (counts.has_topic(token)) counts.update_topic_counts(token, increment);
    if constexpr (HasContinuation) counts.update_topic_counts(token + 1, increment);
  };
  const auto remove_token = [&] { update_counts(-1); };
  const auto add_token = [&] { update_counts(+1); };

  Assignment assignment{};
  if (!HasContinuation && state.routes[token] == background) {
    // Most tokens stay in the background. Deferring the removal avoids writes to the counts, so the
    // next token has no data dependency on this one.
    assignment = FullConditional<HasContinuation>(counts, token, 1).sample(uniform);
    if (assignment.route == background) return;
    remove_token();
  } else {
    remove_token();
    assignment = FullConditional<HasContinuation>(counts, token, 0).sample(uniform);
  }
  state.routes[token] = assignment.route;
  state.topics[token] = assignment.topic;
  add_token();
}

}  // namespace

[[gnu::flatten]] void resample_review(size_t review_index, int score, State& state, Counts& counts,
                                      Random& random) {
  const uint32_t begin = counts.surface_tokens.offsets[review_index];
  const uint32_t end = counts.surface_tokens.offsets[review_index + 1];
  counts.begin_review(review_index, score);
  for (uint32_t token = begin; token < end; ++token) counts.update_review_counts(token, +1);
  for (uint32_t token = begin; token < end; ++token) {
    const float uniform = random.sample_uniforms()[0];
    if (token + 1 < end && state.routes[token + 1] == continuation) {
      resample_token<true>(token, uniform, state, counts);
    } else {
      resample_token<false>(token, uniform, state, counts);
    }
  }
}

}  // namespace tsam::isn
