#pragma once

// Marshals a std::vector of numbers as a typed array, and any other std::vector as an Array. Both
// directions copy, because memory growth would detach a view of the WebAssembly heap.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <type_traits>
#include <vector>

namespace tsam::wasm {

/// The JavaScript representation of a std::vector<T>.
template <class T>
struct JsArray : emscripten::val {
  explicit JsArray(const emscripten::val& array) : val(array) {}
};

/// Call once for each element type, with the TypeScript name of its array.
template <class T>
void register_array(const char* type_name) {
  emscripten::register_type<JsArray<T>>(type_name);
}

}  // namespace tsam::wasm

namespace emscripten::internal {

template <class T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  // NOLINTNEXTLINE(readability-identifier-naming): Embind's name
  static WireType toWireType(const std::vector<T>& values, rvp::default_tag tag) {
    if constexpr (std::is_arithmetic_v<T>) {
      const val view(typed_memory_view(values.size(), values.data()));
      return BindingType<val>::toWireType(view.call<val>("slice"), tag);
    } else {
      return BindingType<val>::toWireType(val::array(values), tag);
    }
  }

  // NOLINTNEXTLINE(readability-identifier-naming): Embind's name
  static std::vector<T> fromWireType(WireType wire) {
    const val array = BindingType<val>::fromWireType(wire);
    if constexpr (std::is_arithmetic_v<T>) {
      return convertJSArrayToNumberVector<T>(array);
    } else {
      return vecFromJSArray<T>(array);
    }
  }
};

template <class T>
struct TypeID<std::vector<T>> : TypeID<tsam::wasm::JsArray<T>> {};
template <class T>
struct TypeID<const std::vector<T>> : TypeID<std::vector<T>> {};
template <class T>
struct TypeID<const std::vector<T>&> : TypeID<std::vector<T>> {};

}  // namespace emscripten::internal
