#pragma once

#include <array>
#include <cstdint>
#include <random>
#include <span>
#include <utility>

#include "core/base/simd.hpp"

namespace tsam {

/// Four xoshiro128+ generators (Blackman and Vigna), one in each SIMD lane. The standard library's
/// distributions are implementation-defined and scalar, so they are not used.
class Random {
 public:
  /// Different streams of one seed are independent. A sampler uses a new stream for each sweep, so
  /// a checkpoint needs no generator state.
  explicit Random(uint32_t seed, uint32_t stream = 0, uint32_t substream = 0) {
    std::array<uint32_t, 16> seed_words{};
    std::seed_seq{seed, stream, substream}.generate(seed_words.begin(), seed_words.end());
    for (size_t i = 0; i < state_.size(); ++i)
      state_[i] = simd::load<simd::Bits>(&seed_words[4 * i]);
  }

  /// Four uniform variates in [0, 1).
  simd::Floats sample_uniforms() {
    constexpr uint32_t bits_of_one = 0x3f800000;
    return simd::Floats(generate_bits() >> 9 | bits_of_one) - 1;
  }

  /// One uniform variate in [0, 1).
  double sample_uniform() { return generate_bits()[0] * 0x1p-32; }

  /// A uniform integer in [0, limit).
  uint32_t sample_index(uint32_t limit) { return uint64_t{generate_bits()[0]} * limit >> 32; }

  /// An index with probability proportional to its weight, by inverse transform sampling.
  template <class Weights>
  uint32_t sample_categorical(const Weights& weights) {
    double total_weight = 0;
    for (const double weight : weights) total_weight += weight;
    const double threshold = sample_uniform() * total_weight;
    double cumulative_weight = 0;
    uint32_t index = 0;
    for (size_t i = 0; i + 1 < weights.size(); ++i) {
      cumulative_weight += weights[i];
      index += cumulative_weight <= threshold;
    }
    return index;
  }

  /// Fisher–Yates shuffle.
  template <class Values>
  void shuffle(Values& values) {
    for (size_t i = values.size(); i > 1; --i) std::swap(values[i - 1], values[sample_index(i)]);
  }

 private:
  simd::Bits generate_bits() {
    auto& [a, b, c, d] = state_;
    const simd::Bits result = a + d;
    const simd::Bits shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = d << 11 | d >> 21;
    return result;
  }

  std::array<simd::Bits, 4> state_{};
};

}  // namespace tsam
