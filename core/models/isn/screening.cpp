#include "core/models/isn/screening.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/sequence.hpp"
#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/ngram_trie.hpp"

namespace tsam::isn {
namespace {

constexpr double frequent_token_share = 0.6;
constexpr double min_npmi = 0.4;  // normalized pointwise mutual information, in [−1, 1]

/// The minimum difference between two mean scores.
struct DifferenceThreshold {
  double effect_size;  // in standard deviations of the scores
  double z_score;      // in standard errors
};
constexpr DifferenceThreshold global_threshold{0.5, 3};
constexpr DifferenceThreshold part_threshold{0.3, 2};

/// An n-gram's token count, document frequency and scores.
struct NgramStatistics {
  uint32_t token_count = 0;
  uint32_t review_count = 0;
  uint32_t last_review = UINT32_MAX;
  uint32_t rated_count = 0;
  uint32_t score_sum = 0;

  void add(uint32_t review_index, int score) {
    ++token_count;
    if (review_index == last_review) return;
    last_review = review_index;
    ++review_count;
    if (score == Ratings::missing) return;
    ++rated_count;
    score_sum += score;
  }
  double compute_mean() const { return static_cast<double>(score_sum) / rated_count; }
};

class PhraseScreen {
 public:
  PhraseScreen(const Corpus& corpus, std::span<const int16_t> scores)
      : corpus_(corpus),
        scores_(scores),
        is_frequent_(find_frequent_words(corpus.surface_tokens)),
        ngrams_(corpus.surface_tokens.vocabulary_size),
        statistics_(ngrams_.size()) {
    const std::vector<uint32_t> review_indices = subsample_reviews(corpus.surface_tokens);
    for (const uint32_t d : review_indices) count_unigrams_and_bigrams(d);
    for (const uint32_t d : review_indices) count_trigrams(d);
    for (const uint32_t d : review_indices) {
      if (scores[d] != Ratings::missing)
        variance_ += std::pow(scores[d] - global_.compute_mean(), 2);
    }
    variance_ /= global_.rated_count;
    is_phrase_.resize(ngrams_.size());
    for (uint32_t ngram = is_frequent_.size(); ngram < ngrams_.size(); ++ngram) {
      is_phrase_[ngram] =
          statistics_[ngram].review_count >= min_phrase_review_count && is_noncompositional(ngram);
    }
  }

  void mark_links(uint32_t review_index, std::vector<bool>& can_link) const {
    for_each_bigram(review_index, [&](uint32_t i, uint32_t previous_bigram, uint32_t bigram) {
      if (is_phrase_[bigram]) can_link[i] = true;
      if (!is_recurring(previous_bigram) || !is_recurring(bigram)) return;
      const uint32_t trigram = ngrams_.find(previous_bigram, corpus_.surface_tokens.word_ids[i]);
      if (trigram != NgramTrie::not_found && is_phrase_[trigram])
        can_link[i - 1] = can_link[i] = true;
    });
  }

 private:
  bool is_recurring(uint32_t ngram) const {
    return ngram != NgramTrie::not_found &&
           statistics_[ngram].review_count >= min_phrase_review_count;
  }

  /// Calls visit(token, previous_bigram, bigram) for each token that ends a known bigram.
  /// `previous_bigram` ends at the preceding token, or is NgramTrie::not_found.
  template <class Visitor>
  void for_each_bigram(uint32_t review_index, Visitor visit) const {
    const auto& [offsets, word_ids, _] = corpus_.surface_tokens;
    uint32_t previous_bigram = NgramTrie::not_found;
    for (uint32_t i = offsets[review_index] + 1; i < offsets[review_index + 1]; ++i) {
      const uint32_t bigram =
          corpus_.boundaries[i] ? NgramTrie::not_found : ngrams_.find(word_ids[i - 1], word_ids[i]);
      if (bigram != NgramTrie::not_found) visit(i, previous_bigram, bigram);
      previous_bigram = bigram;
    }
  }

  void count_ngram(uint32_t ngram, uint32_t review_index) {
    statistics_.resize(ngrams_.size());
    statistics_[ngram].add(review_index, scores_[review_index]);
  }

