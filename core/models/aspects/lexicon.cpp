#include "core/models/aspects/lexicon.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tsam::aspects {
namespace {

/// Tokens of no topic added to each term's count, so that a rare term is weak evidence.
constexpr float pseudo_count = 2;
constexpr float min_topic_fraction = 0.5f;
constexpr float mention_threshold = 0.6f;
constexpr float max_partial_weight = 0.5f;  // two such terms make a mention
constexpr float min_sufficient_fraction = 0.2f;
constexpr double min_association_lift = 3;
constexpr double min_association_z_score = 3;

void end_text(Texts& texts) { texts.offsets.push_back(texts.word_ids.size()); }

/// Calls `on_match` with the topic of each keyword of at least `min_length` terms in `words`.
void match_keywords(const Keywords& keywords, std::span<const uint32_t> words, size_t min_length,
                    const auto& on_match) {
  for (size_t i = 0; i < keywords.topics.size(); ++i) {
    const auto phrase = keywords.phrases[i];
    if (phrase.size() >= min_length && !std::ranges::search(words, phrase).empty()) {
      on_match(keywords.topics[i]);
    }
  }
}

/// Tests whether a term shares passages with a topic's seeds more often than under independence.
class SeedAssociation {
 public:
  SeedAssociation(const SamplerInput& input, size_t topic_count)
      : term_totals_(count_words(input.latent)),
        counts_(Matrix::zeros(input.latent.vocabulary_size, topic_count)),
        exposures_(topic_count) {
    const auto& [latent, observed] = input;
    std::vector<size_t> last_passages(topic_count, latent.size());
    for (size_t p = 0; p < latent.size(); ++p) {
      for (size_t i = observed.texts.offsets[p]; i < observed.texts.offsets[p + 1]; ++i) {
        const size_t k = observed.topics[i];
        if (k >= topic_count || std::exchange(last_passages[k], p) == p) continue;
        for (const uint32_t term : latent[p]) ++counts_[term][k];
        exposures_[k] += static_cast<double>(latent[p].size()) / latent.word_ids.size();
      }
    }
  }

  uint32_t get_term_total(size_t term) const { return term_totals_[term]; }

  /// Whether enough of the term's tokens are beside a seed for it to imply the topic alone.
  bool is_sufficient(size_t term, size_t topic) const {
    return exposures_[topic] == 0 ||
           counts_[term][topic] >= min_sufficient_fraction * term_totals_[term];
  }

  /// Always true for a topic without seeds.
  bool is_associated(size_t term, size_t topic) const {
    const double expected = term_totals_[term] * exposures_[topic];
    const double count = counts_[term][topic];
    return exposures_[topic] == 0 ||
           (count >= min_association_lift * expected &&
            count - expected >= min_association_z_score * std::sqrt(expected + 0.5));
  }

 private:
  std::vector<uint32_t> term_totals_;
  Matrix counts_;                  // each term's tokens in passages with a seed of each topic
  std::vector<double> exposures_;  // the fraction of all tokens that are in such passages
};

/// Turns the counts n_kv in `model.term_topics` into φ, and sets the shares.
void normalize_counts(Model& model) {
  Matrix& counts = model.term_topics;
  std::vector<double> totals(counts.column_count);
  for (size_t v = 0; v < counts.row_count; ++v) {
    for (size_t k = 0; k < totals.size(); ++k) totals[k] += counts[v][k] += model.beta;
  }
  for (size_t v = 0; v < counts.row_count; ++v) {
    for (size_t k = 0; k < totals.size(); ++k) counts[v][k] /= totals[k];
  }
  const double total = std::accumulate(totals.begin(), totals.end(), 0.0);
  for (const double topic_total : totals) model.topic_shares.push_back(topic_total / total);
}

void require_terms(const Lexicon& lexicon, const Texts& texts) {
  validate(texts);
  require(texts.vocabulary_size <= lexicon.term_topics.size(),
          "vocabulary_size is {}; expected at most {}, the lexicon's", texts.vocabulary_size,
          lexicon.term_topics.size());
}

}  // namespace

