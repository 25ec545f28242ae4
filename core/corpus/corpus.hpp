#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tsam {

/// A ragged array of each review's word ids, all less than `vocabulary_size`.
struct Texts {
  std::vector<uint32_t> offsets{0};  // review d is word_ids[offsets[d] .. offsets[d + 1])
  std::vector<uint32_t> word_ids;
  uint32_t vocabulary_size = 0;  // V

  size_t size() const { return offsets.size() - 1; }
  std::span<const uint32_t> operator[](size_t review) const {
    return {word_ids.data() + offsets[review], word_ids.data() + offsets[review + 1]};
  }
  void add_review(std::span<const uint32_t> review);
};

/// Each review's scores. Rating j ranges over 0..max_scores[j], so one to five stars are 0..4.
struct Ratings {
  static constexpr int16_t missing = -1;
  static constexpr int max_score_limit = 100;

  std::vector<int32_t> max_scores;  // Q_j
  std::vector<int16_t> scores;      // y_dj, reviews × ratings

  size_t get_rating_count() const { return max_scores.size(); }
  std::span<const int16_t> operator[](size_t review) const {
    return {scores.data() + review * get_rating_count(), get_rating_count()};
  }
};

/// The tokenized reviews. A caller that needs only one token stream may leave the other empty.
struct Corpus {
  /// The normalized and pruned tokens, which TSAM reads.
  Texts terms;
  /// Every token as written, which ISN and the forecaster read.
  Texts surface_tokens;
  /// The boundary before each surface token: 0 for none, 1 for a clause, 2 for a sentence.
  std::vector<uint8_t> boundaries;
  Ratings ratings;
  /// For each surface token, 1 if it is negated and 2 if it is a negator. May be empty.
  std::vector<uint8_t> negation_flags{};
};

inline constexpr uint8_t sentence_boundary = 2;

/// Throw InputError unless the array sizes are consistent and every value is in range.
void validate(const Texts& texts);
void validate(const Ratings& ratings, size_t review_count);

/// The reviews at `review_indices`, in that order, with the vocabulary unchanged.
Texts select_reviews(const Texts& texts, std::span<const uint32_t> review_indices);
Ratings select_reviews(const Ratings& ratings, std::span<const uint32_t> review_indices);
Corpus select_reviews(const Corpus& corpus, std::span<const uint32_t> review_indices);

/// The corpus frequency of each word id.
std::vector<uint32_t> count_words(const Texts& texts);

}  // namespace tsam