  void count_unigrams_and_bigrams(uint32_t review_index) {
    const auto& [offsets, word_ids, _] = corpus_.surface_tokens;
    for (uint32_t i = offsets[review_index]; i < offsets[review_index + 1]; ++i) {
      global_.add(review_index, scores_[review_index]);
      count_ngram(word_ids[i], review_index);
      if (i == offsets[review_index] || corpus_.boundaries[i]) continue;
      count_ngram(ngrams_.add(word_ids[i - 1], word_ids[i]), review_index);
    }
  }

  void count_trigrams(uint32_t review_index) {
    for_each_bigram(review_index, [&](uint32_t i, uint32_t previous_bigram, uint32_t bigram) {
      if (is_recurring(previous_bigram) && is_recurring(bigram))
        count_ngram(ngrams_.add(previous_bigram, corpus_.surface_tokens.word_ids[i]), review_index);
    });
  }

  /// Compares a bigram or trigram with its prefix (all but the last word) and its suffix (all but
  /// the first word).
  bool is_noncompositional(uint32_t ngram) const {
    const uint32_t prefix = ngrams_.get_prefix(ngram);
    const uint32_t last_word = ngrams_.get_last_word(ngram);
    const bool is_bigram = prefix < is_frequent_.size();
    const uint32_t first_word = is_bigram ? prefix : ngrams_.get_prefix(prefix);
    const uint32_t suffix =
        is_bigram ? last_word : ngrams_.find(ngrams_.get_last_word(prefix), last_word);
    const NgramStatistics& whole = statistics_[ngram];
    const bool is_collocation =
        !(is_frequent_[first_word] && is_frequent_[last_word]) &&
        are_associated(whole, statistics_[prefix], statistics_[last_word]) &&
        are_associated(whole, statistics_[first_word], statistics_[suffix]);
    return is_collocation || (has_different_mean(whole, statistics_[prefix], part_threshold) &&
                              has_different_mean(whole, statistics_[suffix], part_threshold) &&
                              has_different_mean(whole, global_, global_threshold));
  }

  bool are_associated(const NgramStatistics& whole, const NgramStatistics& left,
                      const NgramStatistics& right) const {
    const double inverse_probability = static_cast<double>(global_.token_count) / whole.token_count;
    const double lift = static_cast<double>(whole.token_count) / left.token_count *
                        global_.token_count / right.token_count;
    return std::log(lift) > min_npmi * std::log(inverse_probability);
  }

  bool has_different_mean(const NgramStatistics& whole, const NgramStatistics& other,
                          DifferenceThreshold threshold) const {
    if (whole.rated_count < min_phrase_review_count || variance_ == 0) return false;
    const double effect_size =
        std::abs(whole.compute_mean() - other.compute_mean()) / std::sqrt(variance_);
    return effect_size > threshold.effect_size &&
           effect_size * std::sqrt(whole.rated_count) > threshold.z_score;
  }

  const Corpus& corpus_;
  std::span<const int16_t> scores_;
  std::vector<bool> is_frequent_;
  NgramTrie ngrams_;
  std::vector<NgramStatistics> statistics_;
  NgramStatistics global_;
  double variance_ = 0;
  std::vector<bool> is_phrase_;
};

}  // namespace

std::vector<bool> find_frequent_words(const Texts& texts) {
  const std::vector<uint32_t> counts = count_words(texts);
  std::vector<uint32_t> words_by_frequency(counts.size());
  fill_sequence(words_by_frequency);
  std::ranges::stable_sort(words_by_frequency, std::greater{},
                           [&](uint32_t word) { return counts[word]; });
  std::vector<bool> is_frequent(counts.size());
  double remaining_tokens = frequent_token_share * texts.word_ids.size();
  for (const uint32_t word : words_by_frequency) {
    if (remaining_tokens <= 0) break;
    is_frequent[word] = true;
    remaining_tokens -= counts[word];
  }
  return is_frequent;
}

std::vector<bool> screen_links(const Corpus& corpus, std::span<const int16_t> scores) {
  const PhraseScreen screen(corpus, scores);
  std::vector<bool> can_link(corpus.surface_tokens.word_ids.size());
  for (uint32_t d = 0; d < corpus.surface_tokens.size(); ++d) screen.mark_links(d, can_link);
  return can_link;
}

}  // namespace tsam::isn
