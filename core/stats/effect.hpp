#pragma once

namespace tsam {

/// An estimate with its uncertainty. All but `value` are NaN if there is no standard error.
struct Effect {
  double value = 0;
  double standard_error = 0;
  double margin = 0;   // value ± margin is the 95% confidence interval
  double p_value = 0;  // two-sided, for the null hypothesis value = 0
};

/// The two-sided critical value of Student's t distribution: P(|T| > t) = `significance_level`.
double compute_critical_t(double degrees_of_freedom, double significance_level = 0.05);

Effect run_t_test(double value, double standard_error, double degrees_of_freedom);

}  // namespace tsam
