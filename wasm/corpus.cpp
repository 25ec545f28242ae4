#include "core/corpus/corpus.hpp"

#include "core/base/matrix.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(corpus) {
  wasm::register_array<uint8_t>("Uint8Array");
  wasm::register_array<int16_t>("Int16Array");
  wasm::register_array<uint16_t>("Uint16Array");
  wasm::register_array<int32_t>("Int32Array");
  wasm::register_array<uint32_t>("Uint32Array");
  wasm::register_array<float>("Float32Array");
  wasm::register_array<double>("Float64Array");

  value_object<Matrix>("Matrix")
      .field("rowCount", &Matrix::row_count)
      .field("columnCount", &Matrix::column_count)
      .field("values", &Matrix::values);
  wasm::register_array<Matrix>("Matrix[]");

  value_object<Texts>("Texts")
      .field("offsets", &Texts::offsets)
      .field("wordIds", &Texts::word_ids)
      .field("vocabularySize", &Texts::vocabulary_size);

  value_object<Ratings>("Ratings")
      .field("maxScores", &Ratings::max_scores)
      .field("scores", &Ratings::scores);

  value_object<Corpus>("Corpus")
      .field("terms", &Corpus::terms)
      .field("surfaceTokens", &Corpus::surface_tokens)
      .field("boundaries", &Corpus::boundaries)
      .field("ratings", &Corpus::ratings)
      .field("negationFlags", &Corpus::negation_flags);

  function("countWords", &count_words);
}
