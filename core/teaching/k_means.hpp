#pragma once

#include <cstdint>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

struct Clusters {
  Matrix centroids;    // clusters × ratings, on 0..Q
  Matrix memberships;  // reviews × clusters; one-hot rows, for comparison with θ
  double inertia = 0;  // the sum of squared distances to the nearest centroid
};

/// Clusters reviews by their scores, none of which may be missing. Returns the minimum-inertia
/// result of several runs of Lloyd's algorithm, each with k-means++ initialization.
Clusters fit_k_means(const Ratings& points, uint32_t cluster_count, uint32_t seed);

}  // namespace tsam
