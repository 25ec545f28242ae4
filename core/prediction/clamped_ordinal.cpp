#include "core/prediction/clamped_ordinal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "core/base/random.hpp"
#include "core/corpus/corpus.hpp"
#include "core/prediction/folds.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

constexpr std::array l2_penalties{2., 10., 50., 1000.};
/// Above this row count only the weakest penalty is tried, as it always does as well as any.
constexpr size_t max_tuning_row_count = 2000;
/// More rows would not change the estimates of a few dozen weights.
constexpr size_t max_training_row_count = 20'000;
/// With this many rows for each parameter, one Newton step gives a fold's model, and the fit may
/// stop within `approximate_tolerance`, a small fraction of the parameters' standard errors.
constexpr size_t min_rows_per_parameter = 15;
constexpr double approximate_tolerance = 0.5;
/// A fit to more than twice this many rows starts from a fit to this many.
constexpr size_t warm_start_row_count = 700;

using RowIndices = std::vector<uint32_t>;

Matrix select_rows(const Matrix& matrix, const RowIndices& rows) {
  Matrix selected = Matrix::zeros(rows.size(), matrix.column_count);
  for (size_t i = 0; i < rows.size(); ++i) std::ranges::copy(matrix[rows[i]], selected[i].begin());
  return selected;
}

template <class Value>
std::vector<Value> select_values(std::span<const Value> values, const RowIndices& rows) {
  std::vector<Value> selected;
  selected.reserve(rows.size());
  for (const uint32_t d : rows) selected.push_back(values[d]);
  return selected;
}

/// The rated rows of a regression.
struct TrainingRows {
  Matrix features;
  std::vector<int16_t> scores;
  std::vector<uint8_t> folds;
  int max_score;

  TrainingRows select_subset(const RowIndices& rows) const {
    return {select_rows(features, rows), select_values<int16_t>(scores, rows),
            select_values<uint8_t>(folds, rows), max_score};
  }

  OrdinalModel fit_model(const OrdinalSettings& settings, const OrdinalModel* warm_start) const {
    return fit_ordinal(features, scores, max_score, settings, warm_start);
  }
};

RowIndices find_rows(size_t row_count, auto predicate) {
  RowIndices rows;
  for (uint32_t d = 0; d < row_count; ++d) {
    if (predicate(d)) rows.push_back(d);
  }
  return rows;
}

/// Element f excludes fold f, and the last element uses every row.
std::vector<OrdinalModel> fit_fold_models(const TrainingRows& rows, OrdinalSettings settings,
                                          std::optional<OrdinalModel> warm_start) {
  const size_t row_count = rows.scores.size();
  const size_t parameter_count =
      rows.features.column_count + settings.dispersion_feature_count + rows.max_score;
  if (row_count >= min_rows_per_parameter * parameter_count) {
    settings.tolerance = approximate_tolerance;
    const size_t stride = row_count / warm_start_row_count;
    if (!warm_start && stride > 1) {
      const RowIndices sample = find_rows(row_count, [&](uint32_t d) { return d % stride == 0; });
      warm_start = rows.select_subset(sample).fit_model(settings, nullptr);
    }
    return fit_ordinal_folds(rows.features, rows.scores, rows.max_score, settings, rows.folds,
                             forecast_fold_count, warm_start ? &*warm_start : nullptr);
  }
  std::vector models(forecast_fold_count + 1, rows.fit_model(settings, nullptr));
  for (uint8_t fold = 0; fold < forecast_fold_count; ++fold) {
    const RowIndices others =
        find_rows(row_count, [&](uint32_t d) { return rows.folds[d] != fold; });
    models[fold] = rows.select_subset(others).fit_model(settings, &models.back());
  }
  return models;
}

/// A model with only the range of each feature set.
ClampedOrdinalModel find_feature_ranges(const Matrix& features) {
  ClampedOrdinalModel model;
  model.feature_minima.resize(features.column_count);
  if (features.row_count > 0) model.feature_minima.assign_range(features[0]);
  model.feature_maxima = model.feature_minima;
  for (size_t d = 0; d < features.row_count; ++d) {
    for (size_t i = 0; i < features.column_count; ++i) {
      model.feature_minima[i] = std::min(model.feature_minima[i], features[d][i]);
      model.feature_maxima[i] = std::max(model.feature_maxima[i], features[d][i]);
    }
  }
  return model;
}

