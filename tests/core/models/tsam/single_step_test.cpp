#include <doctest/doctest.h>

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "core/teaching/count_tables.hpp"
#include "tests/core/support/enumeration.hpp"

using namespace tsam;
using namespace tsam::testing;

namespace {

/// In the order of `flatten_assignments`.
std::vector<LatentVariable> list_variables(const Chain& chain) {
  const auto [token_topics, classes] = chain.get_assignments();
  std::vector<LatentVariable> variables;
  variables.reserve(token_topics.size() + classes.size());
  for (uint32_t i = 0; i < token_topics.size(); ++i) variables.push_back({false, i});
  for (uint32_t d = 0; d < classes.size(); ++d) {
    if (classes[d] != Classes::none) variables.push_back({true, d});
  }
  return variables;
}

std::vector<double> compute_exact_conditional(const TinyCorpus& corpus, std::vector<int> state,
                                              size_t i) {
  std::vector<double> probabilities(corpus.settings.topic_count);
  for (size_t k = 0; k < probabilities.size(); ++k) {
    state[i] = static_cast<int>(k);
    probabilities[k] = std::exp(compute_log_joint(corpus, state));
  }
  const double total = std::reduce(probabilities.begin(), probabilities.end());
  for (double& probability : probabilities) probability /= total;
  return probabilities;
}

}  // namespace

TEST_CASE("single step: each conditional is the normalized joint and its factors' product") {
  for (uint32_t seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    TinyCorpus corpus = make_tiny_corpus(seed, 1 + seed, 14);
    corpus.settings.partitioning.grid_size = 1 + seed % 2;
    Chain chain(corpus.texts, corpus.ratings, corpus.settings);
    const std::vector<LatentVariable> variables = list_variables(chain);
    for (uint32_t step_index = 0; step_index < 3 * variables.size(); ++step_index) {
      const size_t i = step_index % variables.size();
      const auto expected =
          compute_exact_conditional(corpus, flatten_assignments(chain.get_assignments()), i);
      const Conditional conditional = chain.compute_conditional(variables[i]);
      const double total =
          std::inner_product(conditional.review_factors.begin(), conditional.review_factors.end(),
                             conditional.likelihoods.begin(), 0.0);
      for (size_t k = 0; k < expected.size(); ++k) {
        CHECK(conditional.probabilities[k] == doctest::Approx(expected[k]));
        CHECK(conditional.review_factors[k] * conditional.likelihoods[k] / total ==
              doctest::Approx(expected[k]));
      }

      const auto [topic, uniform] = chain.sample_variable(variables[i], step_index);
      const double cumulative = std::reduce(expected.begin(), expected.begin() + topic);
      CHECK(uniform > cumulative - 1e-5);
      CHECK(uniform < cumulative + expected[topic] + 1e-5);
      CHECK(flatten_assignments(chain.get_assignments())[i] == topic);
    }
  }
}

TEST_CASE("single step: single-site Gibbs converges to the enumerated posterior") {
  for (uint32_t seed = 1; seed <= 2; ++seed) {
    CAPTURE(seed);
    const TinyCorpus corpus = make_tiny_corpus(seed, 1 + seed, 9);
    Chain chain(corpus.texts, corpus.ratings, corpus.settings);
    const std::vector<LatentVariable> variables = list_variables(chain);
    CoassignmentMatrix coassignments;
    uint32_t step_index = 0;
    for (int sweep = 0; sweep < 60'000; ++sweep) {
      for (const LatentVariable variable : variables) chain.sample_variable(variable, step_index++);
      coassignments.add_state(flatten_assignments(chain.get_assignments()));
    }
    CHECK(coassignments.compute_max_difference(enumerate_posterior(corpus)) < 0.015);
  }
}

TEST_CASE("single step: the count tables match the assignments") {
  const Texts texts{{0, 3, 5}, {2, 0, 2, 1, 2}, 3};
  ChainSettings settings;
  settings.topic_count = 2;
  settings.partitioning.grid_size = 2;
  Chain chain(texts, {{4}, {3, -1}}, settings, {{1, 0, 1, 0, 0}, {1, Classes::none}}, {}, 0);
  const CountTables tables = get_count_tables(chain);
  CHECK(tables.review_topics.values == std::vector<float>{1, 3, 2, 0});
  CHECK(tables.term_topics.values == std::vector<float>{1, 0, 1, 0, 1, 2});
  CHECK(tables.topic_totals == std::vector<int32_t>{3, 2});

  CHECK_THROWS_AS(chain.sample_variable({false, 5}, 0), std::logic_error);
  CHECK_THROWS_AS(chain.sample_variable({true, 1}, 0), std::logic_error);
}
