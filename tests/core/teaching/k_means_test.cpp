#include "core/teaching/k_means.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/base/errors.hpp"
#include "core/teaching/gaussian_clusters.hpp"
#include "core/teaching/topic_alignment.hpp"

using namespace tsam;

TEST_CASE("k-means finds the optimal partition of one-dimensional points") {
  Clusters clusters = fit_k_means({{100}, {50, 1, 90, 3, 52, 2, 96}}, 3, 1);
  std::ranges::sort(clusters.centroids.values);
  CHECK(clusters.centroids.values == std::vector<float>{2, 51, 93});
  CHECK(clusters.inertia == 2 + 2 + 18);
}

TEST_CASE("k-means recovers separated clusters and allows more clusters than distinct points") {
  Matrix expected = Matrix::zeros(400, 4);
  for (size_t d = 0; d < expected.row_count; ++d) expected[d][d % 4] = 1;
  CHECK(
      align_to_reference(fit_k_means(generate_gaussian_clusters(1, 4), 4, 1).memberships, expected)
          .agreement_count == 400);
  CHECK(fit_k_means(generate_gaussian_clusters(1, 0), 6, 1).inertia == 0);
  CHECK_THROWS_AS(fit_k_means({{4}, {1, -1}}, 1, 1), InputError);
}

TEST_CASE("alignment permutes topics and gives an unmatched topic an unused label") {
  const Matrix reference{3, 2, {1, 0, 0, 1, 0, 1}};
  const Matrix review_topics{3, 3, {0.1f, 0.1f, 0.8f, 0.9f, 0.1f, 0, 0.3f, 0.7f, 0}};
  const TopicAlignment alignment = align_to_reference(review_topics, reference);
  CHECK(alignment.permutation == std::vector<uint32_t>{1, 2, 0});
  CHECK(alignment.dominant_topics == std::vector<uint32_t>{0, 1, 2});
  CHECK(alignment.agreement_count == 2);
}
