#include "tests/core/support/enumeration.hpp"

#include <algorithm>
#include <cmath>

namespace tsam::testing {
namespace {

/// Independent Pólya urns with a symmetric prior.
class PolyaUrns {
 public:
  PolyaUrns(size_t urn_count, size_t category_count, double prior)
      : category_count_(category_count),
        weights_(urn_count * category_count, prior),
        totals_(urn_count, prior * category_count) {}

  /// Returns the predictive probability of `category` in `urn`, then adds the observation.
  double observe(size_t urn, size_t category) {
    return weights_[urn * category_count_ + category]++ / totals_[urn]++;
  }

 private:
  size_t category_count_;
  std::vector<double> weights_;
  std::vector<double> totals_;
};

bool is_rated(const Ratings& ratings, size_t review) {
  return std::ranges::any_of(ratings[review], [](int16_t score) { return score >= 0; });
}

}  // namespace

TinyCorpus make_tiny_corpus(uint32_t seed, uint32_t topic_count, size_t variable_count) {
  Random random(seed);
  TinyCorpus corpus;
  corpus.settings.topic_count = topic_count;
  corpus.settings.seed = seed;
  corpus.settings.priors = {0.1 + random.sample_uniform(), 0.05 + random.sample_uniform() / 2,
                            0.3 + random.sample_uniform()};
  corpus.texts.vocabulary_size = 3;
  corpus.ratings.max_scores = {4, static_cast<int32_t>(1 + random.sample_index(9))};
  for (size_t remaining = variable_count; remaining > 0;) {
    std::vector<uint32_t> word_ids(
        std::min<size_t>(remaining, 1 + random.sample_index(remaining > 4 ? 3 : 1)));
    for (uint32_t& word_id : word_ids) word_id = random.sample_index(3);
    corpus.texts.add_review(word_ids);
    remaining -= word_ids.size();
    for (const int32_t max_score : corpus.ratings.max_scores) {
      const bool is_missing = remaining == 0 || random.sample_index(3) == 0;
      corpus.ratings.scores.push_back(
          is_missing ? -1 : static_cast<int>(random.sample_index(max_score + 1)));
    }
    remaining -= is_rated(corpus.ratings, corpus.texts.size() - 1);
  }
  return corpus;
}

std::vector<int> flatten_assignments(const Assignments& assignments) {
  std::vector<int> state(assignments.token_topics.begin(), assignments.token_topics.end());
  std::ranges::copy_if(assignments.classes, std::back_inserter(state),
                       [](int c) { return c >= 0; });
  return state;
}

double compute_log_joint(const TinyCorpus& corpus, const std::vector<int>& assignments) {
  const auto& [texts, ratings, settings] = corpus;
  PolyaUrns topic_urns(texts.size(), settings.topic_count, settings.priors.alpha);
  PolyaUrns term_urns(settings.topic_count, texts.vocabulary_size, settings.priors.beta);
  PolyaUrns rating_urns(settings.topic_count * ratings.get_rating_count(), 2,
                        settings.priors.gamma);
  double probability = 1;
  size_t next_class = texts.word_ids.size();
  for (size_t d = 0; d < texts.size(); ++d) {
    for (size_t i = texts.offsets[d]; i < texts.offsets[d + 1]; ++i) {
      probability *= topic_urns.observe(d, assignments[i]) *
                     term_urns.observe(assignments[i], texts.word_ids[i]);
    }
    if (!is_rated(ratings, d)) continue;
    const size_t topic = assignments[next_class++];
    probability *= topic_urns.observe(d, topic);
    for (size_t j = 0; j < ratings.get_rating_count(); ++j) {
      for (int trial = 0; ratings[d][j] >= 0 && trial < ratings.max_scores[j]; ++trial) {
        probability *=
            rating_urns.observe(topic * ratings.get_rating_count() + j, trial < ratings[d][j]);
      }
    }
  }
  return std::log(probability);
}

void CoassignmentMatrix::add_state(const std::vector<int>& assignments, double weight) {
  variable_count_ = assignments.size();
  sums_.resize(variable_count_ * variable_count_);
  total_weight_ += weight;
  for (size_t a = 0; a < variable_count_; ++a) {
    for (size_t b = 0; b < variable_count_; ++b) {
      sums_[a * variable_count_ + b] += assignments[a] == assignments[b] ? weight : 0;
    }
  }
}

double CoassignmentMatrix::compute_max_difference(const CoassignmentMatrix& other) const {
  double max_difference = 0;
  for (size_t a = 0; a < variable_count_; ++a) {
    for (size_t b = 0; b < a; ++b)
      max_difference =
          std::max(max_difference, std::abs(get_probability(a, b) - other.get_probability(a, b)));
  }
  return max_difference;
}

CoassignmentMatrix enumerate_posterior(const TinyCorpus& corpus) {
  size_t variable_count = corpus.texts.word_ids.size();
  for (size_t d = 0; d < corpus.texts.size(); ++d) variable_count += is_rated(corpus.ratings, d);
  const auto topic_count = static_cast<int>(corpus.settings.topic_count);

  // Topics are exchangeable, so the first variable is fixed at topic 0.
  CoassignmentMatrix posterior;
  std::vector<int> assignments(variable_count);
  for (size_t digit = 1; digit < variable_count;) {
    posterior.add_state(assignments, std::exp(compute_log_joint(corpus, assignments)));
    for (digit = 1; digit < variable_count && ++assignments[digit] == topic_count; ++digit) {
      assignments[digit] = 0;
    }
  }
  return posterior;
}

}  // namespace tsam::testing
