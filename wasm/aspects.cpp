#include "core/models/aspects/lexicon.hpp"
#include "core/models/aspects/seeds.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;
using namespace tsam::aspects;

EMSCRIPTEN_BINDINGS(aspects) {
  constant("BACKGROUND_TOPIC_COUNT", background_topic_count);

  value_object<PassageTerms>("PassageTerms")
      .field("texts", &PassageTerms::texts)
      .field("contextFlags", &PassageTerms::context_flags)
      .field("reviewOffsets", &PassageTerms::review_offsets)
      .field("termKeys", &PassageTerms::term_keys);

  value_object<Keywords>("Keywords")
      .field("phrases", &Keywords::phrases)
      .field("topics", &Keywords::topics);

  value_object<SeedSettings>("SeedSettings")
      .field("categoryCount", &SeedSettings::category_count)
      .field("keywords", &SeedSettings::keywords)
      .field("minTopicCount", &SeedSettings::min_topic_count)
      .field("maxTopicCount", &SeedSettings::max_topic_count);

  value_object<Seeds>("Seeds")
      .field("termTopics", &Seeds::term_topics)
      .field("headTerms", &Seeds::head_terms);

  value_object<ObservedTokens>("ObservedTokens")
      .field("texts", &ObservedTokens::texts)
      .field("topics", &ObservedTokens::topics);

  value_object<SamplerInput>("SamplerInput")
      .field("latent", &SamplerInput::latent)
      .field("observed", &SamplerInput::observed);

  value_object<Lexicon>("Lexicon")
      .field("termTopics", &Lexicon::term_topics)
      .field("termWeights", &Lexicon::term_weights)
      .field("keywords", &Lexicon::keywords);

  value_object<AspectModel>("AspectModel")
      .field("model", &AspectModel::model)
      .field("lexicon", &AspectModel::lexicon);

  function("selectSeeds", &select_seeds);
  function("buildSamplerInput", &build_sampler_input);
  function("summarizeChain", &summarize_chain);
  function("validateLexicon",
           select_overload<void(const Lexicon&, size_t, size_t)>(&aspects::validate));
  function("selectLexiconTerms", &select_lexicon_terms);
  function("findMentionedTopics", &find_mentioned_topics);
  function("selectTopicalWords", &select_topical_words);
  function("observeTopics", &observe_topics);
  function("computeTopicProportions", &compute_topic_proportions);
}
