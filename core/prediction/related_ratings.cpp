#include "core/prediction/related_ratings.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "core/base/sequence.hpp"
#include "core/stats/moments.hpp"

namespace tsam {
namespace {

constexpr size_t max_related_count = 10;

/// Each rating's z-scores, with 0 where it is missing.
std::vector<std::vector<float>> standardize_ratings(const Ratings& ratings) {
  const size_t rating_count = ratings.get_rating_count();
  std::vector<std::vector<float>> columns(rating_count);
  for (size_t j = 0; j < rating_count; ++j) {
    const size_t review_count = ratings.scores.size() / rating_count;
    std::vector<double> scores;
    for (size_t d = 0; d < review_count; ++d) {
      if (ratings[d][j] != Ratings::missing) scores.push_back(ratings[d][j]);
    }
    const auto [mean, variance] = compute_moments(scores);
    for (size_t d = 0; d < review_count; ++d) {
      const bool is_informative = ratings[d][j] != Ratings::missing && variance > 0;
      columns[j].push_back(is_informative ? (ratings[d][j] - mean) / std::sqrt(variance) : 0);
    }
  }
  return columns;
}

}  // namespace

std::vector<uint32_t> list_other_ratings(size_t rating_count, size_t target_rating) {
  std::vector<uint32_t> others(rating_count);
  fill_sequence(others);
  std::erase(others, target_rating);
  return others;
}

std::vector<std::vector<uint32_t>> select_related_ratings(const Ratings& ratings) {
  const std::vector<std::vector<float>> columns = standardize_ratings(ratings);
  std::vector<std::vector<uint32_t>> related;
  for (const std::vector<float>& target : columns) {
    std::vector<uint32_t>& others =
        related.emplace_back(list_other_ratings(columns.size(), related.size()));
    if (others.size() <= max_related_count) continue;
    // The correlation times the number of reviews with both ratings.
    std::vector<float> strengths;
    strengths.reserve(columns.size());
    for (const std::vector<float>& column : columns) {
      strengths.push_back(
          std::abs(std::inner_product(target.begin(), target.end(), column.begin(), 0.f)));
    }
    std::ranges::stable_sort(others, std::greater(), [&](uint32_t j) { return strengths[j]; });
    others.resize(max_related_count);
    std::ranges::sort(others);
  }
  return related;
}

}  // namespace tsam
