#pragma once

// Hashes of token strings, which make a model's features independent of a corpus's vocabulary.
// Stored models depend on their values.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tsam {

inline uint32_t combine_hashes(uint32_t high, uint32_t low) {
  uint64_t bits = (uint64_t{high} << 32 | low) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93;
  return bits >> 32;
}

inline uint32_t hash_characters(std::span<const uint32_t> characters) {
  uint32_t hash = 1;
  for (const uint32_t character : characters) hash = combine_hashes(hash, character);
  return hash;
}

/// Packs each character's UTF-8 bytes into one integer, which preserves code point order.
inline std::vector<uint32_t> split_characters(std::string_view token) {
  std::vector<uint32_t> characters;
  characters.reserve(token.size());
  for (const unsigned char byte : token) {
    const bool is_continuation = byte >> 6 == 2;
    if (is_continuation && !characters.empty()) {
      characters.back() = characters.back() << 8 | byte;
    } else {
      characters.push_back(byte);
    }
  }
  return characters;
}

/// Whether the first character is in U+2E80 to U+D7FF: Han, kana and Hangul.
inline bool is_cjk(std::span<const uint32_t> characters) {
  return !characters.empty() && characters[0] >= 0xE2BA80 && characters[0] <= 0xED9FBF;
}

}  // namespace tsam
