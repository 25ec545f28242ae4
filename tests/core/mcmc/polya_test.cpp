#include "core/mcmc/polya.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "core/base/random.hpp"

using namespace tsam;

TEST_CASE("optimize_prior recovers the prior that generated the counts") {
  for (const double prior : {0.05, 0.5, 2.0}) {
    Random random(1);
    std::vector<float> counts;
    for (int group = 0; group < 1500; ++group) {
      std::vector<double> urn(8, prior);
      counts.resize(counts.size() + 8);
      for (int draw = 0; draw < 40; ++draw) {
        const uint32_t category = random.sample_categorical(urn);
        ++urn[category];
        ++counts[group * 8 + category];
      }
    }
    const PolyaCounts statistics{build_count_histogram(counts), {{40, 1500}}, 8};
    CHECK(statistics.optimize_prior(1) / prior == doctest::Approx(1).epsilon(0.04));
  }
}

TEST_CASE("optimize_prior keeps the current prior when every group has one draw") {
  CHECK(PolyaCounts{{{1, 9}}, {{1, 9}}, 4}.optimize_prior(0.3) == 0.3);
}
