// The sandwich estimator, with a leverage correction that is HC3 when every cluster is one row, and
// the cluster jackknife when the rows of each cluster are equal:
//
//   b = B Xᵀy             B = (XᵀX)⁻¹
//   Var b = B (Σ_g s_g s_gᵀ) B
//   s_g = Σ_{d in g} x_d e_d / (1 − h_g)     h_g = m_g x̄_gᵀ B x̄_g, for a cluster of m_g rows
#include "core/stats/sparse_regression.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace tsam {
namespace {

/// A pivot below this fraction of its original value, or a 1 − h below it, is rounding error.
constexpr double tolerance = 1e-8;
constexpr double min_support = 5;

/// Calls `visit(column, value)` for each nonzero entry of x_d.
template <class Visitor>
void visit_entries(const SparseRow& row, const Visitor& visit) {
  visit(0, 1.0);
  visit(1, row.control);
  for (const uint32_t indicator : row.indicators) visit(indicator + 2, 1.0);
}

double compute_dot_product(std::span<const double> vector, const double* other) {
  return std::transform_reduce(vector.begin(), vector.end(), other, 0.0);
}

}  // namespace

SparseRegression::SparseRegression(std::span<const SparseRow> rows, size_t indicator_count)
    : column_count_(indicator_count + 2),
      column_sizes_(column_count_),
      bread_(column_count_ * column_count_),
      meat_(bread_.size()),
      coefficients_(column_count_) {
  std::vector<double> outcome_products(column_count_);  // Xᵀy
  for (const SparseRow& row : rows) {
    visit_entries(row, [&](size_t i, double x_i) {
      column_sizes_[i].add(row.cluster_id);
      outcome_products[i] += x_i * row.outcome;
      visit_entries(row, [&](size_t j, double x_j) { bread_[i * column_count_ + j] += x_i * x_j; });
    });
  }
  invert_gram_matrix();

  double rank = 0;
  for (size_t i = 0; i < column_count_; ++i) {
    coefficients_[i] = compute_dot_product(outcome_products, &bread_[i * column_count_]);
    rank += bread_[i * column_count_ + i] > 0;
  }
  std::vector<double> residuals;
  residuals.reserve(rows.size());
  double cluster_count = 0;
  for (size_t d = 0; d < rows.size(); ++d) {
    double residual = rows[d].outcome;
    visit_entries(rows[d], [&](size_t i, double x_i) { residual -= x_i * coefficients_[i]; });
    residuals.push_back(residual);
    cluster_count += d == 0 || rows[d].cluster_id != rows[d - 1].cluster_id;
  }
  degrees_of_freedom_ = cluster_count - rank;
  if (degrees_of_freedom_ <= 0) return;
  residual_variance_ = compute_dot_product(residuals, residuals.data()) /
                       static_cast<double>(rows.size()) * cluster_count / degrees_of_freedom_;
  accumulate_meat(rows, residuals);
}

/// Gauss–Jordan elimination in place, in column order, which detects each collinear column.
void SparseRegression::invert_gram_matrix() {
  const size_t size = column_count_;
  std::vector<double> diagonal(size);
  for (size_t k = 0; k < size; ++k) diagonal[k] = bread_[k * size + k];
  for (size_t k = 0; k < size; ++k) {
    double* const pivot_row = &bread_[k * size];
    const double pivot = pivot_row[k];
    const double reciprocal = pivot > tolerance * diagonal[k] ? 1 / pivot : 0;
    pivot_row[k] = 1;
    for (size_t j = 0; j < size; ++j) pivot_row[j] *= reciprocal;
    for (size_t i = 0; i < size; ++i) {
      double* const row = &bread_[i * size];
      const double factor = row[k];
      if (i == k || factor == 0) continue;
      row[k] = 0;
      for (size_t j = 0; j < size; ++j) row[j] -= factor * pivot_row[j];
    }
  }
}

void SparseRegression::accumulate_meat(std::span<const SparseRow> rows,
                                       std::span<const double> residuals) {
  std::vector<double> sums(column_count_);    // Σ x_d
  std::vector<double> scores(column_count_);  // Σ x_d e_d
  std::vector<size_t> columns;
  size_t d = 0;
  for (const auto cluster : rows | std::views::chunk_by([](const auto& a, const auto& b) {
                              return a.cluster_id == b.cluster_id;
                            })) {
    columns = {0, 1};
    for (const SparseRow& row : cluster) {
      visit_entries(row, [&](size_t i, double x_i) {
        if (i > 1 && sums[i] == 0) columns.push_back(i);
        sums[i] += x_i;
        scores[i] += x_i * residuals[d];
      });
      ++d;
    }
    double leverage = 0;
    for (const size_t i : columns) {
      for (const size_t j : columns) leverage += sums[i] * bread_[i * column_count_ + j] * sums[j];
    }
    leverage /= sums[0];
    for (const size_t i : columns) {
      // A cluster with leverage 1 is fitted exactly whatever its error, so it gets a typical error.
      scores[i] = 1 - leverage > tolerance ? scores[i] / (1 - leverage)
                                           : sums[i] * std::sqrt(residual_variance_);
    }
    for (const size_t i : columns) {
      for (const size_t j : columns) meat_[i * column_count_ + j] += scores[i] * scores[j];
    }
    for (const size_t i : columns) sums[i] = scores[i] = 0;
  }
}

double SparseRegression::get_support(uint32_t indicator) const {
  const ClusteredCount& present = column_sizes_[get_column(indicator)];
  ClusteredCount absent = column_sizes_[0];
  absent.subtract(present);
  return std::min(present.get_effective_count(), absent.get_effective_count());
}

bool SparseRegression::is_estimable(uint32_t indicator) const {
  return degrees_of_freedom_ > 0 && bread_[get_column(indicator) * (column_count_ + 1)] > 0 &&
         get_support(indicator) >= min_support;
}

Effect SparseRegression::estimate_sum(std::span<const WeightedIndicator> terms,
                                      double added_variance) const {
  if (terms.empty()) return {NAN, NAN, NAN, NAN};
  double value = 0;
  double design_effect = 1;
  double degrees_of_freedom = degrees_of_freedom_;
  std::vector<double> influence(column_count_);  // B w
  for (const auto [indicator, weight] : terms) {
    const size_t i = get_column(indicator);
    value += weight * coefficients_[i];
    design_effect = std::max(design_effect,
                             column_sizes_[i].get_count() / column_sizes_[i].get_effective_count());
    degrees_of_freedom = std::min(degrees_of_freedom, get_support(indicator) - 1);
    for (size_t j = 0; j < column_count_; ++j)
      influence[j] += weight * bread_[i * column_count_ + j];
  }
  double robust_variance = 0;
  for (size_t i = 0; i < column_count_; ++i)
    robust_variance += influence[i] * compute_dot_product(influence, &meat_[i * column_count_]);
  // The robust variance is far too small when the few rows with an indicator have equal outcomes,
  // which is common with skewed ratings. The classical variance is its lower bound.
  double classical_variance = 0;
  for (const auto [indicator, weight] : terms)
    classical_variance += weight * influence[get_column(indicator)];
  classical_variance *= residual_variance_ * design_effect;
  return run_t_test(value,
                    std::sqrt(std::max(robust_variance, classical_variance) + added_variance),
                    degrees_of_freedom);
}

}  // namespace tsam
