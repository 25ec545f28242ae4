// The fixed effects are absorbed by subtracting each segment's mean from X and y
// (Frisch–Waugh–Lovell), so thousands of them cost no more than one.
// With the centered X = QR (n × p, p × p):
//
//   λ = R⁻¹Qᵀy = Wᵀy        W = QR⁻ᵀ
//   h_d = 1/n_g + Σ_j Q_dj²  the leverage of row d, in segment g
//   Var λ_j = Σ_d (W_dj e_d / (1 − h_d))²
#include "core/stats/least_squares.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "core/base/errors.hpp"

namespace tsam {
namespace {

using Eigen::ArrayXd;
using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Relative tolerance: a norm below this fraction of the original norm is rounding error.
constexpr double tolerance = 1e-7;

/// The rows with a segment and no missing value.
struct CompleteCases {
  std::vector<uint32_t> row_indices;
  std::vector<int32_t> segment_ids;
  ArrayXd segment_sizes;

  explicit CompleteCases(const Design& design)
      : segment_sizes(ArrayXd::Zero(design.intercepts.count)) {
    for (uint32_t d = 0; d < design.intercepts.ids.size(); ++d) {
      const int32_t segment = design.intercepts.ids[d];
      const auto is_finite = [d](const auto& column) { return std::isfinite(column[d]); };
      if (segment == Segments::none || !std::ranges::all_of(design.columns, is_finite)) continue;
      row_indices.push_back(d);
      segment_ids.push_back(segment);
      ++segment_sizes[segment];
    }
  }

  Index size() const { return static_cast<Index>(row_indices.size()); }

  /// Centers the column, so that a large constant offset does not inflate its norm.
  VectorXd gather_centered(const std::vector<double>& column) const {
    VectorXd values(size());
    for (Index i = 0; i < size(); ++i) values[i] = column[row_indices[i]] - column[row_indices[0]];
    return values.array() - values.mean();
  }

  void absorb_intercepts(VectorXd& values) const {
    ArrayXd means = ArrayXd::Zero(segment_sizes.size());
    for (Index i = 0; i < size(); ++i) means[segment_ids[i]] += values[i];
    means /= segment_sizes;
    for (Index i = 0; i < size(); ++i) values[i] -= means[segment_ids[i]];
  }
};

/// X = QR by Gram–Schmidt without pivoting, so that collinear columns are detected in the caller's
/// order and can be expressed in terms of the preceding ones.
struct QrDecomposition {
  MatrixXd q;
  MatrixXd r_inverse;
  std::vector<uint32_t> kept_columns;
  std::vector<double> column_norms;  // of the kept columns
  std::vector<CollinearColumn> collinear_columns;

  QrDecomposition(const Design& design, const CompleteCases& cases)
      : q(cases.size(), design.columns.size()), r_inverse(MatrixXd::Zero(q.cols(), q.cols())) {
    for (uint32_t column_index = 0; column_index < design.columns.size(); ++column_index) {
      add_column(design, cases, column_index);
    }
  }

  Index get_rank() const { return static_cast<Index>(kept_columns.size()); }

  /// Subtracts the projection on Q from `values`, and returns it as coefficients of the kept
  /// columns.
  VectorXd project_out(VectorXd& values) const {
    const VectorXd projection = q.leftCols(get_rank()).transpose() * values;
    values.noalias() -= q.leftCols(get_rank()) * projection;
    return r_inverse.topLeftCorner(get_rank(), get_rank()) * projection;
  }

  void add_column(const Design& design, const CompleteCases& cases, uint32_t column_index) {
    VectorXd residual = cases.gather_centered(design.columns[column_index]);
    const double column_norm = residual.norm();
    cases.absorb_intercepts(residual);
    VectorXd coefficients = project_out(residual);
    coefficients += project_out(residual);  // reorthogonalization removes rounding error
    const double residual_norm = residual.norm();
    if (residual_norm <= tolerance * column_norm) {
      collinear_columns.push_back(find_dependencies(design, cases, column_index, coefficients));
      return;
    }
    q.col(get_rank()) = residual / residual_norm;
    r_inverse.col(get_rank()).head(get_rank()) = -coefficients / residual_norm;
    r_inverse(get_rank(), get_rank()) = 1 / residual_norm;
    kept_columns.push_back(column_index);
    column_norms.push_back(column_norm);
  }

