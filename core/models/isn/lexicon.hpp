#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/models/isn/ngram_trie.hpp"

namespace tsam::isn {

/// The phrases of a state: each sequence of a word and its continuations that occurs in at least
/// `min_phrase_review_count` reviews. No phrase crosses punctuation.
Texts collect_phrases(const Corpus& corpus, std::span<const uint8_t> routes);

/// Matches phrases in text. A *unit* is a word w < W, or W + p for phrase p. In the text, word ids
/// from W up are out of vocabulary.
class Lexicon {
 public:
  explicit Lexicon(const Texts& phrases);

  uint32_t get_vocabulary_size() const { return vocabulary_size_; }
  uint32_t get_unit_count() const { return unit_count_; }

  /// Calls visit(unit, length) for the word at `token` and each phrase that starts there and ends
  /// before `end`, shortest first.
  template <class Visitor>
  void for_each_match(const Corpus& corpus, uint32_t token, uint32_t end, Visitor visit) const {
    const std::vector<uint32_t>& word_ids = corpus.surface_tokens.word_ids;
    uint32_t ngram = word_ids[token];
    if (ngram >= vocabulary_size_) return;
    visit(ngram, 1);
    for (uint32_t i = token + 1; i < end && corpus.boundaries[i] == 0; ++i) {
      ngram = ngrams_.find(ngram, word_ids[i]);
      if (ngram == NgramTrie::not_found) return;
      if (unit_by_ngram_[ngram] != NgramTrie::not_found)
        visit(unit_by_ngram_[ngram], i + 1 - token);
    }
  }

 private:
  uint32_t vocabulary_size_;
  uint32_t unit_count_;
  NgramTrie ngrams_;
  std::vector<uint32_t> unit_by_ngram_;
};

}  // namespace tsam::isn
