#include "core/prediction/summary.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <numeric>

#include "core/base/random.hpp"
#include "core/corpus/duplicates.hpp"
#include "core/prediction/folds.hpp"
#include "core/prediction/rating_outliers.hpp"

using namespace tsam;
using doctest::Approx;

TEST_CASE("summary: the mean, median and prediction interval of known distributions") {
  const ForecastSummary summary =
      summarize_forecast({3, 4, {0.12, 0.3, 0.4, 0.18, 0, 0, 0.1, 0.9, 0.55, 0, 0, 0.45}});
  CHECK(summary.means[0] == Approx(1.64));
  CHECK(summary.medians == std::vector<uint8_t>{2, 3, 0});
  CHECK(summary.lower_bounds == std::vector<uint8_t>{1, 3, 0});
  CHECK(summary.upper_bounds == std::vector<uint8_t>{3, 3, 3});
}

TEST_CASE("summary: the interval has a probability of at least 80%, and no shorter one does") {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    Matrix distribution = Matrix::zeros(1, 2 + random.sample_index(30));
    auto& probabilities = distribution.values;
    for (float& probability : probabilities) probability = std::pow(random.sample_uniform(), 5);
    const auto compute_mass = [&](size_t low, size_t length) {
      return std::accumulate(probabilities.begin() + low, probabilities.begin() + low + length, 0.);
    };
    const double total = compute_mass(0, probabilities.size());
    for (float& probability : probabilities) probability /= total;

    const ForecastSummary summary = summarize_forecast(distribution);
    const size_t length = summary.upper_bounds[0] - summary.lower_bounds[0] + 1;
    CHECK(compute_mass(summary.lower_bounds[0], length) >= 0.8);
    for (size_t low = 0; low + length <= probabilities.size() + 1; ++low) {
      CHECK(compute_mass(low, length - 1) < 0.8);
    }
  }
}

TEST_CASE("outliers: sorted by residual, without unrated, out-of-vocabulary or covered reviews") {
  Matrix distributions = Matrix::zeros(5, 3);
  for (size_t d = 0; d < distributions.row_count; ++d) distributions[d][2] = 1;
  const Ratings ratings{{2}, {1, 2, 0, Ratings::missing, 0}};
  CHECK(find_rating_outliers(distributions, ratings, 0, {3, 3, 3, 3, 0}, 9) ==
        std::vector<uint32_t>{2, 0});
  CHECK(find_rating_outliers(distributions, ratings, 0, {3, 3, 3, 3, 0}, 1) ==
        std::vector<uint32_t>{2});
}

TEST_CASE("grouped k-fold: duplicates share a fold, and empty texts are not grouped") {
  constexpr uint8_t fold_count = 5;
  Texts texts;
  texts.vocabulary_size = 10;
  for (uint32_t d = 0; d < 60; ++d) texts.add_review(std::vector<uint32_t>(d < 40 ? 2 : 0, d % 10));
  const std::vector<uint8_t> folds = assign_grouped_folds(find_duplicate_groups(texts), fold_count);
  std::vector<int> fold_sizes(fold_count);
  for (size_t d = 0; d < 60; ++d) {
    if (d >= 10 && d < 40) {
      CHECK(folds[d] == folds[d - 10]);
    } else {
      ++fold_sizes[folds[d]];
    }
  }
  CHECK(fold_sizes == std::vector<int>(fold_count, 6));
}
