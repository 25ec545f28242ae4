#include "core/corpus/corpus.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace tsam {

void Texts::add_review(std::span<const uint32_t> review) {
  word_ids.append_range(review);
  offsets.push_back(word_ids.size());
}

void validate(const Texts& texts) {
  const auto& [offsets, word_ids, vocabulary_size] = texts;
  require(!offsets.empty(), "offsets is empty; expected review_count + 1 entries");
  require(offsets.front() == 0, "offsets[0] is {}; expected 0", offsets.front());
  require(offsets.back() == word_ids.size(),
          "the last offset is {}; expected the number of word_ids, {}", offsets.back(),
          word_ids.size());
  for (size_t d = 1; d < offsets.size(); ++d) {
    require(offsets[d] >= offsets[d - 1],
            "offsets[{}] is {}; expected at least the previous offset, {}", d, offsets[d],
            offsets[d - 1]);
  }
  if (word_ids.empty()) return;
  const uint32_t max_word_id = std::ranges::max(word_ids);
  require(max_word_id < vocabulary_size,
          "word_ids contains {}; expected ids less than vocabulary_size, {}", max_word_id,
          vocabulary_size);
}

void validate(const Ratings& ratings, size_t review_count) {
  const size_t rating_count = ratings.get_rating_count();
  require(ratings.scores.size() == uint64_t{review_count} * rating_count,
          "scores has {} entries; expected {} reviews × {} ratings", ratings.scores.size(),
          review_count, rating_count);
  for (size_t j = 0; j < rating_count; ++j) {
    const int max_score = ratings.max_scores[j];
    require(max_score >= 1 && max_score <= Ratings::max_score_limit,
            "max_scores[{}] is {}; expected 1 to {}", j, max_score, Ratings::max_score_limit);
    for (size_t d = 0; d < review_count; ++d) {
      const int score = ratings[d][j];
      require(score >= Ratings::missing && score <= max_score,
              "scores[{}][{}] is {}; expected 0 to {}, or {} if missing", d, j, score, max_score,
              Ratings::missing);
    }
  }
}

Texts select_reviews(const Texts& texts, std::span<const uint32_t> review_indices) {
  Texts selected;
  selected.vocabulary_size = texts.vocabulary_size;
  if (texts.size() == 0) return selected;
  for (const uint32_t d : review_indices) selected.add_review(texts[d]);
  return selected;
}

Ratings select_reviews(const Ratings& ratings, std::span<const uint32_t> review_indices) {
  Ratings selected{ratings.max_scores, {}};
  for (const uint32_t d : review_indices) selected.scores.append_range(ratings[d]);
  return selected;
}

Corpus select_reviews(const Corpus& corpus, std::span<const uint32_t> review_indices) {
  const auto select_flags = [&](const std::vector<uint8_t>& flags) {
    const auto& offsets = corpus.surface_tokens.offsets;
    std::vector<uint8_t> selected;
    if (flags.empty()) return selected;
    for (const uint32_t d : review_indices) {
      selected.insert(selected.end(), flags.begin() + offsets[d], flags.begin() + offsets[d + 1]);
    }
    return selected;
  };
  return {select_reviews(corpus.terms, review_indices),
          select_reviews(corpus.surface_tokens, review_indices), select_flags(corpus.boundaries),
          select_reviews(corpus.ratings, review_indices), select_flags(corpus.negation_flags)};
}

std::vector<uint32_t> count_words(const Texts& texts) {
  std::vector<uint32_t> counts(texts.vocabulary_size);
  for (const uint32_t word_id : texts.word_ids) ++counts[word_id];
  return counts;
}

}  // namespace tsam