  CollinearColumn find_dependencies(const Design& design, const CompleteCases& cases,
                                    uint32_t column_index, const VectorXd& coefficients) const {
    CollinearColumn collinear_column{column_index, {}, false};
    VectorXd residual = cases.gather_centered(design.columns[column_index]);
    const double noise_threshold = std::sqrt(tolerance) * residual.norm();
    for (Index j = 0; j < get_rank(); ++j) {
      if (std::abs(coefficients[j]) * column_norms[j] <= noise_threshold) continue;
      collinear_column.dependencies.push_back(kept_columns[j]);
      residual -= coefficients[j] * cases.gather_centered(design.columns[kept_columns[j]]);
    }
    collinear_column.needs_intercepts = residual.norm() > noise_threshold;
    return collinear_column;
  }
};

/// (W_dj / (1 − h_d))² for each kept column from `first_reported` on. A row with leverage h = 1 is
/// fitted exactly whatever its error, so a coefficient that depends on it has no standard error.
MatrixXd compute_hc3_weights(const CompleteCases& cases, const QrDecomposition& qr,
                             Index first_reported) {
  const Index rank = qr.get_rank();
  const auto q = qr.q.leftCols(rank);
  ArrayXd one_minus_leverage = 1 - cases.segment_sizes(cases.segment_ids).inverse();
  for (Index j = 0; j < rank; ++j) one_minus_leverage -= q.col(j).array().square();

  MatrixXd weights(cases.size(), rank - first_reported);
  for (Index j = first_reported; j < rank; ++j) {
    const VectorXd w = q * qr.r_inverse.row(j).head(rank).transpose();
    const double noise_threshold = tolerance * w.norm();
    for (Index i = 0; i < cases.size(); ++i) {
      const double exact_fit_weight = std::abs(w[i]) > noise_threshold ? NAN : 0;
      const double weight =
          one_minus_leverage[i] > tolerance ? w[i] / one_minus_leverage[i] : exact_fit_weight;
      weights(i, j - first_reported) = weight * weight;
    }
  }
  return weights;
}

}  // namespace

Regression fit_least_squares(const Design& design, size_t outcome_count,
                             const OutcomeReader& read_outcome) {
  const size_t row_count = design.intercepts.ids.size();
  validate(design.intercepts, row_count);

  assert_invariant(design.control_count <= design.columns.size(),
                   "design.control_count is {}; expected at most the column count, {}",
                   design.control_count, design.columns.size());
  for (size_t j = 0; j < design.columns.size(); ++j) {
    require(design.columns[j].size() == row_count,
            "design.columns[{}] has {} entries; expected {}, one per row", j,
            design.columns[j].size(), row_count);
  }

  const CompleteCases cases(design);
  Regression regression;
  regression.row_count = cases.size();
  const std::vector<Effect> nan_effects(design.columns.size() - design.control_count,
                                        {NAN, NAN, NAN, NAN});
  regression.outcomes.assign(outcome_count, {nan_effects, NAN});
  for (const std::vector<double>& column : design.columns) {
    regression.nonzero_counts.push_back(
        std::ranges::count_if(cases.row_indices, [&](uint32_t d) { return column[d] != 0; }));
  }
  if (cases.row_indices.empty()) return regression;

  const QrDecomposition qr(design, cases);
  regression.collinear_columns = qr.collinear_columns;
  regression.degrees_of_freedom = cases.size() - qr.get_rank() - (cases.segment_sizes > 0).count();
  if (regression.degrees_of_freedom <= 0) return regression;

  const Index first_reported =
      std::ranges::lower_bound(qr.kept_columns, design.control_count) - qr.kept_columns.begin();
  const MatrixXd weights = compute_hc3_weights(cases, qr, first_reported);
  VectorXd y(cases.size());
  for (size_t outcome_index = 0; outcome_index < outcome_count; ++outcome_index) {
    read_outcome(outcome_index, cases.row_indices, {y.data(), cases.row_indices.size()});
    const double total_sum_of_squares = (y.array() - y.mean()).square().sum();
    cases.absorb_intercepts(y);
    const VectorXd coefficients = qr.project_out(y);
    const VectorXd squared_residuals = y.cwiseAbs2();
    OutcomeFit& fit = regression.outcomes[outcome_index];
    fit.r_squared = 1 - squared_residuals.sum() / total_sum_of_squares;
    for (Index j = first_reported; j < qr.get_rank(); ++j) {
      const double standard_error =
          std::sqrt(weights.col(j - first_reported).dot(squared_residuals));
      fit.effects[qr.kept_columns[j] - design.control_count] =
          run_t_test(coefficients[j], standard_error, regression.degrees_of_freedom);
    }
  }
  return regression;
}

}  // namespace tsam
