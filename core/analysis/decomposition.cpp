#include "core/analysis/decomposition.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/impact.hpp"

namespace tsam {
namespace {

/// The rated reviews of one set.
struct OpinionFractions {
  ClusteredMoments ratings;
  std::vector<double> by_opinion;  // the fraction with each opinion id
  std::vector<double> mixed;       // the fraction with both a complaint and praise, per topic

  OpinionFractions(const ReviewTable& table, const RatingColumn& rating,
                   std::span<const uint32_t> ordered_reviews)
      : ratings(accumulate_ratings(table, rating, ordered_reviews)),
        by_opinion(table.opinions.vocabulary_size),
        mixed(table.get_topic_count()) {
    for (const uint32_t d : ordered_reviews) {
      if (std::isnan(rating.values[d])) continue;
      const auto ids = table.opinions[d];
      for (size_t i = 0; i < ids.size(); ++i) {
        const uint32_t k = get_opinion_topic(ids[i]);
        ++by_opinion[ids[i]];
        mixed[k] += i > 0 && get_opinion_topic(ids[i - 1]) == k;
      }
    }
    for (double& count : by_opinion) count /= ratings.size.get_count();
    for (double& count : mixed) count /= ratings.size.get_count();
  }

  /// The sampling variance of the mean of b_c · complaint + b_p · praise, for topic k.
  double compute_variance(uint32_t k, double b_c, double b_p) const {
    const double c = by_opinion[get_complaint_id(k)];
    const double p = by_opinion[get_praise_id(k)];
    const double variance =
        b_c * b_c * c * (1 - c) + b_p * b_p * p * (1 - p) + 2 * b_c * b_p * (mixed[k] - c * p);
    return std::max(variance, 0.0) / ratings.size.get_effective_count();
  }
};

TopicContribution estimate_contribution(uint32_t k, const OpinionFractions& first,
                                        const OpinionFractions& second,
                                        const SparseRegression& regression) {
  const auto get_coefficient = [&](uint32_t id) {
    return regression.is_estimable(id) ? regression.get_coefficient(id) : 0;
  };
  const auto get_gap = [&](uint32_t id) { return first.by_opinion[id] - second.by_opinion[id]; };
  std::vector<WeightedIndicator> terms;
  for (const uint32_t id : {get_complaint_id(k), get_praise_id(k)}) {
    if (regression.is_estimable(id)) terms.push_back({id, get_gap(id)});
  }
  const double b_c = get_coefficient(get_complaint_id(k));
  const double b_p = get_coefficient(get_praise_id(k));
  TopicContribution topic{b_c * get_gap(get_complaint_id(k)), b_p * get_gap(get_praise_id(k)),
                          regression.estimate_sum(terms, first.compute_variance(k, b_c, b_p) +
                                                             second.compute_variance(k, b_c, b_p))};
  topic.contribution.value = topic.complaint_contribution + topic.praise_contribution;
  return topic;
}

}  // namespace

Comparison compare_reviews(const ReviewTable& table, const RatingColumn& rating,
                           const std::vector<uint32_t>& first_reviews,
                           const std::vector<uint32_t>& second_reviews) {
  std::vector<uint32_t> both = first_reviews;
  both.append_range(second_reviews);
  return decompose_difference(
      table, rating, order_by_cluster(table, rating, first_reviews),
      order_by_cluster(table, rating, second_reviews),
      regress_on_opinions(table, rating, order_by_cluster(table, rating, both)));
}

Comparison decompose_difference(const ReviewTable& table, const RatingColumn& rating,
                                std::span<const uint32_t> first_reviews,
                                std::span<const uint32_t> second_reviews,
                                const SparseRegression& pooled_regression) {
  const OpinionFractions first(table, rating, first_reviews);
  const OpinionFractions second(table, rating, second_reviews);
  const Effect difference = estimate_difference(first.ratings, second.ratings, rating.range);
  Comparison comparison{estimate_mean(first.ratings, rating.range),
                        estimate_mean(second.ratings, rating.range),
                        difference,
                        {},
                        difference.value};
  for (uint32_t k = 0; k < table.get_topic_count(); ++k) {
    comparison.topics.push_back(estimate_contribution(k, first, second, pooled_regression));
    comparison.remainder -= comparison.topics.back().contribution.value;
  }
  return comparison;
}

}  // namespace tsam
