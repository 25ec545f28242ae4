#include "core/models/isn/initial_state.hpp"

#include "core/base/random.hpp"
#include "core/models/isn/corpus_queries.hpp"
#include "core/models/isn/screening.hpp"

namespace tsam::isn {
namespace {

uint32_t sample_initial_topic(int score, double mean_score, const Settings& settings,
                              Random& random) {
  const uint32_t topic = random.sample_index(settings.topic_count);
  if (settings.as_published || score == Ratings::missing || random.sample_index(2) == 0)
    return topic;
  return (topic + (score > mean_score ? settings.topic_count : 0)) / 2;
}

}  // namespace

State create_initial_state(const Texts& surface_tokens, std::span<const int16_t> scores,
                           const Links& links, const Settings& settings) {
  const uint32_t topic_count = settings.topic_count;
  const std::vector<uint32_t> word_counts = count_words(surface_tokens);
  const std::vector<bool> is_frequent = find_frequent_words(surface_tokens);
  const double mean_score = compute_mean_score(scores);
  Random random(settings.seed);

  const auto choose_initial_route = [&](uint32_t token) -> uint8_t {
    auto weights = settings.priors.routes;
    if (links.bigram_rows[token] == Links::no_link) weights[continuation] = 0;
    if (settings.as_published) return random.sample_categorical(weights);
    const uint32_t word = surface_tokens.word_ids[token];
    const Route infrequent_route = word_counts[word] == 1 ? review_specific : topic_word;
    const Route route = is_frequent[word] ? background : infrequent_route;
    if (weights[continuation] > 0) return continuation;
    return weights[route] > 0 ? route : topic_word;
  };

  State state{std::vector<uint8_t>(surface_tokens.word_ids.size()),
              std::vector<uint16_t>(surface_tokens.word_ids.size(), topic_count),
              {}};
  for (size_t d = 0; d < surface_tokens.size(); ++d) {
    for (uint32_t token = surface_tokens.offsets[d]; token < surface_tokens.offsets[d + 1];
         ++token) {
      const uint8_t route = state.routes[token] = choose_initial_route(token);
      if (route < topic_word) continue;
      const bool inherits_topic = route == continuation && state.topics[token - 1] < topic_count;
      state.topics[token] = inherits_topic
                                ? state.topics[token - 1]
                                : sample_initial_topic(scores[d], mean_score, settings, random);
    }
  }
  return state;
}

void validate(const State& state, const Links& links, const Settings& settings) {
  const size_t token_count = links.bigram_rows.size();
  require(state.routes.size() == token_count,
          "state.routes has {} entries; expected {}, one per token", state.routes.size(),
          token_count);
  require(state.topics.size() == token_count,
          "state.topics has {} entries; expected {}, one per token", state.topics.size(),
          token_count);
  require(state.curves.row_count == settings.topic_count,
          "state.curves has {} rows; expected {}, one per topic", state.curves.row_count,
          settings.topic_count);
  for (size_t token = 0; token < token_count; ++token) {
    const uint8_t route = state.routes[token];
    const uint32_t topic = state.topics[token];
    require(route < route_count && settings.priors.routes[route] > 0,
            "state.routes[{}] is {}; expected a route with a positive prior", token, route);
    require(
        route != continuation || links.bigram_rows[token] != Links::no_link,
        "state.routes[{}] is {} (continuation); expected another route, as the token has no link",
        token, route);
    if (route < topic_word) {
      require(topic == settings.topic_count,
              "state.topics[{}] is {}; expected {} (no topic) on route {}", token, topic,
              settings.topic_count, route);
    } else {
      require(topic < settings.topic_count,
              "state.topics[{}] is {}; expected less than topic_count, {}", token, topic,
              settings.topic_count);
    }
  }
}

}  // namespace tsam::isn
