#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam::aspects {

/// What the tokenizer saw around one occurrence of a term. Each is one bit.
enum ContextFlag : uint16_t {
  noun_context = 1 << 0,         // "the X", "X was"
  after_demonstrative = 1 << 1,  // "this X"
  after_intensifier = 1 << 2,    // "very X"
  capitalized = 1 << 3,          // inside a sentence
  lowercase = 1 << 4,            // inside a sentence
  opinion_word = 1 << 5,         // "great"
  general_word = 1 << 6,         // "day"
  adjacent_to_previous = 1 << 7,
  near_previous = 1 << 8,     // a few tokens after the previous term, in its clause
  critical_passage = 1 << 9,  // the passage has a negator, a contrast or a word of criticism
};

/// The training text of the sentence unit. It holds no rating, so none can affect a topic.
struct PassageTerms {
  Texts texts;                           // one for each passage
  std::vector<uint16_t> context_flags;   // one for each word of `texts`
  std::vector<uint32_t> review_offsets;  // review d has passages review_offsets[d] .. [d + 1]
  std::vector<std::string> term_keys;    // stems; a negated term's is "not·" and its base's
};

/// Sequences of terms, each of which always means one topic.
struct Keywords {
  Texts phrases;
  std::vector<uint16_t> topics;
};

/// Throw InputError unless the arrays agree with each other.
void validate(const PassageTerms& passages);
void validate(const Keywords& keywords, size_t topic_count);

}  // namespace tsam::aspects
