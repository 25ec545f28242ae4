#include "core/evaluation/corpus_partition.hpp"

#include <string_view>
#include <utility>

#include "core/corpus/vocabulary.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

constexpr int32_t no_id = -1;

/// Assigns new word ids in order of first occurrence.
class IdRemapper {
 public:
  explicit IdRemapper(size_t vocabulary_size) : new_ids_(vocabulary_size, no_id) {}

  void remap_ids(Texts& texts) {
    for (uint32_t& word : texts.word_ids) {
      if (new_ids_[word] == no_id) {
        new_ids_[word] = static_cast<int32_t>(original_ids_.size());
        original_ids_.push_back(word);
      }
      word = new_ids_[word];
    }
    texts.vocabulary_size = original_ids_.size();
  }

  const std::vector<uint32_t>& get_original_ids() const { return original_ids_; }

 private:
  std::vector<int32_t> new_ids_;
  std::vector<uint32_t> original_ids_;
};

/// Keeps only the words in `vocabulary`. A word's new id is its index there.
Texts restrict_vocabulary(const Texts& texts, const std::vector<uint32_t>& vocabulary) {
  std::vector<int32_t> new_ids(texts.vocabulary_size, no_id);
  for (size_t i = 0; i < vocabulary.size(); ++i) new_ids[vocabulary[i]] = static_cast<int32_t>(i);
  Texts restricted;
  restricted.vocabulary_size = vocabulary.size();
  for (size_t d = 0; d < texts.size(); ++d) {
    for (const uint32_t word : texts[d]) {
      if (new_ids[word] != no_id) restricted.word_ids.push_back(new_ids[word]);
    }
    restricted.offsets.push_back(restricted.word_ids.size());
  }
  return restricted;
}

/// Renumbers and prunes `texts` by their own counts. Returns each remaining term's original id.
std::vector<uint32_t> rebuild_vocabulary(Texts& texts, uint32_t min_count) {
  IdRemapper remapper(texts.vocabulary_size);
  remapper.remap_ids(texts);
  PrunedVocabulary pruned = prune_vocabulary(texts, min_count, {});
  texts = std::move(pruned.texts);
  for (uint32_t& term : pruned.original_ids) term = remapper.get_original_ids()[term];
  return std::move(pruned.original_ids);
}

void check_review_indices(std::string_view name, const std::vector<uint32_t>& reviews,
                          size_t review_count) {
  for (const uint32_t d : reviews) {
    assert_invariant(d < review_count, "{} contains {}; expected less than {}", name, d,
                     review_count);
  }
}

}  // namespace

CorpusPartition partition_corpus(const Corpus& corpus, const HoldoutSplit& split,
                                 uint32_t min_count) {
  const size_t review_count = corpus.terms.size();
  const Texts& tokens = corpus.surface_tokens;
  validate(corpus.terms);
  validate(tokens);
  validate(corpus.ratings, review_count);
  require(tokens.size() == review_count || tokens.size() == 0,
          "surface_tokens has {} reviews; expected {} or 0", tokens.size(), review_count);
  if (!corpus.boundaries.empty())
    require_size("boundaries", corpus.boundaries, tokens.word_ids.size());
  check_review_indices("split.training", split.training, review_count);
  check_review_indices("split.held_out", split.held_out, review_count);

  CorpusPartition partition{
      select_reviews(corpus, split.training), select_reviews(corpus, split.held_out), {}, {}};
  partition.original_term_ids = rebuild_vocabulary(partition.training.terms, min_count);
  partition.held_out.terms =
      restrict_vocabulary(partition.held_out.terms, partition.original_term_ids);

  IdRemapper token_remapper(tokens.vocabulary_size);
  token_remapper.remap_ids(partition.training.surface_tokens);
  token_remapper.remap_ids(partition.held_out.surface_tokens);
  partition.original_token_ids = token_remapper.get_original_ids();
  return partition;
}

}  // namespace tsam
