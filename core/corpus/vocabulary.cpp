#include "core/corpus/vocabulary.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

constexpr int32_t pruned_id = -1;

// The minimum document frequency of a stopword candidate, relative and absolute.
constexpr double min_stopword_review_share = 0.25;
constexpr uint32_t min_stopword_review_count = 10;
// The maximum distance of its mean score from the global mean, in standard deviations.
constexpr double max_stopword_deviation = 0.15;
// Less frequent candidates tend to be the subjects of topics, such as "staff".
constexpr size_t max_stopword_count = 5;

std::vector<uint32_t> find_stopword_candidates(const TermSummary& summary, size_t review_count,
                                               const std::vector<int16_t>& scores) {
  double rated_count = 0;
  double sum = 0;
  double sum_of_squares = 0;
  for (const int16_t score : scores) {
    if (score == Ratings::missing) continue;
    rated_count += 1;
    sum += score;
    sum_of_squares += score * score;
  }
  const double mean = sum / rated_count;
  const double tolerance =
      max_stopword_deviation * std::sqrt((sum_of_squares / rated_count) - (mean * mean));

  std::vector<uint32_t> candidates;
  for (uint32_t v = 0; v < summary.document_frequencies.size(); ++v) {
    const bool is_frequent = summary.document_frequencies[v] >= min_stopword_review_count &&
                             summary.document_frequencies[v] >=
                                 min_stopword_review_share * static_cast<double>(review_count);
    const bool is_informative =
        std::abs(summary.mean_scores[v] - mean) > tolerance;  // false for NaN
    if (is_frequent && !is_informative) candidates.push_back(v);
  }
  std::ranges::stable_sort(candidates, std::greater{},
                           [&](uint32_t v) { return summary.document_frequencies[v]; });
  candidates.resize(std::min(candidates.size(), max_stopword_count));
  return candidates;
}

}  // namespace

PrunedVocabulary prune_vocabulary(const Texts& texts, uint32_t min_count,
                                  const std::vector<uint32_t>& removed_ids) {
  validate(texts);
  const uint32_t id_count = texts.vocabulary_size;
  std::vector<uint32_t> counts = count_words(texts);
  for (const uint32_t id : removed_ids) {
    require(id < id_count, "removed_ids contains {}; expected ids less than vocabulary_size, {}",
            id, id_count);
    counts[id] = 0;
  }

  PrunedVocabulary pruned;
  size_t token_count = 0;
  for (uint32_t id = 0; id < id_count; ++id) {
    if (counts[id] < std::max(min_count, 1U)) continue;
    pruned.original_ids.push_back(id);
    token_count += counts[id];
  }
  std::ranges::stable_sort(pruned.original_ids, std::greater{},
                           [&](uint32_t id) { return counts[id]; });
  std::vector<int32_t> new_ids(id_count, pruned_id);
  for (int32_t v = 0; const uint32_t id : pruned.original_ids) new_ids[id] = v++;

  auto& [offsets, word_ids, vocabulary_size] = pruned.texts;
  vocabulary_size = pruned.original_ids.size();
  word_ids.reserve(token_count);
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t id : texts[d]) {
      if (new_ids[id] != pruned_id) word_ids.push_back(new_ids[id]);
    }
    offsets.push_back(word_ids.size());
  }
  return pruned;
}

TermSummary summarize_terms(const Texts& texts, const std::vector<int16_t>& scores) {
  validate(texts);
  require(scores.empty() || scores.size() == texts.size(),
          "scores has {} entries; expected 0 or the review count, {}", scores.size(), texts.size());
  const uint32_t term_count = texts.vocabulary_size;
  TermSummary summary{
      count_words(texts), std::vector<uint32_t>(term_count), std::vector<double>(term_count), {}};
  std::vector<uint32_t> rated_counts(term_count);
  std::vector<size_t> last_review(term_count, texts.size());
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t v : texts[d]) {
      if (last_review[v] == d) continue;
      last_review[v] = d;
      ++summary.document_frequencies[v];
      if (scores.empty() || scores[d] == Ratings::missing) continue;
      ++rated_counts[v];
      summary.mean_scores[v] += scores[d];
    }
  }
  for (uint32_t v = 0; v < term_count; ++v) {
    summary.mean_scores[v] = rated_counts[v] > 0 ? summary.mean_scores[v] / rated_counts[v]
                                                 : std::numeric_limits<double>::quiet_NaN();
  }
  summary.stopword_candidates = find_stopword_candidates(summary, texts.size(), scores);
  return summary;
}

}  // namespace tsam
