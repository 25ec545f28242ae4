#include "core/stats/assignment.hpp"

#include <limits>

namespace tsam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr size_t no_index = std::numeric_limits<size_t>::max();

/// Adds one row at a time along its shortest augmenting path. A sentinel column at index `size_` is
/// matched to the row being added.
class HungarianSolver {
 public:
  explicit HungarianSolver(const Matrix& scores)
      : scores_(scores),
        size_(scores.row_count),
        matched_rows_(size_ + 1, no_index),
        row_potentials_(size_),
        column_potentials_(size_ + 1) {}

  void add_row(size_t row) {
    matched_rows_[size_] = row;
    slack_.assign(size_, infinity);
    predecessors_.assign(size_, size_);
    is_visited_.assign(size_ + 1, false);
    size_t column = size_;
    while (matched_rows_[column] != no_index) column = visit_column(column);
    for (; column != size_; column = predecessors_[column])
      matched_rows_[column] = matched_rows_[predecessors_[column]];
  }

  size_t get_matched_row(size_t column) const { return matched_rows_[column]; }

 private:
  /// One step of Dijkstra's search: visits `column`, updates the dual potentials, and returns the
  /// unvisited column with the minimum slack.
  size_t visit_column(size_t column) {
    is_visited_[column] = true;
    const size_t row = matched_rows_[column];
    size_t next_column = no_index;
    for (size_t j = 0; j < size_; ++j) {
      if (is_visited_[j]) continue;
      const double reduced_cost = -scores_[row][j] - row_potentials_[row] - column_potentials_[j];
      if (reduced_cost < slack_[j]) {
        slack_[j] = reduced_cost;
        predecessors_[j] = column;
      }
      if (next_column == no_index || slack_[j] < slack_[next_column]) next_column = j;
    }
    const double min_slack = slack_[next_column];
    for (size_t j = 0; j <= size_; ++j) {
      if (is_visited_[j]) {
        row_potentials_[matched_rows_[j]] += min_slack;
        column_potentials_[j] -= min_slack;
      } else {
        slack_[j] -= min_slack;
      }
    }
    return next_column;
  }

  const Matrix& scores_;
  size_t size_;
  std::vector<size_t> matched_rows_;
  std::vector<double> row_potentials_;
  std::vector<double> column_potentials_;
  std::vector<double> slack_;
  std::vector<size_t> predecessors_;
  std::vector<bool> is_visited_;
};

}  // namespace

std::vector<uint32_t> solve_assignment(const Matrix& scores) {
  HungarianSolver solver(scores);
  for (size_t row = 0; row < scores.row_count; ++row) solver.add_row(row);
  std::vector<uint32_t> columns(scores.row_count);
  for (uint32_t column = 0; column < scores.row_count; ++column)
    columns[solver.get_matched_row(column)] = column;
  return columns;
}

}  // namespace tsam
