#include "core/corpus/duplicates.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <ranges>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "core/base/sequence.hpp"

namespace tsam {
namespace {

constexpr size_t shingle_length = 4;  // in words
constexpr size_t sketch_size = 16;
// Only texts that share one of this many smallest hashes are compared.
constexpr size_t blocking_key_count = 6;
constexpr double min_jaccard_similarity = 0.5;
constexpr size_t max_suffix_length = 4;  // in words
constexpr uint32_t min_marker_copy_count = 3;

/// Union-find with path halving. A set's root is its smallest element.
class DisjointSets {
 public:
  explicit DisjointSets(size_t size) : parents_(size) { fill_sequence(parents_); }

  uint32_t find_root(uint32_t element) {
    while (parents_[element] != element) element = parents_[element] = parents_[parents_[element]];
    return element;
  }

  void merge_sets(uint32_t a, uint32_t b) {
    const auto [min_root, max_root] = std::minmax({find_root(a), find_root(b)});
    parents_[max_root] = min_root;
  }

 private:
  std::vector<uint32_t> parents_;
};

uint64_t hash_words(std::span<const uint32_t> word_ids, uint64_t hash = 0) {
  for (const uint32_t word_id : word_ids) {
    hash = (hash + word_id + 1) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return hash;
}

/// A bottom-k MinHash sketch (Broder, 1997): a text's smallest distinct shingle hashes, ascending.
using Sketch = std::vector<uint32_t>;

Sketch compute_sketch(std::span<const uint32_t> word_ids) {
  Sketch sketch;
  for (size_t i = 0; i + shingle_length <= word_ids.size(); ++i) {
    const auto hash = static_cast<uint32_t>(hash_words(word_ids.subspan(i, shingle_length)));
    if (sketch.size() == sketch_size && hash >= sketch.back()) continue;
    const auto position = std::ranges::lower_bound(sketch, hash) - sketch.begin();
    if (std::cmp_less(position, sketch.size()) && sketch[position] == hash) continue;
    if (sketch.size() == sketch_size) sketch.pop_back();
    sketch.insert(sketch.begin() + position, hash);
  }
  return sketch;
}

bool are_similar(const Sketch& a, const Sketch& b) {
  Sketch intersection;
  std::ranges::set_intersection(a, b, std::back_inserter(intersection));
  return intersection.size() >=
         min_jaccard_similarity * (a.size() + b.size() - intersection.size());
}

/// The hashes of one distinct text.
struct Fingerprint {
  uint32_t text;
  uint32_t length;
  Sketch sketch;
  // Element n splits the text before its last n words. Element 0 has the hash of the whole text.
  std::array<uint64_t, max_suffix_length + 1> prefix_hashes{};
  std::array<uint64_t, max_suffix_length + 1> suffix_hashes{};

  Fingerprint(uint32_t text, std::span<const uint32_t> word_ids)
      : text(text), length(word_ids.size()), sketch(compute_sketch(word_ids)) {
    const size_t longest = get_max_suffix_length();
    prefix_hashes[longest] = hash_words(word_ids.first(length - longest));
    for (size_t n = longest; n > 0; --n) {
      prefix_hashes[n - 1] = hash_words(word_ids.subspan(length - n, 1), prefix_hashes[n]);
      suffix_hashes[n] = hash_words(word_ids.last(n));
    }
  }

  size_t get_max_suffix_length() const { return std::min<size_t>(max_suffix_length, length - 1); }
};

using TextByHash = std::unordered_map<uint64_t, uint32_t>;

void merge_suffixed_copies(const std::vector<Fingerprint>& fingerprints,
                           const TextByHash& text_by_hash, DisjointSets& groups) {
  const auto for_each_split = [&](auto visit) {
    for (const Fingerprint& fingerprint : fingerprints) {
      for (size_t n = 1; n <= fingerprint.get_max_suffix_length(); ++n) visit(fingerprint, n);
    }
  };
  struct SuffixCounts {
    uint32_t copy_count = 0;  // texts that also occur without the suffix
    uint32_t text_count = 0;
  };
  std::unordered_map<uint64_t, SuffixCounts> counts_by_suffix;
  for_each_split([&](const Fingerprint& fingerprint, size_t n) {
    if (!text_by_hash.contains(fingerprint.prefix_hashes[n])) return;
    ++counts_by_suffix[fingerprint.suffix_hashes[n]].copy_count;
  });
  for_each_split([&](const Fingerprint& fingerprint, size_t n) {
    const auto entry = counts_by_suffix.find(fingerprint.suffix_hashes[n]);
    if (entry != counts_by_suffix.end()) ++entry->second.text_count;
  });
  for_each_split([&](const Fingerprint& fingerprint, size_t n) {
    const auto original = text_by_hash.find(fingerprint.prefix_hashes[n]);
    if (original == text_by_hash.end()) return;
    const auto [copy_count, text_count] = counts_by_suffix.at(fingerprint.suffix_hashes[n]);
    const bool is_marker = copy_count >= min_marker_copy_count && 2 * copy_count > text_count;
    if (is_marker || 2 * n < fingerprint.length)
      groups.merge_sets(fingerprint.text, original->second);
  });
}

/// Sorted-neighborhood matching: similar sketches become adjacent, so a common phrase never causes
/// a quadratic number of comparisons.
void merge_similar_texts(const std::vector<Fingerprint>& fingerprints, DisjointSets& groups) {
  struct Entry {
    uint32_t key;
    const Fingerprint* fingerprint;
  };
  std::vector<Entry> entries;
  for (const Fingerprint& fingerprint : fingerprints) {
    for (const uint32_t key : fingerprint.sketch | std::views::take(blocking_key_count)) {
      entries.push_back({key, &fingerprint});
    }
  }
  std::ranges::sort(entries, {}, [](const Entry& entry) {
    return std::tie(entry.key, entry.fingerprint->sketch, entry.fingerprint->text);
  });
  for (size_t i = 1; i < entries.size(); ++i) {
    const Fingerprint& a = *entries[i - 1].fingerprint;
    const Fingerprint& b = *entries[i].fingerprint;
    if (entries[i - 1].key == entries[i].key && are_similar(a.sketch, b.sketch)) {
      groups.merge_sets(a.text, b.text);
    }
  }
}

}  // namespace

std::vector<uint32_t> find_duplicate_groups(const Texts& texts,
                                            const std::vector<uint32_t>& ignored_word_ids) {
  validate(texts);
  DisjointSets groups(texts.size());
  std::vector<Fingerprint> fingerprints;
  TextByHash text_by_hash;
  std::vector<uint32_t> word_ids;
  for (uint32_t d = 0; d < texts.size(); ++d) {
    word_ids.assign(texts[d].begin(), texts[d].end());
    for (const uint32_t ignored_word_id : ignored_word_ids) std::erase(word_ids, ignored_word_id);
    if (word_ids.empty()) continue;
    Fingerprint fingerprint(d, word_ids);
    const auto [first_copy, is_new] = text_by_hash.try_emplace(fingerprint.prefix_hashes[0], d);
    groups.merge_sets(first_copy->second, d);
    if (is_new) fingerprints.push_back(std::move(fingerprint));
  }
  merge_suffixed_copies(fingerprints, text_by_hash, groups);
  merge_similar_texts(fingerprints, groups);

  std::vector<uint32_t> group_ids(texts.size());
  for (uint32_t d = 0; d < texts.size(); ++d) group_ids[d] = groups.find_root(d);
  return group_ids;
}

}  // namespace tsam
