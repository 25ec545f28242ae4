#include "core/analysis/segments.hpp"
#include "core/analysis/share_regression.hpp"
#include "core/analysis/similarity.hpp"
#include "core/analysis/temporal_covariates.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(segments) {
  value_object<Effect>("Effect")
      .field("value", &Effect::value)
      .field("standardError", &Effect::standard_error)
      .field("margin", &Effect::margin)
      .field("pValue", &Effect::p_value);
  wasm::register_array<Effect>("Effect[]");

  value_object<Segments>("Segments").field("ids", &Segments::ids).field("count", &Segments::count);

  value_object<SegmentMeans>("SegmentMeans")
      .field("values", &SegmentMeans::values)
      .field("margins", &SegmentMeans::margins)
      .field("counts", &SegmentMeans::counts);

  value_object<SegmentSummary>("SegmentSummary")
      .field("shares", &SegmentSummary::shares)
      .field("scores", &SegmentSummary::scores);

  function("summarizeSegments", &summarize_segments);
  function("correlateRows", &correlate_rows);
  function("orderBySimilarity", &order_by_similarity);
}

EMSCRIPTEN_BINDINGS(share_regression) {
  wasm::register_array<std::vector<double>>("Float64Array[]");
  value_object<Design>("Design")
      .field("columns", &Design::columns)
      .field("controlCount", &Design::control_count)
      .field("intercepts", &Design::intercepts);

  value_object<CollinearColumn>("CollinearColumn")
      .field("columnIndex", &CollinearColumn::column_index)
      .field("dependencies", &CollinearColumn::dependencies)
      .field("needsIntercepts", &CollinearColumn::needs_intercepts);
  wasm::register_array<CollinearColumn>("CollinearColumn[]");

  value_object<OutcomeFit>("OutcomeFit")
      .field("effects", &OutcomeFit::effects)
      .field("rSquared", &OutcomeFit::r_squared);
  wasm::register_array<OutcomeFit>("OutcomeFit[]");

  value_object<Regression>("Regression")
      .field("rowCount", &Regression::row_count)
      .field("degreesOfFreedom", &Regression::degrees_of_freedom)
      .field("nonzeroCounts", &Regression::nonzero_counts)
      .field("collinearColumns", &Regression::collinear_columns)
      .field("outcomes", &Regression::outcomes);

  function("findFirstDays", &find_first_days);
  function("flagNewestProducts", &flag_newest_products);
  function("flagReturningAuthors", &flag_returning_authors);
  function("regressShares", &regress_shares);
}
