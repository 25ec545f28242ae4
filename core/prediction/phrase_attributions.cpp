#include "core/prediction/phrase_attributions.hpp"

#include "core/prediction/surface_tokens.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

constexpr uint32_t max_run_length = 3;

/// Appends the phrases of the clause from token `begin` to `end`.
void find_phrases(const Corpus& corpus, const std::vector<uint8_t>& is_content, uint32_t begin,
                  uint32_t end, PhraseAttributions& phrases) {
  const auto get_negation = [&](uint32_t token) {
    return corpus.negation_flags.empty() ? Negation::none : Negation{corpus.negation_flags[token]};
  };
  for (uint32_t first = begin, last = begin; first < end; first = ++last) {
    if (get_negation(first) != Negation::none) {
      // Negators and targets come in pairs, in either order.
      uint32_t partner = first + 1;
      while (partner < end && get_negation(partner) == Negation::none) ++partner;
      if (partner < end && get_negation(partner) != get_negation(first)) last = partner;
    } else if (is_content[first]) {
      while (last + 1 < end && last + 1 - first < max_run_length && is_content[last + 1] &&
             get_negation(last + 1) == Negation::none) {
        ++last;
      }
    } else {
      continue;
    }
    phrases.first_tokens.push_back(first);
    phrases.last_tokens.push_back(last);
  }
}

}  // namespace

PhraseAttributions group_attributions(const Matrix& token_attributions, const Corpus& corpus,
                                      const std::vector<uint8_t>& is_content) {
  const uint32_t token_count = token_attributions.row_count;
  const uint32_t rating_count = token_attributions.column_count;
  token_attributions.require_shape("token_attributions", token_count, rating_count);
  require_size("is_content", is_content, token_count);
  require_size("boundaries", corpus.boundaries, token_count);
  if (!corpus.negation_flags.empty()) {
    require_size("negation_flags", corpus.negation_flags, token_count);
  }
  PhraseAttributions phrases{{}, {}, Matrix::zeros(token_count, rating_count)};
  for (uint32_t begin = 0, end = 1; begin < token_count; begin = end++) {
    while (end < token_count && corpus.boundaries[end] == 0) ++end;
    size_t phrase = phrases.first_tokens.size();
    find_phrases(corpus, is_content, begin, end, phrases);
    const size_t phrase_count = phrases.first_tokens.size();
    if (phrase == phrase_count) continue;
    for (uint32_t token = begin; token < end; ++token) {
      if (token > phrases.last_tokens[phrase] && phrase + 1 < phrase_count) ++phrase;
      for (size_t j = 0; j < rating_count; ++j) {
        phrases.attributions[phrase][j] += token_attributions[token][j];
      }
    }
  }
  phrases.attributions.row_count = phrases.first_tokens.size();
  phrases.attributions.values.resize(phrases.first_tokens.size() * rating_count);
  return phrases;
}

}  // namespace tsam
