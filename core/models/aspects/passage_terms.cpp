#include "core/models/aspects/passage_terms.hpp"

#include <algorithm>

#include "core/base/errors.hpp"

namespace tsam::aspects {

void validate(const PassageTerms& passages) {
  const auto& [texts, context_flags, review_offsets, term_keys] = passages;
  validate(texts);
  assert_invariant(context_flags.size() == texts.word_ids.size(),
                   "context_flags has {} values; expected {}", context_flags.size(),
                   texts.word_ids.size());
  assert_invariant(term_keys.size() == texts.vocabulary_size, "term_keys has {} keys; expected {}",
                   term_keys.size(), texts.vocabulary_size);
  assert_invariant(!review_offsets.empty() && std::ranges::is_sorted(review_offsets) &&
                       review_offsets.back() == texts.size(),
                   "review_offsets does not ascend to the passage count, {}", texts.size());
}

void validate(const Keywords& keywords, size_t topic_count) {
  validate(keywords.phrases);
  require(keywords.topics.size() == keywords.phrases.size(),
          "keywords.topics has {} values; expected {}", keywords.topics.size(),
          keywords.phrases.size());
  for (size_t i = 0; i < keywords.topics.size(); ++i) {
    require(!keywords.phrases[i].empty(), "keywords.phrases[{}] is empty; expected a term", i);
    require(keywords.topics[i] < topic_count, "keywords.topics[{}] is {}; expected less than {}", i,
            keywords.topics[i], topic_count);
  }
}

}  // namespace tsam::aspects
