#include "core/models/isn/ngram_features.hpp"

namespace tsam::isn {
namespace {

template <class Visitor>
void for_each_bigram(const Corpus& corpus, size_t review_index, Visitor visit) {
  const auto& [offsets, word_ids, _] = corpus.surface_tokens;
  for (uint32_t i = offsets[review_index] + 1; i < offsets[review_index + 1]; ++i) {
    if (corpus.boundaries[i] != sentence_boundary) visit(word_ids[i - 1], word_ids[i]);
  }
}

}  // namespace

std::vector<uint32_t> find_recurring_bigrams(const Corpus& corpus,
                                             std::span<const uint32_t> review_indices) {
  constexpr uint32_t already_emitted = UINT32_MAX;
  NgramTrie trie(corpus.surface_tokens.vocabulary_size);
  std::vector<uint32_t> first_reviews;
  std::vector<uint32_t> bigrams;
  for (const uint32_t d : review_indices) {
    for_each_bigram(corpus, d, [&](uint32_t prefix, uint32_t last_word) {
      const uint32_t bigram = trie.add(prefix, last_word);
      first_reviews.resize(trie.size(), d);
      if (first_reviews[bigram] == d || first_reviews[bigram] == already_emitted) return;
      first_reviews[bigram] = already_emitted;
      bigrams.insert(bigrams.end(), {prefix, last_word});
    });
  }
  return bigrams;
}

NgramFeatureExtractor::NgramFeatureExtractor(const Texts& phrases,
                                             std::span<const uint32_t> bigrams)
    : lexicon_(phrases), bigrams_(lexicon_.get_unit_count()) {
  for (size_t i = 0; i + 1 < bigrams.size(); i += 2) bigrams_.add(bigrams[i], bigrams[i + 1]);
  feature_generations_.resize(bigrams_.size());
}

std::span<const uint32_t> NgramFeatureExtractor::extract_features(const Corpus& corpus,
                                                                  size_t review_index) {
  ++generation_;
  features_.clear();
  const uint32_t end = corpus.surface_tokens.offsets[review_index + 1];
  for (uint32_t token = corpus.surface_tokens.offsets[review_index], length = 0; token < end;
       token += length) {
    uint32_t longest_unit = NgramTrie::not_found;
    length = 1;
    lexicon_.for_each_match(corpus, token, end, [&](uint32_t unit, uint32_t match_length) {
      longest_unit = unit;
      length = match_length;
    });
    add_feature(longest_unit);
  }
  for_each_bigram(corpus, review_index, [&](uint32_t prefix, uint32_t last_word) {
    add_feature(bigrams_.find(prefix, last_word));
  });
  return features_;
}

void NgramFeatureExtractor::add_feature(uint32_t feature) {
  if (feature == NgramTrie::not_found || feature_generations_[feature] == generation_) return;
  feature_generations_[feature] = generation_;
  features_.push_back(feature);
}

}  // namespace tsam::isn
