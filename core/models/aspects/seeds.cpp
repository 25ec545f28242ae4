#include "core/models/aspects/seeds.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "core/models/aspects/candidates.hpp"

namespace tsam::aspects {
namespace {

/// A cluster this similar to a chosen topic joins it, instead of becoming a second one like it.
constexpr float min_absorbed_similarity = 0.47f;
/// A topic's most frequent seed occurs in at least this many reviews.
constexpr uint32_t min_review_count = 10;

float square(float value) { return value * value; }

/// The mean of `get_value` over a cluster, weighted by frequency.
float compute_mean(const Candidates& candidates, const Cluster& cluster, const auto& get_value) {
  double sum = 0;
  double total = 0;
  for (const uint32_t i : cluster) {
    sum += candidates.items[i].profile.passage_count * get_value(i);
    total += candidates.items[i].profile.passage_count;
  }
  return total > 0 ? sum / total : 0;
}

float compute_similarity(const Candidates& candidates, const Cluster& a, const Cluster& b) {
  return compute_mean(candidates, a, [&](uint32_t i) {
    return compute_mean(candidates, b,
                        [&](uint32_t j) { return candidates.cooccurrence.similarities[i][j]; });
  });
}

/// What is criticized, such as noise, is less frequent than what is merely rated, so it is favored.
float compute_score(const Candidates& candidates, const Cluster& cluster) {
  const float criticism = compute_mean(
      candidates, cluster, [&](uint32_t i) { return candidates.items[i].profile.criticism_lift; });
  float score = 0;
  for (const uint32_t i : cluster) score += candidates.items[i].score;
  return score * square(std::max(1.f, criticism));
}

bool can_be_topic(const Candidates& candidates, const Cluster& cluster) {
  const auto has_member = [&](const auto& predicate) {
    return std::ranges::any_of(cluster, [&](uint32_t i) { return predicate(candidates.items[i]); });
  };
  return has_member([](const Candidate& item) { return item.can_be_head; }) &&
         has_member(
             [](const Candidate& item) { return item.profile.review_count >= min_review_count; });
}

/// Each category's one-word keywords.
std::vector<Cluster> list_category_seeds(const Candidates& candidates,
                                         const SeedSettings& settings) {
  std::vector<Cluster> categories(settings.category_count);
  const auto& [phrases, topics] = settings.keywords;
  for (size_t i = 0; i < phrases.size(); ++i) {
    if (phrases[i].size() > 1) continue;
    const auto position = std::ranges::find(candidates.terms, phrases[i][0]);
    categories[topics[i]].push_back(position - candidates.terms.begin());
  }
  return categories;
}

/// Removes the keywords from a cluster. If all are of one category, it takes the other terms too.
void join_category(Cluster& cluster, std::vector<Cluster>& categories) {
  std::vector<Cluster*> owners;
  for (Cluster& category : categories) {
    const auto is_keyword = [&](uint32_t i) { return std::ranges::contains(category, i); };
    if (std::erase_if(cluster, is_keyword) > 0) owners.push_back(&category);
  }
  if (owners.size() == 1) owners[0]->append_range(std::exchange(cluster, {}));
}

/// A cluster that is not in a topic yet.
struct PendingCluster {
  Cluster cluster;
  float score;
  float similarity = 0;  // to the closest topic
};

/// Extends `topics`, which starts as the categories, by maximal marginal relevance: a third topic
/// about food gives way to the first about delays.
std::vector<Cluster> select_topics(const Candidates& candidates, std::vector<Cluster> clusters,
                                   std::vector<Cluster> topics, size_t max_topic_count) {
  std::vector<PendingCluster> pending;
  for (Cluster& cluster : clusters) {
    join_category(cluster, topics);
    if (can_be_topic(candidates, cluster))
      pending.push_back({cluster, compute_score(candidates, cluster)});
  }
  for (size_t k = 0; k < max_topic_count && (k < topics.size() || !pending.empty()); ++k) {
    if (k == topics.size()) {
      const auto best = std::ranges::max_element(pending, {}, [](const PendingCluster& each) {
        return each.score * square(1 - each.similarity);
      });
      topics.push_back(best->cluster);
      pending.erase(best);
    }
    const Cluster topic = topics[k];
    std::erase_if(pending, [&](PendingCluster& each) {
      const float similarity = compute_similarity(candidates, each.cluster, topic);
      each.similarity = std::max(each.similarity, similarity);
      // A category without a noun is no aspect of its own: "noisy" belongs with "noise".
      const bool is_distinct = can_be_topic(candidates, topic) &&
                               are_distinct_aspects(candidates, each.cluster, topic, similarity);
      const bool is_absorbed = similarity > min_absorbed_similarity && !is_distinct;
      if (is_absorbed) topics[k].append_range(each.cluster);
      return is_absorbed;
    });
  }
  return topics;
}

/// The most frequent term of the topic, where one with a noun counts four times; or −1.
int32_t find_head_term(const Candidates& candidates, const Cluster& topic) {
  const auto head = std::ranges::max_element(topic, {}, [&](uint32_t i) {
    const Candidate& item = candidates.items[i];
    return item.profile.passage_count * (item.has_noun ? 4 : 1);
  });
  return head == topic.end() ? -1 : static_cast<int32_t>(candidates.terms[*head]);
}

/// "Not clean" is about what "clean" is about, and "not good" is as general as "good".
void seed_negated_terms(const std::vector<std::string>& keys, std::vector<int16_t>& term_topics) {
  std::map<std::string_view, int16_t> topics_by_key;
  for (size_t v = 0; v < keys.size(); ++v) {
    if (term_topics[v] != Seeds::unseeded) topics_by_key[keys[v]] = term_topics[v];
  }
  for (size_t v = 0; v < keys.size(); ++v) {
    const std::string_view key = keys[v];
    if (term_topics[v] >= 0 || !key.starts_with(negation_prefix)) continue;
    const auto base = topics_by_key.find(key.substr(negation_prefix.size()));
    if (base != topics_by_key.end()) term_topics[v] = base->second;
  }
}

}  // namespace

Seeds select_seeds(const PassageTerms& passages, const SeedSettings& settings) {
  validate(passages);
  validate(settings.keywords, settings.category_count);
  const std::vector<TermProfile> profiles = compute_term_profiles(passages);
  const Candidates candidates(passages, profiles, settings.keywords.phrases.word_ids);
  const std::vector<Cluster> topics =
      select_topics(candidates, cluster_candidates(candidates, passages),
                    list_category_seeds(candidates, settings), settings.max_topic_count);

  Seeds seeds{std::vector(profiles.size(), Seeds::unseeded),
              std::vector<int32_t>(std::max<size_t>(topics.size(), settings.min_topic_count), -1)};
  for (size_t v = 0; v < profiles.size(); ++v) {
    if (profiles[v].is_listed) seeds.term_topics[v] = Seeds::general;
    if (profiles[v].is_proper_name) seeds.term_topics[v] = Seeds::omitted;
  }
  for (const Candidate& candidate : candidates.items) {
    if (candidate.is_general) seeds.term_topics[candidate.term] = Seeds::general;
  }
  for (size_t k = 0; k < topics.size(); ++k) {
    for (const uint32_t i : topics[k]) seeds.term_topics[candidates.terms[i]] = k;
    seeds.head_terms[k] = find_head_term(candidates, topics[k]);
  }
  seed_negated_terms(passages.term_keys, seeds.term_topics);
  return seeds;
}

}  // namespace tsam::aspects
