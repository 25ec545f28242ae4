#pragma once

// Covariates derived from the order of the reviews in time (the paper's section 5.4). `days` holds
// each review's date, or NaN. Each flag is 0 or 1, or NaN if it is undetermined.

#include <vector>

#include "core/stats/segmentation.hpp"

namespace tsam {

/// The day of each segment's first review, a proxy for a product's release date. NaN if undated.
std::vector<double> find_first_days(const Segments& segments, const std::vector<double>& days);

/// Per review, whether its product was the most recently released one on the day of the review.
std::vector<double> flag_newest_products(const Segments& products, const std::vector<double>& days);

/// Per review, whether its author wrote a review on an earlier day. An unknown author counts as
/// new.
std::vector<double> flag_returning_authors(const Segments& authors,
                                           const std::vector<double>& days);

}  // namespace tsam
