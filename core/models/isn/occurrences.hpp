#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"

namespace tsam::isn {

/// Each review's distinct units (see Lexicon). A phrase occurs wherever its words are adjacent with
/// no punctuation between them, even inside a longer phrase, so that a text search reproduces its
/// count.
Texts find_occurrences(const Corpus& corpus, const Texts& phrases);

/// Indexed by unit. `strengths` is the sort key for ranking.
struct UnitRatings {
  std::vector<uint32_t> review_counts;  // each unit's document frequency
  std::vector<float> shrunk_means;      // mean scores, shrunk to global_mean; NaN if none is rated
  std::vector<float> strengths;         // (shrunk mean − global_mean) · log(1 + rated count)
  double global_mean = 0;               // over all rated reviews
};

UnitRatings compute_unit_ratings(const Texts& occurrences, const std::vector<int16_t>& scores);

struct TypicalUnits {
  std::vector<uint32_t> units;  // the most typical first
  std::vector<float> shares;    // of the reviews in the score range, those with the unit
  std::vector<float> lifts;     // its rate inside the range over its rate outside
  uint32_t review_count = 0;    // in the score range
};

/// The units that are frequent in reviews scored from `min_score` to `max_score` and clearly less
/// frequent in the others, ranked by p · log(p / q).
TypicalUnits find_typical_units(const Texts& occurrences, const std::vector<int16_t>& scores,
                                int min_score, int max_score);

}  // namespace tsam::isn
