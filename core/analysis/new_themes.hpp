#pragma once

#include <cstdint>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/corpus/passages.hpp"

namespace tsam {

struct ThemeInput {
  Passages passages;
  Texts passage_terms;   // every candidate term, whether or not the model has it
  Texts passage_topics;  // the topics that each passage mentions
  /// Per term: 1 if it is in the model's vocabulary.
  std::vector<uint8_t> known_term_flags;
  std::vector<uint32_t> cluster_ids;  // per review, as in ReviewTable
  uint32_t first_new_review = 0;
};

/// Terms that occur together in new reviews.
struct Theme {
  std::vector<uint32_t> terms;     // the most significant first
  std::vector<uint32_t> reviews;   // the new reviews with an uncovered occurrence of a term
  std::vector<uint32_t> passages;  // one for each of `reviews`: that with the most of the terms
  uint32_t earlier_count = 0;      // the number of earlier reviews with such an occurrence
};

/// Finds what the new reviews discuss and no topic covers, the most significant first. An
/// occurrence of a term is uncovered if its passage mentions no topic, or if the model does not
/// have the term. Each term's share of the distinct (review, uncovered term) pairs is compared
/// between the new and the earlier reviews by Fisher's exact test, with Bonferroni's correction.
std::vector<Theme> find_new_themes(const ThemeInput& input);

}  // namespace tsam
