#include "core/models/aspects/term_profiles.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace tsam::aspects {
namespace {

constexpr float min_noun_rate = 0.12f;
constexpr float min_adjective_rate = 0.08f;
constexpr float min_evaluative_rate = 0.04f;
constexpr float min_capitalized_rate = 0.6f;
constexpr float min_subject_rate = 0.08f;
/// Below this fraction of all tokens, the contexts of nouns are taken to be unknown.
constexpr float min_noun_context_rate = 0.03f;
/// In a shorter review, the position of a passage says nothing.
constexpr size_t min_positional_length = 4;

/// Each term's number of tokens with one of `flags`; of all tokens if `flags` is 0.
std::vector<float> count_tokens(const PassageTerms& passages, uint16_t flags) {
  std::vector<float> counts(passages.texts.vocabulary_size);
  for (size_t i = 0; i < passages.context_flags.size(); ++i) {
    counts[passages.texts.word_ids[i]] += flags == 0 || (passages.context_flags[i] & flags) != 0;
  }
  return counts;
}

float compute_sum(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

/// Counts an event among each term's trials, and compares its rate with the overall rate.
class LiftCounter {
 public:
  explicit LiftCounter(size_t term_count) : observed_(term_count), exposures_(term_count) {}

  void add(uint32_t term, bool is_event, float exposure = 1) {
    observed_[term] += is_event;
    exposures_[term] += exposure;
  }

  /// `pseudo_count` trials at `prior_lift` are added to each term's.
  void store(std::vector<TermProfile>& profiles, float TermProfile::* lift, float pseudo_count,
             float prior_lift = 1) const {
    const float rate = compute_sum(observed_) / compute_sum(exposures_);
    if (!(rate > 0)) return;
    for (size_t v = 0; v < profiles.size(); ++v) {
      profiles[v].*lift =
          (observed_[v] / rate + pseudo_count * prior_lift) / (exposures_[v] + pseudo_count);
    }
  }

 private:
  std::vector<float> observed_;
  std::vector<float> exposures_;
};

/// Sets the word classes, and returns whether each term expresses an evaluation.
std::vector<bool> classify_terms(const PassageTerms& passages, std::vector<TermProfile>& profiles) {
  const auto count = [&](uint16_t flags) { return count_tokens(passages, flags); };
  const auto totals = count(0);
  const auto nouns = count(noun_context);
  const auto intensified = count(after_intensifier);
  const auto capitals = count(capitalized);
  const auto cased = count(capitalized | lowercase);
  const auto demonstratives = count(after_demonstrative);
  const auto opinions = count(opinion_word);
  const auto listed = count(opinion_word | general_word);
  const bool knows_nouns = compute_sum(nouns) >= min_noun_context_rate * compute_sum(totals);

  std::vector<bool> is_evaluative(profiles.size());
  for (size_t v = 0; v < profiles.size(); ++v) {
    // The constants in the denominators are pseudo-counts, which keep rare terms out of a class.
    TermProfile& profile = profiles[v];
    const float intensified_rate = intensified[v] / (totals[v] + 5);
    profile.is_adjective = intensified_rate > min_adjective_rate;
    profile.is_noun =
        !profile.is_adjective && (!knows_nouns || nouns[v] / (totals[v] + 2) > min_noun_rate);
    profile.is_proper_name = capitals[v] / (cased[v] + 0.5f) > min_capitalized_rate;
    profile.is_subject = demonstratives[v] / (totals[v] + 10) > min_subject_rate;
    profile.is_listed = 3 * listed[v] > totals[v];
    is_evaluative[v] = 3 * opinions[v] > totals[v] || intensified_rate > min_evaluative_rate;
  }
  return is_evaluative;
}

/// A term is evaluated in "great X" and in "X was great".
void measure_evaluation(const PassageTerms& passages, const std::vector<bool>& is_evaluative,
                        std::vector<TermProfile>& profiles) {
  const auto& words = passages.texts.word_ids;
  const auto& flags = passages.context_flags;
  LiftCounter evaluations(profiles.size());
  for (size_t i = 0; i < words.size(); ++i) {
    const bool follows = i > 0 && (flags[i] & adjacent_to_previous) && is_evaluative[words[i - 1]];
    const bool precedes =
        i + 1 < words.size() && (flags[i + 1] & near_previous) && is_evaluative[words[i + 1]];
    evaluations.add(words[i], follows || precedes);
  }
  evaluations.store(profiles, &TermProfile::evaluation_lift, 3, 0);
}

void measure_passages(const PassageTerms& passages, std::vector<TermProfile>& profiles) {
  const auto& [texts, context_flags, review_offsets, term_keys] = passages;
  LiftCounter criticism(profiles.size());
  LiftCounter framing(profiles.size());
  LiftCounter closing(profiles.size());
  std::vector<uint32_t> last_passage_ends(profiles.size());  // 1 + the last passage with the term
  for (size_t d = 0; d + 1 < review_offsets.size(); ++d) {
    const uint32_t first = review_offsets[d];
    const uint32_t end = review_offsets[d + 1];
    for (uint32_t p = first; p < end; ++p) {
      for (const uint32_t v : texts[p]) {
        if (last_passage_ends[v] == p + 1) continue;
        ++profiles[v].passage_count;
        profiles[v].review_count += last_passage_ends[v] <= first;
        last_passage_ends[v] = p + 1;
        // A longer passage is more likely to be critical, whatever it is about.
        criticism.add(v, context_flags[texts.offsets[p]] & critical_passage,
                      std::sqrt(texts[p].size() / 6.f));
        if (end - first < min_positional_length) continue;
        framing.add(v, p == first || p + 1 == end);
        closing.add(v, p + 1 == end);
      }
    }
  }
  criticism.store(profiles, &TermProfile::criticism_lift, 100);
  framing.store(profiles, &TermProfile::framing_lift, 10);
  closing.store(profiles, &TermProfile::closing_lift, 10);
}

}  // namespace

std::vector<TermProfile> compute_term_profiles(const PassageTerms& passages) {
  std::vector<TermProfile> profiles(passages.texts.vocabulary_size);
  measure_evaluation(passages, classify_terms(passages, profiles), profiles);
  measure_passages(passages, profiles);
  return profiles;
}

}  // namespace tsam::aspects
