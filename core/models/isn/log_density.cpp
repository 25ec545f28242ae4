#include "core/models/isn/log_density.hpp"

#include <cmath>
#include <numeric>

namespace tsam::isn {
namespace {

/// Accumulates the logarithm of a long product. It calls std::log only when the partial product
/// approaches underflow or overflow.
class LogProduct {
 public:
  void multiply(double factor) {
    product_ *= factor;
    if (product_ > 1e-200 && product_ < 1e200) return;
    log_sum_ += std::log(product_);
    product_ = 1;
  }
  double compute_log() const { return log_sum_ + std::log(product_); }

 private:
  double log_sum_ = 0;
  double product_ = 1;
};

double compute_word_probability(const Counts& counts, uint32_t token) {
  const uint32_t word = counts.surface_tokens.word_ids[token];
  const size_t topic = counts.state.topics[token];
  const double beta = counts.settings.priors.beta;
  switch (counts.state.routes[token]) {
    case background:
      return (counts.background_word_counts[word] + beta) /
             (counts.background_total + counts.beta_sum);
    case review_specific:
      return (counts.review_word_counts[word] + beta) /
             (counts.review_route_counts[review_specific] + counts.beta_sum);
    case topic_word:
      return (counts.word_topic_counts[word][topic] + beta) * counts.inverse_topic_totals[topic];
    default:
      const uint32_t bigram_row = counts.links.bigram_rows[token];
      return (counts.bigram_topic_counts[bigram_row][topic] +
              counts.links.bigram_priors[bigram_row]) /
             (counts.prefix_topic_counts[counts.surface_tokens.word_ids[token - 1]][topic] +
              counts.links.prior_sum);
  }
}

double compute_topic_probability(const Counts& counts, uint32_t token) {
  const size_t context = counts.get_context(token);
  const size_t topic = counts.state.topics[token];
  return (counts.context_topic_counts[context][topic] + counts.context_priors[context][topic]) /
         (counts.context_totals[context] + counts.context_prior_sums[context]);
}

}  // namespace

Sampler::LogDensity compute_log_density(const Counts& counts, std::span<const int16_t> scores) {
  Counts running_counts(counts.surface_tokens, counts.links, counts.state, counts.settings);
  running_counts.rating_densities = counts.rating_densities;
  const auto& route_priors = running_counts.settings.priors.routes;
  const double route_prior_sum = std::accumulate(route_priors.begin(), route_priors.end(), 0.0);
  LogProduct likelihood;
  LogProduct assignment_prior;
  for (size_t d = 0; d < scores.size(); ++d) {
    running_counts.begin_review(d, scores[d]);
    const uint32_t begin = running_counts.surface_tokens.offsets[d];
    for (uint32_t token = begin; token < running_counts.surface_tokens.offsets[d + 1]; ++token) {
      const size_t route = running_counts.state.routes[token];
      assignment_prior.multiply((running_counts.review_route_counts[route] + route_priors[route]) /
                                (token - begin + route_prior_sum));
      likelihood.multiply(compute_word_probability(running_counts, token));
      if (running_counts.has_topic(token)) {
        assignment_prior.multiply(compute_topic_probability(running_counts, token));
        likelihood.multiply(running_counts.rating_likelihoods[running_counts.state.topics[token]]);
        running_counts.update_topic_counts(token, +1);
      }
      running_counts.update_route_counts(token, +1);
      running_counts.update_word_counts(token, +1);
    }
  }
  return {.joint = likelihood.compute_log() + assignment_prior.compute_log(),
          .likelihood = likelihood.compute_log()};
}

}  // namespace tsam::isn
