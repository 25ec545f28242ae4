#include "core/evaluation/metrics.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"
#include "core/base/sequence.hpp"
#include "core/evaluation/bootstrap.hpp"
#include "core/evaluation/calibration.hpp"

using namespace tsam;
using doctest::Approx;

namespace {

struct Fixture {
  Matrix distributions = Matrix::zeros(200, 5);
  GroundTruth truth{{}, 4};
};

/// The first fixture of reference.py.
Fixture make_reference_fixture() {
  Fixture fixture;
  for (int d = 0; d < 200; ++d) {
    const int y = (d * 7 + d / 9) % 5;
    const auto row = fixture.distributions[d];
    for (int k = 0; k < 5; ++k) row[k] = 1 + (d * (k + 2) + d / 5) % 7;
    row[std::clamp(y + d % 3 - 1, 0, 4)] += 3 * (d % 11);
    row[0] += 0.37f;  // keeps medians, rounded means and bins away from ties
    const float total = std::accumulate(row.begin(), row.end(), 0.f);
    for (float& probability : row) probability /= total;
    fixture.truth.scores.push_back(d % 13 > 0 ? y : -1);
  }
  return fixture;
}

std::vector<uint32_t> make_singleton_clusters(size_t review_count) {
  std::vector<uint32_t> cluster_ids(review_count);
  fill_sequence(cluster_ids);
  return cluster_ids;
}

double get_width(const ConfidenceInterval& interval) { return interval.high - interval.low; }

}  // namespace

TEST_CASE("the metrics match scikit-learn's") {
  const auto [distributions, truth] = make_reference_fixture();
  const Metrics<double> metrics = compute_metrics(derive_predictions(distributions), truth);
  CHECK(metrics.mse == Approx(1.072136));
  CHECK(metrics.mae == Approx(0.701087));
  CHECK(metrics.exact_hit_rate == Approx(0.380435));
  CHECK(metrics.within_one_rate == Approx(0.869565));
  CHECK(metrics.auc == Approx(0.857716));
}

TEST_CASE("the calibration curve matches scikit-learn's, and the quantiles NumPy's") {
  const auto [distributions, truth] = make_reference_fixture();
  const std::vector expected_frequencies{0.014706, 0.130435, 0.170455, 0.224138, 0.404255,
                                         0.574468, 0.836364, 0.860215, 0.862385, 0.839286};
  const std::vector expected_probabilities{0.062169, 0.149327, 0.243078, 0.345989, 0.439782,
                                           0.551301, 0.652445, 0.749338, 0.850594, 0.932729};
  const auto bins = compute_calibration_curve(distributions, truth);
  REQUIRE(bins.size() == 10);
  for (size_t i = 0; i < bins.size(); ++i) {
    CHECK(bins[i].observed_frequency == Approx(expected_frequencies[i]));
    CHECK(bins[i].mean_probability == Approx(expected_probabilities[i]));
  }
  const std::vector expected_quantiles{2.054667, 2.349336, 2.708248, 3.046817, 3.185376};
  const ScoreQuantiles top_score_entry =
      compute_quantiles_by_score(derive_predictions(distributions).means, truth).back();
  CHECK(top_score_entry.score == 4);
  for (size_t i = 0; i < expected_quantiles.size(); ++i)
    CHECK(top_score_entry.quantiles[i] == Approx(expected_quantiles[i]));
}

TEST_CASE("on the paper's Table 1, the constant baseline has a ±1 hit rate of 93.6%") {
  const std::vector<uint32_t> score_counts{159, 185, 374, 1458, 3199};
  GroundTruth truth{{}, 4};
  for (int16_t y = 0; y <= 4; ++y) truth.scores.insert(truth.scores.end(), score_counts[y], y);
  const Metrics<double> metrics =
      compute_metrics(make_constant_predictions(score_counts, 5375), truth);
  CHECK(metrics.within_one_rate == Approx((374 + 1458 + 3199) / 5375.0));
  CHECK(metrics.exact_hit_rate == Approx(3199 / 5375.0));
  CHECK(metrics.auc == 0.5);
}

