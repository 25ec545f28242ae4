#include "core/analysis/changes.hpp"

#include "core/analysis/new_themes.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(changes) {
  value_object<ShareChange>("ShareChange")
      .field("topic", &ShareChange::topic)
      .field("polarity", &ShareChange::polarity)
      .field("newCount", &ShareChange::new_count)
      .field("earlierCount", &ShareChange::earlier_count);
  wasm::register_array<ShareChange>("ShareChange[]");

  value_object<Changes>("Changes")
      .field("hasRatingChanged", &Changes::has_rating_changed)
      .field("shares", &Changes::shares);

  value_object<ThemeInput>("ThemeInput")
      .field("passages", &ThemeInput::passages)
      .field("passageTerms", &ThemeInput::passage_terms)
      .field("passageTopics", &ThemeInput::passage_topics)
      .field("knownTermFlags", &ThemeInput::known_term_flags)
      .field("clusterIds", &ThemeInput::cluster_ids)
      .field("firstNewReview", &ThemeInput::first_new_review);

  value_object<Theme>("Theme")
      .field("terms", &Theme::terms)
      .field("reviews", &Theme::reviews)
      .field("passages", &Theme::passages)
      .field("earlierCount", &Theme::earlier_count);
  wasm::register_array<Theme>("Theme[]");

  function("findChanges", &find_changes);
  function("findNewThemes", &find_new_themes);
}
