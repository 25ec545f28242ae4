#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>

#include "core/mcmc/run.hpp"
#include "core/models/aspects/lexicon.hpp"
#include "core/models/tsam/chain.hpp"

using namespace tsam;
using namespace tsam::aspects;

namespace {

// Aspect a has the noun 10a and the words 10a + 1 to 10a + 9.
constexpr uint32_t aspect_count = 5;
constexpr uint32_t subject_term = 50;  // "this hotel"
constexpr uint32_t opinion_term = 51;  // "great"
constexpr uint32_t first_city = 52;
constexpr uint32_t first_filler = 56;
constexpr uint32_t term_count = 90;

struct PlantedReviews {
  PassageTerms passages;
  std::vector<int> aspects;  // of each passage; −1 for a verdict
};

/// Each review names one city throughout, which is what misleads a model of whole reviews.
PlantedReviews generate_reviews(uint32_t seed, size_t review_count) {
  Random random(seed);
  PlantedReviews reviews;
  auto& [texts, flags, review_offsets, keys] = reviews.passages;
  texts.vocabulary_size = term_count;
  for (uint32_t term = 0; term < term_count; ++term) keys.push_back(std::to_string(term));
  review_offsets = {0};
  const auto add_word = [&](uint32_t term, uint16_t context) {
    texts.word_ids.push_back(term);
    flags.push_back(context);
  };
  for (size_t d = 0; d < review_count; ++d) {
    const uint32_t city = first_city + random.sample_index(first_filler - first_city);
    for (int sentence = 0; sentence < 5; ++sentence) {
      const int aspect = sentence == 0 ? -1 : static_cast<int>(random.sample_index(aspect_count));
      if (aspect < 0) {
        add_word(opinion_term, opinion_word | lowercase);
        add_word(subject_term, noun_context | after_demonstrative | lowercase);
      } else {
        if (random.sample_uniform() < 0.7) add_word(10 * aspect, noun_context | lowercase);
        for (int i = 0; i < 2; ++i) add_word(10 * aspect + 1 + random.sample_index(9), lowercase);
      }
      add_word(city, noun_context | capitalized);
      add_word(first_filler + random.sample_index(term_count - first_filler), lowercase);
      texts.offsets.push_back(texts.word_ids.size());
      reviews.aspects.push_back(aspect);
    }
    review_offsets.push_back(texts.size());
  }
  return reviews;
}

Lexicon fit_lexicon(const PassageTerms& passages, const Seeds& seeds, const Keywords& keywords) {
  const SamplerInput input = build_sampler_input(passages.texts, seeds, keywords);
  ChainSettings settings;
  settings.topic_count = seeds.head_terms.size() + background_topic_count;
  Chain chain(input.latent, {}, settings);
  chain.add_observed_tokens(input.observed.texts, input.observed.topics);
  Run run;
  run.burn_in = 30;
  advance_run(run, chain, 60);
  return summarize_chain(chain.get_estimate().model, input, seeds, keywords).lexicon;
}

}  // namespace

TEST_CASE("the sentence unit finds the planted aspects, and neither the cities nor the verdicts") {
  for (uint32_t seed = 1; seed <= 3; ++seed) {
    CAPTURE(seed);
    const auto [passages, aspects] = generate_reviews(seed, 400);
    const Seeds seeds = select_seeds(passages, {});
    REQUIRE(std::set(seeds.head_terms.begin(), seeds.head_terms.end()) ==
            std::set{0, 10, 20, 30, 40});
    CHECK(seeds.term_topics[subject_term] == Seeds::general);
    CHECK(seeds.term_topics[opinion_term] == Seeds::general);
    CHECK(seeds.term_topics[first_city] == Seeds::omitted);

    const Texts mentioned =
        find_mentioned_topics(fit_lexicon(passages, seeds, {}), passages.texts, aspect_count);
    size_t correct_count = 0;
    for (size_t p = 0; p < aspects.size(); ++p) {
      correct_count += aspects[p] < 0 ? mentioned[p].empty()
                                      : mentioned[p].size() == 1 &&
                                            seeds.head_terms[mentioned[p][0]] == 10 * aspects[p];
    }
    // The nouns alone would give 76%.
    CHECK(correct_count > 0.97 * aspects.size());
  }
}

TEST_CASE("a category takes its keyword's aspect, and the other aspects are still found") {
  const auto [passages, aspects] = generate_reviews(4, 400);
  const Keywords keywords{{{0, 1}, {23}, term_count}, {0}};
  const Seeds seeds = select_seeds(passages, {.category_count = 1, .keywords = keywords});
  REQUIRE(seeds.head_terms.size() == aspect_count);
  const Lexicon lexicon = fit_lexicon(passages, seeds, keywords);
  for (uint32_t term = 0; term < 10 * aspect_count; ++term) {
    CHECK((lexicon.term_topics[term] == 0) == (term / 10 == 2));
  }
}

TEST_CASE("a keyword of several terms matches only when they are consecutive") {
  const Lexicon lexicon{{-1, -1, -1}, {0, 0, 0}, {{{0, 2}, {0, 1}, 3}, {1}}};
  const Texts passages{{0, 3, 6, 8}, {2, 0, 1, 0, 2, 1, 1, 0}, 3};
  const Texts mentioned = find_mentioned_topics(lexicon, passages, 2);
  CHECK(mentioned.offsets == std::vector<uint32_t>{0, 1, 1, 1});
  CHECK(mentioned.word_ids == std::vector<uint32_t>{1});
  CHECK(select_lexicon_terms(lexicon, {1, 2}).keywords.topics.empty());
}

TEST_CASE("a file too small to support a seed gets the minimum number of unseeded topics") {
  const PassageTerms passages = generate_reviews(5, 3).passages;
  CHECK(select_seeds(passages, {.keywords = {}, .min_topic_count = 2}).head_terms ==
        std::vector{-1, -1});
}
