#include "core/analysis/temporal_covariates.hpp"

#include <algorithm>
#include <cmath>

namespace tsam {

std::vector<double> find_first_days(const Segments& segments, const std::vector<double>& days) {
  validate(segments, days.size());
  std::vector<double> first_days(segments.count, NAN);
  for (size_t d = 0; d < days.size(); ++d) {
    const int32_t id = segments.ids[d];
    if (id != Segments::none) first_days[id] = std::fmin(first_days[id], days[d]);
  }
  return first_days;
}

std::vector<double> flag_newest_products(const Segments& products,
                                         const std::vector<double>& days) {
  const std::vector<double> release_days = find_first_days(products, days);
  std::vector<double> sorted_release_days = release_days;
  std::erase_if(sorted_release_days, [](double day) { return std::isnan(day); });
  std::ranges::sort(sorted_release_days);

  std::vector<double> flags(days.size(), NAN);
  for (size_t d = 0; d < days.size(); ++d) {
    if (products.ids[d] == Segments::none || std::isnan(days[d])) continue;
    const double latest_release =
        *std::prev(std::ranges::upper_bound(sorted_release_days, days[d]));
    flags[d] = release_days[products.ids[d]] == latest_release;
  }
  return flags;
}

std::vector<double> flag_returning_authors(const Segments& authors,
                                           const std::vector<double>& days) {
  const std::vector<double> first_days = find_first_days(authors, days);
  std::vector<double> flags(days.size(), NAN);
  for (size_t d = 0; d < days.size(); ++d) {
    if (std::isnan(days[d])) continue;
    flags[d] = authors.ids[d] != Segments::none && first_days[authors.ids[d]] < days[d];
  }
  return flags;
}

}  // namespace tsam
