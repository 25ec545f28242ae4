#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/corpus/passages.hpp"
#include "core/mcmc/model.hpp"

namespace tsam {

/// One row for each passage and topic that it mentions, sorted by passage and then by topic.
struct Mentions {
  static constexpr int8_t complaint = -1;
  static constexpr int8_t praise = 1;

  std::vector<uint32_t> reviews;
  std::vector<uint32_t> passages;
  std::vector<uint16_t> topics;
  std::vector<float> sentiments;   // on -1..1; NaN if the file has no sentiment
  std::vector<int8_t> polarities;  // complaint, 0 or praise

  size_t size() const { return reviews.size(); }
};

/// Joins each passage's topics with its sentiment. `passage_sentiments` may be empty.
Mentions build_mentions(const Passages& passages, const Texts& passage_topics,
                        const std::vector<float>& passage_sentiments);

/// Each passage's topics under a model of whole reviews. A word belongs to the topic that has more
/// than half of θ_dk · φ_kv, with θ inferred from the words alone, and a passage mentions each
/// topic that has at least a third of its words.
Texts find_passage_topics(const Model& model, const Passages& passages, const Texts& passage_words);

}  // namespace tsam
