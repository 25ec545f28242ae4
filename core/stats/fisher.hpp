#pragma once

#include <cstdint>

namespace tsam {

/// `count` of `total` observations have some property.
struct Proportion {
  uint32_t count = 0;
  uint32_t total = 0;

  double compute_fraction() const { return static_cast<double>(count) / total; }
};

/// The one-sided p-value of Fisher's exact test against the alternative that `first` is larger.
double compute_fisher_p_value(Proportion first, Proportion second);

}  // namespace tsam
