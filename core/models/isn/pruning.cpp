#include "core/models/isn/pruning.hpp"

#include <algorithm>
#include <map>

#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/ngram_features.hpp"

namespace tsam::isn {
namespace {

Matrix select_rows(const Matrix& matrix, const std::vector<uint32_t>& row_indices) {
  Matrix selected = Matrix::zeros(row_indices.size(), matrix.column_count);
  for (size_t i = 0; i < row_indices.size(); ++i)
    std::ranges::copy(matrix[row_indices[i]], selected[i].begin());
  return selected;
}

}  // namespace

PhraseModel prune_rare_features(const PhraseModel& model, const Corpus& corpus,
                                const ReviewOrigins& origins,
                                const std::vector<uint32_t>& word_ids) {
  validate_surface_tokens(corpus);
  const auto& [phrases, bigrams, rating_predictors] = model.forecaster;
  NgramFeatureExtractor extractor(phrases, bigrams);
  const std::vector<bool> is_shareable = find_shareable_features(
      origins, corpus.surface_tokens.size(), extractor.size(),
      [&](size_t review) { return extractor.extract_features(corpus, review); });
  std::vector<uint32_t> new_word_ids(phrases.vocabulary_size, NgramTrie::not_found);
  for (size_t i = 0; i < word_ids.size(); ++i) {
    require(word_ids[i] < new_word_ids.size(),
            "word_ids[{}] is {}; expected less than vocabulary_size, {}", i, word_ids[i],
            new_word_ids.size());
    new_word_ids[word_ids[i]] = i;
  }

  using FeatureMap = std::map<std::vector<uint32_t>, uint32_t>;  // new word ids → old feature
  uint32_t feature = phrases.vocabulary_size;
  const auto keep_if_frequent = [&](std::span<const uint32_t> old_word_ids, FeatureMap& kept) {
    std::vector<uint32_t> key;
    for (const uint32_t word : old_word_ids) key.push_back(new_word_ids[word]);
    if (is_shareable[feature] && !std::ranges::contains(key, NgramTrie::not_found))
      kept[key] = feature;
    ++feature;
  };
  FeatureMap kept_phrases;
  FeatureMap kept_bigrams;
  for (size_t p = 0; p < phrases.size(); ++p) keep_if_frequent(phrases[p], kept_phrases);
  for (size_t i = 0; i < bigrams.size(); i += 2) keep_if_frequent({&bigrams[i], 2}, kept_bigrams);

  PhraseModel pruned{model.curves, select_rows(model.word_route_counts, word_ids), {}};
  Forecaster& forecaster = pruned.forecaster;
  forecaster.phrases.vocabulary_size = word_ids.size();
  std::vector<uint32_t> kept_features = word_ids;
  for (const auto& [phrase, old_feature] : kept_phrases) {
    forecaster.phrases.add_review(phrase);
    kept_features.push_back(old_feature);
  }
  for (const auto& [bigram, old_feature] : kept_bigrams) {
    forecaster.bigrams.append_range(bigram);
    kept_features.push_back(old_feature);
  }
  for (const auto& [signals, calibration] : rating_predictors) {
    forecaster.rating_predictors.push_back({select_rows(signals, kept_features), calibration});
  }
  return pruned;
}

}  // namespace tsam::isn
