#include "core/analysis/coherence.hpp"
#include "core/analysis/discussions.hpp"
#include "core/analysis/rating_means.hpp"
#include "core/analysis/rating_profiles.hpp"
#include "core/analysis/top_terms.hpp"
#include "core/analysis/topic_phrases.hpp"
#include "core/prediction/model_forecast.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(topics) {
  value_object<RatingSummary>("RatingSummary")
      .field("scoreCounts", &RatingSummary::score_counts)
      .field("missingCount", &RatingSummary::missing_count)
      .field("mean", &RatingSummary::mean);
  wasm::register_array<RatingSummary>("RatingSummary[]");

  value_object<MeanScore>("MeanScore")
      .field("mean", &MeanScore::mean)
      .field("low", &MeanScore::low)
      .field("high", &MeanScore::high);

  value_object<RatingProfile>("RatingProfile")
      .field("modelMean", &RatingProfile::model_mean)
      .field("observedMean", &RatingProfile::observed_mean)
      .field("ratedCount", &RatingProfile::rated_count)
      .field("exclusionGain", &RatingProfile::exclusion_gain);
  wasm::register_array<RatingProfile>("RatingProfile[]");

  value_object<TopicRanking>("TopicRanking")
      .field("ranks", &TopicRanking::ranks)
      .field("highRatings", &TopicRanking::high_ratings)
      .field("lowRatings", &TopicRanking::low_ratings)
      .field("opposedRatings", &TopicRanking::opposed_ratings);
  wasm::register_array<TopicRanking>("TopicRanking[]");

  value_object<TopicPhrase>("TopicPhrase")
      .field("firstToken", &TopicPhrase::first_token)
      .field("length", &TopicPhrase::length)
      .field("reviewCount", &TopicPhrase::review_count);
  wasm::register_array<TopicPhrase>("TopicPhrase[]");

  function("summarizeRatings", &summarize_ratings);
  function("summarizeSelectedRatings", &summarize_selected_ratings);
  function("computeRatingProfiles", &compute_rating_profiles);
  function("rankTopics", &rank_topics);
  function("predictClasses", &predict_classes);
  function("inferProportionsFromRatings", &infer_proportions_from_ratings);
  function("assignTokenTopics", &assign_token_topics);
  function("findTopicPhrases", &find_topic_phrases);
  function("computeTermShares", &compute_term_shares);
  function("computeExclusivity", &compute_exclusivity);
  function("attachTopicRatings", &attach_topic_ratings);
  function("findTopTerms", &find_top_terms);
  function("computeCoherence", &compute_coherence);
}
