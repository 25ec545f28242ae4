#include "core/prediction/sentiment_summary.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tsam {

Passages split_sentences(const Corpus& corpus) {
  const std::vector<uint32_t>& offsets = corpus.surface_tokens.offsets;
  Passages passages;
  for (size_t d = 0; d < corpus.surface_tokens.size(); ++d) {
    for (uint32_t end = offsets[d] + 1; end <= offsets[d + 1]; ++end) {
      if (end == offsets[d + 1] || corpus.boundaries[end] == sentence_boundary) {
        passages.token_offsets.push_back(end);
      }
    }
    passages.offsets.push_back(passages.size());
  }
  return passages;
}

Matrix summarize_sentiments(const Passages& passages, const std::vector<float>& sentiments) {
  Matrix features = Matrix::zeros(passages.get_review_count(), sentiment_feature_count);
  if (sentiments.empty()) return features;
  for (size_t d = 0; d < features.row_count; ++d) {
    const std::span values(sentiments.data() + passages.offsets[d],
                           sentiments.data() + passages.offsets[d + 1]);
    if (values.empty()) continue;
    float negative_sum = 0;
    float positive_sum = 0;
    for (const float value : values) (value < 0 ? negative_sum : positive_sum) += std::abs(value);
    const auto [min, max] = std::ranges::minmax(values);
    const std::array<float, sentiment_feature_count> summary{
        (positive_sum - negative_sum) / values.size(), min, max, std::sqrt(negative_sum),
        std::sqrt(positive_sum)};
    std::ranges::copy(summary, features[d].begin());
  }
  return features;
}

}  // namespace tsam
