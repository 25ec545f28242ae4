#include "core/prediction/sentiment_features.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/errors.hpp"
#include "core/prediction/key_table.hpp"
#include "core/prediction/surface_tokens.hpp"
#include "core/prediction/token_hashing.hpp"

namespace tsam {
namespace {

struct FeatureKind {
  uint32_t seed;  // stored models depend on these values
  float weight;
};
constexpr FeatureKind word_kind{1, 1};
constexpr FeatureKind bigram_kind{2, 0.7f};
constexpr FeatureKind subword_kind{3, 0.5f};
constexpr FeatureKind any_negator_kind{4, 2};

constexpr size_t subword_length = 4;  // in characters, with a space at each end of the word
constexpr size_t max_cjk_subword_length = 2;
constexpr float length_smoothing = 3;  // in tokens
constexpr size_t batch_token_count = 2'000'000;
constexpr size_t negation_count = 3;
constexpr uint32_t no_index = UINT32_MAX;

class FeatureBuilder {
 public:
  explicit FeatureBuilder(const PassageCorpus& input)
      : input_(input), words_(negation_count * input.token_strings.size()) {}

  void add_review(uint32_t review) {
    const std::vector<uint32_t>& offsets = input_.passages.offsets;
    for (uint32_t p = offsets[review]; p < offsets[review + 1]; ++p) add_passage(p);
    features_.reviews.push_back(review);
    features_.review_offsets.push_back(features_.passage_indices.size());
  }

  SentimentFeatures release_features() { return std::move(features_); }

 private:
  struct Word {
    uint32_t feature = no_index;
    uint32_t hash = 0;
  };

  void add_passage(uint32_t passage) {
    const uint32_t begin = input_.passages.token_offsets[passage];
    const uint32_t end = input_.passages.token_offsets[passage + 1];
    find_negation_scopes(input_.corpus, begin, end, negations_);
    Texts& units = features_.passage_units;
    const auto add_unit = [&](uint32_t unit) {
      if (std::exchange(last_passages_[unit], passage) != passage) units.word_ids.push_back(unit);
    };
    uint32_t previous_hash = 0;
    for (uint32_t token = begin; token < end; ++token) {
      const Word word =
          intern_word(input_.corpus.surface_tokens.word_ids[token], negations_[token - begin]);
      add_unit(word.feature);
      if (token > begin && input_.corpus.boundaries[token] == 0) {
        add_unit(intern_feature(bigram_kind, combine_hashes(previous_hash, word.hash)));
      }
      previous_hash = word.hash;
    }
    units.offsets.push_back(units.word_ids.size());
    features_.passage_indices.push_back(passage);
  }

  Word intern_word(uint32_t word_id, Negation negation) {
    const uint32_t negation_code = std::to_underlying(negation);
    Word& word = words_[negation_count * word_id + negation_code];
    if (word.feature != no_index) return word;

    std::vector<uint32_t> characters = split_characters(input_.token_strings[word_id]);
    word.hash = combine_hashes(hash_characters(characters), negation_code);
    std::vector<uint32_t> subwords;
    const auto add_character_ngrams = [&](size_t length) {
      for (size_t i = 0; i + length <= characters.size(); ++i) {
        const uint32_t hash = hash_characters(std::span(characters).subspan(i, length));
        subwords.push_back(intern_feature(subword_kind, combine_hashes(hash, negation_code)));
      }
    };
    if (negation == Negation::negator) {
      subwords.push_back(intern_feature(any_negator_kind, 0));
    } else if (is_cjk(characters)) {
      for (size_t length = 1; length <= max_cjk_subword_length; ++length) {
        add_character_ngrams(length);
      }
    } else {
      characters.insert(characters.begin(), ' ');
      characters.push_back(' ');
      add_character_ngrams(subword_length);
    }
    std::vector<uint32_t> plain_words;
    if (negation == Negation::negated) plain_words = {intern_word(word_id, Negation::none).feature};
    word.feature = intern_feature(word_kind, word.hash, subwords, plain_words);
    return word;
  }

