#include "core/analysis/discussions.hpp"

#include <algorithm>

namespace tsam {

std::vector<int16_t> assign_token_topics(const Matrix& term_topics, const Matrix& topic_proportions,
                                         const Texts& texts) {
  validate(texts);
  const size_t topic_count = topic_proportions.column_count;
  term_topics.require_shape("term_topics", texts.vocabulary_size, topic_count);
  topic_proportions.require_shape("topic_proportions", texts.size(), topic_count);
  std::vector<int16_t> token_topics;
  token_topics.reserve(texts.word_ids.size());
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t v : texts[d]) {
      float total = 0;
      float max_weight = 0;
      size_t best_topic = 0;
      for (size_t k = 0; k < topic_count; ++k) {
        const float weight = topic_proportions[d][k] * term_topics[v][k];
        total += weight;
        if (weight > max_weight) {
          max_weight = weight;
          best_topic = k;
        }
      }
      token_topics.push_back(2 * max_weight > total ? best_topic : -1);
    }
  }
  return token_topics;
}

}  // namespace tsam
