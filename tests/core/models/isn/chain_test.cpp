#include "core/models/isn/chain.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "core/mcmc/run.hpp"
#include "core/models/isn/occurrences.hpp"
#include "core/models/isn/phrase_model.hpp"
#include "tests/core/models/isn/synthetic_corpus.hpp"

namespace tsam::isn {
namespace {

constexpr std::array presets{Preset::standard, Preset::paper, Preset::topical_ngrams, Preset::stot};

Run run_chain(Chain& chain, uint32_t sweep_count) {
  Run run;
  run.burn_in = sweep_count / 2;
  advance_run(run, chain, sweep_count);
  return run;
}

/// The phrase's unit id. Fails the test if `phrases` lacks the phrase.
uint32_t find_unit(const Texts& phrases, const std::vector<uint32_t>& word_ids) {
  size_t p = 0;
  while (p < phrases.size() && !std::ranges::equal(phrases[p], word_ids)) ++p;
  REQUIRE(p < phrases.size());
  return phrases.vocabulary_size + p;
}

bool all_finite(const auto& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

}  // namespace

TEST_CASE("ISN recovers planted background words, topics, Beta shapes and phrases") {
  using namespace synthetic;
  Corpus corpus = generate_corpus(900, 1);
  for (size_t d = 0; d < 900; d += 5) corpus.ratings.scores[d] = Ratings::missing;
  Chain chain(corpus, get_preset_settings(Preset::standard, planted_topic_count, 1, 0));
  run_chain(chain, 80);
  const Model model = chain.get_estimate().model;
  const PhraseModel phrase_model = train_phrase_model(chain).model;

  const std::vector<uint32_t> word_counts = count_words(corpus.surface_tokens);
  double background_fraction = 0;
  for (uint32_t word = 0; word < function_word_count; ++word) {
    background_fraction +=
        phrase_model.word_route_counts[word][background] / word_counts[word] / function_word_count;
  }
  CHECK(background_fraction > 0.85);
  CHECK(phrase_model.word_route_counts[function_word_count][background] <
        0.1 * word_counts[function_word_count]);

  for (uint32_t topic = 0; topic < planted_topic_count; ++topic) {
    const auto row = model.term_topics[function_word_count + topic * words_per_topic];
    const auto curve = phrase_model.curves[std::ranges::max_element(row) - row.begin()];
    CHECK(curve[0] == doctest::Approx(beta_shapes[topic][0]).epsilon(0.25).scale(0));
    CHECK(curve[1] == doctest::Approx(beta_shapes[topic][1]).epsilon(0.25).scale(0));
  }

  const Texts& phrases = phrase_model.forecaster.phrases;
  const auto scores =
      compute_unit_ratings(find_occurrences(corpus, phrases), corpus.ratings.scores).shrunk_means;
  CHECK(scores[find_unit(phrases, {no, disappointed})] > 0.7 * max_score);
  CHECK(scores[disappointed] < 0.45 * max_score);
  CHECK(scores[find_unit(phrases, {highly, recommend})] > 0.7 * max_score);
  CHECK(scores[find_unit(phrases, {waste, of, synthetic::time})] < 0.3 * max_score);
}

TEST_CASE("A resumed ISN chain equals an uninterrupted one") {
  const Corpus corpus = synthetic::generate_corpus(60, 2);
  for (const Preset preset : presets) {
    const Settings settings = get_preset_settings(preset, 5, 3, 0);
    Chain uninterrupted(corpus, settings);
    Run run = run_chain(uninterrupted, 40);
    Chain resumed(corpus, settings, uninterrupted.get_state(), uninterrupted.get_estimate(),
                  uninterrupted.get_sample_count());
    Run resumed_run = run;
    advance_run(run, uninterrupted, 20);
    advance_run(resumed_run, resumed, 20);
    CHECK(resumed.get_state() == uninterrupted.get_state());
    CHECK(resumed.get_estimate() == uninterrupted.get_estimate());
  }
}

TEST_CASE("ISN rejects a corrupt state") {
  const Corpus corpus = synthetic::generate_corpus(5, 2);
  const Settings settings = get_preset_settings(Preset::paper, 3, 1, 0);
  State state = Chain(corpus, settings).get_state();
  SUBCASE("a topic index out of range") { state.topics[2] = 4; }
  SUBCASE("a continuation as a review's first token") { state.routes[0] = continuation; }
  SUBCASE("a missing token") { state.routes.pop_back(); }
  SUBCASE("a NaN shape parameter") { state.curves[0][0] = NAN; }
  CHECK_THROWS_AS(Chain(corpus, settings, state, {}, 0), InputError);
}

TEST_CASE("ISN stays finite on degenerate ratings, with empty topics and empty reviews") {
  Corpus corpus = synthetic::generate_corpus(8, 4);
  corpus.surface_tokens.add_review({});
  std::vector<int16_t>& scores = corpus.ratings.scores;
  corpus.ratings.max_scores = {100};
  SUBCASE("all equal") { scores.assign(9, 100); }
  SUBCASE("only the extremes") { scores = {0, 100, 0, 100, 0, 100, 0, 100, 0}; }
  SUBCASE("all missing") { scores.assign(9, Ratings::missing); }
  SUBCASE("no rating at all") { corpus.ratings = {}; }
  for (const Preset preset : presets) {
    for (const uint32_t topic_count : {1, 300}) {
      Chain chain(corpus, get_preset_settings(preset, topic_count, 1, 0));
      CHECK(all_finite(run_chain(chain, 30).log_joints));
      CHECK_NOTHROW(tsam::validate(chain.get_estimate().model));
      const auto [model, held_out_distributions] = train_phrase_model(chain);
      CHECK(all_finite(model.curves.values));
      for (const Matrix& distributions : held_out_distributions)
        CHECK(all_finite(distributions.values));
    }
  }
}

}  // namespace tsam::isn
