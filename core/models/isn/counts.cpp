#include "core/models/isn/counts.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/simd.hpp"

namespace tsam::isn {

Counts::Counts(const Texts& surface_tokens, const Links& links, const State& state,
               const Settings& settings)
    : surface_tokens(surface_tokens),
      links(links),
      state(state),
      settings(settings),
      padded_topic_count(simd::round_up(settings.topic_count)),
      beta_sum(settings.priors.beta * surface_tokens.vocabulary_size),
      background_word_counts(surface_tokens.vocabulary_size),
      word_topic_counts(Matrix::zeros(surface_tokens.vocabulary_size, padded_topic_count)),
      topic_totals(settings.topic_count),
      inverse_topic_totals(padded_topic_count),
      prefix_topic_counts(Matrix::zeros(surface_tokens.vocabulary_size, padded_topic_count)),
      bigram_topic_counts(Matrix::zeros(links.bigram_priors.size(), padded_topic_count)),
      context_topic_counts(Matrix::zeros(get_review_context() + 1, padded_topic_count)),
      context_totals(get_review_context() + 1),
      context_priors(context_topic_counts),
      context_prior_sums(get_review_context() + 1),
      rating_likelihoods(padded_topic_count),
      review_word_counts(surface_tokens.vocabulary_size) {
  const size_t topic_count = settings.topic_count;
  const Priors& priors = settings.priors;
  std::fill_n(inverse_topic_totals.begin(), topic_count, 1 / beta_sum);
  for (size_t j = 0; j <= topic_count; ++j) {
    std::fill_n(context_priors[j].begin(), topic_count, priors.delta);
    if (j < topic_count) context_priors[j][j] += priors.self_transition_prior;
    context_prior_sums[j] =
        topic_count * priors.delta + (j < topic_count ? priors.self_transition_prior : 0);
  }
  context_prior_sums[get_review_context()] = topic_count * priors.alpha;
}

void Counts::begin_review(size_t review_index, int score) {
  review_route_counts = {};
  for (const uint32_t word : surface_tokens[review_index]) review_word_counts[word] = 0;
  std::ranges::fill(context_topic_counts[get_review_context()], 0);
  context_totals[get_review_context()] = 0;

  const std::span<float> alphas = context_priors[get_review_context()];
  std::fill_n(alphas.begin(), settings.topic_count, settings.priors.alpha);
  std::fill_n(rating_likelihoods.begin(), settings.topic_count, 1);
  if (score == Ratings::missing) return;
  const std::span<const float> densities = rating_densities[score];
  if (settings.as_published) {
    std::ranges::copy(densities, rating_likelihoods.begin());
    return;
  }
  // α_k(v) = Kα · f_k(v) / Σ_l f_l(v)
  const float scale = context_prior_sums[get_review_context()] /
                      std::accumulate(densities.begin(), densities.end(), 0.f);
  for (size_t k = 0; k < densities.size(); ++k) alphas[k] = scale * densities[k];
}

}  // namespace tsam::isn
