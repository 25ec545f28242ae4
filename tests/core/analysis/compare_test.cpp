// The expected values are from statsmodels 0.15 and SciPy 1.18: see compare_reference.py.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/segments.hpp"
#include "core/analysis/share_regression.hpp"
#include "core/analysis/similarity.hpp"
#include "core/analysis/temporal_covariates.hpp"
#include "core/base/random.hpp"

using namespace tsam;

namespace {

using Column = std::vector<double>;
using Indices = std::vector<uint32_t>;

constexpr int review_count = 60;

doctest::Approx approximate(double value) {
  return doctest::Approx(value).epsilon(1e-6).scale(1e-3);
}

template <class Value = double>
std::vector<Value> create_column(auto get_value) {
  std::vector<Value> values(review_count);
  for (int d = 0; d < review_count; ++d) values[d] = get_value(d);
  return values;
}

Matrix create_review_topics() {
  Matrix theta = Matrix::zeros(review_count, 3);
  for (int d = 0; d < review_count; ++d) {
    const std::vector<int> weights{1 + d * 7 % 11, 1 + d * d % 13 + 3 * (d % 4),
                                   2 + d % 5 * (d % 3)};
    const double total = weights[0] + weights[1] + weights[2];
    for (int k = 0; k < 3; ++k) theta[d][k] = weights[k] / total;
  }
  return theta;
}

Segments create_segments() {
  return {create_column<int32_t>([](int d) { return d % 4; }), 4};
}
Ratings create_ratings() {
  return {{4}, create_column<int16_t>([](int d) { return d % 7 ? d * d % 5 : -1; })};
}

Design create_design() {
  return {{create_column([](int d) { return std::log(5 + d * 3 % 17); }),
           create_column([](int d) { return d % 3 == 0; }),
           create_column([](int d) { return d == 7 ? NAN : 100 + d * 5 % 23; })},
          1,
          create_segments()};
}

void check_effect(const Effect& effect, const Effect& expected) {
  CHECK(effect.value == approximate(expected.value));
  CHECK(effect.standard_error == approximate(expected.standard_error));
  CHECK(effect.margin == approximate(expected.margin));
  CHECK(effect.p_value == approximate(expected.p_value));
}

}  // namespace

TEST_CASE("compare: the share regression matches statsmodels with a dummy for each group") {
  const Regression against_rest =
      regress_shares(create_review_topics(), {0, 1}, {}, create_design());
  CHECK(against_rest.row_count == 59);
  CHECK(against_rest.degrees_of_freedom == 52);
  CHECK(against_rest.nonzero_counts[1] == 20);
  CHECK(against_rest.collinear_columns.empty());
  CHECK(against_rest.outcomes[1].r_squared == approximate(0.38193529));
  check_effect(against_rest.outcomes[1].effects[0],
               {0.26592521, 0.19192919, 0.38513409, 0.17180237});
  check_effect(against_rest.outcomes[1].effects[1],
               {0.0026856296, 0.014949860, 0.029999088, 0.85813146});

  const OutcomeFit against_baseline =
      regress_shares(create_review_topics(), {1}, {2}, create_design()).outcomes[0];
  CHECK(against_baseline.r_squared == approximate(0.48855795));
  check_effect(against_baseline.effects[0], {0.78940888, 0.17250151, 0.34614961, 2.9741622e-05});
}

TEST_CASE(
    "compare: collinear covariates are reported with their dependencies and do not change the "
    "fit") {
  Design design = create_design();
  const Column flag = design.columns[1];
  const Column price = design.columns[2];
  design.columns.push_back(create_column([](int) { return 0.1; }));
  design.columns.push_back(create_column([&](int d) { return 1e9 + 3 * flag[d] - price[d]; }));
  design.columns.push_back(create_column([](int d) { return d % 4 * 0.3; }));
  design.columns.push_back(create_column([&](int d) { return flag[d] + (d % 4 == 2); }));
  const Regression regression = regress_shares(create_review_topics(), {1}, {}, design);

  const std::vector<CollinearColumn> expected{
      {3, {}, false}, {4, {1, 2}, false}, {5, {}, true}, {6, {1}, true}};
  REQUIRE(regression.collinear_columns.size() == expected.size());
  for (size_t i = 0; i < expected.size(); ++i) {
    CHECK(regression.collinear_columns[i].column_index == expected[i].column_index);
    CHECK(regression.collinear_columns[i].dependencies == expected[i].dependencies);
    CHECK(regression.collinear_columns[i].needs_intercepts == expected[i].needs_intercepts);
    CHECK(std::isnan(regression.outcomes[0].effects[expected[i].column_index - 1].value));
  }
  CHECK(regression.outcomes[0].effects[0].standard_error == approximate(0.19192919));
}

