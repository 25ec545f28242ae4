#include "core/stats/assignment.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "core/base/random.hpp"
#include "core/base/sequence.hpp"

using namespace tsam;

TEST_CASE("the Hungarian algorithm matches a brute-force search over permutations") {
  Random random(1);
  for (size_t trial = 0; trial < 100; ++trial) {
    Matrix scores = Matrix::zeros(1 + trial % 6, 1 + trial % 6);
    for (float& score : scores.values) score = random.sample_index(20) - 10.f;
    const auto sum_scores = [&](const std::vector<uint32_t>& columns) {
      float sum = 0;
      for (size_t row = 0; row < columns.size(); ++row) sum += scores[row][columns[row]];
      return sum;
    };
    const std::vector<uint32_t> assignment = solve_assignment(scores);
    std::vector<uint32_t> columns(scores.row_count);
    fill_sequence(columns);
    REQUIRE(std::ranges::is_permutation(assignment, columns));
    float max_total = sum_scores(columns);
    while (std::ranges::next_permutation(columns).found)
      max_total = std::max(max_total, sum_scores(columns));
    CHECK(sum_scores(assignment) == max_total);
  }
}
