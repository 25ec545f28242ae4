#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace tsam::isn {

/// Assigns consecutive ids to n-grams. Id w < W is the word w; a longer n-gram is an edge from its
/// prefix, labeled with its last word.
class NgramTrie {
 public:
  static constexpr uint32_t not_found = UINT32_MAX;

  explicit NgramTrie(uint32_t vocabulary_size)
      : vocabulary_size_(vocabulary_size), slots_(64, not_found) {}

  uint32_t size() const { return vocabulary_size_ + edges_.size(); }
  uint32_t get_prefix(uint32_t ngram) const { return edges_[ngram - vocabulary_size_].prefix; }
  uint32_t get_last_word(uint32_t ngram) const {
    return edges_[ngram - vocabulary_size_].last_word;
  }

  uint32_t find(uint32_t prefix, uint32_t last_word) const {
    return slots_[find_slot({prefix, last_word})];
  }

  uint32_t add(uint32_t prefix, uint32_t last_word) {
    if (2 * edges_.size() >= slots_.size()) grow_table();
    uint32_t& slot = slots_[find_slot({prefix, last_word})];
    if (slot == not_found) {
      slot = size();
      edges_.push_back({prefix, last_word});
    }
    return slot;
  }

  uint32_t add(std::span<const uint32_t> word_ids) {
    uint32_t ngram = word_ids.front();
    for (const uint32_t word : word_ids.subspan(1)) ngram = add(ngram, word);
    return ngram;
  }

 private:
  struct Edge {
    uint32_t prefix;
    uint32_t last_word;
    bool operator==(const Edge&) const = default;
  };

  /// Fibonacci hashing with linear probing, on 4-byte slots. In WebAssembly,
  /// boost::unordered_flat_map takes about 1.5 times as long; std::unordered_map takes 3 times the
  /// time and memory.
  size_t find_slot(Edge edge) const {
    const uint64_t hash = std::bit_cast<uint64_t>(edge) * 0x9E3779B97F4A7C15;
    size_t slot = hash >> (64 - std::countr_zero(slots_.size()));
    while (slots_[slot] != not_found && edges_[slots_[slot] - vocabulary_size_] != edge) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
  }

  void grow_table() {
    slots_.assign(2 * slots_.size(), not_found);
    for (size_t i = 0; i < edges_.size(); ++i) slots_[find_slot(edges_[i])] = vocabulary_size_ + i;
  }

  uint32_t vocabulary_size_;
  std::vector<Edge> edges_;
  std::vector<uint32_t> slots_;
};

}  // namespace tsam::isn
