#include "core/stats/ordinal_regression.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "core/base/errors.hpp"
#include "core/base/random.hpp"

using namespace tsam;
using doctest::Approx;

namespace {

struct Dataset {
  Matrix features = Matrix::zeros(60, 2);
  std::vector<int16_t> scores;
};

/// Defined by integer arithmetic, so that reference implementations can reproduce the data.
Dataset make_dataset() {
  Dataset dataset;
  for (int i = 0; i < 60; ++i) {
    dataset.features[i][0] = i * 7 % 10;
    dataset.features[i][1] = i * i % 7;
    dataset.scores.push_back(std::clamp((i * 7 % 10 * 2 - i * i % 7 + i * 5 % 13) / 7, 0, 3));
  }
  return dataset;
}

template <class Values>
void check_close(const Values& values, const std::vector<double>& expected) {
  REQUIRE(values.size() == expected.size());
  for (size_t i = 0; i < values.size(); ++i) CHECK(values[i] == Approx(expected[i]).epsilon(5e-4));
}

std::vector<float> predict_at_4_2(const OrdinalModel& model) {
  return predict_ordinal(model, {1, 2, {4, 2}}).values;
}

constexpr OrdinalSettings unpenalized{.l2_penalty = 1e-8, .pseudo_count = 1e-8};

}  // namespace

TEST_CASE("ordinal: the ordered logit matches statsmodels' OrderedModel") {
  const auto [features, scores] = make_dataset();
  const OrdinalModel model = fit_ordinal(features, scores, 3, unpenalized);
  check_close(model.weights, {0.92899, -0.36071});
  check_close(predict_at_4_2(model), {0.0711, 0.57958, 0.32046, 0.02886});
}

TEST_CASE("ordinal: with max_score 1, both forms match statsmodels' Logit") {
  auto [features, scores] = make_dataset();
  for (int16_t& score : scores) score = score >= 2;
  OrdinalSettings settings = unpenalized;
  check_close(fit_ordinal(features, scores, 1, settings).weights, {1.08099, -0.27759});
  for (const bool is_adjacent : {false, true}) {
    settings.is_adjacent = is_adjacent;
    check_close(predict_at_4_2(fit_ordinal(features, scores, 1, settings)), {0.67993, 0.32007});
  }
}

TEST_CASE("ordinal: the penalized adjacent form matches SciPy's minimum of the same loss") {
  const auto [features, scores] = make_dataset();
  const OrdinalSettings settings{true, 1, 3, 1};
  const OrdinalModel distant_model = fit_ordinal(features, scores, 3, {true, 1, 100, 1});
  for (const OrdinalModel* warm_start :
       {&distant_model, static_cast<const OrdinalModel*>(nullptr)}) {
    const OrdinalModel model = fit_ordinal(features, scores, 3, settings, warm_start);
    check_close(model.weights, {0.51779, -0.20762});
    check_close(model.dispersion_weights, {0.05057});
    check_close(predict_at_4_2(model), {0.14036, 0.48355, 0.32736, 0.04872});
  }
}

TEST_CASE("ordinal: small, separable, collinear or constant data give valid distributions") {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const int max_score = trial % 10 == 0 ? 100 : 1 + random.sample_index(6);
    Matrix features = Matrix::zeros(random.sample_index(9), 4);
    std::vector<int16_t> scores;
    for (size_t d = 0; d < features.row_count; ++d) {
      scores.push_back(trial % 3 == 0 ? max_score : random.sample_index(max_score + 1));
      features[d][0] = features[d][1] = scores[d];
      features[d][2] = 7;
      features[d][3] = 1e6 * random.sample_uniform();
    }
    const bool is_adjacent = random.sample_index(2) == 1;
    const Matrix probabilities = predict_ordinal(
        fit_ordinal(features, scores, max_score, {is_adjacent, is_adjacent ? 2u : 0u, 1e-3}),
        features);
    for (size_t d = 0; d < probabilities.row_count; ++d) {
      CHECK(std::ranges::min(probabilities[d]) >= 0);
      CHECK(std::accumulate(probabilities[d].begin(), probabilities[d].end(), 0.) == Approx(1));
      if (trial % 3 == 0) CHECK(probabilities[d][max_score] >= 0.5);
    }
  }
}

TEST_CASE("ordinal: a score above max_score throws InputError") {
  const auto dataset = make_dataset();
  CHECK_THROWS_AS(fit_ordinal(dataset.features, dataset.scores, 2, {}), InputError);
}

TEST_CASE("ordinal: one Newton step approximates the fit without a fold") {
  constexpr uint8_t fold_count = 5;
  Random random(1);
  Matrix features = Matrix::zeros(1000, 2);
  std::vector<int16_t> scores;
  std::vector<uint8_t> folds;
  for (size_t d = 0; d < features.row_count; ++d) {
    for (float& value : features[d]) value = random.sample_uniform();
    scores.push_back(static_cast<int16_t>(2 * features[d][0] + 3 * random.sample_uniform()));
    folds.push_back(d * fold_count / features.row_count);
  }
  const OrdinalSettings settings{.is_adjacent = true, .dispersion_feature_count = 2};
  const auto models = fit_ordinal_folds(features, scores, 4, settings, folds, fold_count);
  features.row_count = 800;  // without the last fold
  features.values.resize(1600);
  scores.resize(800);
  const OrdinalModel expected = fit_ordinal(features, scores, 4, settings);
  const auto compute_error = [&](const OrdinalModel& model) {
    const std::vector<float> actual = predict_ordinal(model, features).values;
    const std::vector<float> exact = predict_ordinal(expected, features).values;
    return std::transform_reduce(actual.begin(), actual.end(), exact.begin(), 0., std::plus(),
                                 [](float a, float b) { return std::abs(a - b); });
  };
  CHECK(compute_error(models[fold_count - 1]) < 0.1 * compute_error(models[fold_count]));
}
