#include "core/prediction/inference.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>

#include "core/prediction/model_forecast.hpp"

using namespace tsam;
using doctest::Approx;

namespace {

/// Term 0 is most probable in topic 0, and term 2 in topic 1. Topic 0 has the lower ratings.
Model make_two_topic_model() {
  return {{3, 2, {0.6, 0.1, 0.3, 0.3, 0.1, 0.6}},
          {2, 2, {0.2, 0.1, 0.9, 0.7}},
          {0.5, 0.5},
          {1, 1},
          {2, 1},
          0.5,
          0.1};
}

/// E[θ_0 | words], by enumerating every topic assignment.
double compute_exact_proportion(const Model& model, std::span<const uint32_t> words) {
  double weighted_sum = 0;
  double total_weight = 0;
  for (uint32_t assignment = 0; assignment < 1u << words.size(); ++assignment) {
    std::array counts{model.alpha, model.alpha};
    double weight = 1;
    for (size_t i = 0; i < words.size(); ++i) {
      const uint32_t k = assignment >> i & 1;
      weight *= counts[k]++ * model.term_topics[words[i]][k];
    }
    weighted_sum += weight * counts[0] / (counts[0] + counts[1]);
    total_weight += weight;
  }
  return weighted_sum / total_weight;
}

}  // namespace

TEST_CASE("CVB0: θ is close to the enumerated posterior mean, and exact for one word or none") {
  const Model model = make_two_topic_model();
  const Texts texts{{0, 0, 1, 4, 9, 17}, {0, 0, 0, 1, 2, 2, 1, 0, 2, 0, 1, 0, 2, 2, 2, 1, 2}, 3};
  const Matrix proportions = infer_topic_proportions(model, texts);
  for (size_t d = 0; d < texts.size(); ++d) {
    CAPTURE(d);
    CHECK(std::abs(proportions[d][0] - compute_exact_proportion(model, texts[d])) <
          (d < 2 ? 1e-6 : 0.04));
    CHECK(proportions[d][0] + proportions[d][1] == Approx(1));
  }
}

TEST_CASE("document completion scores the second word given the first") {
  const Model model = make_two_topic_model();
  const double proportion = compute_exact_proportion(model, std::array{0u});
  CHECK(evaluate_document_completion(model, {{0, 2}, {0, 2}, 3}).log_likelihood_per_word ==
        Approx(std::log(proportion * 0.1 + (1 - proportion) * 0.6)));
}

TEST_CASE("model forecast: the distribution is a mixture of binomials") {
  const Matrix proportions{2, 2, {0.25, 0.75, 0.25, 0.75}};
  const Matrix forecast =
      compute_model_forecast(make_two_topic_model(), proportions, {{2, 1}, {-1, -1, -1, 0}})[0];
  CHECK(forecast[0][0] == Approx(0.25 * 0.64 + 0.75 * 0.01));
  CHECK(forecast[0][1] == Approx(0.25 * 0.32 + 0.75 * 0.18));
  // With a 0 on the other rating, the class weights 0.25 · 0.9 and 0.75 · 0.3 are equal.
  CHECK(forecast[1][2] == Approx(0.5 * 0.04 + 0.5 * 0.81));
}

TEST_CASE("model forecast: a rating's forecast is independent of that rating's score") {
  const Matrix proportions{1, 2, {0.4, 0.6}};
  const auto forecast_given = [&](int16_t score) {
    return compute_model_forecast(make_two_topic_model(), proportions, {{2, 1}, {score, 1}});
  };
  CHECK(forecast_given(0)[0] == forecast_given(2)[0]);
  CHECK(forecast_given(0)[0] == forecast_given(-1)[0]);
  CHECK(forecast_given(0)[1] != forecast_given(2)[1]);
}
