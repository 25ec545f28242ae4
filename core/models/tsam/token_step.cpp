#include "core/models/tsam/token_step.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/models/tsam/categorical_sampling.hpp"
#include "core/models/tsam/kernel_width.hpp"

// Each stage is a separate loop over the batch. Short loop bodies keep the browser's JIT compiler
// from spilling registers, and let the CPU pipeline many tokens.

namespace tsam {
namespace {

using Tokens = std::span<const Block::RowOffsets>;

/// WebAssembly has no prefetch instruction, but sequential access triggers the hardware prefetcher.
/// Without it, each row would be a cache miss on first use. The write also takes exclusive
/// ownership of the cache line from the core that last held it.
void prefetch_rows(volatile float* table, uint32_t begin, uint32_t end) {
  for (uint32_t offset = begin; offset < end; offset += floats_per_cache_line) {
    const float count = table[offset];
    table[offset] = count;
  }
}

template <size_t Width>
class TokenKernel {
 public:
  static void run(Block& block, Counts& counts, std::span<int32_t> totals, const Priors& priors,
                  Random& random) {
    prefetch_rows(counts.term_topics.data(), block.min_offsets.term, block.max_offsets.term);
    prefetch_rows(counts.review_topics.data(), block.min_offsets.review, block.max_offsets.review);
    TokenKernel kernel(counts, totals, priors, random);
    for (size_t start = 0; const auto [size, repeat_count] : block.batches) {
      kernel.sample_batch({&block.row_offsets[start], size}, repeat_count, &block.topics[start]);
      start += size;
    }
  }

 private:
  static constexpr size_t capacity = row_capacity<Width>;

  // NOLINTNEXTLINE(*-member-init): the scratch arrays are written before they are read
  TokenKernel(Counts& counts, std::span<int32_t> totals, const Priors& priors, Random& random)
      : review_counts_(counts.review_topics.data()),
        term_counts_(counts.term_topics.data()),
        totals_(totals),
        topic_count_(counts.topic_count),
        alpha_(priors.alpha),
        beta_(priors.beta),
        random_(random) {
    beta_sums_.fill(std::numeric_limits<float>::infinity());
    std::fill_n(beta_sums_.begin(), topic_count_, priors.beta * counts.term_topics.get_row_count());
  }

  void sample_batch(Tokens batch, size_t repeat_count, uint16_t* topics) {
    remove_tokens(batch, topics);
    freeze_totals();
    float rejection_bound = compute_term_bound(batch.first(repeat_count), topics);
    const Tokens padded_batch(batch.data(), simd::round_up(batch.size()));
    compute_cumulative_weights(padded_batch);
    sample_proposal(padded_batch.size());
    add_tokens(batch, proposal_.data());
    rejection_bound += compute_totals_bound();

    // The acceptance probability is min(1, R_new / R_old) ≥ 1 − rejection_bound. The bound is
    // small, so this squeeze test, as in rejection sampling, rarely needs the exact ratio.
    const double uniform = random_.sample_uniform();
    if (uniform >= 1 - rejection_bound && !run_acceptance_test(batch, topics, uniform)) return;
    std::copy_n(proposal_.begin(), batch.size(), topics);
  }

  size_t get_width() const { return Width > 0 ? Width : totals_.size(); }

  template <class Topic>
  [[gnu::always_inline]] void add_tokens(Tokens batch, const Topic* topics) {
    update_counts<+1>(batch, topics);
  }

  template <class Topic>
  [[gnu::always_inline]] void remove_tokens(Tokens batch, const Topic* topics) {
    update_counts<-1>(batch, topics);
  }

