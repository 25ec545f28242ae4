#pragma once

// The features of the two stacked ordinal regressions. In each, the leading features also set the
// dispersion.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {

inline constexpr uint32_t target_text_feature_count = 6;
inline constexpr uint32_t conditional_feature_count = target_text_feature_count + 10;

/// A rating to forecast, and the other ratings that its forecast reads.
struct ForecastTarget {
  size_t rating;
  std::vector<uint32_t> related_ratings;
};

/// The outputs of the lower layers for a set of reviews.
struct StackingInputs {
  std::vector<Matrix> ridge_scores;  // for each rating, reviews × lanes
  std::vector<uint32_t> token_counts;
  Matrix sentiment_features{};  // no columns in the original feature set
  Matrix expected_scores{};     // reviews × ratings; set once the forecasts from text exist
};

/// The target rating's ridge scores, the text's length, one ridge score for each related rating,
/// and the sentiment features.
Matrix build_text_features(const StackingInputs& inputs, const ForecastTarget& target);

/// The joint moments of the training ratings. A residual is (score − the score expected from the
/// text) / the rating's standard deviation.
struct RatingCovariance {
  std::vector<float> means;
  std::vector<float> standard_deviations;
  Matrix pair_counts;  // the number of reviews with both ratings
  Matrix residual_covariance;

  bool operator==(const RatingCovariance&) const = default;
};

/// Uses only the rows listed in `reviews`.
RatingCovariance estimate_rating_covariance(const Ratings& ratings, const Matrix& expected_scores,
                                            std::span<const uint32_t> reviews);

/// Throws InputError unless `covariance` has `rating_count` ratings and finite values.
void validate(const RatingCovariance& covariance, size_t rating_count);

using CovarianceLookup = std::function<const RatingCovariance&(size_t review)>;

/// The target rating's text features, and features pooled over the known related ratings, so that
/// one regression serves any pattern of missing ratings. The target rating's scores are never read.
Matrix build_conditional_features(const StackingInputs& inputs, const Ratings& ratings,
                                  const ForecastTarget& target,
                                  const CovarianceLookup& get_covariance);

/// Copies the rows of `conditional` to `distributions` for the reviews that have a known rating
/// which is usable as a predictor of `target`.
void copy_conditional_rows(const Matrix& conditional, const Ratings& ratings,
                           const ForecastTarget& target, const RatingCovariance& covariance,
                           Matrix& distributions);

}  // namespace tsam
