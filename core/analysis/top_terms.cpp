#include "core/analysis/top_terms.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tsam {

std::vector<float> compute_term_shares(const Model& model) {
  validate(model);
  const Matrix& phi = model.term_topics;
  std::vector<float> shares(phi.row_count);
  for (size_t v = 0; v < phi.row_count; ++v) {
    shares[v] = std::inner_product(phi[v].begin(), phi[v].end(), model.topic_shares.begin(), 0.f);
  }
  return shares;
}

Texts find_top_terms(const Model& model, uint32_t term_count, float lambda) {
  require(lambda >= 0 && lambda <= 1, "lambda is {}; expected a relevance weight in [0, 1]",
          lambda);
  const std::vector<float> term_shares = compute_term_shares(model);
  const Matrix& phi = model.term_topics;

  std::vector<std::vector<std::pair<float, uint32_t>>> candidates(model.get_topic_count());
  for (uint32_t v = 0; v < phi.row_count; ++v) {
    if (term_shares[v] == 0) continue;
    // Ranking by φ_kv / p(v)^(1 − λ) gives the same order without a logarithm per entry.
    const float discount = std::pow(term_shares[v], lambda - 1);
    for (size_t k = 0; k < model.get_topic_count(); ++k) {
      // Excludes terms that are rare in the topic, which would only pad a short list.
      if (phi[v][k] > term_shares[v] / 4) candidates[k].emplace_back(-phi[v][k] * discount, v);
    }
  }

  Texts top_terms;
  top_terms.vocabulary_size = phi.row_count;
  for (auto& ranked : candidates) {
    const auto end = ranked.begin() + std::min<size_t>(term_count, ranked.size());
    std::partial_sort(ranked.begin(), end, ranked.end());
    for (auto entry = ranked.begin(); entry != end; ++entry)
      top_terms.word_ids.push_back(entry->second);
    top_terms.offsets.push_back(top_terms.word_ids.size());
  }
  return top_terms;
}

std::vector<double> compute_exclusivity(const Model& model, const Texts& top_words) {
  const std::vector<float> term_shares = compute_term_shares(model);
  validate(top_words);
  require(top_words.size() == model.get_topic_count(),
          "top_words has {} lists; expected {}, one per topic", top_words.size(),
          model.get_topic_count());
  require(top_words.vocabulary_size == term_shares.size(),
          "top_words.vocabulary_size is {}; expected {}, as in the model",
          top_words.vocabulary_size, term_shares.size());
  std::vector<double> exclusivities;
  for (size_t k = 0; k < model.get_topic_count(); ++k) {
    double sum = 0;
    for (const uint32_t v : top_words[k]) {
      sum += model.topic_shares[k] * model.term_topics[v][k] / term_shares[v];
    }
    exclusivities.push_back(sum / static_cast<double>(top_words[k].size()));
  }
  return exclusivities;
}

}  // namespace tsam
