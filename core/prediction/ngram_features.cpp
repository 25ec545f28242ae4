#include "core/prediction/ngram_features.hpp"

#include <ranges>
#include <utility>

#include "core/prediction/feature_set.hpp"
#include "core/prediction/token_hashing.hpp"

namespace tsam {
namespace {

constexpr size_t prefix_length = 5;  // in characters
/// The number of opening and of closing tokens with a positional feature: writers summarize there.
constexpr size_t edge_token_count = 15;

/// Stored in a key's low bits, so a key is never 0. Saved forecasters depend on these values.
enum class NgramKind : uint8_t {
  word = 1,
  prefix,
  character,
  punctuation,
  bigram,
  skip_bigram,
  trigram,
  clause_start,
  clause_end,
  review_start,
  review_end,
  character_bigram,
  character_trigram,
};
constexpr uint32_t kind_mask = 15;

NgramKind get_kind(uint32_t key) { return static_cast<NgramKind>(key & kind_mask); }

NgramFeature make_ngram(NgramKind kind, uint32_t hash, uint32_t first_token, uint32_t last_token) {
  const uint32_t kind_bits = std::to_underlying(kind);
  return {(combine_hashes(hash, kind_bits) & ~kind_mask) | kind_bits, first_token, last_token};
}

}  // namespace

float get_ngram_weight(uint32_t key) {
  switch (get_kind(key)) {
    case NgramKind::word:
    case NgramKind::prefix:
    case NgramKind::character:
    case NgramKind::punctuation:
    case NgramKind::bigram:
      return 1;
    case NgramKind::clause_start:
    case NgramKind::clause_end:
    case NgramKind::character_bigram:
      return 0.7f;
    default:
      return 0.5f;
  }
}

bool is_unigram(uint32_t key) { return get_kind(key) <= NgramKind::character; }

NgramExtractor::NgramExtractor(const Corpus& corpus, const std::vector<std::string>& token_strings,
                               uint32_t feature_set)
    : corpus_(corpus), has_negation_scopes_(feature_set >= feature_set::with_sentiment) {
  validate_surface_tokens(corpus, token_strings);
  token_infos_.reserve(token_strings.size());
  for (const std::string& token : token_strings) {
    std::vector<uint32_t> characters = split_characters(token);
    TokenInfo& info = token_infos_.emplace_back();
    info.hash = hash_characters(characters);
    info.is_punctuation = token == "!" || token == "?";
    if (is_cjk(characters)) {
      info.characters = std::move(characters);
    } else if (characters.size() >= prefix_length) {
      info.prefix_hash = hash_characters(std::span(characters).first(prefix_length));
    }
  }
}

const std::vector<NgramFeature>& NgramExtractor::extract_ngrams(size_t review) {
  const auto tokens = corpus_.surface_tokens[review];
  const uint32_t offset = corpus_.surface_tokens.offsets[review];
  const uint8_t* boundaries = corpus_.boundaries.data() + offset;
  ngrams_.clear();
  if (has_negation_scopes_ || corpus_.negation_flags.empty()) {
    find_negation_scopes(corpus_, offset, offset + tokens.size(), negations_);
  } else {
    negations_.assign_range(std::span(corpus_.negation_flags).subspan(offset, tokens.size()) |
                            std::views::transform([](uint8_t flag) { return Negation{flag}; }));
  }
  for (uint32_t i = 0; i < tokens.size(); ++i) {
    const TokenInfo& info = token_infos_[tokens[i]];
    // A negated token is a separate feature: "not comfortable" must not count as "comfortable".
    const bool is_negated = negations_[i] == Negation::negated;
    const auto add_feature = [&](NgramKind kind, uint32_t hash) {
      ngrams_.push_back(make_ngram(kind, is_negated ? ~hash : hash, i, i));
    };
    const bool is_clause_end = i + 1 == tokens.size() || boundaries[i + 1] != 0;
    add_feature(info.is_punctuation ? NgramKind::punctuation : NgramKind::word, info.hash);
    if (info.prefix_hash != 0) add_feature(NgramKind::prefix, info.prefix_hash);
    if (has_negation_scopes_ && is_negated &&
        Negation{corpus_.negation_flags[offset + i]} == Negation::negated) {
      ngrams_.push_back({make_ngram(NgramKind::word, info.hash, i, i).key, i, i, true});
    }
    if (boundaries[i] != 0) add_feature(NgramKind::clause_start, info.hash);
    if (is_clause_end) add_feature(NgramKind::clause_end, info.hash);
    if (i < edge_token_count) add_feature(NgramKind::review_start, info.hash);
    if (i + edge_token_count >= tokens.size()) add_feature(NgramKind::review_end, info.hash);
  }
  add_word_ngrams(tokens, boundaries);
  add_character_ngrams(tokens, boundaries);
  return ngrams_;
}

/// Word n-grams do not cross clause boundaries.
void NgramExtractor::add_word_ngrams(std::span<const uint32_t> tokens, const uint8_t* boundaries) {
  for (uint32_t i = 1; i < tokens.size(); ++i) {
    if (boundaries[i] != 0) continue;
    const uint32_t hash = token_infos_[tokens[i]].hash;
    const uint32_t last_hash =
        has_negation_scopes_ && negations_[i] == Negation::negated ? ~hash : hash;
    const uint32_t bigram_hash = combine_hashes(token_infos_[tokens[i - 1]].hash, last_hash);
    ngrams_.push_back(make_ngram(NgramKind::bigram, bigram_hash, i - 1, i));
    if (i == 1 || boundaries[i - 1] != 0) continue;
    const uint32_t first_hash = token_infos_[tokens[i - 2]].hash;
    ngrams_.push_back(
        make_ngram(NgramKind::skip_bigram, combine_hashes(first_hash, last_hash), i - 2, i));
    ngrams_.push_back(
        make_ngram(NgramKind::trigram, combine_hashes(first_hash, bigram_hash), i - 2, i));
  }
}

/// Character n-grams cross token boundaries, which the segmenter often misplaces in informal text.
void NgramExtractor::add_character_ngrams(std::span<const uint32_t> tokens,
                                          const uint8_t* boundaries) {
  // A key of 0 marks the start of a run of CJK characters.
  NgramFeature previous_character{};  // its key is the character itself
  NgramFeature previous_bigram{};
  for (uint32_t i = 0; i < tokens.size(); ++i) {
    const auto& characters = token_infos_[tokens[i]].characters;
    if (boundaries[i] != 0 || characters.empty()) previous_character = previous_bigram = {};
    for (const uint32_t character : characters) {
      const auto extend_ngram = [&](NgramKind kind, const NgramFeature& prefix) {
        return make_ngram(kind, combine_hashes(prefix.key, character), prefix.first_token, i);
      };
      ngrams_.push_back(make_ngram(NgramKind::character, character, i, i));
      if (previous_bigram.key != 0) {
        ngrams_.push_back(extend_ngram(NgramKind::character_trigram, previous_bigram));
      }
      if (previous_character.key != 0) {
        previous_bigram = extend_ngram(NgramKind::character_bigram, previous_character);
        ngrams_.push_back(previous_bigram);
      }
      previous_character = {character, i, i};
    }
  }
}

}  // namespace tsam
