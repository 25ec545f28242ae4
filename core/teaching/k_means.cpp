#include "core/teaching/k_means.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"

namespace tsam {
namespace {

constexpr int restart_count = 10;
constexpr int max_iterations = 300;

size_t count_points(const Ratings& points) {
  return points.scores.size() / points.get_rating_count();
}

double compute_squared_distance(std::span<const int16_t> point, std::span<const float> centroid) {
  double sum = 0;
  for (size_t j = 0; j < point.size(); ++j)
    sum += (point[j] - centroid[j]) * (point[j] - centroid[j]);
  return sum;
}

/// k-means++: each centroid is a point, sampled with probability proportional to its squared
/// distance from the nearest earlier centroid.
Matrix initialize_centroids(const Ratings& points, size_t cluster_count, Random& random) {
  Matrix centroids = Matrix::zeros(cluster_count, points.get_rating_count());
  std::vector<double> squared_distances(count_points(points), INFINITY);
  for (size_t k = 0; k < cluster_count; ++k) {
    const size_t point_index = k == 0 ? random.sample_index(squared_distances.size())
                                      : random.sample_categorical(squared_distances);
    std::ranges::copy(points[point_index], centroids[k].begin());
    for (size_t d = 0; d < squared_distances.size(); ++d) {
      squared_distances[d] =
          std::min(squared_distances[d], compute_squared_distance(points[d], centroids[k]));
    }
  }
  return centroids;
}

Clusters assign_points(const Ratings& points, const Matrix& centroids) {
  Clusters clusters{centroids, Matrix::zeros(count_points(points), centroids.row_count)};
  std::vector<double> squared_distances(centroids.row_count);
  for (size_t d = 0; d < count_points(points); ++d) {
    for (size_t k = 0; k < centroids.row_count; ++k)
      squared_distances[k] = compute_squared_distance(points[d], centroids[k]);
    const auto nearest = std::ranges::min_element(squared_distances);
    clusters.memberships[d][nearest - squared_distances.begin()] = 1;
    clusters.inertia += *nearest;
  }
  return clusters;
}

/// An empty cluster keeps its previous centroid.
Matrix compute_centroids(const Ratings& points, const Clusters& clusters) {
  Matrix means = clusters.centroids;
  for (size_t k = 0; k < means.row_count; ++k) {
    for (size_t j = 0; j < means.column_count; ++j) {
      double sum = 0;
      double member_count = 0;
      for (size_t d = 0; d < count_points(points); ++d) {
        sum += clusters.memberships[d][k] * points[d][j];
        member_count += clusters.memberships[d][k];
      }
      if (member_count > 0) means[k][j] = sum / member_count;
    }
  }
  return means;
}

Clusters run_lloyd(const Ratings& points, const Matrix& initial_centroids) {
  Clusters clusters = assign_points(points, initial_centroids);
  for (int iteration = 0; iteration < max_iterations; ++iteration) {
    const Matrix means = compute_centroids(points, clusters);
    if (means == clusters.centroids) break;
    clusters = assign_points(points, means);
  }
  return clusters;
}

}  // namespace

Clusters fit_k_means(const Ratings& points, uint32_t cluster_count, uint32_t seed) {
  require(points.get_rating_count() > 0, "rating_count is 0; expected at least 1 for k-means");
  const auto missing_count = std::ranges::count(points.scores, Ratings::missing);
  require(missing_count == 0, "scores has {} missing values; expected none for k-means",
          missing_count);
  const size_t point_count = count_points(points);
  validate(points, point_count);
  require(cluster_count >= 1 && cluster_count <= point_count,
          "cluster_count is {}; expected 1 to the number of points, {}", cluster_count,
          point_count);
  Random random(seed);
  Clusters best{{}, {}, INFINITY};
  for (int restart = 0; restart < restart_count; ++restart) {
    Clusters candidate = run_lloyd(points, initialize_centroids(points, cluster_count, random));
    if (candidate.inertia < best.inertia) best = std::move(candidate);
  }
  return best;
}

}  // namespace tsam
