#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.hpp"

namespace tsam {

/// An ordinal regression for a score y on 0..Q. With η = w·(x − feature_means), its two forms are
///   cumulative:  logit p(y ≤ k) = c_k − η, the ordered logit and, when Q = 1, the binary logit;
///   adjacent:    p(y) ∝ exp(c_y + η u + δ (u² − 1)/2), where u = (y − score_mean)/score_scale.
/// The adjacent-category form fits the mean more closely, and its δ = v·(x − feature_means) makes
/// the dispersion depend on the review.
struct OrdinalModel {
  bool is_adjacent = false;
  std::vector<double> feature_means;
  std::vector<double> weights;             // w, for unstandardized features
  std::vector<double> dispersion_weights;  // v, for the leading features only
  std::vector<double> intercepts;          // c: Q of them if cumulative, Q + 1 if adjacent
  double score_mean = 0;
  double score_scale = 1;

  size_t get_max_score() const { return intercepts.size() - is_adjacent; }
  bool operator==(const OrdinalModel&) const = default;
};

struct OrdinalSettings {
  bool is_adjacent = false;
  /// The number of leading features that also predict the dispersion; 0 unless `is_adjacent`.
  uint32_t dispersion_feature_count = 0;
  /// λ in the penalty λ/2 · Σ (weight × the feature's standard deviation)².
  double l2_penalty = 1;
  /// The total weight of pseudo-observations at the feature means, divided equally among the
  /// scores. They keep every intercept finite, even for an unobserved score.
  double pseudo_count = 1;
  /// Newton's method stops at this squared decrement: twice the predicted gain of a full step.
  double tolerance = 1e-5;
};

/// Maximizes the penalized likelihood by Newton's method with step halving. `features` has one row
/// for each entry of `scores`, none of which may be missing. `warm_start`, a model of the same
/// shape, only reduces the number of iterations.
OrdinalModel fit_ordinal(const Matrix& features, std::span<const int16_t> scores, int max_score,
                         const OrdinalSettings& settings, const OrdinalModel* warm_start = nullptr);

/// Approximate cross-validation at the cost of one fit. Element `fold_count` is fitted to every
/// row. Element f is one Newton step from it towards the fit without fold f, which leaves an error
/// of second order in the influence of that fold. Use it when rows far outnumber parameters.
std::vector<OrdinalModel> fit_ordinal_folds(const Matrix& features, std::span<const int16_t> scores,
                                            int max_score, const OrdinalSettings& settings,
                                            std::span<const uint8_t> folds, uint8_t fold_count,
                                            const OrdinalModel* warm_start = nullptr);

/// p(y | x), as rows × scores.
Matrix predict_ordinal(const OrdinalModel& model, const Matrix& features);

}  // namespace tsam
