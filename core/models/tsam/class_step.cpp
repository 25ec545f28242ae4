#include "core/models/tsam/class_step.hpp"

#include <algorithm>
#include <array>

#include "core/models/tsam/categorical_sampling.hpp"
#include "core/models/tsam/kernel_width.hpp"

namespace tsam {
namespace {

template <size_t Width>
struct ClassKernel {
  static void run(Classes& classes, size_t begin_review, size_t end_review, Counts& counts,
                  float alpha, Random& random) {
    const size_t width = Width > 0 ? Width : counts.review_topics.get_width();
    std::array<simd::Floats, row_capacity<Width> / simd::lane_count> likelihoods{};
    alignas(64) std::array<int32_t, row_capacity<Width>> cumulative_weights{};
    for (size_t d = begin_review; d < end_review; ++d) {
      const int32_t current_class = classes.review_classes[d];
      if (current_class == Classes::none) continue;
      const auto scores = classes.ratings[d];
      classes.class_ratings.compute_likelihoods(scores, current_class,
                                                {likelihoods.data(), width / simd::lane_count});

      float* const row = counts.review_topics[d];
      simd::Floats cumulative{};
      for (size_t k = 0; k < width; k += simd::lane_count) {
        // The mask is -1 at the current class, which removes [c_d = k] from the count.
        const simd::Floats token_counts =
            simd::load(row + k) + simd::to_floats(simd::make_lane_mask(k, current_class));
        cumulative += (token_counts + alpha) * likelihoods[k / simd::lane_count];
        simd::store(&cumulative_weights[k], cumulative);
      }
      const auto [lanes, remainders] =
          sample_lanes(cumulative, cumulative, cumulative, cumulative, random.sample_uniforms());
      const auto new_class = static_cast<int16_t>(
          std::min(counts.topic_count - 1,
                   search_lane(cumulative_weights.data(), width, lanes[0], remainders[0])));
      if (new_class == current_class) continue;
      --row[current_class];
      ++row[new_class];
      classes.review_classes[d] = new_class;
      classes.class_ratings.move_review(scores, current_class, new_class);
    }
  }
};

}  // namespace

void sample_classes(Classes& classes, size_t begin_review, size_t end_review, Counts& counts,
                    float alpha, Random& random) {
  select_kernel<ClassKernel>(counts.review_topics.get_width())(classes, begin_review, end_review,
                                                               counts, alpha, random);
}

}  // namespace tsam
