#include "core/models/aspects/editing.hpp"
#include "core/models/aspects/suggestions.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam::aspects;

EMSCRIPTEN_BINDINGS(steering) {
  function("mergeTopics", &merge_topics);
  function("excludeTerms", &exclude_terms);
  function("retainTopics", &retain_topics);
  function("suggestKeywords", &suggest_keywords);
}
