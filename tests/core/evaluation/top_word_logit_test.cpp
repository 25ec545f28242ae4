#include "core/evaluation/top_word_logit.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

using namespace tsam;

namespace {

/// The second fixture of reference.py: the counts of two words, and another rating.
Corpus make_reference_corpus() {
  Corpus corpus;
  corpus.terms.vocabulary_size = 2;
  corpus.ratings.max_scores = {4, 4};
  for (int d = 0; d < 4000; ++d) {
    std::vector<uint32_t> words(d % 3, 0);
    words.insert(words.end(), d % 7 / 2, 1);
    corpus.terms.add_review(words);
    corpus.ratings.scores.push_back(
        std::clamp((d % 3 - d % 7 / 2 + d % 5 + d * 37 % 11) / 3, 0, 4));
    corpus.ratings.scores.push_back(d % 5);
  }
  return corpus;
}

void check_distribution(std::span<const float> probabilities, const std::vector<double>& expected) {
  REQUIRE(probabilities.size() == expected.size());
  // The tolerance allows for the weak L2 penalty, which statsmodels does not have.
  for (size_t y = 0; y < expected.size(); ++y)
    CHECK(std::abs(probabilities[y] - expected[y]) < 0.002);
}

}  // namespace

TEST_CASE("the paper's logits match statsmodels'") {
  const Corpus corpus = make_reference_corpus();
  const LogitForecast from_text = forecast_top_word_logit(corpus, corpus, 0, false);
  check_distribution(from_text.ordered[8], {0.04916, 0.12714, 0.23867, 0.34970, 0.23533});
  check_distribution(from_text.binary[8], {0.69979, 0.30021});

  const LogitForecast with_others = forecast_top_word_logit(corpus, corpus, 0, true);
  check_distribution(with_others.ordered[8], {0.02403, 0.07878, 0.19241, 0.38824, 0.31654});
  check_distribution(with_others.binary[8], {0.57914, 0.42086});
}

TEST_CASE("the paper's logits use only the 50 most frequent terms") {
  Corpus corpus;
  corpus.terms.vocabulary_size = 51;
  corpus.ratings.max_scores = {1};
  std::vector<uint32_t> frequent_terms(50);
  for (uint32_t v = 0; v < 50; ++v) frequent_terms[v] = v + 1;
  for (int16_t d = 0; d < 20; ++d) {
    std::vector<uint32_t> words = frequent_terms;
    if (d % 2 == 1) words.push_back(0);
    corpus.terms.add_review(words);
    corpus.ratings.scores.push_back(d % 2);
  }
  const Matrix probabilities = forecast_top_word_logit(corpus, corpus, 0, false).ordered;
  check_distribution(probabilities[0], {0.5, 0.5});
  check_distribution(probabilities[1], {0.5, 0.5});
}
