#include "core/corpus/vocabulary.hpp"

#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(vocabulary) {
  value_object<PrunedVocabulary>("PrunedVocabulary")
      .field("texts", &PrunedVocabulary::texts)
      .field("originalIds", &PrunedVocabulary::original_ids);

  value_object<TermSummary>("TermSummary")
      .field("counts", &TermSummary::counts)
      .field("documentFrequencies", &TermSummary::document_frequencies)
      .field("meanScores", &TermSummary::mean_scores)
      .field("stopwordCandidates", &TermSummary::stopword_candidates);

  function("pruneVocabulary", &prune_vocabulary);
  function("summarizeTerms", &summarize_terms);
}
