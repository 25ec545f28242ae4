#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/models/aspects/cooccurrence.hpp"
#include "core/models/aspects/passage_terms.hpp"
#include "core/models/aspects/term_profiles.hpp"

namespace tsam::aspects {

inline constexpr std::string_view negation_prefix = "not·";

/// A frequent term that may seed a topic.
struct Candidate {
  uint32_t term;
  TermProfile profile;
  bool is_general;   // a verdict, the subject of the review or its frame: never a topic
  bool is_eligible;  // neither general, negated nor rare
  bool has_noun;     // it is a noun, or one derives from it: "cleanliness" from "clean"
  bool can_be_head;  // whether a topic may be about it
  float score;       // frequency, weighted by how much the term behaves like an aspect
};

/// The most frequent terms other than proper names, by descending frequency, and then the rest of
/// `keyword_terms`.
struct Candidates {
  Candidates(const PassageTerms& passages, const std::vector<TermProfile>& profiles,
             std::span<const uint32_t> keyword_terms);

  size_t passage_count;
  std::vector<uint32_t> terms;
  Cooccurrence cooccurrence;
  std::vector<Candidate> items;
};

/// Positions in `Candidates`.
using Cluster = std::vector<uint32_t>;

/// Whether two similar clusters are each frequent enough to stay apart: "bed" and "bathroom" have
/// the same adjectives, but only near synonyms such as "crew" and "staff" are merged at that size.
bool are_distinct_aspects(const Candidates& candidates, const Cluster& a, const Cluster& b,
                          float similarity);

/// Groups the eligible candidates that name one thing: derivations ("noise", "noisy"), collocations
/// ("front", "desk"), and then synonyms, by average linkage on second-order similarity.
std::vector<Cluster> cluster_candidates(const Candidates& candidates, const PassageTerms& passages);

}  // namespace tsam::aspects
