#pragma once

#include <cstdint>
#include <vector>

#include "core/analysis/rating_means.hpp"
#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"

namespace tsam {

/// A mean score on 0..Q with its 95% confidence interval. An undefined value is NaN.
struct MeanScore {
  double mean = 0;
  double low = 0;
  double high = 0;
};

/// The statistics of one topic on one rating.
struct RatingProfile {
  MeanScore model_mean;       // Q · ψ; has an interval only if the model has review classes
  MeanScore observed_mean;    // of the reviews that discuss the topic
  uint32_t rated_count = 0;   // how many of those have this rating
  double exclusion_gain = 0;  // the increase in the overall mean if they are excluded
};

/// Topics × ratings, row-major. `discussions` lists each topic's reviews.
std::vector<RatingProfile> compute_rating_profiles(const Model& model, const Texts& discussions,
                                                   const Ratings& ratings, bool has_classes);

/// A topic's rank among all topics, by ψ.
struct TopicRanking {
  std::vector<uint32_t> ranks;         // per rating; 1 is the highest
  std::vector<uint32_t> high_ratings;  // ratings on which it ranks near the top (Table 3)
  std::vector<uint32_t> low_ratings;   // ratings on which it ranks near the bottom (Table 4)
  /// Its highest and lowest ratings, if they are on opposite sides of the overall mean.
  std::vector<uint32_t> opposed_ratings;
};

/// One ranking per row of `profiles`. High and low mean the top and bottom three ranks, or the top
/// and bottom fifth if there are fewer than 15 topics. ψ must also be at least 0.25 standard
/// deviations from the overall mean, and its confidence interval must exclude that mean.
std::vector<TopicRanking> rank_topics(const std::vector<RatingProfile>& profiles,
                                      const std::vector<RatingSummary>& overall_summaries);

}  // namespace tsam
