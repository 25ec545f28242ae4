#include "core/analysis/coherence.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

using WordMask = uint32_t;  // one bit per index in a word list
constexpr size_t max_list_length = 32;

/// For each list, a square table of the number of texts that contain both word a and word b ≥ a.
std::vector<std::vector<uint32_t>> count_cooccurrences(const Texts& texts, const Texts& top_words) {
  struct Posting {
    uint32_t list_index;
    WordMask bit;
  };
  std::vector<std::vector<Posting>> postings(texts.vocabulary_size);
  std::vector<std::vector<uint32_t>> cooccurrences;
  for (uint32_t k = 0; k < top_words.size(); ++k) {
    const size_t length = top_words[k].size();
    assert_invariant(length <= max_list_length, "top_words[{}] has {} words; expected at most {}",
                     k, length, max_list_length);
    for (size_t a = 0; a < length; ++a) postings[top_words[k][a]].push_back({k, WordMask{1} << a});
    cooccurrences.emplace_back(length * length);
  }

  std::vector<WordMask> present_words(top_words.size());
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t word : texts[d]) {
      for (const Posting posting : postings[word]) present_words[posting.list_index] |= posting.bit;
    }
    for (size_t k = 0; k < top_words.size(); ++k) {
      for (WordMask& first_mask = present_words[k]; first_mask != 0; first_mask &= first_mask - 1) {
        const size_t row_offset = std::countr_zero(first_mask) * top_words[k].size();
        for (WordMask second_mask = first_mask; second_mask != 0; second_mask &= second_mask - 1) {
          ++cooccurrences[k][row_offset + std::countr_zero(second_mask)];
        }
      }
    }
  }
  return cooccurrences;
}

double compute_npmi(double joint_count, double first_count, double second_count,
                    double text_count) {
  if (joint_count == 0) return -1;
  if (joint_count == text_count) return 1;
  return std::log(joint_count * text_count / (first_count * second_count)) /
         std::log(text_count / joint_count);
}

}  // namespace

std::vector<double> compute_coherence(const Texts& texts, const Texts& top_words) {
  validate(texts);
  validate(top_words);
  require(top_words.vocabulary_size == texts.vocabulary_size,
          "top_words.vocabulary_size is {}; expected {}, as in texts", top_words.vocabulary_size,
          texts.vocabulary_size);
  const auto cooccurrences = count_cooccurrences(texts, top_words);
  std::vector<double> coherences;
  for (size_t k = 0; k < top_words.size(); ++k) {
    const size_t length = top_words[k].size();
    const auto get_count = [&](size_t a, size_t b) { return cooccurrences[k][a * length + b]; };
    double sum = 0;
    double pair_count = 0;
    for (size_t a = 0; a < length; ++a) {
      for (size_t b = a + 1; b < length; ++b, ++pair_count) {
        sum += compute_npmi(get_count(a, b), get_count(a, a), get_count(b, b),
                            static_cast<double>(texts.size()));
      }
    }
    coherences.push_back(sum / pair_count);
  }
  return coherences;
}

}  // namespace tsam