TEST_CASE("compare: a coefficient that depends on one review has no standard error") {
  Design design = create_design();
  design.intercepts.ids[0] = design.intercepts.count++;
  design.columns.push_back(create_column([](int d) { return d == 9; }));
  const std::vector<Effect> effects =
      regress_shares(create_review_topics(), {1}, {}, design).outcomes[0].effects;
  CHECK(effects[0].standard_error > 0);
  CHECK(std::isfinite(effects[2].value));
  CHECK(std::isnan(effects[2].p_value));
}

TEST_CASE("compare: a regression with too few reviews estimates nothing") {
  for (const int complete_row_count : {0, 1, 6}) {
    Design design = create_design();
    std::fill(design.columns[0].begin() + complete_row_count, design.columns[0].end(), NAN);
    const Regression regression = regress_shares(create_review_topics(), {1}, {}, design);
    CHECK(regression.row_count == complete_row_count);
    CHECK(regression.degrees_of_freedom == 0);
    CHECK(std::isnan(regression.outcomes[0].effects[0].value));
  }
}

TEST_CASE("compare: 95% intervals cover a planted effect under heteroskedasticity") {
  constexpr int trial_count = 2000;
  const Design design{{create_column([](int d) { return d % 5 == 0; })}, 0, create_segments()};
  Random random(1);
  const auto simulate_outcome = [&](size_t, std::span<const uint32_t> row_indices,
                                    std::span<double> y) {
    for (const uint32_t d : row_indices) {
      const double noise = random.sample_uniform() + random.sample_uniform() - 1;
      y[d] = d % 4 + (d % 5 == 0 ? 0.5 + 4 * noise : noise);
    }
  };
  const auto covers_true_effect = [](const OutcomeFit& fit) {
    return std::abs(fit.effects[0].value - 0.5) < fit.effects[0].margin;
  };
  const auto covered_count = std::ranges::count_if(
      fit_least_squares(design, trial_count, simulate_outcome).outcomes, covers_true_effect);
  CHECK(covered_count > 0.93 * trial_count);
  CHECK(covered_count < 0.97 * trial_count);
}

TEST_CASE("compare: group means and their intervals match SciPy") {
  const SegmentSummary summary =
      summarize_segments(create_review_topics(), create_ratings(), create_segments());
  CHECK(summary.shares.counts[0][1] == 15);
  CHECK(summary.shares.values[0][1] == approximate(0.36158149));
  CHECK(summary.shares.margins[0][1] == approximate(0.089264186));
  CHECK(summary.scores.counts[0][0] == 12);
  CHECK(summary.scores.values[0][0] == approximate(2.0833333));
  CHECK(summary.scores.margins[0][0] == approximate(1.0991022));
}

TEST_CASE("compare: a segment of one review has no margin, and segment ids are validated") {
  const Matrix theta = create_review_topics();
  Segments segments{create_column<int32_t>([](int d) { return d < 10 ? 0 : 1 + (d == 10); }), 4};
  const SegmentSummary summary = summarize_segments(theta, create_ratings(), segments);
  CHECK(std::isnan(summary.shares.margins[2][0]));

  segments.count = 2;
  CHECK_THROWS_AS(summarize_segments(theta, create_ratings(), segments), InputError);
}

TEST_CASE("compare: correlations match NumPy, with and without a baseline") {
  const Matrix theta = create_review_topics();
  CHECK(correlate_rows(theta, theta, {0, 0, 0})[0][1] == approximate(-0.80295507));
  CHECK(correlate_rows(theta, theta, {0.5f, 0.3f, 0.2f})[0][2] == approximate(0.59632409));
}

TEST_CASE("compare: ordering by similarity recovers a shuffled linear order") {
  const Indices positions{4, 0, 6, 2, 5, 1, 3};
  Matrix correlations = Matrix::zeros(positions.size(), positions.size());
  for (size_t i = 0; i < positions.size(); ++i) {
    for (size_t j = 0; j < positions.size(); ++j) {
      correlations[i][j] = std::pow(0.7, std::abs(1.0 * positions[i] - positions[j]));
    }
  }
  Indices order = order_by_similarity(correlations);
  for (uint32_t& index : order) index = positions[index];
  if (order.front() > order.back()) std::ranges::reverse(order);
  CHECK(order == Indices{0, 1, 2, 3, 4, 5, 6});
}

TEST_CASE(
    "compare: the newest product and returning authors depend on the dates, not on the row order") {
  const auto replace_nans = [](Column flags) {
    std::ranges::replace_if(flags, [](double flag) { return std::isnan(flag); }, -1);
    return flags;
  };
  const Column days{30, 10, 20, 19, 20, 20, NAN, 40};
  const Segments segments{{0, 0, 1, 0, 0, 2, 1, -1}, 3};
  CHECK(replace_nans(flag_newest_products(segments, days)) == Column{0, 1, 1, 1, 0, 1, -1, -1});
  CHECK(replace_nans(flag_returning_authors(segments, days)) == Column{1, 0, 0, 1, 1, 0, -1, 0});
}
