#include "core/models/aspects/candidates.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace tsam::aspects {
namespace {

constexpr size_t max_candidate_count = 500;
constexpr uint32_t min_passage_count = 5;
constexpr float min_passage_fraction = 0.001f;
/// Among so many of the most frequent terms, one with no context of its own is general.
constexpr size_t common_term_count = 30;

constexpr float min_synonym_similarity = 0.5f;
constexpr float min_major_fraction = 0.02f;  // of the passages
constexpr float min_major_similarity = 0.7f;
constexpr float min_derivation_similarity = 0.05f;
constexpr float min_collocation_fraction = 0.5f;
constexpr float min_collocation_lift = 8;

std::vector<uint32_t> list_terms(const std::vector<TermProfile>& profiles,
                                 std::span<const uint32_t> keyword_terms) {
  std::vector<uint32_t> terms;
  for (uint32_t v = 0; v < profiles.size(); ++v) {
    if (profiles[v].passage_count > 0 && !profiles[v].is_proper_name) terms.push_back(v);
  }
  std::ranges::stable_sort(terms, std::greater{},
                           [&](uint32_t v) { return profiles[v].passage_count; });
  terms.resize(std::min(terms.size(), max_candidate_count));
  for (const uint32_t term : keyword_terms) {
    if (!std::ranges::contains(terms, term)) terms.push_back(term);
  }
  return terms;
}

/// Reviews open with the occasion ("we stayed") and close with a verdict ("would recommend").
/// Some aspects are there too ("location", "price"), but those are evaluated.
bool is_framing(const TermProfile& profile, float specificity) {
  if (profile.is_noun && profile.evaluation_lift > 1.3f) return false;
  const float lift = std::sqrt(profile.framing_lift * profile.closing_lift);
  return profile.closing_lift > 2.3f || (lift > 1.2f && lift > 2 * specificity) ||
         (lift > 1.4f && profile.evaluation_lift < 0.8f && !profile.is_adjective);
}

float compute_score(const TermProfile& profile, bool has_noun, float specificity) {
  const float evaluation = std::clamp(profile.evaluation_lift, 1.f, 2.5f);
  const float adjective_weight = has_noun ? 2 : 0.5f;
  const float weight = profile.is_adjective ? adjective_weight : (has_noun ? 1 : 0.2f) * evaluation;
  return profile.passage_count * std::sqrt(std::clamp(specificity, 0.1f, 2.f)) * weight;
}

/// Whether `word` extends `stem`, which has at least four ASCII letters or six other bytes.
bool is_derived(std::string_view word, std::string_view stem) {
  if (stem.empty()) return false;
  const size_t min_length = static_cast<unsigned char>(stem[0]) < 0x80 ? 4 : 6;
  return stem.size() >= min_length && word.size() > stem.size() && word.starts_with(stem);
}

/// A superlative follows an article too, and one further letter is a coincidence: "close",
/// "closet".
bool has_derived_noun(uint32_t adjective, const PassageTerms& passages,
                      const std::vector<TermProfile>& profiles) {
  const std::string& stem = passages.term_keys[adjective];
  const float min_count = std::max(3.f, 0.02f * profiles[adjective].passage_count);
  for (size_t v = 0; v < profiles.size(); ++v) {
    const std::string& key = passages.term_keys[v];
    if (profiles[v].is_noun && profiles[v].passage_count >= min_count && is_derived(key, stem) &&
        key.size() > stem.size() + 1 && !key.ends_with("est")) {
      return true;
    }
  }
  return false;
}

/// Agglomerative clustering with average linkage (UPGMA).
class Agglomeration {
 public:
  explicit Agglomeration(const Candidates& candidates)
      : candidates_(candidates),
        linkages_(candidates.cooccurrence.similarities),
        clusters_(candidates.items.size()) {
    for (uint32_t i = 0; i < clusters_.size(); ++i) {
      cluster_ids_.push_back(i);
      if (candidates.items[i].is_eligible) clusters_[i] = {i};
    }
  }

  void merge(uint32_t first_member, uint32_t second_member) {
    const uint32_t a = std::min(cluster_ids_[first_member], cluster_ids_[second_member]);
    const uint32_t b = std::max(cluster_ids_[first_member], cluster_ids_[second_member]);
    if (a == b) return;
    const float weight = 1.f * clusters_[b].size() / (clusters_[a].size() + clusters_[b].size());
    for (size_t c = 0; c < clusters_.size(); ++c) {
      linkages_[c][a] = linkages_[a][c] = std::lerp(linkages_[a][c], linkages_[b][c], weight);
    }
    for (const uint32_t member : clusters_[b]) cluster_ids_[member] = a;
    clusters_[a].append_range(clusters_[b]);
    clusters_[b].clear();
  }

