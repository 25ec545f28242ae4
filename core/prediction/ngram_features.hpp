#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/prediction/surface_tokens.hpp"

namespace tsam {

/// One occurrence of a text feature: a word, a prefix, a word or character n-gram, and so on.
struct NgramFeature {
  uint32_t key;          // a hash of token strings, so independent of the corpus's vocabulary
  uint32_t first_token;  // indices within the review
  uint32_t last_token;   // inclusive
  bool is_reversed =
      false;  // the plain word of a negated one, which counts against its usual effect
};

/// The weight of this key's kind of n-gram, relative to a word.
float get_ngram_weight(uint32_t key);

/// Whether `key` is a word, a word's prefix or a single character.
bool is_unigram(uint32_t key);

/// Extracts hashed n-gram features from `corpus.surface_tokens`. The corpus must outlive it.
class NgramExtractor {
 public:
  /// `token_strings` holds the UTF-8 string of each surface token id.
  NgramExtractor(const Corpus& corpus, const std::vector<std::string>& token_strings,
                 uint32_t feature_set);

  size_t get_review_count() const { return corpus_.surface_tokens.size(); }
  size_t count_tokens(size_t review) const { return corpus_.surface_tokens[review].size(); }

  /// The result is valid until the next call.
  const std::vector<NgramFeature>& extract_ngrams(size_t review);

 private:
  struct TokenInfo {
    uint32_t hash = 0;
    uint32_t prefix_hash = 0;          // 0 for a short or CJK token
    bool is_punctuation = false;       // "!" or "?"
    std::vector<uint32_t> characters;  // CJK only, where single characters carry meaning
  };

  void add_word_ngrams(std::span<const uint32_t> tokens, const uint8_t* boundaries);
  void add_character_ngrams(std::span<const uint32_t> tokens, const uint8_t* boundaries);

  const Corpus& corpus_;
  bool has_negation_scopes_;
  std::vector<Negation> negations_;  // of the current review's tokens
  std::vector<TokenInfo> token_infos_;
  std::vector<NgramFeature> ngrams_;
};

}  // namespace tsam
