#include "core/stats/effect.hpp"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace tsam {
namespace {

// WebAssembly emulates long double in software, and its results would differ from a native build's.
using DoublePrecision = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using StudentT = boost::math::students_t_distribution<double, DoublePrecision>;

/// An effective sample size can give a fraction near 0, where the quantile overflows.
constexpr double min_degrees_of_freedom = 0.5;

}  // namespace

double compute_critical_t(double degrees_of_freedom, double significance_level) {
  if (std::isnan(degrees_of_freedom) || degrees_of_freedom < min_degrees_of_freedom) return NAN;
  return quantile(complement(StudentT(degrees_of_freedom), significance_level / 2));
}

Effect run_t_test(double value, double standard_error, double degrees_of_freedom) {
  const double t = value / standard_error;
  const double margin = compute_critical_t(degrees_of_freedom) * standard_error;
  if (!std::isfinite(t) || !std::isfinite(margin)) return {value, NAN, NAN, NAN};
  return {value, standard_error, margin,
          2 * cdf(complement(StudentT(degrees_of_freedom), std::abs(t)))};
}

}  // namespace tsam