  /// Merges the closest pair if its linkage exceeds `threshold`, and returns whether it did.
  bool merge_closest(float threshold) {
    std::pair<uint32_t, uint32_t> closest{};
    for (uint32_t a = 0; a < clusters_.size(); ++a) {
      if (clusters_[a].empty()) continue;
      for (uint32_t b = 0; b < a; ++b) {
        if (linkages_[a][b] <= threshold || clusters_[b].empty()) continue;
        if (are_distinct_aspects(candidates_, clusters_[a], clusters_[b], linkages_[a][b]))
          continue;
        threshold = linkages_[a][b];
        closest = {a, b};
      }
    }
    merge(closest.first, closest.second);
    return closest.first != closest.second;
  }

  std::vector<Cluster> take_clusters() && {
    std::erase(clusters_, Cluster{});
    return std::move(clusters_);
  }

 private:
  const Candidates& candidates_;
  Matrix linkages_;
  std::vector<Cluster> clusters_;
  std::vector<uint32_t> cluster_ids_;
};

}  // namespace

Candidates::Candidates(const PassageTerms& passages, const std::vector<TermProfile>& profiles,
                       std::span<const uint32_t> keyword_terms)
    : passage_count(passages.texts.size()),
      terms(list_terms(profiles, keyword_terms)),
      cooccurrence(passages.texts, terms) {
  const float min_count =
      std::max<float>(min_passage_count, min_passage_fraction * passages.texts.size());
  for (size_t i = 0; i < terms.size(); ++i) {
    const TermProfile& profile = profiles[terms[i]];
    const float specificity = cooccurrence.specificities[i];
    const bool is_general = profile.is_listed || profile.is_subject ||
                            is_framing(profile, specificity) ||
                            (i < common_term_count && specificity < 0.55f);
    const bool is_negated = passages.term_keys[terms[i]].starts_with(negation_prefix);
    const bool has_noun =
        profile.is_noun || (profile.is_adjective && has_derived_noun(terms[i], passages, profiles));
    items.push_back(
        {.term = terms[i],
         .profile = profile,
         .is_general = is_general,
         .is_eligible = !is_general && !is_negated && profile.passage_count >= min_count,
         .has_noun = has_noun,
         .can_be_head = has_noun || (profile.is_adjective && specificity > 1.5f),
         .score = compute_score(profile, has_noun, specificity)});
  }
}

bool are_distinct_aspects(const Candidates& candidates, const Cluster& a, const Cluster& b,
                          float similarity) {
  const auto is_major = [&](const Cluster& cluster) {
    uint32_t count = 0;
    for (const uint32_t i : cluster) count += candidates.items[i].profile.passage_count;
    return count >= min_major_fraction * candidates.passage_count;
  };
  return similarity < min_major_similarity && is_major(a) && is_major(b);
}

std::vector<Cluster> cluster_candidates(const Candidates& candidates,
                                        const PassageTerms& passages) {
  if (candidates.items.empty()) return {};
  const auto& [counts, expected, similarities, specificities] = candidates.cooccurrence;
  const auto& items = candidates.items;
  Agglomeration agglomeration(candidates);
  for (uint32_t i = 0; i < items.size(); ++i) {
    if (!items[i].is_eligible) continue;
    uint32_t partner = i;
    for (uint32_t j = 0; j < items.size(); ++j) {
      if (!items[j].is_eligible) continue;
      if (counts[i][j] > counts[i][partner]) partner = j;
      if (similarities[i][j] > min_derivation_similarity &&
          is_derived(passages.term_keys[items[i].term], passages.term_keys[items[j].term])) {
        agglomeration.merge(i, j);
      }
    }
    const float count = counts[i][partner];
    if (partner < i && count >= min_passage_count &&
        count > min_collocation_fraction * items[i].profile.passage_count &&
        count > min_collocation_lift * expected[i][partner]) {
      agglomeration.merge(i, partner);
    }
  }
  while (agglomeration.merge_closest(min_synonym_similarity)) {
  }
  return std::move(agglomeration).take_clusters();
}

}  // namespace tsam::aspects
