#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace tsam {

/// A hash map with linear probing, for keys that are already hashes and never 0. It is queried for
/// every n-gram of every review. boost::unordered_flat_map has no SIMD probing in WebAssembly,
/// where it takes twice as long to count n-grams; std::unordered_map takes several times the time
/// and memory.
template <class Value>
class KeyTable {
 public:
  struct Slot {
    uint32_t key = 0;
    Value value{};
  };

  /// Inserts a default value if `key` is absent.
  Value& operator[](uint32_t key) {
    if (2 * size_ >= slots_.size()) double_capacity();
    Slot& slot = slots_[find_slot_index(key)];
    size_ += slot.key == 0;
    slot.key = key;
    return slot.value;
  }

  /// Null if `key` is absent.
  const Value* find(uint32_t key) const {
    const Slot& slot = slots_[find_slot_index(key)];
    return slot.key == 0 ? nullptr : &slot.value;
  }

  /// Empty slots have key 0 and a default value.
  const std::vector<Slot>& get_slots() const { return slots_; }

 private:
  /// The slot that holds `key`, or the empty slot that ends its probe sequence.
  size_t find_slot_index(uint32_t key) const {
    size_t index = uint64_t{key} * slots_.size() >> 32;
    while (slots_[index].key != key && slots_[index].key != 0) {
      index = (index + 1) & (slots_.size() - 1);
    }
    return index;
  }

  void double_capacity() {
    std::vector<Slot> old_slots(2 * slots_.size());
    old_slots.swap(slots_);
    for (const Slot& slot : old_slots) {
      if (slot.key != 0) slots_[find_slot_index(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(16);  // the capacity is a power of two
  size_t size_ = 0;
};

}  // namespace tsam
