#include "core/models/tsam/batching.hpp"

#include <algorithm>
#include <functional>
#include <ranges>

namespace tsam {
namespace {

constexpr size_t max_active_reviews = 256;
constexpr size_t lookahead_size = 8;

using ReviewTokens = std::span<Token>;

/// Reviews are in descending order of length, so that the last batches are as full as the first.
std::vector<ReviewTokens> group_by_review(std::span<Token> tokens) {
  const auto is_same_review = [](const Token& a, const Token& b) { return a.review == b.review; };
  std::vector<ReviewTokens> reviews;
  for (const auto chunk : std::views::chunk_by(tokens, is_same_review)) reviews.emplace_back(chunk);
  std::ranges::stable_sort(reviews, std::greater{}, &ReviewTokens::size);
  return reviews;
}

}  // namespace

BatchedTokens make_batches(std::vector<Token> tokens, size_t batch_size,
                           std::span<const uint8_t> max_term_occurrences) {
  const std::vector<ReviewTokens> reviews = group_by_review(tokens);
  auto next_review = reviews.begin();
  std::vector<ReviewTokens> active_reviews;
  std::vector<uint8_t> term_occurrences(max_term_occurrences.size());
  const auto is_below_limit = [&](const Token& token) {
    return term_occurrences[token.term] < max_term_occurrences[token.term];
  };

  BatchedTokens result;
  result.tokens.reserve(tokens.size());
  while (result.tokens.size() < tokens.size()) {
    const size_t start = result.tokens.size();
    for (size_t i = 0; result.tokens.size() < start + batch_size; ++i) {
      if (i == active_reviews.size()) {
        if (next_review == reviews.end() || i == max_active_reviews) break;
        active_reviews.push_back(*next_review++);
      }
      const ReviewTokens candidates =
          active_reviews[i].first(std::min(lookahead_size, active_reviews[i].size()));
      const auto eligible = std::ranges::find_if(candidates, is_below_limit);
      if (eligible == candidates.end()) continue;
      eligible->is_repeat = term_occurrences[eligible->term]++ > 0;
      result.tokens.push_back(*eligible);
      *eligible = candidates.front();
      active_reviews[i] = active_reviews[i].subspan(1);
    }
    std::erase_if(active_reviews, [](ReviewTokens review) { return review.empty(); });

    const auto batch = std::span(result.tokens).subspan(start);
    for (const Token& token : batch) term_occurrences[token.term] = 0;
    const auto first_occurrences = std::ranges::stable_partition(batch, &Token::is_repeat);
    result.batches.push_back({static_cast<uint8_t>(batch.size()),
                              static_cast<uint8_t>(batch.size() - first_occurrences.size())});
  }
  return result;
}

}  // namespace tsam
