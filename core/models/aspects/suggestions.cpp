#include "core/models/aspects/suggestions.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <ranges>

#include "core/base/errors.hpp"
#include "core/models/aspects/candidates.hpp"

namespace tsam::aspects {
namespace {

/// Of the terms that share passages with the keywords, this many are scored however rare they are.
constexpr size_t max_neighbor_count = 100;
constexpr uint32_t min_passage_count = 5;
constexpr float same_topic_bonus = 0.2f;
constexpr float non_noun_penalty = 0.1f;
constexpr float min_score = 0.35f;

/// The terms with the highest cosine to the keywords, as vectors of passage indicators.
std::vector<uint32_t> list_neighbors(const Texts& passages,
                                     const std::vector<TermProfile>& profiles,
                                     const std::vector<uint32_t>& keyword_terms) {
  std::vector<float> counts(profiles.size());
  for (size_t p = 0; p < passages.size(); ++p) {
    if (std::ranges::find_first_of(passages[p], keyword_terms) == passages[p].end()) continue;
    for (const uint32_t term : passages[p]) ++counts[term];
  }
  std::multimap<float, uint32_t, std::greater<>> ranked;
  for (uint32_t v = 0; v < profiles.size(); ++v) {
    const TermProfile& profile = profiles[v];
    if (counts[v] == 0 || profile.passage_count < min_passage_count) continue;
    ranked.emplace(counts[v] / std::sqrt(static_cast<float>(profile.passage_count)), v);
  }
  return ranked | std::views::values | std::views::take(max_neighbor_count) |
         std::ranges::to<std::vector>();
}

}  // namespace

std::vector<uint32_t> suggest_keywords(const PassageTerms& passages, const Lexicon& lexicon,
                                       const std::vector<uint32_t>& keyword_terms) {
  validate(passages);
  const size_t term_count = passages.texts.vocabulary_size;
  require(lexicon.term_topics.size() == term_count && lexicon.term_weights.size() == term_count,
          "the lexicon has {} terms; expected {}", lexicon.term_topics.size(), term_count);
  if (keyword_terms.empty()) return {};
  require(std::ranges::max(keyword_terms) < term_count,
          "keyword_terms has {}; expected less than {}", std::ranges::max(keyword_terms),
          term_count);

  const std::vector<TermProfile> profiles = compute_term_profiles(passages);
  std::vector<uint32_t> extra_terms = list_neighbors(passages.texts, profiles, keyword_terms);
  extra_terms.append_range(keyword_terms);
  const Candidates candidates(passages, profiles, extra_terms);
  std::vector<size_t> keyword_indices;
  keyword_indices.reserve(keyword_terms.size());
  for (const uint32_t term : keyword_terms) {
    keyword_indices.push_back(std::ranges::find(candidates.terms, term) - candidates.terms.begin());
  }

  std::multimap<float, uint32_t, std::greater<>> ranked;
  for (size_t i = 0; i < candidates.items.size(); ++i) {
    const Candidate& item = candidates.items[i];
    if (item.is_general || item.profile.is_proper_name ||
        std::ranges::contains(keyword_indices, i) ||
        passages.term_keys[item.term].starts_with(negation_prefix)) {
      continue;
    }
    const int16_t topic = lexicon.term_topics[item.term];
    float score = 0;
    for (const size_t j : keyword_indices) {
      const bool shares_topic = topic >= 0 && topic == lexicon.term_topics[candidates.terms[j]];
      const float bonus = shares_topic ? same_topic_bonus * lexicon.term_weights[item.term] : 0;
      score = std::max(score, candidates.cooccurrence.similarities[i][j] + bonus);
    }
    if (!item.profile.is_noun) score -= non_noun_penalty;
    if (score >= min_score) ranked.emplace(score, item.term);
  }
  return ranked | std::views::values | std::ranges::to<std::vector>();
}

}  // namespace tsam::aspects
