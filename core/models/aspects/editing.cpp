#include "core/models/aspects/editing.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/errors.hpp"

namespace tsam::aspects {
namespace {

/// Copies the priors and the lexicon of `source`, with `topic_count` empty topics.
AspectModel create_empty_model(const AspectModel& source, size_t topic_count) {
  const Model& model = source.model;
  validate(source.lexicon, model.term_topics.row_count, model.get_topic_count());
  return {{.term_topics = Matrix::zeros(model.term_topics.row_count, topic_count),
           .topic_ratings = Matrix::zeros(topic_count, 0),
           .topic_shares = std::vector<float>(topic_count),
           .class_sizes = std::vector<float>(topic_count),
           .max_scores = {},
           .alpha = model.alpha,
           .beta = model.beta},
          source.lexicon};
}

void normalize_shares(Model& model) {
  const double total = std::accumulate(model.topic_shares.begin(), model.topic_shares.end(), 0.0);
  for (float& share : model.topic_shares) share /= total;
}

/// Whether `term` alone is a keyword of `topic`.
bool is_keyword(const Keywords& keywords, uint32_t term, size_t topic) {
  for (size_t i = 0; i < keywords.topics.size(); ++i) {
    const auto phrase = keywords.phrases[i];
    if (keywords.topics[i] == topic && phrase.size() == 1 && phrase[0] == term) return true;
  }
  return false;
}

/// `refit`, with the φ and share of topic `sources[k]` of `previous` for each k where that is not
/// −1.
AspectModel select_columns(const AspectModel& previous, const AspectModel& refit,
                           const std::vector<int16_t>& sources) {
  AspectModel result = create_empty_model(refit, sources.size());
  Model& model = result.model;
  for (size_t k = 0; k < sources.size(); ++k) {
    const Model& origin = sources[k] < 0 ? refit.model : previous.model;
    const size_t column = sources[k] < 0 ? k : sources[k];
    model.topic_shares[k] = origin.topic_shares.at(column);
    for (size_t v = 0; v < model.term_topics.row_count; ++v) {
      model.term_topics[v][k] = origin.term_topics[v][column];
    }
  }
  normalize_shares(model);
  return result;
}

}  // namespace

AspectModel merge_topics(const AspectModel& source, const std::vector<uint16_t>& new_topics) {
  const auto& shares = source.model.topic_shares;
  require(!new_topics.empty() && new_topics.size() == shares.size(),
          "new_topics has {} values; expected {}", new_topics.size(), shares.size());
  AspectModel merged = create_empty_model(source, std::ranges::max(new_topics) + size_t{1});
  auto& [model, lexicon] = merged;
  for (size_t k = 0; k < shares.size(); ++k) model.topic_shares[new_topics[k]] += shares[k];
  require(std::ranges::min(model.topic_shares) > 0,
          "new_topics skips an index; expected each one less than {}", model.get_topic_count());
  for (size_t v = 0; v < model.term_topics.row_count; ++v) {
    for (size_t k = 0; k < shares.size(); ++k) {
      const float weight = shares[k] / model.topic_shares[new_topics[k]];
      model.term_topics[v][new_topics[k]] += weight * source.model.term_topics[v][k];
    }
  }
  for (int16_t& topic : lexicon.term_topics) {
    if (topic >= 0) topic = new_topics[topic];
  }
  for (uint16_t& topic : lexicon.keywords.topics) topic = new_topics[topic];
  return merged;
}

AspectModel exclude_terms(const AspectModel& source, uint16_t topic,
                          const std::vector<uint32_t>& terms) {
  const size_t topic_count = source.model.get_topic_count();
  require(topic < topic_count, "topic is {}; expected less than {}", topic, topic_count);
  AspectModel edited = create_empty_model(source, topic_count);
  auto& [model, lexicon] = edited;
  Matrix& phi = model.term_topics = source.model.term_topics;
  model.topic_shares = source.model.topic_shares;

  float min_probability = 1;
  for (size_t v = 0; v < phi.row_count; ++v) {
    min_probability = std::min(min_probability, phi[v][topic]);
  }
  for (const uint32_t term : terms) {
    require(term < phi.row_count, "terms has {}; expected less than {}", term, phi.row_count);
    phi[term][topic] = min_probability;
    if (lexicon.term_topics[term] != static_cast<int16_t>(topic)) continue;
    lexicon.term_topics[term] = -1;
    lexicon.term_weights[term] = 0;
  }

  double remaining_mass = 0;
  for (size_t v = 0; v < phi.row_count; ++v) remaining_mass += phi[v][topic];
  for (size_t v = 0; v < phi.row_count; ++v) phi[v][topic] /= remaining_mass;
  model.topic_shares[topic] *= remaining_mass;
  normalize_shares(model);
  return edited;
}

AspectModel retain_topics(const AspectModel& previous, const AspectModel& refit,
                          const std::vector<int16_t>& sources, uint32_t category_count) {
  const size_t term_count = refit.model.term_topics.row_count;
  require(sources.size() == refit.model.get_topic_count(), "sources has {} values; expected {}",
          sources.size(), refit.model.get_topic_count());
  validate(previous.lexicon, term_count, previous.model.get_topic_count());
  AspectModel result = select_columns(previous, refit, sources);
  Lexicon& lexicon = result.lexicon;

  std::vector<std::vector<uint32_t>> lost_terms(sources.size());
  for (uint32_t v = 0; v < term_count; ++v) {
    int16_t& topic = lexicon.term_topics[v];
    const int16_t previous_topic = previous.lexicon.term_topics[v];
    const size_t owner = std::ranges::find(sources, previous_topic) - sources.begin();
    const bool has_owner = previous_topic >= 0 && owner < sources.size();
    const bool is_claimed = topic >= 0 && sources[topic] < 0;
    if (!has_owner && is_claimed) continue;
    if (!has_owner) {
      topic = -1;
      lexicon.term_weights[v] = 0;
    } else if (is_claimed && (owner >= category_count || is_keyword(lexicon.keywords, v, topic))) {
      lost_terms[owner].push_back(v);
    } else {
      topic = owner;
      lexicon.term_weights[v] = previous.lexicon.term_weights[v];
    }
  }
  for (size_t k = 0; k < sources.size(); ++k) {
    if (!lost_terms[k].empty()) result = exclude_terms(result, k, lost_terms[k]);
  }
  return result;
}

}  // namespace tsam::aspects