/// Σ_d Σ_k (p(y_d ≤ k) − [y_d ≤ k])². Unlike log loss, it grows with the distance from y_d.
double compute_ranked_probability_score(const Matrix& distributions,
                                        std::span<const int16_t> scores, const RowIndices& rows) {
  double total = 0;
  for (const uint32_t d : rows) {
    double cumulative_probability = 0;
    for (int k = 0; const float probability : distributions[d]) {
      cumulative_probability += probability;
      const double error = cumulative_probability - (scores[d] <= k++);
      total += error * error;
    }
  }
  return total;
}

}  // namespace

ClampedOrdinalFit fit_clamped_ordinal(const Matrix& training_features, const Matrix& query_features,
                                      uint32_t dispersion_feature_count,
                                      std::span<const int16_t> scores, int max_score,
                                      std::span<const uint8_t> folds) {
  RowIndices rated_rows;
  std::array<RowIndices, forecast_fold_count> rows_by_fold;
  for (uint32_t d = 0; d < scores.size(); ++d) {
    if (scores[d] != Ratings::missing) rated_rows.push_back(d);
    rows_by_fold[folds[d]].push_back(d);
  }
  if (rated_rows.size() > max_training_row_count) {
    Random(0).shuffle(rated_rows);
    rated_rows.resize(max_training_row_count);
  }

  const TrainingRows rows{select_rows(training_features, rated_rows),
                          select_values(scores, rated_rows), select_values(folds, rated_rows),
                          max_score};
  ClampedOrdinalModel model = find_feature_ranges(rows.features);
  std::optional<OrdinalModel> warm_start;
  ClampedOrdinalFit best_fit;
  double best_loss = std::numeric_limits<double>::infinity();
  for (const double l2_penalty : l2_penalties) {
    const OrdinalSettings settings{.is_adjacent = true,
                                   .dispersion_feature_count = dispersion_feature_count,
                                   .l2_penalty = l2_penalty};
    const std::vector<OrdinalModel> regressions = fit_fold_models(rows, settings, warm_start);
    warm_start = model.regression = regressions.back();
    ClampedOrdinalFit fit{model, Matrix::zeros(scores.size(), max_score + 1)};
    for (uint8_t fold = 0; fold < forecast_fold_count; ++fold) {
      model.regression = regressions[fold];
      const RowIndices& held_out_rows = rows_by_fold[fold];
      const Matrix distributions =
          predict_clamped_ordinal(model, select_rows(query_features, held_out_rows));
      for (size_t i = 0; i < held_out_rows.size(); ++i) {
        std::ranges::copy(distributions[i], fit.out_of_fold[held_out_rows[i]].begin());
      }
    }
    if (rated_rows.size() > max_tuning_row_count) return fit;
    const double loss = compute_ranked_probability_score(fit.out_of_fold, scores, rated_rows);
    if (loss > best_loss) break;
    best_loss = loss;
    best_fit = std::move(fit);
  }
  return best_fit;
}

Matrix predict_clamped_ordinal(const ClampedOrdinalModel& model, Matrix features) {
  for (size_t d = 0; d < features.row_count; ++d) {
    for (size_t i = 0; i < features.column_count; ++i) {
      // Not std::clamp, which is undefined if a corrupt file has a minimum above its maximum.
      features[d][i] =
          std::min(std::max(features[d][i], model.feature_minima[i]), model.feature_maxima[i]);
    }
  }
  return predict_ordinal(model.regression, features);
}

void validate(const ClampedOrdinalModel& model, size_t feature_count, size_t score_count) {
  const OrdinalModel& regression = model.regression;
  require_finite_array("feature_minima", model.feature_minima, feature_count);
  require_finite_array("feature_maxima", model.feature_maxima, feature_count);
  require_finite_array("feature_means", regression.feature_means, feature_count);
  require_finite_array("weights", regression.weights, feature_count);
  require_finite_array("intercepts", regression.intercepts, score_count);
  require(regression.dispersion_weights.size() <= feature_count,
          "dispersion_weights has {} elements; expected at most {}",
          regression.dispersion_weights.size(), feature_count);
  require_finite("dispersion_weights", regression.dispersion_weights);
  require(regression.is_adjacent, "is_adjacent is false; expected true");
  require(std::isfinite(regression.score_mean), "score_mean is {}; expected a finite number",
          regression.score_mean);
  require(regression.score_scale > 0, "score_scale is {}; expected a positive number",
          regression.score_scale);
}

}  // namespace tsam
