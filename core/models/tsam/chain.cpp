#include "core/models/tsam/chain.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <utility>

#include "core/base/errors.hpp"
#include "core/mcmc/averaging.hpp"
#include "core/models/tsam/point_estimate.hpp"
#include "core/models/tsam/token_step.hpp"

namespace tsam {
namespace {

// Sweep i uses random stream i, so these are allocated from the other end.
constexpr uint32_t initialization_stream = UINT32_MAX;
constexpr uint32_t reinitialization_stream = UINT32_MAX - 1;

void validate_prior(std::string_view name, double prior) {
  require(prior >= 1e-4 && prior <= 1e3, "{} is {}; expected 0.0001 to 1000", name, prior);
}

/// Returns `settings`, so that a constructor can validate before it initializes any other member.
ChainSettings validate_inputs(const Texts& texts, const Ratings& ratings,
                              const ChainSettings& settings) {
  validate(texts);
  validate(ratings, texts.size());
  require(texts.size() > 0, "review_count is 0; expected at least 1");
  require(settings.topic_count >= 1 && settings.topic_count <= ChainSettings::max_topic_count,
          "topic_count is {}; expected 1 to {}", settings.topic_count,
          ChainSettings::max_topic_count);
  validate_prior("alpha", settings.priors.alpha);
  validate_prior("beta", settings.priors.beta);
  validate_prior("gamma", settings.priors.gamma);
  return settings;
}

bool is_rated(std::span<const int16_t> scores) {
  return std::ranges::any_of(scores, [](int16_t score) { return score != Ratings::missing; });
}

Assignments sample_initial_assignments(const Texts& texts, const Ratings& ratings,
                                       const ChainSettings& settings) {
  Random random(validate_inputs(texts, ratings, settings).seed, initialization_stream);
  Assignments assignments{std::vector<uint16_t>(texts.word_ids.size()),
                          std::vector<int16_t>(texts.size(), Classes::none)};
  for (uint16_t& topic : assignments.token_topics)
    topic = random.sample_index(settings.topic_count);
  for (size_t d = 0; d < texts.size(); ++d) {
    if (is_rated(ratings[d])) assignments.classes[d] = random.sample_index(settings.topic_count);
  }
  return assignments;
}

Classes make_classes(const Ratings& ratings, size_t review_count,
                     const std::vector<int16_t>& review_classes, const ChainSettings& settings) {
  require(review_classes.size() == review_count,
          "classes has {} entries; expected review_count, {}", review_classes.size(), review_count);
  for (size_t d = 0; d < review_count; ++d) {
    const int16_t topic = review_classes[d];
    if (is_rated(ratings[d])) {
      require(topic >= 0 && std::cmp_less(topic, settings.topic_count),
              "classes[{}] is {}; expected 0 to {}", d, topic, settings.topic_count - 1);
    } else {
      require(topic == Classes::none, "classes[{}] is {}; expected {} for an unrated review", d,
              topic, Classes::none);
    }
  }
  return {ratings,
          review_classes,
          {ratings, review_classes, settings.topic_count, settings.priors.gamma}};
}

void validate_mean(const Estimate& mean, const Texts& texts, const Ratings& ratings,
                   size_t topic_count) {
  validate(mean.model);
  mean.model.term_topics.require_shape("term_topics", texts.vocabulary_size, topic_count);
  mean.review_topics.require_shape("review_topics", texts.size(), topic_count);
  require(mean.model.max_scores == ratings.max_scores,
          "the model's max_scores is {}; expected that of the ratings, {}", mean.model.max_scores,
          ratings.max_scores);
}

}  // namespace

Chain::Chain(const Texts& texts, const Ratings& ratings, const ChainSettings& settings)
    : Chain(texts, ratings, settings, sample_initial_assignments(texts, ratings, settings), {}, 0) {
}

Chain::Chain(const Texts& texts, const Ratings& ratings, const ChainSettings& settings,
             const Assignments& assignments, Estimate mean, uint32_t sample_count)
    : settings_(validate_inputs(texts, ratings, settings)),
      counts_(texts.size(), texts.vocabulary_size, settings.topic_count),
      grid_(texts, settings.partitioning, get_padded_width(settings.topic_count)),
      classes_(make_classes(ratings, texts.size(), assignments.classes, settings)),
      mean_(std::move(mean)),
      sample_count_(sample_count),
      thread_pool_(settings.thread_count, grid_.shard_count) {
  require(assignments.token_topics.size() == texts.word_ids.size(),
          "token_topics has {} entries; expected token_count, {}", assignments.token_topics.size(),
          texts.word_ids.size());
  if (sample_count > 0) validate_mean(mean_, texts, ratings, settings.topic_count);

  for (Block& block : grid_.blocks) {
    for (size_t i = 0; i < block.topics.size(); ++i) {
      const uint16_t topic = block.topics[i] = assignments.token_topics[block.positions[i]];
      require(topic < settings.topic_count, "token_topics[{}] is {}; expected 0 to {}",
              block.positions[i], topic, settings.topic_count - 1);
      ++counts_.review_topics.data()[block.row_offsets[i].review + topic];
      ++counts_.term_topics.data()[block.row_offsets[i].term + topic];
      ++counts_.topic_totals[topic];
    }
  }
  for (size_t d = 0; d < texts.size(); ++d) {
    const bool has_class = assignments.classes[d] != Classes::none;
    if (has_class) ++counts_.review_topics[d][assignments.classes[d]];
  }
  count_review_sizes();
}

void Chain::add_observed_tokens(const Texts& texts, const std::vector<uint16_t>& topics) {
  validate(texts);
  assert_invariant(texts.size() == classes_.review_classes.size() &&
                       texts.vocabulary_size == grid_.term_rows.size() &&
                       topics.size() == texts.word_ids.size(),
                   "the {} observed topics do not match the chain's texts", topics.size());
  for (size_t d = 0; d < texts.size(); ++d) {
    for (uint32_t i = texts.offsets[d]; i < texts.offsets[d + 1]; ++i) {
      const uint16_t topic = topics[i];
      assert_invariant(topic < counts_.topic_count, "topics[{}] is {}; expected less than {}", i,
                       topic, counts_.topic_count);
      ++counts_.review_topics[d][topic];
      ++counts_.term_topics[grid_.term_rows[texts.word_ids[i]]][topic];
      ++counts_.topic_totals[topic];
    }
  }
  count_review_sizes();
}

void Chain::count_review_sizes() {
  review_size_histogram_.clear();
  for (size_t d = 0; d < counts_.review_topics.get_row_count(); ++d) {
    const float* const row = counts_.review_topics[d];
    const auto size = static_cast<size_t>(std::reduce(row, row + counts_.topic_count));
    if (size > 0) ++review_size_histogram_[size];
  }
}

void Chain::run_sweep(uint32_t sweep_index) {
  // Each block updates a private copy of n_k, aligned to prevent false sharing. The changes are
  // merged after each round, as in approximate distributed LDA.
  struct alignas(64) LocalTotals
      : std::array<int32_t, get_padded_width(ChainSettings::max_topic_count)> {};
  std::vector<LocalTotals> local_totals(grid_.shard_count);
  std::vector<int32_t>& totals = counts_.topic_totals;

  for (size_t round = 0; round < grid_.get_round_count(); ++round) {
    // Only one review range per round resamples its classes. The class step therefore stays
    // sequential and exact, while it runs in parallel with the other ranges' token steps.
    const size_t class_slot = round % grid_.shard_count;
    thread_pool_.run_tasks(class_slot, [&](size_t slot) {
      Random random(settings_.seed, sweep_index, round * grid_.shard_count + slot);
      std::ranges::copy(totals, local_totals[slot].begin());
      sample_token_topics(grid_.get_block(round, slot), counts_,
                          {local_totals[slot].data(), totals.size()}, settings_.priors, random);
      if (slot != class_slot) return;
      const size_t range = grid_.get_range_index(round, slot);
      sample_classes(classes_, grid_.range_starts[range], grid_.range_starts[range + 1], counts_,
                     settings_.priors.alpha, random);
    });
    for (size_t k = 0; k < counts_.topic_count; ++k) {
      const int32_t initial_total = totals[k];
      for (const LocalTotals& local : local_totals) totals[k] += local[k] - initial_total;
    }
  }
}

// Classes separate by rating long before the words form topics, so a topic of praise can be trapped
// with the one-star class. Resampling each class from the words alone escapes that mode.
void Chain::reinitialize_classes() {
  if (counts_.term_topics.get_row_count() == 0) return;
  Random random(settings_.seed, reinitialization_stream);
  std::vector<float> weights(counts_.topic_count);
  for (size_t d = 0; d < classes_.review_classes.size(); ++d) {
    int16_t& current_class = classes_.review_classes[d];
    if (current_class == Classes::none) continue;
    float* const row = counts_.review_topics[d];
    --row[current_class];
    for (size_t k = 0; k < weights.size(); ++k) weights[k] = row[k] + settings_.priors.alpha;
    const size_t new_class = random.sample_categorical(weights);
    ++row[new_class];
    classes_.class_ratings.move_review(classes_.ratings[d], current_class, new_class);
    current_class = new_class;
  }
}

void Chain::optimize_hyperparameters() {
  if (!settings_.learn_priors) return;
  Priors& priors = settings_.priors;
  priors.alpha = summarize_review_counts().optimize_prior(priors.alpha);
  priors.beta = summarize_term_counts().optimize_prior(priors.beta);
}

void Chain::collect_sample() { add_to_mean(mean_, sample_count_++, compute_current_estimate()); }

Sampler::LogDensity Chain::compute_log_density() const {
  const double likelihood = summarize_term_counts().compute_log_probability(settings_.priors.beta) +
                            classes_.class_ratings.compute_log_likelihood();
  return {likelihood + summarize_review_counts().compute_log_probability(settings_.priors.alpha),
          likelihood};
}

PolyaCounts Chain::summarize_review_counts() const {
  return {build_count_histogram(counts_.review_topics.get_values()), review_size_histogram_,
          counts_.topic_count};
}

PolyaCounts Chain::summarize_term_counts() const {
  CountHistogram topic_size_histogram;
  for (const int32_t total : counts_.topic_totals) {
    if (total > 0) ++topic_size_histogram[total];
  }
  return {build_count_histogram(counts_.term_topics.get_values()), topic_size_histogram,
          counts_.term_topics.get_row_count()};
}

Estimate Chain::get_estimate() const {
  return sample_count_ > 0 ? mean_ : compute_current_estimate();
}

Estimate Chain::compute_current_estimate() const {
  return compute_point_estimate(counts_, grid_.term_rows, classes_, settings_.priors);
}

Assignments Chain::get_assignments() const {
  size_t token_count = 0;
  for (const Block& block : grid_.blocks) token_count += block.topics.size();
  Assignments assignments{std::vector<uint16_t>(token_count), classes_.review_classes};
  for (const Block& block : grid_.blocks) {
    for (size_t i = 0; i < block.topics.size(); ++i) {
      assignments.token_topics[block.positions[i]] = block.topics[i];
    }
  }
  return assignments;
}

}  // namespace tsam
