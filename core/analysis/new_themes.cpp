#include "core/analysis/new_themes.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "core/analysis/changes.hpp"
#include "core/analysis/review_table.hpp"
#include "core/base/errors.hpp"
#include "core/stats/fisher.hpp"

namespace tsam {
namespace {

/// Half of 5%, because each term could have been tested in either of two ways, and the earlier
/// reviews decide which: through its passages with no mention, or through all of them.
constexpr double family_wise_level = 0.025;
/// The minimum number of distinct new reviews that make a theme.
constexpr uint32_t min_review_count = 3;
/// The smallest ratio of a term's new rate to its earlier rate.
constexpr double min_rate_ratio = 4;
/// The overlap coefficient of new reviews at which a term joins the theme of another.
constexpr double min_overlap = 0.5;

void validate(const ThemeInput& input) {
  tsam::validate(input.passages);
  tsam::validate(input.passage_terms);
  tsam::validate(input.passage_topics);
  const size_t passage_count = input.passages.size();
  require(
      input.passage_terms.size() == passage_count && input.passage_topics.size() == passage_count,
      "passage_terms has {} rows and passage_topics has {}; expected {}, one per passage",
      input.passage_terms.size(), input.passage_topics.size(), passage_count);
  require(input.known_term_flags.size() == input.passage_terms.vocabulary_size,
          "known_term_flags has {} entries; expected {}, one per term",
          input.known_term_flags.size(), input.passage_terms.vocabulary_size);
  require(input.cluster_ids.size() == input.passages.get_review_count(),
          "cluster_ids has {} entries; expected {}, one per review", input.cluster_ids.size(),
          input.passages.get_review_count());
}

auto list_passages(const ThemeInput& input, uint32_t review) {
  return std::views::iota(input.passages.offsets[review], input.passages.offsets[review + 1]);
}

/// Each review's distinct uncovered terms.
Texts list_uncovered_terms(const ThemeInput& input) {
  Texts review_terms;
  review_terms.vocabulary_size = input.passage_terms.vocabulary_size;
  std::vector<uint32_t> terms;
  for (uint32_t d = 0; d < input.passages.get_review_count(); ++d) {
    terms.clear();
    for (const uint32_t p : list_passages(input, d)) {
      std::ranges::copy_if(input.passage_terms[p], std::back_inserter(terms), [&](uint32_t term) {
        return input.passage_topics[p].empty() || !input.known_term_flags[term];
      });
    }
    std::ranges::sort(terms);
    terms.erase(std::ranges::unique(terms).begin(), terms.end());
    review_terms.add_review(terms);
  }
  return review_terms;
}

/// The terms whose rate rose significantly, in ascending order of p-value.
std::vector<uint32_t> select_rising_terms(const ThemeInput& input, const Texts& review_terms) {
  std::vector<uint32_t> new_counts(review_terms.vocabulary_size);
  std::vector<uint32_t> earlier_counts(review_terms.vocabulary_size);
  uint32_t new_total = 0;
  uint32_t earlier_total = 0;
  for (const uint32_t d : select_distinct_reviews(input.cluster_ids, input.first_new_review)) {
    const bool is_new = d >= input.first_new_review;
    (is_new ? new_total : earlier_total) += review_terms[d].size();
    for (const uint32_t term : review_terms[d]) ++(is_new ? new_counts : earlier_counts)[term];
  }

  // The pooled counts are ancillary, so the terms that are too rare to pass need no correction.
  double test_count = 0;
  std::vector<std::pair<double, uint32_t>> candidates;
  for (uint32_t term = 0; term < review_terms.vocabulary_size; ++term) {
    const Proportion added{new_counts[term], new_total};
    const Proportion earlier{earlier_counts[term], earlier_total};
    if (added.count + earlier.count >= min_review_count) ++test_count;
    if (added.count >= min_review_count &&
        added.compute_fraction() >= min_rate_ratio * earlier.compute_fraction()) {
      candidates.emplace_back(compute_fisher_p_value(added, earlier), term);
    }
  }
  std::erase_if(candidates, [&](const auto& candidate) {
    return candidate.first >= family_wise_level / test_count;
  });
  std::ranges::sort(candidates);
  return candidates | std::views::values | std::ranges::to<std::vector>();
}

/// Leader clustering: each term joins the first theme whose leading term it overlaps.
std::vector<Theme> cluster_terms(const std::vector<uint32_t>& terms, const Texts& term_reviews,
                                 uint32_t first_new_review) {
  const auto get_new_reviews = [&](uint32_t term) {
    const auto reviews = term_reviews[term];
    return std::span(std::ranges::lower_bound(reviews, first_new_review), reviews.end());
  };
  std::vector<Theme> themes;
  for (const uint32_t term : terms) {
    const auto reviews = get_new_reviews(term);
    const auto match = std::ranges::find_if(themes, [&](const Theme& theme) {
      const auto leader_reviews = get_new_reviews(theme.terms.front());
      std::vector<uint32_t> shared;
      std::ranges::set_intersection(reviews, leader_reviews, std::back_inserter(shared));
      return shared.size() >= min_overlap * std::min(reviews.size(), leader_reviews.size());
    });
    (match == themes.end() ? themes.emplace_back() : *match).terms.push_back(term);
  }
  return themes;
}

void attach_reviews(Theme& theme, const ThemeInput& input, const Texts& term_reviews) {
  std::vector<uint32_t> reviews;
  for (const uint32_t term : theme.terms) reviews.append_range(term_reviews[term]);
  std::ranges::sort(reviews);
  reviews.erase(std::ranges::unique(reviews).begin(), reviews.end());
  const auto count_theme_terms = [&](uint32_t passage) {
    return std::ranges::count_if(theme.terms, [&](uint32_t term) {
      return std::ranges::contains(input.passage_terms[passage], term);
    });
  };
  for (const uint32_t d : reviews) {
    if (d < input.first_new_review) {
      ++theme.earlier_count;
      continue;
    }
    theme.reviews.push_back(d);
    theme.passages.push_back(std::ranges::max(list_passages(input, d), {}, count_theme_terms));
  }
}

}  // namespace

std::vector<Theme> find_new_themes(const ThemeInput& input) {
  validate(input);
  const Texts review_terms = list_uncovered_terms(input);
  const Texts term_reviews = list_topic_reviews(review_terms);
  std::vector<Theme> themes =
      cluster_terms(select_rising_terms(input, review_terms), term_reviews, input.first_new_review);
  for (Theme& theme : themes) attach_reviews(theme, input, term_reviews);
  return themes;
}

}  // namespace tsam
