#include "core/models/isn/occurrences.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/errors.hpp"
#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/lexicon.hpp"
#include "core/models/isn/screening.hpp"

namespace tsam::isn {
namespace {

/// Pseudo-counts at the global mean for each unit, so that a rare unit's estimate is not extreme.
constexpr double pseudo_count = 5;
constexpr double min_lift = 1.5;

void validate(const Texts& occurrences, const std::vector<int16_t>& scores) {
  tsam::validate(occurrences);
  require(scores.size() == occurrences.size(), "scores has {} entries; expected {}, one per review",
          scores.size(), occurrences.size());
}

}  // namespace

Texts find_occurrences(const Corpus& corpus, const Texts& phrases) {
  validate_surface_tokens(corpus);
  const Lexicon lexicon(phrases);
  Texts occurrences;
  occurrences.vocabulary_size = lexicon.get_unit_count();
  std::vector<uint32_t> last_reviews(lexicon.get_unit_count(), UINT32_MAX);
  for (uint32_t d = 0; d < corpus.surface_tokens.size(); ++d) {
    const uint32_t end = corpus.surface_tokens.offsets[d + 1];
    for (uint32_t token = corpus.surface_tokens.offsets[d]; token < end; ++token) {
      lexicon.for_each_match(corpus, token, end, [&](uint32_t unit, uint32_t /*length*/) {
        if (last_reviews[unit] != d) occurrences.word_ids.push_back(unit);
        last_reviews[unit] = d;
      });
    }
    occurrences.offsets.push_back(occurrences.word_ids.size());
  }
  return occurrences;
}

UnitRatings compute_unit_ratings(const Texts& occurrences, const std::vector<int16_t>& scores) {
  validate(occurrences, scores);
  std::vector<uint32_t> rated_counts(occurrences.vocabulary_size);
  std::vector<uint32_t> score_sums(occurrences.vocabulary_size);
  for (size_t d = 0; d < scores.size(); ++d) {
    if (scores[d] == Ratings::missing) continue;
    for (const uint32_t unit : occurrences[d]) {
      ++rated_counts[unit];
      score_sums[unit] += scores[d];
    }
  }
  UnitRatings ratings{count_words(occurrences),
                      std::vector<float>(rated_counts.size()),
                      {},
                      compute_mean_score(scores)};
  for (size_t unit = 0; unit < rated_counts.size(); ++unit) {
    ratings.shrunk_means[unit] = (score_sums[unit] + pseudo_count * ratings.global_mean) /
                                 (rated_counts[unit] + pseudo_count);
    ratings.strengths.push_back((ratings.shrunk_means[unit] - ratings.global_mean) *
                                std::log1p(rated_counts[unit]));
  }
  return ratings;
}

TypicalUnits find_typical_units(const Texts& occurrences, const std::vector<int16_t>& scores,
                                int min_score, int max_score) {
  validate(occurrences, scores);
  TypicalUnits typical;
  // Each pair holds the counts outside and inside the score range.
  std::vector<std::array<uint32_t, 2>> counts(occurrences.vocabulary_size);
  std::array<double, 2> totals{};
  for (size_t d = 0; d < scores.size(); ++d) {
    if (scores[d] == Ratings::missing) continue;
    const bool is_inside = scores[d] >= min_score && scores[d] <= max_score;
    typical.review_count += is_inside;
    totals[is_inside] += occurrences[d].size();
    for (const uint32_t unit : occurrences[d]) ++counts[unit][is_inside];
  }

  // Rates are per occurrence, because review length varies with the score, and are shrunk to a
  // common rate.
  const auto compute_lift = [&](uint32_t unit) {
    const auto [outside, inside] = counts[unit];
    const double prior = pseudo_count / (totals[0] + totals[1]);
    return (inside / totals[1] + prior) / (outside / totals[0] + prior);
  };
  std::vector<double> relevances(counts.size());
  for (uint32_t unit = 0; unit < counts.size(); ++unit) {
    if (counts[unit][1] < min_phrase_review_count || !(compute_lift(unit) >= min_lift)) continue;
    relevances[unit] = counts[unit][1] * std::log(compute_lift(unit));
    typical.units.push_back(unit);
  }
  std::ranges::stable_sort(typical.units, std::greater{},
                           [&](uint32_t unit) { return relevances[unit]; });
  for (const uint32_t unit : typical.units) {
    typical.shares.push_back(static_cast<float>(counts[unit][1]) / typical.review_count);
    typical.lifts.push_back(compute_lift(unit));
  }
  return typical;
}

}  // namespace tsam::isn
