#include "core/prediction/short_texts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/random.hpp"

namespace tsam {
namespace {

constexpr size_t short_text_quantile_divisor = 50;
constexpr size_t min_excerpt_count = 100;
constexpr size_t max_excerpt_count = 3000;

struct Excerpt {
  uint32_t review;
  uint32_t begin;  // token indices in the corpus
  uint32_t end;
};

std::vector<uint32_t> find_rated_texts(const Corpus& corpus) {
  std::vector<uint32_t> reviews;
  for (uint32_t d = 0; d < corpus.surface_tokens.size(); ++d) {
    const bool is_rated = std::ranges::any_of(corpus.ratings[d], [](int16_t y) { return y >= 0; });
    if (is_rated && !corpus.surface_tokens[d].empty()) reviews.push_back(d);
  }
  return reviews;
}

/// Starts at a random sentence, and ends at the first boundary from `min_length` tokens on.
Excerpt sample_excerpt(const Corpus& corpus, uint32_t review, uint32_t min_length, Random& random) {
  const std::vector<uint32_t>& offsets = corpus.surface_tokens.offsets;
  std::vector<uint32_t> starts{offsets[review]};
  for (uint32_t token = offsets[review] + 1; token < offsets[review + 1]; ++token) {
    if (corpus.boundaries[token] == sentence_boundary) starts.push_back(token);
  }
  const uint32_t begin = starts[random.sample_index(starts.size())];
  uint32_t end = std::min(begin + min_length, offsets[review + 1]);
  while (end < offsets[review + 1] && corpus.boundaries[end] == 0) ++end;
  return {review, begin, end};
}

}  // namespace

uint32_t find_short_text_length(const Corpus& corpus) {
  std::vector<uint32_t> lengths = find_rated_texts(corpus);
  if (lengths.empty()) return 0;
  for (uint32_t& value : lengths) value = corpus.surface_tokens[value].size();
  const auto quantile = lengths.begin() + lengths.size() / short_text_quantile_divisor;
  std::ranges::nth_element(lengths, quantile);
  return *quantile;
}

std::vector<uint32_t> append_excerpts(Corpus& corpus, uint32_t max_length) {
  Random random(0);
  std::vector<uint32_t> reviews = find_rated_texts(corpus);
  random.shuffle(reviews);
  std::vector<Excerpt> excerpts;
  for (const uint32_t review : reviews) {
    if (excerpts.size() == max_excerpt_count) break;
    // Log-uniform, so that the shortest texts are well represented.
    const auto min_length =
        static_cast<uint32_t>(std::pow(std::max(max_length, 1u), random.sample_uniform()));
    const Excerpt excerpt = sample_excerpt(corpus, review, min_length, random);
    if (excerpt.end - excerpt.begin < max_length) excerpts.push_back(excerpt);
  }
  reviews.clear();
  if (excerpts.size() < min_excerpt_count) return reviews;

  Texts& texts = corpus.surface_tokens;
  for (const auto [review, begin, end] : excerpts) {
    const auto append_copy = [&](auto& values) {
      values.append_range(std::vector(values.begin() + begin, values.begin() + end));
    };
    append_copy(texts.word_ids);
    append_copy(corpus.boundaries);
    if (!corpus.negation_flags.empty()) append_copy(corpus.negation_flags);
    texts.offsets.push_back(texts.word_ids.size());
    reviews.push_back(review);
  }
  corpus.ratings.scores.resize(texts.size() * corpus.ratings.get_rating_count(), Ratings::missing);
  return reviews;
}

void blend_short_texts(const Matrix& short_text_distributions,
                       const std::vector<uint32_t>& token_counts, uint32_t short_text_length,
                       Matrix& distributions) {
  for (size_t d = 0; d < distributions.row_count; ++d) {
    if (token_counts[d] >= short_text_length) continue;
    const float weight = std::min(1.f, 2 - 2.f * token_counts[d] / short_text_length);
    for (size_t y = 0; y < distributions.column_count; ++y) {
      distributions[d][y] = std::lerp(distributions[d][y], short_text_distributions[d][y], weight);
    }
  }
}

}  // namespace tsam
