#include <doctest/doctest.h>

#include <cmath>

#include "core/teaching/gaussian_clusters.hpp"
#include "core/teaching/k_means.hpp"
#include "core/teaching/topic_alignment.hpp"
#include "tests/core/support/planted.hpp"

using namespace tsam;

TEST_CASE("SAM matches k-means on the four clusters of the paper's appendix A") {
  for (uint32_t seed = 1; seed <= 20; ++seed) {
    CAPTURE(seed);
    const Ratings points = generate_gaussian_clusters(seed, 8);
    ChainSettings settings;
    settings.topic_count = 4;
    settings.seed = seed;
    const auto [model, review_topics] =
        testing::fit_chain({std::vector<uint32_t>(401), {}, 0}, points, settings, 200);

    const Clusters clusters = fit_k_means(points, 4, seed);
    const TopicAlignment alignment = align_to_reference(review_topics, clusters.memberships);
    for (size_t k = 0; k < 4; ++k) {
      const auto psi = model.topic_ratings[k];
      const auto centroid = clusters.centroids[alignment.permutation[k]];
      CHECK(std::hypot(100 * psi[0] - centroid[0], 100 * psi[1] - centroid[1]) < 0.5);
    }
    CHECK(alignment.agreement_count >= 396);
  }
}
