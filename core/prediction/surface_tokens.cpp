#include "core/prediction/surface_tokens.hpp"

#include <algorithm>

#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

constexpr size_t negation_scope_length = 3;  // in tokens
constexpr size_t max_target_distance = 5;

}  // namespace

void validate_surface_tokens(const Corpus& corpus, const std::vector<std::string>& token_strings) {
  validate(corpus.surface_tokens);
  const size_t token_count = corpus.surface_tokens.word_ids.size();
  require_size("token_strings", token_strings, corpus.surface_tokens.vocabulary_size);
  require_size("boundaries", corpus.boundaries, token_count);
  if (corpus.negation_flags.empty()) return;
  require_size("negation_flags", corpus.negation_flags, token_count);
  require_each(
      "negation_flags", corpus.negation_flags,
      [](uint8_t flag) { return Negation{flag} <= Negation::negator; }, "0, 1 or 2");
}

void find_negation_scopes(const Corpus& corpus, size_t begin, size_t end,
                          std::vector<Negation>& negations) {
  negations.assign(end - begin, Negation::none);
  if (corpus.negation_flags.empty()) return;
  const auto get_flag = [&](size_t token) { return Negation{corpus.negation_flags[token]}; };
  for (size_t token = begin; token < end; ++token) {
    if (get_flag(token) == Negation::none) continue;
    negations[token - begin] = get_flag(token);
    if (get_flag(token) != Negation::negator) continue;
    size_t length = 0;
    bool has_target = false;
    for (size_t next = token + 1; next < end && length < max_target_distance; ++next, ++length) {
      if (corpus.boundaries[next] != 0 || get_flag(next) == Negation::negator) break;
      has_target |= get_flag(next) == Negation::negated;
    }
    if (!has_target) continue;
    std::fill_n(&negations[token + 1 - begin], std::min(length, negation_scope_length),
                Negation::negated);
  }
}

}  // namespace tsam
