#include "core/mcmc/model.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <string_view>

#include "core/base/errors.hpp"
#include "core/corpus/corpus.hpp"

namespace tsam {
namespace {

bool is_probability(float value) { return value >= 0 && value <= 1; }

void require_probabilities(std::string_view name, const Matrix& matrix) {
  const auto invalid = std::ranges::find_if_not(matrix.values, is_probability);
  if (invalid == matrix.values.end()) return;
  const size_t index = invalid - matrix.values.begin();
  throw InputError(std::format("{}[{}][{}] is {}; expected a probability in [0, 1]", name,
                               index / matrix.column_count, index % matrix.column_count, *invalid));
}

}  // namespace

void validate(const Model& model) {
  const size_t topic_count = model.get_topic_count();
  require(topic_count > 0, "topic_shares is empty; expected at least 1 topic");
  require(model.class_sizes.size() == topic_count,
          "class_sizes has {} entries; expected topic_count, {}", model.class_sizes.size(),
          topic_count);
  model.term_topics.require_shape("term_topics", model.term_topics.row_count, topic_count);
  model.topic_ratings.require_shape("topic_ratings", topic_count, model.max_scores.size());
  require_probabilities("term_topics", model.term_topics);
  require_probabilities("topic_ratings", model.topic_ratings);
  for (size_t k = 0; k < topic_count; ++k) {
    require(is_probability(model.topic_shares[k]),
            "topic_shares[{}] is {}; expected a probability in [0, 1]", k, model.topic_shares[k]);
  }
  require(model.alpha > 0 && std::isfinite(model.alpha),
          "alpha is {}; expected a positive finite number", model.alpha);
  validate(Ratings{model.max_scores, {}}, 0);
}

}  // namespace tsam
