#include "core/corpus/disclosure.hpp"

#include "core/models/isn/pruning.hpp"
#include "core/prediction/pruning.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(disclosure) {
  value_object<ReviewOrigins>("ReviewOrigins")
      .field("duplicateGroupIds", &ReviewOrigins::duplicate_group_ids)
      .field("authorIds", &ReviewOrigins::author_ids);

  function("findShareableWords", &find_shareable_words);
  function("pruneRareNgrams", &prune_rare_ngrams);
  function("pruneSentimentModel", &prune_sentiment_model);
  function("pruneRareIsnFeatures", &isn::prune_rare_features);
}
