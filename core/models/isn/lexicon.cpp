#include "core/models/isn/lexicon.hpp"

#include "core/base/errors.hpp"
#include "core/models/isn/screening.hpp"
#include "core/models/isn/settings.hpp"

namespace tsam::isn {
namespace {

constexpr size_t max_phrase_length = 8;  // a longer sequence is a copied sentence

}  // namespace

Texts collect_phrases(const Corpus& corpus, std::span<const uint8_t> routes) {
  const Texts& tokens = corpus.surface_tokens;
  struct DocumentFrequency {
    uint32_t review_count = 0;
    uint32_t last_review = UINT32_MAX;
  };
  NgramTrie ngrams(tokens.vocabulary_size);
  std::vector<DocumentFrequency> frequencies;
  Texts phrases;
  phrases.vocabulary_size = tokens.vocabulary_size;
  for (uint32_t d = 0; d < tokens.size(); ++d) {
    for (uint32_t begin = tokens.offsets[d], end = 0; begin < tokens.offsets[d + 1]; begin = end) {
      end = begin + 1;
      while (end < tokens.offsets[d + 1] && routes[end] == continuation && !corpus.boundaries[end])
        ++end;
      const std::span sequence(&tokens.word_ids[begin], end - begin);
      if (sequence.size() < 2 || sequence.size() > max_phrase_length) continue;
      const uint32_t ngram = ngrams.add(sequence);
      frequencies.resize(ngrams.size());
      if (frequencies[ngram].last_review == d) continue;
      frequencies[ngram].last_review = d;
      if (++frequencies[ngram].review_count == min_phrase_review_count)
        phrases.add_review(sequence);
    }
  }
  return phrases;
}

Lexicon::Lexicon(const Texts& phrases)
    : vocabulary_size_(phrases.vocabulary_size),
      unit_count_(vocabulary_size_),
      ngrams_(vocabulary_size_) {
  validate(phrases);
  for (size_t p = 0; p < phrases.size(); ++p) {
    require(phrases[p].size() >= 2, "phrases[{}] has length {}; expected at least 2", p,
            phrases[p].size());
    const uint32_t ngram = ngrams_.add(phrases[p]);
    unit_by_ngram_.resize(ngrams_.size(), NgramTrie::not_found);
    unit_by_ngram_[ngram] = unit_count_++;
  }
}

}  // namespace tsam::isn