  uint32_t intern_feature(FeatureKind kind, uint32_t hash, std::span<const uint32_t> subwords = {},
                          std::span<const uint32_t> plain_words = {}) {
    // The kind is in the low bits, so a key is never 0 and never collides across kinds.
    const uint32_t key = (hash & ~7u) | kind.seed;
    uint32_t& ordinal = ordinal_by_key_[key];  // the feature's id plus 1
    if (ordinal == 0) {
      features_.keys.push_back(key);
      features_.weights.push_back(kind.weight);
      features_.subwords.add_review(subwords);
      features_.plain_words.add_review(plain_words);
      last_passages_.push_back(no_index);
      ordinal = features_.keys.size();
    }
    return ordinal - 1;
  }

  const PassageCorpus& input_;
  SentimentFeatures features_;
  KeyTable<uint32_t> ordinal_by_key_;
  std::vector<Word> words_;              // word ids × negations
  std::vector<uint32_t> last_passages_;  // in which each feature was a unit
  std::vector<Negation> negations_;
};

}  // namespace

void validate(const PassageCorpus& input) {
  const auto& [corpus, token_strings, passages] = input;
  validate_surface_tokens(corpus, token_strings);
  validate(passages);
  const std::vector<uint32_t>& review_starts = corpus.surface_tokens.offsets;
  require(passages.offsets.size() == review_starts.size(), "passages has {} reviews; expected {}",
          passages.get_review_count(), corpus.surface_tokens.size());
  for (size_t d = 0; d < review_starts.size(); ++d) {
    const uint32_t start = passages.token_offsets[passages.offsets[d]];
    require(start == review_starts[d], "the passages of review {} start at token {}; expected {}",
            d, start, review_starts[d]);
  }
}

std::span<const uint32_t> take_batch(const Texts& texts, std::span<const uint32_t> reviews) {
  size_t review_count = 0;
  for (size_t token_count = 0; review_count < reviews.size() && token_count < batch_token_count;) {
    token_count += texts[reviews[review_count++]].size();
  }
  return reviews.first(review_count);
}

SentimentFeatures extract_sentiment_features(const PassageCorpus& input,
                                             std::span<const uint32_t> reviews) {
  FeatureBuilder builder(input);
  for (const uint32_t review : reviews) builder.add_review(review);
  return builder.release_features();
}

SentimentFeatures select_features(const SentimentFeatures& features,
                                  const std::vector<uint8_t>& is_kept) {
  std::vector<uint32_t> new_ids(is_kept.size());
  std::exclusive_scan(is_kept.begin(), is_kept.end(), new_ids.begin(), 0u);
  const auto add_row = [&](std::span<const uint32_t> ids, Texts& rows) {
    for (const uint32_t id : ids) {
      if (is_kept[id]) rows.word_ids.push_back(new_ids[id]);
    }
    rows.offsets.push_back(rows.word_ids.size());
  };
  SentimentFeatures selected;
  for (size_t id = 0; id < is_kept.size(); ++id) {
    if (!is_kept[id]) continue;
    selected.keys.push_back(features.keys[id]);
    selected.weights.push_back(features.weights[id]);
    add_row(features.subwords[id], selected.subwords);
    add_row(features.plain_words[id], selected.plain_words);
  }
  for (size_t row = 0; row < features.passage_units.size(); ++row) {
    add_row(features.passage_units[row], selected.passage_units);
  }
  selected.passage_indices = features.passage_indices;
  selected.reviews = features.reviews;
  selected.review_offsets = features.review_offsets;
  return selected;
}

float get_length_scale(const Passages& passages, uint32_t passage) {
  const uint32_t length = passages.token_offsets[passage + 1] - passages.token_offsets[passage];
  return 1 / std::sqrt(length + length_smoothing);
}

bool continues_previous_passage(const PassageCorpus& input, uint32_t passage) {
  const std::vector<uint32_t>& offsets = input.passages.token_offsets;
  return offsets[passage] < offsets[passage + 1] &&
         input.corpus.boundaries[offsets[passage]] == sentence_boundary;
}

}  // namespace tsam
