#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/stats/effect.hpp"
#include "core/stats/segmentation.hpp"

namespace tsam {

/// Each matrix is segments × columns. The mean of no values and the margin of one value are NaN.
struct SegmentMeans {
  Matrix values;
  Matrix margins;  // value ± margin is the 95% confidence interval
  Matrix counts;
};

struct SegmentSummary {
  SegmentMeans shares;  // θ̄_gk, the paper's equation 26
  SegmentMeans scores;  // on 0..Q
};

SegmentSummary summarize_segments(const Matrix& review_topics, const Ratings& ratings,
                                  const Segments& segments);

}  // namespace tsam