SamplerInput build_sampler_input(const Texts& passages, const Seeds& seeds,
                                 const Keywords& keywords) {
  const size_t topic_count = seeds.head_terms.size();
  SamplerInput input;
  auto& [latent, observed] = input;
  latent.vocabulary_size = observed.texts.vocabulary_size = passages.vocabulary_size + topic_count;
  const auto observe = [&](uint32_t term, size_t topic) {
    observed.texts.word_ids.push_back(term);
    observed.topics.push_back(topic);
  };
  for (size_t p = 0; p < passages.size(); ++p) {
    for (const uint32_t term : passages[p]) {
      const int16_t topic = seeds.term_topics[term];
      if (topic == Seeds::unseeded) latent.word_ids.push_back(term);
      if (topic == Seeds::general) observe(term, topic_count);
      if (topic >= 0) observe(term, topic);
    }
    match_keywords(keywords, passages[p], 2,
                   [&](uint16_t topic) { observe(passages.vocabulary_size + topic, topic); });
    end_text(latent);
    end_text(observed.texts);
  }
  return input;
}

void validate(const Lexicon& lexicon, size_t term_count, size_t topic_count) {
  require(lexicon.term_topics.size() == term_count && lexicon.term_weights.size() == term_count,
          "the lexicon has {} topics and {} weights; expected {} of each",
          lexicon.term_topics.size(), lexicon.term_weights.size(), term_count);
  for (size_t v = 0; v < term_count; ++v) {
    const int topic = lexicon.term_topics[v];
    const float weight = lexicon.term_weights[v];
    require(topic >= -1 && topic < static_cast<int>(topic_count),
            "lexicon.term_topics[{}] is {}; expected -1 or less than {}", v, topic, topic_count);
    require(weight >= 0 && weight <= 1, "lexicon.term_weights[{}] is {}; expected 0 to 1", v,
            weight);
  }
  validate(lexicon.keywords, topic_count);
  require(lexicon.keywords.phrases.vocabulary_size <= term_count,
          "lexicon.keywords has {} terms; expected at most {}",
          lexicon.keywords.phrases.vocabulary_size, term_count);
}

Lexicon select_lexicon_terms(const Lexicon& lexicon, const std::vector<uint32_t>& terms) {
  Lexicon selected;
  std::vector<int32_t> new_ids(lexicon.term_topics.size(), -1);
  for (const uint32_t term : terms) {
    new_ids.at(term) = selected.term_topics.size();
    selected.term_topics.push_back(lexicon.term_topics[term]);
    selected.term_weights.push_back(lexicon.term_weights[term]);
  }
  auto& [phrases, topics] = selected.keywords;
  phrases.vocabulary_size = terms.size();
  for (size_t i = 0; i < lexicon.keywords.topics.size(); ++i) {
    const auto phrase = lexicon.keywords.phrases[i];
    if (std::ranges::any_of(phrase, [&](uint32_t term) { return new_ids[term] < 0; })) continue;
    for (const uint32_t term : phrase) phrases.word_ids.push_back(new_ids[term]);
    end_text(phrases);
    topics.push_back(lexicon.keywords.topics[i]);
  }
  return selected;
}

