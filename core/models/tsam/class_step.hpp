#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/corpus/corpus.hpp"
#include "core/models/tsam/class_ratings.hpp"
#include "core/models/tsam/counts.hpp"

namespace tsam {

/// Each review's class assignment and ratings, with the sufficient statistics of each class.
struct Classes {
  /// The class of an unrated review. It is marginalized out, which does not affect other variables.
  static constexpr int16_t none = -1;

  Ratings ratings;
  std::vector<int16_t> review_classes;  // c
  ClassRatings class_ratings;
};

/// Resamples the classes of reviews [begin_review, end_review) sequentially, from the conditional
///   p(c_d = k) ∝ (n_dk + α) · p(scores | the other reviews of class k).
void sample_classes(Classes& classes, size_t begin_review, size_t end_review, Counts& counts,
                    float alpha, Random& random);

}  // namespace tsam
