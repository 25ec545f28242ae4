#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam {

/// A token's relation to the queried topic.
enum TokenRole : uint8_t {
  unrelated_token = 0,
  topic_token = 1,  // assigned to the topic
  key_token = 2,    // also, no other topic gives its word a higher probability
};

struct TopicPhrase {
  uint32_t first_token = 0;   // the start of its first occurrence
  uint32_t length = 0;        // in tokens
  uint32_t review_count = 0;  // document frequency
};

/// The `phrase_count` most frequent n-grams of two to four tokens within a clause that begin and
/// end with a token of the topic, as "value for money" does, at least one of them a key token. Each
/// occurs in at least two reviews, and none contains another. `boundaries` and `roles` have one
/// entry per token of `surface_tokens`.
std::vector<TopicPhrase> find_topic_phrases(const Texts& surface_tokens,
                                            const std::vector<uint8_t>& boundaries,
                                            const std::vector<uint8_t>& roles,
                                            uint32_t phrase_count);

}  // namespace tsam