TEST_CASE("the constant baseline makes the optimal prediction for each metric") {
  const Predictions predictions = make_constant_predictions({40, 5, 15, 15, 25}, 1);
  CHECK(predictions.means[0] == Approx(1.8));
  CHECK(predictions.medians[0] == 2);
  CHECK(predictions.exact_hit_scores[0] == 0);
  CHECK(predictions.within_one_scores[0] == 1);
}

TEST_CASE("coverage and interval_width describe the 80% prediction interval") {
  Predictions predictions = make_constant_predictions({1, 1, 1, 1, 1}, 4);
  predictions.lower_bounds = {0, 1, 2, 4};
  predictions.upper_bounds = {1, 3, 2, 4};
  const Metrics<double> metrics = compute_metrics(predictions, {{1, 4, 2, -1}, 4});
  CHECK(metrics.coverage == Approx(2 / 3.0));
  CHECK(metrics.interval_width == Approx(2));
}

TEST_CASE("the AUC is undefined when every review has the top_score_entry score") {
  CHECK(std::isnan(compute_metrics(make_constant_predictions({1, 1}, 2), {{1, 1}, 1}).auc));
}

TEST_CASE("the bootstrap interval of a hit rate matches the binomial interval") {
  GroundTruth truth{std::vector<int16_t>(900), 1};
  std::fill_n(truth.scores.begin(), 300, 1);
  const Predictions predictions = make_constant_predictions({2, 1}, 900);
  const ConfidenceInterval interval =
      bootstrap_metrics({predictions}, truth, make_singleton_clusters(900), 1)[0]
          .metrics.exact_hit_rate;
  const double expected_width = 2 * 1.96 * std::sqrt(2.0 / 9 / 900);
  CHECK(interval.value == Approx(2 / 3.0));
  CHECK(get_width(interval) / expected_width == Approx(1).epsilon(0.05));

  SUBCASE("clusters of nine duplicates triple its width") {
    std::vector<uint32_t> cluster_ids = make_singleton_clusters(900);
    for (uint32_t& cluster_id : cluster_ids) cluster_id /= 9;
    const ConfidenceInterval clustered_interval =
        bootstrap_metrics({predictions}, truth, cluster_ids, 1)[0].metrics.exact_hit_rate;
    CHECK(get_width(clustered_interval) / expected_width == Approx(3).epsilon(0.05));
  }
}

TEST_CASE("the skill score is paired, so it is exact for a method that halves every error") {
  Random random(1);
  GroundTruth truth{{}, 4};
  const Predictions constant = make_constant_predictions({1, 1, 1, 1, 1}, 50);
  Predictions improved = constant;
  for (float& mean : improved.means) {
    mean = (mean + truth.scores.emplace_back(random.sample_index(5))) / 2;
  }
  const ConfidenceInterval skill_score =
      bootstrap_metrics({constant, improved}, truth, make_singleton_clusters(50), 1)[1].skill_score;
  CHECK(skill_score.low == Approx(0.75));
  CHECK(skill_score.high == Approx(0.75));
}

TEST_CASE("predictions that do not match the ground truth throw InputError") {
  const Predictions predictions = make_constant_predictions({1, 1}, 2);
  CHECK_THROWS_WITH_AS(compute_metrics(predictions, {{0}, 1}), "means has 2 elements; expected 1",
                       InputError);
  CHECK_THROWS_AS(compute_metrics(predictions, {{0, 2}, 1}), InputError);
}

TEST_CASE("an out-of-range cluster id throws std::logic_error") {
  const Predictions predictions = make_constant_predictions({1, 1}, 2);
  CHECK_THROWS_WITH_AS(bootstrap_metrics({predictions}, {{0, 1}, 1}, {0, 2}, 1),
                       "cluster_ids contains 2; expected less than 2", std::logic_error);
}
