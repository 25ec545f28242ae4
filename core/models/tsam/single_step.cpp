#include "core/models/tsam/single_step.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/errors.hpp"
#include "core/models/tsam/categorical_sampling.hpp"
#include "core/models/tsam/chain.hpp"

namespace tsam {
namespace {

/// Distinct from the random streams of the sweeps and of the initialization.
constexpr uint32_t step_stream = UINT32_MAX - 1;

struct TokenLocation {
  size_t block;
  size_t index;
};

/// Tokens are stored in batch order. A linear search suffices, because single steps are rare.
TokenLocation find_token(const Grid& grid, uint32_t position) {
  for (size_t block = 0;; ++block) {
    assert_invariant(block < grid.blocks.size(), "token index is {}; expected an index in word_ids",
                     position);
    const std::vector<uint32_t>& positions = grid.blocks[block].positions;
    const size_t index = std::ranges::find(positions, position) - positions.begin();
    if (index < positions.size()) return {block, index};
  }
}

template <class Count>
std::vector<float> copy_counts_excluding(const Count* row, size_t topic_count,
                                         size_t current_topic) {
  std::vector<float> counts(row, row + topic_count);
  --counts[current_topic];
  return counts;
}

/// Leaves `probabilities` unnormalized.
Conditional compute_token_conditional(const Counts& counts, const Block& block, size_t index,
                                      const Priors& priors) {
  const auto [review, term] = block.row_offsets[index];
  const size_t current_topic = block.topics[index];
  Conditional conditional;
  conditional.review_counts = copy_counts_excluding(counts.review_topics.data() + review,
                                                    counts.topic_count, current_topic);
  conditional.term_counts =
      copy_counts_excluding(counts.term_topics.data() + term, counts.topic_count, current_topic);
  conditional.topic_totals =
      copy_counts_excluding(counts.topic_totals.data(), counts.topic_count, current_topic);
  for (size_t k = 0; k < counts.topic_count; ++k) {
    const double inverse_total =
        1 / (conditional.topic_totals[k] + counts.term_topics.get_row_count() * priors.beta);
    conditional.likelihoods.push_back((conditional.term_counts[k] + priors.beta) * inverse_total);
    conditional.review_factors.push_back(conditional.review_counts[k] + priors.alpha);
    conditional.probabilities.push_back(
        compute_topic_weight<float>(conditional.review_counts[k], conditional.term_counts[k],
                                    inverse_total, priors.alpha, priors.beta));
  }
  return conditional;
}

/// Leaves `probabilities` unnormalized.
Conditional compute_class_conditional(const Counts& counts, const Classes& classes, size_t review,
                                      const Priors& priors) {
  assert_invariant(
      review < classes.review_classes.size() && classes.review_classes[review] != Classes::none,
      "review index is {}; expected the index of a rated review", review);
  const int32_t current_class = classes.review_classes[review];
  std::vector<simd::Floats> likelihoods(get_padded_width(counts.topic_count) / simd::lane_count);
  classes.class_ratings.compute_likelihoods(classes.ratings[review], current_class, likelihoods);
  Conditional conditional;
  conditional.review_counts =
      copy_counts_excluding(counts.review_topics[review], counts.topic_count, current_class);
  for (size_t k = 0; k < counts.topic_count; ++k) {
    const float likelihood = likelihoods[k / simd::lane_count][k % simd::lane_count];
    conditional.likelihoods.push_back(likelihood);
    conditional.review_factors.push_back(conditional.review_counts[k] + priors.alpha);
    conditional.probabilities.push_back(conditional.review_factors[k] * likelihood);
  }
  return conditional;
}

template <class Count>
void move_count(Count* row, size_t old_topic, size_t new_topic) {
  --row[old_topic];
  ++row[new_topic];
}

}  // namespace

Conditional Chain::compute_conditional(LatentVariable variable) const {
  Conditional conditional;
  if (variable.is_class) {
    conditional = compute_class_conditional(counts_, classes_, variable.index, settings_.priors);
  } else {
    const auto [block, index] = find_token(grid_, variable.index);
    conditional = compute_token_conditional(counts_, grid_.blocks[block], index, settings_.priors);
  }
  const double total =
      std::accumulate(conditional.probabilities.begin(), conditional.probabilities.end(), 0.0);
  for (float& probability : conditional.probabilities) probability /= total;
  return conditional;
}

Draw Chain::sample_variable(LatentVariable variable, uint32_t step_index) {
  Random random(settings_.seed, step_stream, step_index);
  // A copy of the generator yields the variate that sample_categorical consumes next.
  const double uniform = Random(random).sample_uniform();
  const uint32_t topic = random.sample_categorical(compute_conditional(variable).probabilities);
  if (variable.is_class) {
    int16_t& current_class = classes_.review_classes[variable.index];
    move_count(counts_.review_topics[variable.index], current_class, topic);
    classes_.class_ratings.move_review(classes_.ratings[variable.index], current_class, topic);
    current_class = static_cast<int16_t>(topic);
  } else {
    const auto [block, index] = find_token(grid_, variable.index);
    const auto [review, term] = grid_.blocks[block].row_offsets[index];
    uint16_t& current_topic = grid_.blocks[block].topics[index];
    move_count(counts_.review_topics.data() + review, current_topic, topic);
    move_count(counts_.term_topics.data() + term, current_topic, topic);
    move_count(counts_.topic_totals.data(), current_topic, topic);
    current_topic = topic;
  }
  return {topic, uniform};
}

}  // namespace tsam
