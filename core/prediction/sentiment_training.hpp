#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/prediction/sentiment.hpp"

namespace tsam {

/// How well a review's mean out-of-fold sentiment predicts its rating.
struct SentimentSkill {
  static constexpr uint32_t min_review_count = 30;

  uint32_t review_count = 0;   // with both text and a rating; duplicates count once
  double correlation = 0;      // Pearson's; 0 below `min_review_count`
  bool is_predictive = false;  // the correlation is significant and large enough to use
};

/// `model` and `sentiments` are empty unless `skill.is_predictive`.
struct SentimentFit {
  SentimentSkill skill;
  SentimentModel model;
  std::vector<float> sentiments;  // of each passage
};

/// Learns from the first rating, under grouped 8-fold cross-validation: a passage's sentiment does
/// not depend on the rating of its review or of that review's duplicates. `corpus.terms` is not
/// read. `duplicate_group_ids` is the result of find_duplicate_groups.
SentimentFit train_sentiment(const Corpus& corpus, const std::vector<std::string>& token_strings,
                             const Passages& passages,
                             const std::vector<uint32_t>& duplicate_group_ids);

}  // namespace tsam