  template <int Delta, class Topic>
  void update_counts(Tokens batch, const Topic* topics) {
    float* const review_counts = review_counts_;
    float* const term_counts = term_counts_;
    int32_t* const totals = totals_.data();
    const Block::RowOffsets* offsets = batch.data();
    float* remaining_counts = remaining_term_counts_.data();
    const auto update_token = [&](size_t t) {
      const size_t topic = topics[t];
      review_counts[offsets[t].review + topic] += Delta;
      const float term_count = term_counts[offsets[t].term + topic] += Delta;
      totals[topic] += Delta;
      if constexpr (Delta < 0) remaining_counts[t] = term_count;
    };
    // Manually unrolled: constant offsets from a pointer need no address arithmetic in Wasm.
    for (size_t i = batch.size() / 8; i > 0;
         --i, offsets += 8, topics += 8, remaining_counts += 8) {
      for (size_t t = 0; t < 8; ++t) update_token(t);
    }
#pragma GCC unroll 1
    for (size_t t = 0; t < batch.size() % 8; ++t) update_token(t);
  }

  /// Caches n_k, and the denominators of the conditional, while the batch is removed.
  void freeze_totals() {
    for (size_t k = 0; k < get_width(); k += simd::lane_count) {
      const auto totals = simd::load<simd::Ints>(&totals_[k]);
      simd::store(&frozen_totals_[k], totals);
      simd::store(&inverse_totals_[k], 1 / (simd::to_floats(totals) + simd::load(&beta_sums_[k])));
    }
  }

  /// Interleaves two tokens, to hide the latency of each one's dependent additions.
  void compute_cumulative_weights(Tokens tokens) {
    struct Cursor {
      const float* review;
      const float* term;
      int32_t* cumulative_weights;
      simd::Floats cumulative{};

      void advance(size_t topic_count) {
        review += topic_count;
        term += topic_count;
        cumulative_weights += topic_count;
      }
    };
    constexpr size_t chunk_width = Width > 0 ? Width : floats_per_cache_line;
    const simd::Floats alpha = simd::splat(alpha_);
    const simd::Floats beta = simd::splat(beta_);
    const size_t width = get_width();
    const float* const end = inverse_totals_.data() + width;
    const auto make_cursor = [&, reviews = review_counts_, terms = term_counts_](size_t i) {
      return Cursor{reviews + tokens[i].review, terms + tokens[i].term,
                    &cumulative_weights_[i * width]};
    };
    for (size_t i = 0; i < tokens.size(); i += 2) {
      std::array cursors{make_cursor(i), make_cursor(i + 1)};
      for (const float* inverse = inverse_totals_.data(); inverse != end; inverse += chunk_width) {
#pragma GCC unroll 8
        for (size_t k = 0; k < chunk_width; k += simd::lane_count) {
          const simd::Floats inverses = simd::load(inverse + k);
          for (auto& [review, term, cumulative_weights, cumulative] : cursors) {
            const simd::Floats weights = compute_topic_weight(
                simd::load(review + k), simd::load(term + k), inverses, alpha, beta);
            cumulative = Width > 0 && k == 0 ? weights : cumulative + weights;
            simd::store(cumulative_weights + k, cumulative);
          }
        }
        for (Cursor& cursor : cursors) cursor.advance(chunk_width);
      }
    }
  }

  void sample_proposal(size_t token_count) {
    const size_t width = get_width();
    const size_t last_topic = topic_count_ - 1;
    Random random = random_;  // a local copy stays in registers
    for (size_t i = 0; i < token_count; i += simd::lane_count) {
      const auto load_totals = [&](size_t t) {
        return simd::load(&cumulative_weights_[(i + t + 1) * width - simd::lane_count]);
      };
      const auto [lanes, remainders] = sample_lanes(load_totals(0), load_totals(1), load_totals(2),
                                                    load_totals(3), random.sample_uniforms());
      simd::store(&proposal_[i], lanes);
      simd::store(&remainders_[i], remainders);
    }
    random_ = random;

    const int32_t* cumulative_weights = cumulative_weights_.data();
    const int32_t* remainders = remainders_.data();
    int32_t* topics = proposal_.data();
    for (size_t i = token_count / 4; i > 0;
         --i, cumulative_weights += 4 * width, remainders += 4, topics += 4) {
      for (size_t t = 0; t < 4; ++t) {
        topics[t] = std::min(last_topic, search_lane(cumulative_weights + t * width, width,
                                                     topics[t], remainders[t]));
      }
    }
  }

