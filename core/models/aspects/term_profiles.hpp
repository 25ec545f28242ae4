#pragma once

#include <cstdint>
#include <vector>

#include "core/models/aspects/passage_terms.hpp"

namespace tsam::aspects {

/// How a term is used in one file. A lift is a rate over the rate of all terms, shrunk for rare
/// terms.
struct TermProfile {
  uint32_t passage_count = 0;
  uint32_t review_count = 0;
  bool is_noun = false;
  bool is_adjective = false;
  bool is_proper_name = false;
  bool is_listed = false;     // a general word or a general opinion word
  bool is_subject = false;    // what the whole review is about: "this hotel"
  float evaluation_lift = 1;  // beside an adjective or an opinion word
  float criticism_lift = 1;   // in a critical passage
  float framing_lift = 1;     // in a review's first or last passage
  float closing_lift = 1;     // in its last
};

/// In a language whose nouns have no known context, every term but the adjectives is a noun.
std::vector<TermProfile> compute_term_profiles(const PassageTerms& passages);

}  // namespace tsam::aspects
