#include "core/models/aspects/cooccurrence.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/simd.hpp"

namespace tsam::aspects {
namespace {

constexpr float pseudo_count = 0.5f;
constexpr size_t reference_term_count = 60;

float compute_z_score(float count, float expected) {
  return (count - expected) / std::sqrt(expected + pseudo_count);
}

float compute_dot_product(std::span<const float> a, std::span<const float> b) {
  simd::Floats sums{};
  for (size_t i = 0; i < a.size(); i += simd::lane_count) {
    sums += simd::load(&a[i]) * simd::load(&b[i]);
  }
  return simd::sum_lanes(sums);
}

Matrix count_pairs(const Texts& passages, std::span<const uint32_t> terms) {
  std::vector<int32_t> positions(passages.vocabulary_size, -1);
  for (size_t i = 0; i < terms.size(); ++i) positions[terms[i]] = i;
  Matrix counts = Matrix::zeros(terms.size(), terms.size());
  std::vector<int32_t> present;
  for (size_t p = 0; p < passages.size(); ++p) {
    present.clear();
    for (const uint32_t term : passages[p]) {
      const int32_t i = positions[term];
      if (i < 0 || std::ranges::contains(present, i)) continue;
      for (const int32_t j : present) counts[j][i] = ++counts[i][j];
      present.push_back(i);
    }
  }
  return counts;
}

Matrix compute_expected_counts(const Matrix& counts) {
  std::vector<double> margins(counts.row_count);
  for (size_t i = 0; i < margins.size(); ++i) {
    margins[i] = std::accumulate(counts[i].begin(), counts[i].end(), 0.0);
  }
  const double total = std::max(1.0, std::accumulate(margins.begin(), margins.end(), 0.0));
  Matrix expected = counts;
  for (size_t i = 0; i < margins.size(); ++i) {
    for (size_t j = 0; j < margins.size(); ++j) expected[i][j] = margins[i] * margins[j] / total;
  }
  return expected;
}

Matrix compute_similarities(const Matrix& counts, const Matrix& expected) {
  const size_t term_count = counts.row_count;
  Matrix vectors = Matrix::zeros(term_count, simd::round_up(term_count));
  std::vector<float> means(term_count);
  for (size_t i = 0; i < term_count; ++i) {
    for (size_t j = 0; j < term_count; ++j) {
      if (compute_z_score(counts[i][j], expected[i][j]) <= 1) continue;
      vectors[i][j] = std::log((counts[i][j] + pseudo_count) / (expected[i][j] + pseudo_count));
      means[j] += vectors[i][j] / term_count;
    }
  }
  Matrix similarities = Matrix::zeros(term_count, term_count);
  for (size_t i = 0; i < term_count; ++i) {
    // A term with no positively associated context is similar to nothing, not to other such terms.
    if (compute_dot_product(vectors[i], vectors[i]) == 0) continue;
    for (size_t j = 0; j < term_count; ++j) vectors[i][j] -= means[j];
    const float norm = std::sqrt(compute_dot_product(vectors[i], vectors[i])) + 1e-9f;
    for (float& value : vectors[i]) value /= norm;
    for (size_t j = 0; j <= i; ++j) {
      similarities[i][j] = similarities[j][i] = compute_dot_product(vectors[i], vectors[j]);
    }
  }
  return similarities;
}

std::vector<float> compute_specificities(const Matrix& counts, const Matrix& expected) {
  std::vector<float> fractions(counts.row_count);
  if (fractions.empty()) return fractions;
  for (size_t i = 0; i < fractions.size(); ++i) {
    float excess = 0;
    float total = 1;
    for (size_t j = 0; j < fractions.size(); ++j) {
      const bool is_above_chance =
          counts[i][j] > 2 * expected[i][j] && compute_z_score(counts[i][j], expected[i][j]) > 3;
      if (is_above_chance) excess += counts[i][j] - expected[i][j];
      total += counts[i][j];
    }
    fractions[i] = excess / total;
  }
  std::vector reference(fractions.begin(),
                        fractions.begin() + std::min(reference_term_count, fractions.size()));
  std::ranges::sort(reference);
  // A file too small to show any association leaves every term at the median.
  const float median = reference[reference.size() / 2];
  for (float& fraction : fractions) fraction = median > 0 ? fraction / median : 1;
  return fractions;
}

}  // namespace

Cooccurrence::Cooccurrence(const Texts& passages, std::span<const uint32_t> terms)
    : counts(count_pairs(passages, terms)),
      expected(compute_expected_counts(counts)),
      similarities(compute_similarities(counts, expected)),
      specificities(compute_specificities(counts, expected)) {}

}  // namespace tsam::aspects
