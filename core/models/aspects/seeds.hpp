#pragma once

// Chooses what each topic of the sentence unit is about, before sampling. See docs/aspects.md.

#include <cstdint>
#include <vector>

#include "core/models/aspects/passage_terms.hpp"

namespace tsam::aspects {

struct SeedSettings {
  uint32_t category_count = 0;  // topics 0 .. category_count are defined by `keywords`
  Keywords keywords;
  uint32_t min_topic_count = 1;  // reached with unseeded topics if the file has too few seeds
  uint32_t max_topic_count = 20;
};

/// The terms whose topic is fixed.
struct Seeds {
  static constexpr int16_t unseeded = -1;
  static constexpr int16_t general = -2;  // fixed in the first background topic
  static constexpr int16_t omitted = -3;  // a proper name, which is not modeled

  std::vector<int16_t> term_topics;  // a topic, or one of the above
  std::vector<int32_t> head_terms;   // for each topic, the term that it is about, or −1
};

/// Deterministic: it draws no random number.
Seeds select_seeds(const PassageTerms& passages, const SeedSettings& settings);

}  // namespace tsam::aspects
