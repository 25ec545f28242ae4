#include "core/analysis/mentions.hpp"

#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(mentions) {
  wasm::register_array<int8_t>("Int8Array");

  value_object<Passages>("Passages")
      .field("offsets", &Passages::offsets)
      .field("tokenOffsets", &Passages::token_offsets);

  value_object<Mentions>("Mentions")
      .field("reviews", &Mentions::reviews)
      .field("passages", &Mentions::passages)
      .field("topics", &Mentions::topics)
      .field("sentiments", &Mentions::sentiments)
      .field("polarities", &Mentions::polarities);

  function("buildMentions", &build_mentions);
  function("findPassageTopics", &find_passage_topics);
}
