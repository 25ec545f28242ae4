#include "core/analysis/changes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <unordered_set>
#include <utility>

#include "core/base/errors.hpp"
#include "core/stats/fisher.hpp"
#include "core/stats/holm.hpp"

namespace tsam {
namespace {

constexpr double family_wise_level = 0.05;
constexpr double min_share_difference = 0.02;
/// As a fraction of the scale: 0.1 on a scale of 1 to 5.
constexpr double min_rating_difference = 0.025;
/// A side with fewer effective ratings is not tested.
constexpr double min_rating_count = 10;

struct Test {
  double p_value = NAN;
  double difference = 0;  // absolute
};

/// For each id, the proportion of the new and of the earlier reviews that have it.
struct Proportions {
  std::vector<Proportion> added;
  std::vector<Proportion> earlier;
};

template <class Reviews>
Proportions count_ids(const Texts& review_ids, const Reviews& reviews, uint32_t first_new_review) {
  const std::vector<Proportion> zeros(review_ids.vocabulary_size);
  Proportions proportions{zeros, zeros};
  for (const uint32_t d : reviews) {
    auto& side = d < first_new_review ? proportions.earlier : proportions.added;
    for (Proportion& proportion : side) ++proportion.total;
    for (const uint32_t id : review_ids[d]) ++side[id].count;
  }
  return proportions;
}

Test test_share(Proportion added, Proportion earlier) {
  return {
      2 * std::min(compute_fisher_p_value(added, earlier), compute_fisher_p_value(earlier, added)),
      std::abs(added.compute_fraction() - earlier.compute_fraction())};
}

Test test_rating(const ReviewTable& table, const RatingColumn& rating, uint32_t first_new_review) {
  const auto accumulate = [&](uint32_t begin, uint32_t end) {
    const auto reviews = std::views::iota(begin, end) | std::ranges::to<std::vector>();
    return accumulate_ratings(table, rating, order_by_cluster(table, rating, reviews));
  };
  const ClusteredMoments added = accumulate(first_new_review, table.size());
  const ClusteredMoments earlier = accumulate(0, first_new_review);
  if (std::min(added.size.get_effective_count(), earlier.size.get_effective_count()) <
      min_rating_count) {
    return {};
  }
  const Effect difference = estimate_difference(added, earlier, rating.range);
  return {std::max(difference.p_value, compute_pooled_p_value(added, earlier)),
          std::abs(difference.value) / (rating.range.max - rating.range.min)};
}

}  // namespace

std::vector<uint32_t> select_distinct_reviews(const std::vector<uint32_t>& cluster_ids,
                                              uint32_t first_new_review) {
  require(first_new_review > 0 && first_new_review < cluster_ids.size(),
          "first_new_review is {}; expected above 0 and below the review count, {}",
          first_new_review, cluster_ids.size());
  std::unordered_set<uint32_t> seen_ids;
  std::vector<uint32_t> reviews;
  for (uint32_t d = 0; d < cluster_ids.size(); ++d) {
    if (seen_ids.insert(cluster_ids[d]).second) reviews.push_back(d);
  }
  return reviews;
}

Changes find_changes(const ReviewTable& table, const RatingColumn& rating,
                     uint32_t first_new_review, const std::vector<uint8_t>& topic_eligibility) {
  require(topic_eligibility.size() == table.get_topic_count(),
          "topic_eligibility has {} entries; expected {}, one per topic", topic_eligibility.size(),
          table.get_topic_count());
  const auto distinct_reviews = select_distinct_reviews(table.cluster_ids, first_new_review);
  const Test rating_test = test_rating(table, rating, first_new_review);

  const bool has_opinions = !table.opinions.word_ids.empty();
  const Texts& review_ids = has_opinions ? table.opinions : table.topics;
  const Proportions tested = count_ids(review_ids, distinct_reviews, first_new_review);
  const Proportions reported =
      count_ids(review_ids, std::views::iota(size_t{0}, table.size()), first_new_review);
  std::vector<std::pair<ShareChange, Test>> claims;
  std::vector<double> p_values{rating_test.p_value};
  for (uint32_t id = 0; id < review_ids.vocabulary_size; ++id) {
    const uint32_t k = has_opinions ? get_opinion_topic(id) : id;
    if (!topic_eligibility[k]) continue;
    const int32_t opinion_polarity = id == get_complaint_id(k) ? -1 : 1;
    claims.emplace_back(ShareChange{k, has_opinions ? opinion_polarity : 0,
                                    reported.added[id].count, reported.earlier[id].count},
                        test_share(tested.added[id], tested.earlier[id]));
    p_values.push_back(claims.back().second.p_value);
  }

  const double threshold = compute_holm_threshold(std::move(p_values), family_wise_level);
  const auto is_true = [&](const Test& test, double min_difference) {
    return test.p_value < threshold && test.difference >= min_difference;
  };
  std::erase_if(claims,
                [&](const auto& claim) { return !is_true(claim.second, min_share_difference); });
  std::ranges::stable_sort(claims, std::greater{},
                           [](const auto& claim) { return claim.second.difference; });
  return {is_true(rating_test, min_rating_difference),
          claims | std::views::keys | std::ranges::to<std::vector>()};
}

}  // namespace tsam
