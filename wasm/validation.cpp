#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(validation) {
  function("validateRatings", select_overload<void(const Ratings&, size_t)>(&validate));
  function("validateModel", select_overload<void(const Model&)>(&validate));
}
