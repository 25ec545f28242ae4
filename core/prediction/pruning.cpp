#include "core/prediction/pruning.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/prediction/key_table.hpp"
#include "core/prediction/ngram_features.hpp"
#include "core/prediction/sentiment_summary.hpp"

namespace tsam {
namespace {

constexpr size_t sentiment_batch_review_count = 1024;

/// For each of `keys`, whether it is shareable. `visit_keys(review, visit)` calls `visit` with the
/// key of each of a review's features.
template <class VisitKeys>
std::vector<bool> find_shareable_keys(const std::vector<uint32_t>& keys,
                                      const ReviewOrigins& origins, size_t review_count,
                                      VisitKeys visit_keys) {
  KeyTable<uint32_t> key_indices;
  for (size_t i = 0; i < keys.size(); ++i) key_indices[keys[i]] = i;
  std::vector<uint32_t> features;
  return find_shareable_features(origins, review_count, keys.size(), [&](size_t review) {
    features.clear();
    visit_keys(review, [&](uint32_t key) {
      if (const uint32_t* index = key_indices.find(key)) features.push_back(*index);
    });
    return std::span<const uint32_t>(features);
  });
}

/// Erases from a row-major array the rows that are not kept. Rows beyond `is_kept` remain.
template <class Value>
void filter_rows(std::vector<Value>& values, const std::vector<bool>& is_kept,
                 size_t column_count = 1) {
  size_t kept_count = 0;
  for (size_t i = 0; i < values.size(); ++i) {
    const size_t row = i / column_count;
    if (row >= is_kept.size() || is_kept[row]) values[kept_count++] = values[i];
  }
  values.resize(kept_count);
}

}  // namespace

Forecaster prune_rare_ngrams(Forecaster forecaster, const Corpus& corpus,
                             const std::vector<std::string>& token_strings,
                             const ReviewOrigins& origins) {
  validate(forecaster);
  NgramExtractor extractor(corpus, token_strings, forecaster.feature_set);
  const std::vector<bool> is_kept = find_shareable_keys(
      forecaster.ngram_keys, origins, extractor.get_review_count(), [&](size_t review, auto visit) {
        for (const NgramFeature& ngram : extractor.extract_ngrams(review)) visit(ngram.key);
      });
  filter_rows(forecaster.ngram_keys, is_kept);
  filter_rows(forecaster.document_frequencies, is_kept);
  for (RatingForecaster& rating : forecaster.ratings) {
    Matrix& weights = rating.ridge_weights;
    filter_rows(weights.values, is_kept, weights.column_count);
    weights.row_count = weights.values.size() / weights.column_count;
  }
  forecaster.sentiment_model =
      prune_sentiment_model(std::move(forecaster.sentiment_model), corpus, token_strings,
                            split_sentences(corpus), origins);
  return forecaster;
}

SentimentModel prune_sentiment_model(SentimentModel model, const Corpus& corpus,
                                     const std::vector<std::string>& token_strings,
                                     const Passages& passages, const ReviewOrigins& origins) {
  validate(model);
  const PassageCorpus input{corpus, token_strings, passages};
  validate(input);
  const size_t review_count = corpus.surface_tokens.size();
  SentimentFeatures batch;
  const std::vector<bool> is_kept =
      find_shareable_keys(model.keys, origins, review_count, [&](size_t review, auto visit) {
        const size_t index = review % sentiment_batch_review_count;
        if (index == 0) {
          const size_t end = std::min(review + sentiment_batch_review_count, review_count);
          batch = extract_sentiment_features(
              input, std::ranges::to<std::vector<uint32_t>>(std::views::iota(review, end)));
        }
        for (size_t row = batch.review_offsets[index]; row < batch.review_offsets[index + 1];
             ++row) {
          for (const uint32_t unit : batch.passage_units[row]) {
            visit(batch.keys[unit]);
            for (const uint32_t subword : batch.subwords[unit]) visit(batch.keys[subword]);
          }
        }
      });
  filter_rows(model.keys, is_kept);
  filter_rows(model.document_frequencies, is_kept);
  filter_rows(model.log_ratios, is_kept);
  filter_rows(model.coefficients, is_kept);
  return model;
}

}  // namespace tsam
