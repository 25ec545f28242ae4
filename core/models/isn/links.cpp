#include "core/models/isn/links.hpp"

#include "core/models/isn/ngram_trie.hpp"
#include "core/models/isn/screening.hpp"

namespace tsam::isn {
namespace {

std::vector<bool> find_sentence_internal_tokens(const Corpus& corpus) {
  std::vector<bool> can_link(corpus.boundaries.size());
  for (size_t d = 0; d < corpus.surface_tokens.size(); ++d) {
    for (uint32_t i = corpus.surface_tokens.offsets[d] + 1;
         i < corpus.surface_tokens.offsets[d + 1]; ++i) {
      can_link[i] = corpus.boundaries[i] != sentence_boundary;
    }
  }
  return can_link;
}

}  // namespace

Links find_links(const Corpus& corpus, std::span<const int16_t> scores, const Settings& settings) {
  const auto& [_, word_ids, vocabulary_size] = corpus.surface_tokens;
  const float gamma = settings.priors.gamma;
  Links links{.bigram_rows = std::vector<uint32_t>(word_ids.size(), Links::no_link),
              .bigram_priors = {gamma},
              .prior_sum = settings.as_published ? gamma * vocabulary_size : gamma};
  if (settings.priors.routes[continuation] == 0) return links;

  const std::vector<bool> can_link =
      settings.as_published ? find_sentence_internal_tokens(corpus) : screen_links(corpus, scores);
  NgramTrie bigrams(vocabulary_size);
  // Indexed like `bigrams`. A word's entry counts the bigrams of which it is the prefix.
  std::vector<uint32_t> counts(vocabulary_size);
  for (size_t i = 0; i < word_ids.size(); ++i) {
    if (!can_link[i]) continue;
    links.bigram_rows[i] = bigrams.add(word_ids[i - 1], word_ids[i]);
    counts.resize(bigrams.size());
    ++counts[links.bigram_rows[i]];
    ++counts[word_ids[i - 1]];
  }

  std::vector<uint32_t> row_by_bigram(bigrams.size(), Links::singleton_row);
  for (uint32_t bigram = vocabulary_size; bigram < bigrams.size(); ++bigram) {
    if (settings.as_published && counts[bigram] == 1) continue;
    row_by_bigram[bigram] = links.bigram_priors.size();
    links.bigram_priors.push_back(settings.as_published ? gamma
                                                        : gamma * counts[bigram] /
                                                              counts[bigrams.get_prefix(bigram)]);
  }
  for (uint32_t& bigram : links.bigram_rows) {
    if (bigram != Links::no_link) bigram = row_by_bigram[bigram];
  }
  return links;
}

}  // namespace tsam::isn
