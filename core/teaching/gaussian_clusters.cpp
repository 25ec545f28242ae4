#include "core/teaching/gaussian_clusters.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"

namespace tsam {

Ratings generate_gaussian_clusters(uint32_t seed, double standard_deviation) {
  constexpr std::array<std::array<double, 2>, 4> means{{{70, 70}, {30, 70}, {70, 30}, {30, 30}}};
  constexpr size_t point_count = 400;
  require(standard_deviation >= 0 && standard_deviation <= 100,
          "standard_deviation is {}; expected 0 to 100", standard_deviation);
  Random random(seed);
  Ratings points{{100, 100}, {}};
  for (size_t d = 0; d < point_count; ++d) {
    for (const double mean : means[d % means.size()]) {
      // Box–Muller transform
      const double radius = std::sqrt(-2 * std::log(1 - random.sample_uniform()));
      const double normal = radius * std::cos(2 * std::numbers::pi * random.sample_uniform());
      points.scores.push_back(
          std::clamp<int>(std::lround(mean + standard_deviation * normal), 0, 99));
    }
  }
  return points;
}

}  // namespace tsam
