#include "core/analysis/mentions.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include "core/analysis/discussions.hpp"
#include "core/prediction/inference.hpp"
#include "core/prediction/polarity.hpp"

namespace tsam {
namespace {

constexpr size_t max_topics_per_passage = 3;

}  // namespace

Mentions build_mentions(const Passages& passages, const Texts& passage_topics,
                        const std::vector<float>& passage_sentiments) {
  validate(passages);
  validate(passage_topics);
  require(passage_topics.size() == passages.size(), "passage_topics has {} rows; expected {}",
          passage_topics.size(), passages.size());
  require(passage_sentiments.empty() || passage_sentiments.size() == passages.size(),
          "passage_sentiments has {} values; expected 0 or {}", passage_sentiments.size(),
          passages.size());
  Mentions mentions;
  for (uint32_t d = 0; d < passages.get_review_count(); ++d) {
    for (uint32_t p = passages.offsets[d]; p < passages.offsets[d + 1]; ++p) {
      const float sentiment = passage_sentiments.empty() ? std::numeric_limits<float>::quiet_NaN()
                                                         : passage_sentiments[p];
      for (const uint32_t topic : passage_topics[p]) {
        mentions.reviews.push_back(d);
        mentions.passages.push_back(p);
        mentions.topics.push_back(topic);
        mentions.sentiments.push_back(sentiment);
        mentions.polarities.push_back(classify_polarity(sentiment));
      }
    }
  }
  return mentions;
}

Texts find_passage_topics(const Model& model, const Passages& passages,
                          const Texts& passage_words) {
  validate(passages);
  require(passage_words.size() == passages.size(), "passage_words has {} rows; expected {}",
          passage_words.size(), passages.size());
  Texts review_words = passage_words;
  review_words.offsets = passages.offsets;
  for (uint32_t& offset : review_words.offsets) offset = passage_words.offsets[offset];
  std::vector<int16_t> word_topics = assign_token_topics(
      model.term_topics, infer_topic_proportions(model, review_words), review_words);

  Texts passage_topics;
  passage_topics.vocabulary_size = model.get_topic_count();
  for (size_t p = 0; p < passages.size(); ++p) {
    const std::span topics(word_topics.data() + passage_words.offsets[p], passage_words[p].size());
    std::ranges::sort(topics);
    for (const auto& run : topics | std::views::chunk_by(std::equal_to{})) {
      if (run[0] >= 0 && max_topics_per_passage * run.size() >= topics.size()) {
        passage_topics.word_ids.push_back(run[0]);
      }
    }
    passage_topics.offsets.push_back(passage_topics.word_ids.size());
  }
  return passage_topics;
}

}  // namespace tsam
