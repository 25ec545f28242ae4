#include "core/prediction/sentiment.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/sequence.hpp"
#include "core/prediction/key_table.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

/// A negated word is rare, so it also takes this share of the plain word's evidence, reversed.
constexpr float negation_weight = 0.5f;

// Evidence is scaled to a mean absolute value of 1 in training.
constexpr float neighbor_weight = 0.25f;
constexpr float review_weight = 0.6f;
constexpr float review_pseudo_count = 2;  // passages with no evidence, in a review's mean
/// Context counts in proportion to a passage's own evidence up to this value, so that a statement
/// of fact stays neutral in any review.
constexpr float full_context_evidence = 0.15f;
/// The evidence, with context, that maps to a sentiment of tanh(1).
constexpr float saturation_evidence = 1.5f;

/// Units × models.
Matrix compute_unit_evidence(const SentimentFeatures& features, const SentimentEnsemble& ensemble) {
  const Matrix& log_ratios = ensemble.log_ratios;
  KeyTable<uint32_t> row_by_key;
  for (uint32_t row = 0; row < ensemble.keys.size(); ++row) row_by_key[ensemble.keys[row]] = row;
  std::vector<const uint32_t*> rows;
  rows.reserve(features.keys.size());
  for (const uint32_t key : features.keys) rows.push_back(row_by_key.find(key));
  Matrix evidence = Matrix::zeros(rows.size(), log_ratios.column_count);
  for (uint32_t unit = 0; unit < rows.size(); ++unit) {
    for (size_t model = 0; model < evidence.column_count; ++model) {
      evidence[unit][model] = compute_naive_bayes_evidence<float>(
          features, unit, [&](uint32_t f) { return rows[f] ? log_ratios[*rows[f]][model] : 0; });
      if (rows[unit]) evidence[unit][model] += ensemble.coefficients[*rows[unit]][model];
    }
    // A plain word has a lower id than its negation, so its evidence is complete.
    for (const uint32_t plain_word : features.plain_words[unit]) {
      for (size_t model = 0; model < evidence.column_count; ++model) {
        evidence[unit][model] -= negation_weight * evidence[plain_word][model];
      }
    }
  }
  return evidence;
}

}  // namespace

void compute_evidence(const PassageCorpus& input, const SentimentEnsemble& ensemble,
                      const SentimentFeatures& features, std::span<float> evidence) {
  const Matrix unit_evidence = compute_unit_evidence(features, ensemble);
  for_each_passage(features, [&](size_t i, size_t row) {
    const uint8_t model = ensemble.model_indices[features.reviews[i]];
    float sum = 0;
    for (const uint32_t unit : features.passage_units[row]) sum += unit_evidence[unit][model];
    const uint32_t passage = features.passage_indices[row];
    evidence[passage] = sum * get_length_scale(input.passages, passage);
  });
}

void compute_evidence(const PassageCorpus& input, const SentimentEnsemble& ensemble,
                      std::span<const uint32_t> reviews, std::span<float> evidence) {
  while (!reviews.empty()) {
    const auto batch = take_batch(input.corpus.surface_tokens, reviews);
    compute_evidence(input, ensemble, extract_sentiment_features(input, batch), evidence);
    reviews = reviews.subspan(batch.size());
  }
}

std::vector<float> convert_to_sentiments(const PassageCorpus& input,
                                         std::span<const float> passage_evidence) {
  std::vector<float> sentiments(passage_evidence.size());
  for (size_t d = 0; d < input.passages.get_review_count(); ++d) {
    const uint32_t begin = input.passages.offsets[d];
    const uint32_t end = input.passages.offsets[d + 1];
    const auto review_evidence = passage_evidence.subspan(begin, end - begin);
    const float review_sum = std::accumulate(review_evidence.begin(), review_evidence.end(), 0.f);
    for (uint32_t p = begin; p < end; ++p) {
      const float evidence = passage_evidence[p];
      float context = review_weight * (review_sum - evidence) / (end - begin + review_pseudo_count);
      if (p > begin && continues_previous_passage(input, p)) {
        context += neighbor_weight * passage_evidence[p - 1];
      }
      if (p + 1 < end && continues_previous_passage(input, p + 1)) {
        context += neighbor_weight * passage_evidence[p + 1];
      }
      context *= std::min(1.f, std::abs(evidence) / full_context_evidence);
      sentiments[p] = std::tanh((evidence + context) / saturation_evidence);
    }
  }
  return sentiments;
}

std::vector<float> score_passages(const SentimentModel& model, const Corpus& corpus,
                                  const std::vector<std::string>& token_strings,
                                  const Passages& passages) {
  const PassageCorpus input{corpus, token_strings, passages};
  validate(input);
  validate(model);
  std::vector<uint32_t> reviews(passages.get_review_count());
  fill_sequence(reviews);
  const auto key_count = static_cast<uint32_t>(model.keys.size());
  const SentimentEnsemble ensemble{model.keys,
                                   {key_count, 1, model.log_ratios},
                                   {key_count, 1, model.coefficients},
                                   std::vector<uint8_t>(reviews.size())};
  std::vector<float> evidence(passages.size());
  compute_evidence(input, ensemble, reviews, evidence);
  return convert_to_sentiments(input, evidence);
}

void validate(const SentimentModel& model) {
  require_size("document_frequencies", model.document_frequencies, model.keys.size());
  require_finite_array("log_ratios", model.log_ratios, model.keys.size());
  require_finite_array("coefficients", model.coefficients, model.keys.size());
}

}  // namespace tsam
