#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "core/base/random.hpp"
#include "core/corpus/corpus.hpp"

/// Synthetic reviews with function words, three topics, and phrases with known ratings.
namespace tsam::isn::synthetic {

// Word ids: the function words, then each topic's words, then the named words.
inline constexpr uint32_t function_word_count = 8;
inline constexpr uint32_t planted_topic_count = 3;
inline constexpr uint32_t words_per_topic = 30;
enum Word : uint8_t { no = 98, disappointed, waste, of, time, highly, recommend, vocabulary_size };

inline constexpr int max_score = 20;

/// Each topic's scores follow Beta(a, b) with these shapes: low, medium and high.
inline constexpr std::array<std::array<int, 2>, planted_topic_count> beta_shapes{
    {{2, 6}, {5, 5}, {7, 2}}};

inline Corpus generate_corpus(size_t review_count, uint32_t seed) {
  Random random(seed);
  Corpus corpus;
  corpus.surface_tokens.vocabulary_size = vocabulary_size;
  corpus.ratings.max_scores = {max_score};
  for (size_t d = 0; d < review_count; ++d) {
    const uint32_t topic = random.sample_index(planted_topic_count);
    // The a-th order statistic of a + b − 1 uniform variates is Beta(a, b).
    const auto [a, b] = beta_shapes[topic];
    std::vector<double> uniforms(a + b - 1);
    for (double& uniform : uniforms) uniform = random.sample_uniform();
    std::ranges::sort(uniforms);
    const double v = uniforms[a - 1];

    std::vector<uint32_t> word_ids;
    const auto emit = [&](double probability, std::initializer_list<uint32_t> phrase) {
      if (random.sample_uniform() < probability) word_ids.insert(word_ids.end(), phrase);
    };
    for (int clause = 0; clause < 10; ++clause) {
      for (int i = 0; i < 3; ++i) emit(1, {random.sample_index(function_word_count)});
      emit(0.1, {no, random.sample_index(function_word_count)});
      emit(0.2, {of, random.sample_index(function_word_count)});
      emit(1,
           {function_word_count + topic * words_per_topic + random.sample_index(words_per_topic)});
      emit(0.02, {time});
      emit(v < 0.4 ? 0.1 : 0, {disappointed});
      emit(v < 0.3 ? 0.04 : 0, {waste, of, time});
      emit(v > 0.6 ? 0.03 : 0, {no, disappointed});
      emit(v > 0.7 ? 0.05 : 0, {highly, recommend});
    }
    corpus.surface_tokens.add_review(word_ids);
    corpus.boundaries.push_back(sentence_boundary);
    corpus.boundaries.resize(corpus.surface_tokens.word_ids.size());
    corpus.ratings.scores.push_back(static_cast<int16_t>(v * (max_score + 1)));
  }
  return corpus;
}

}  // namespace tsam::isn::synthetic
