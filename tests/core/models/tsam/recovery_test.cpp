#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "core/mcmc/averaging.hpp"
#include "core/mcmc/run.hpp"
#include "core/models/tsam/chain.hpp"
#include "tests/core/support/planted.hpp"

using namespace tsam;
using namespace tsam::testing;

namespace {

ChainSettings make_settings(uint32_t topic_count, uint32_t seed = 1) {
  ChainSettings settings;
  settings.topic_count = topic_count;
  settings.seed = seed;
  return settings;
}

/// Checks that each planted topic is recovered, and returns the mean absolute error of ψ.
double check_recovered_topics(const PlantedCorpus& planted, const Model& model,
                              double min_overlap) {
  double error = 0;
  for (size_t k = 0; k < planted.psi.row_count; ++k) {
    const size_t fitted_topic = find_closest_topic(model, k);
    CHECK(compute_overlap(model, fitted_topic, k) > min_overlap);
    for (size_t j = 0; j < planted.psi.column_count; ++j) {
      error += std::abs(model.topic_ratings[fitted_topic][j] - planted.psi[k][j]);
    }
  }
  return error / planted.psi.values.size();
}

}  // namespace

TEST_CASE("planted topics and their ratings are recovered") {
  for (const uint32_t grid_size : {1, 4}) {
    CAPTURE(grid_size);
    const PlantedCorpus planted = generate_planted_corpus(3, 1000, 5, 20);
    ChainSettings settings = make_settings(5);
    settings.partitioning.grid_size = settings.partitioning.band_count = grid_size;
    const Model model = fit_chain(planted.texts, planted.ratings, settings, 200).model;
    CHECK(check_recovered_topics(planted, model, 0.95) < 0.025);
  }
}

TEST_CASE("planted topics are recovered from 40 reviews, even with excess topics") {
  for (uint32_t seed = 1; seed <= 5; ++seed) {
    for (const uint32_t topic_count : {3, 10}) {
      CAPTURE(seed);
      CAPTURE(topic_count);
      const PlantedCorpus planted = generate_planted_corpus(seed, 40, 3, 15);
      const Model model =
          fit_chain(planted.texts, planted.ratings, make_settings(topic_count, seed), 600).model;
      CHECK(check_recovered_topics(planted, model, 0.85) < 0.13);
    }
  }
}

TEST_CASE("label switching in a sample does not change the posterior mean") {
  const PlantedCorpus planted = generate_planted_corpus(1, 60, 3, 15);
  const Estimate original = fit_chain(planted.texts, planted.ratings, make_settings(3), 50);
  Estimate permuted = original;
  for (Matrix* matrix : {&permuted.review_topics, &permuted.model.term_topics}) {
    for (size_t row = 0; row < matrix->row_count; ++row) {
      std::ranges::rotate((*matrix)[row], (*matrix)[row].begin() + 1);
    }
  }
  for (auto* values : {&permuted.model.topic_shares, &permuted.model.class_sizes}) {
    std::ranges::rotate(*values, values->begin() + 1);
  }
  std::vector<float>& psi = permuted.model.topic_ratings.values;
  std::ranges::rotate(psi, psi.begin() + 3);

  Estimate mean = original;
  add_to_mean(mean, 1, permuted);
  CHECK(mean == original);
}

TEST_CASE("hyperparameter optimization learns sparse priors from sparse data") {
  const PlantedCorpus planted = generate_planted_corpus(2, 400, 4, 30);
  ChainSettings settings = make_settings(4);
  settings.priors = {2, 1, 1};
  settings.learn_priors = true;
  const Model model = fit_chain(planted.texts, planted.ratings, settings, 300).model;
  CHECK(model.alpha < 0.2);
  // As α tends to 0, φ absorbs the 3.75% of tokens that are off topic: 10 terms have probability
  // 0.09625 and 30 have 0.00125. The maximum-likelihood symmetric Dirichlet for that φ has β =
  // 0.34. Over corpus seeds 1 to 10, β is 0.29 to 0.32 with 400 reviews, and about 0.34 with 2,000.
  CHECK(model.beta > 0.28);
  CHECK(model.beta < 0.35);
  check_recovered_topics(planted, model, 0.95);
}

TEST_CASE("reinitializing the classes escapes a mode in which they are swapped") {
  // Two topics with six ratings each, at opposite ends of the scale. Each review starts in the
  // other topic's class.
  Texts texts{{0}, {}, 2};
  Ratings ratings{std::vector<int32_t>(6, 4), {}};
  Assignments swapped;
  for (uint32_t d = 0; d < 200; ++d) {
    texts.add_review(std::vector<uint32_t>(30, d % 2));
    ratings.scores.insert(ratings.scores.end(), 6, 4 * (d % 2));
    swapped.token_topics.insert(swapped.token_topics.end(), 30, d % 2);
    swapped.classes.push_back(1 - d % 2);
  }
  const auto fit_praise_rating = [&](uint32_t burn_in) {
    Chain chain(texts, ratings, make_settings(2), swapped, {}, 0);
    Run run;
    run.burn_in = burn_in;
    advance_run(run, chain, 100);
    return chain.get_estimate().model.topic_ratings[1][0];
  };
  CHECK(fit_praise_rating(0) < 0.1);
  CHECK(fit_praise_rating(50) > 0.9);
}
