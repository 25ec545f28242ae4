#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/corpus/corpus.hpp"
#include "core/models/isn/settings.hpp"

namespace tsam::isn {

/// Which tokens may continue a phrase, and the prior on the continuing word. Only recurring bigrams
/// get a row of counts, so memory is linear in the token count rather than in W².
struct Links {
  static constexpr uint32_t no_link = UINT32_MAX;
  /// A bigram that occurs once has count 0 when its token is removed, so all such bigrams share one
  /// row of zeros.
  static constexpr uint32_t singleton_row = 0;

  std::vector<uint32_t> bigram_rows;  // per token: the row of (previous word, word), or no_link
  std::vector<float> bigram_priors;   // γ_uw, per row
  float prior_sum = 0;                // Σ_w γ_uw
};

/// With `as_published`, any token but the first of a sentence may link, and γ_uw = γ. Otherwise
/// only screened tokens may, and γ is divided among the words that link to u in proportion to their
/// counts.
Links find_links(const Corpus& corpus, std::span<const int16_t> scores, const Settings& settings);

}  // namespace tsam::isn