AspectModel summarize_chain(const Model& chain_model, const SamplerInput& input, const Seeds& seeds,
                            const Keywords& keywords) {
  const size_t term_count = seeds.term_topics.size();
  const size_t topic_count = seeds.head_terms.size();
  const SeedAssociation association(input, topic_count);
  const double token_count = input.latent.word_ids.size() + input.observed.topics.size();
  const double prior_mass = chain_model.beta * input.latent.vocabulary_size;

  Lexicon lexicon{std::vector<int16_t>(term_count, -1), std::vector<float>(term_count), keywords};
  Model model{.term_topics = Matrix::zeros(term_count, topic_count),
              .topic_ratings = Matrix::zeros(topic_count, 0),
              .topic_shares = {},
              .class_sizes = std::vector<float>(topic_count),
              .max_scores = {},
              .alpha = chain_model.alpha,
              .beta = chain_model.beta};
  for (size_t v = 0; v < term_count; ++v) {
    for (size_t k = 0; k < topic_count; ++k) {
      const bool is_seed = seeds.term_topics[v] == static_cast<int16_t>(k);
      // A topic with rare seeds also collects unrelated themes, which would belie its name.
      if (!is_seed && !association.is_associated(v, k)) continue;
      // Inverts φ_kv = (n_kv + β) / (n_k + Vβ).
      const double topic_mass = chain_model.topic_shares[k] * token_count + prior_mass;
      const float count = model.term_topics[v][k] =
          std::max(0.0, chain_model.term_topics[v][k] * topic_mass - chain_model.beta);
      const float fraction = is_seed ? 1 : count / (association.get_term_total(v) + pseudo_count);
      if (fraction <= min_topic_fraction) continue;
      lexicon.term_topics[v] = k;
      const float max_weight = is_seed || association.is_sufficient(v, k) ? 1 : max_partial_weight;
      lexicon.term_weights[v] = std::min(fraction * fraction, max_weight);
    }
  }
  normalize_counts(model);
  return {std::move(model), std::move(lexicon)};
}

Texts find_mentioned_topics(const Lexicon& lexicon, const Texts& passages, uint32_t topic_count) {
  validate(lexicon, lexicon.term_topics.size(), topic_count);
  require_terms(lexicon, passages);
  Texts mentioned;
  mentioned.vocabulary_size = topic_count;
  std::vector<float> evidence(topic_count);
  for (size_t p = 0; p < passages.size(); ++p) {
    std::ranges::fill(evidence, 0);
    for (const uint32_t term : passages[p]) {
      const int16_t topic = lexicon.term_topics[term];
      if (topic >= 0) evidence[topic] += lexicon.term_weights[term];
    }
    match_keywords(lexicon.keywords, passages[p], 1, [&](uint16_t topic) { evidence[topic] = 1; });
    for (uint32_t k = 0; k < topic_count; ++k) {
      if (evidence[k] >= mention_threshold) mentioned.word_ids.push_back(k);
    }
    end_text(mentioned);
  }
  return mentioned;
}

Texts select_topical_words(const Lexicon& lexicon, const Texts& texts) {
  require_terms(lexicon, texts);
  Texts topical;
  topical.vocabulary_size = texts.vocabulary_size;
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t term : texts[d]) {
      if (lexicon.term_topics[term] >= 0) topical.word_ids.push_back(term);
    }
    end_text(topical);
  }
  return topical;
}

ObservedTokens observe_topics(const Lexicon& lexicon, const Texts& texts) {
  ObservedTokens observed{select_topical_words(lexicon, texts), {}};
  observed.texts.vocabulary_size = 1;
  for (uint32_t& term : observed.texts.word_ids) {
    observed.topics.push_back(lexicon.term_topics[term]);
    term = 0;
  }
  return observed;
}

Matrix compute_topic_proportions(const Lexicon& lexicon, const Model& model, const Texts& texts) {
  const size_t topic_count = model.get_topic_count();
  validate(lexicon, model.term_topics.row_count, topic_count);
  const Texts topical = select_topical_words(lexicon, texts);
  Matrix proportions = Matrix::zeros(texts.size(), topic_count);
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t term : topical[d]) ++proportions[d][lexicon.term_topics[term]];
    const double total = topical[d].size() + topic_count * model.alpha;
    for (float& value : proportions[d]) value = (value + model.alpha) / total;
  }
  return proportions;
}

}  // namespace tsam::aspects
