#include "core/analysis/topic_phrases.hpp"

#include <algorithm>
#include <string>
#include <unordered_map>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

constexpr uint32_t max_phrase_length = 4;

std::vector<TopicPhrase> find_recurring_ngrams(const Texts& surface_tokens,
                                               const std::vector<uint8_t>& boundaries,
                                               const std::vector<uint8_t>& roles) {
  struct NgramCount {
    TopicPhrase phrase;
    size_t last_review;
  };
  // As a std::u32string_view, an n-gram can be hashed and compared without a copy.
  const std::u32string word_ids(surface_tokens.word_ids.begin(), surface_tokens.word_ids.end());
  std::unordered_map<std::u32string_view, NgramCount> ngram_counts;
  for (size_t d = 0; d < surface_tokens.size(); ++d) {
    for (uint32_t first = surface_tokens.offsets[d]; first < surface_tokens.offsets[d + 1];
         ++first) {
      if (roles[first] == unrelated_token) continue;
      const uint32_t end = std::min(first + max_phrase_length, surface_tokens.offsets[d + 1]);
      for (uint32_t last = first + 1; last < end && boundaries[last] == 0; ++last) {
        if (roles[last] == unrelated_token || word_ids[last] == word_ids[first]) continue;
        if (roles[first] != key_token && roles[last] != key_token) continue;
        const uint32_t length = last - first + 1;
        const std::u32string_view ngram(&word_ids[first], length);
        NgramCount& entry =
            ngram_counts.try_emplace(ngram, NgramCount{{first, length, 1}, d}).first->second;
        entry.phrase.review_count += entry.last_review != d;
        entry.last_review = d;
      }
    }
  }
  std::vector<TopicPhrase> ngrams;
  for (const auto& [ngram, entry] : ngram_counts) {
    if (entry.phrase.review_count > 1) ngrams.push_back(entry.phrase);
  }
  return ngrams;
}

}  // namespace

std::vector<TopicPhrase> find_topic_phrases(const Texts& surface_tokens,
                                            const std::vector<uint8_t>& boundaries,
                                            const std::vector<uint8_t>& roles,
                                            uint32_t phrase_count) {
  validate(surface_tokens);
  const size_t token_count = surface_tokens.word_ids.size();
  require(boundaries.size() == token_count, "boundaries has {} entries; expected {}, one per token",
          boundaries.size(), token_count);
  require(roles.size() == token_count, "roles has {} entries; expected {}, one per token",
          roles.size(), token_count);
  std::vector<TopicPhrase> ngrams = find_recurring_ngrams(surface_tokens, boundaries, roles);
  // Sorts by review_count · √length, so that a phrase outranks a part that rarely occurs alone.
  std::ranges::sort(ngrams, {}, [](const TopicPhrase& ngram) {
    return std::tuple(-int64_t{ngram.review_count} * ngram.review_count * ngram.length,
                      ngram.first_token, ngram.length);
  });

  const auto contains = [&](const TopicPhrase& whole, const TopicPhrase& part) {
    const std::span word_ids(surface_tokens.word_ids);
    return !std::ranges::search(word_ids.subspan(whole.first_token, whole.length),
                                word_ids.subspan(part.first_token, part.length))
                .empty();
  };
  std::vector<TopicPhrase> selected;
  for (const TopicPhrase& ngram : ngrams) {
    if (selected.size() == phrase_count) break;
    const auto is_redundant_with = [&](const TopicPhrase& other) {
      return contains(ngram, other) || contains(other, ngram);
    };
    if (std::ranges::none_of(selected, is_redundant_with)) selected.push_back(ngram);
  }
  return selected;
}

}  // namespace tsam