  /// An upper bound on the log of the factor of R_old that is due to repeated terms.
  float compute_term_bound(Tokens repeated_tokens, const uint16_t* topics) const {
    float bound = 0;
    for (size_t i = 0; i < repeated_tokens.size(); ++i) {
      const float count_without_batch = term_counts_[repeated_tokens[i].term + topics[i]];
      bound += (remaining_term_counts_[i] - count_without_batch) / (count_without_batch + beta_);
    }
    return bound;
  }

  /// An upper bound on the negative log of the factor of R_new that is due to n_k.
  float compute_totals_bound() const {
    simd::Floats bound{};
    for (size_t k = 0; k < get_width(); k += simd::lane_count) {
      const simd::Floats batch_counts = simd::to_floats(simd::load<simd::Ints>(&totals_[k]) -
                                                        simd::load<simd::Ints>(&frozen_totals_[k]));
      bound += batch_counts * (batch_counts - 1) * simd::load(&inverse_totals_[k]);
    }
    return simd::sum_lanes(bound) / 2;
  }

  /// The exact Metropolis–Hastings test. On return the counts include the proposal if it is
  /// accepted, and `topics` if it is rejected.
  bool run_acceptance_test(Tokens batch, const uint16_t* topics, double uniform) {
    remove_tokens(batch, proposal_.data());
    const double old_ratio = add_tokens_with_ratio(batch, topics);
    remove_tokens(batch, topics);
    if (uniform * old_ratio < add_tokens_with_ratio(batch, proposal_.data())) return true;
    remove_tokens(batch, proposal_.data());
    add_tokens(batch, topics);
    return false;
  }

  /// Adds a batch to the counts and returns the importance ratio R: the batch's joint probability,
  /// with each token conditioned on the earlier ones, divided by its probability under the
  /// independent proposal.
  template <class Topic>
  double add_tokens_with_ratio(Tokens batch, const Topic* topics) {
    const auto compute_likelihood = [&](size_t i) {
      return (double{term_counts_[batch[i].term + topics[i]]} + beta_) /
             (totals_[topics[i]] + double{beta_sums_[0]});
    };
    std::array<double, max_batch_size> independent_likelihoods{};
    for (size_t i = 0; i < batch.size(); ++i) independent_likelihoods[i] = compute_likelihood(i);
    double ratio = 1;
    for (size_t i = 0; i < batch.size(); ++i) {
      ratio *= compute_likelihood(i) / independent_likelihoods[i];
      add_tokens(batch.subspan(i, 1), topics + i);
    }
    return ratio;
  }

  float* review_counts_;
  float* term_counts_;
  std::span<int32_t> totals_;
  size_t topic_count_;
  float alpha_;
  float beta_;
  Random& random_;
  /// Vβ for each topic. Infinite in the padding, which gives the padding a weight of 0.
  alignas(64) std::array<float, capacity> beta_sums_;
  std::array<float, capacity> inverse_totals_;   // 1 / (n_k + Vβ), excluding the batch
  std::array<int32_t, capacity> frozen_totals_;  // n_k, excluding the batch
  /// n_kv immediately after the removal of each token.
  std::array<float, max_batch_size> remaining_term_counts_;
  /// Each token's row of cumulative weights, as float bits.
  std::array<int32_t, max_batch_size * capacity> cumulative_weights_;
  std::array<int32_t, max_batch_size> remainders_;
  std::array<int32_t, max_batch_size> proposal_;
};

}  // namespace

void sample_token_topics(Block& block, Counts& counts, std::span<int32_t> topic_totals,
                         const Priors& priors, Random& random) {
  select_kernel<TokenKernel>(topic_totals.size())(block, counts, topic_totals, priors, random);
}

}  // namespace tsam
