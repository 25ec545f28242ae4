#include "core/teaching/count_tables.hpp"
#include "core/teaching/gaussian_clusters.hpp"
#include "core/teaching/k_means.hpp"
#include "core/teaching/topic_alignment.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(teaching) {
  value_object<LatentVariable>("LatentVariable")
      .field("isClass", &LatentVariable::is_class)
      .field("index", &LatentVariable::index);

  value_object<Conditional>("Conditional")
      .field("reviewCounts", &Conditional::review_counts)
      .field("termCounts", &Conditional::term_counts)
      .field("topicTotals", &Conditional::topic_totals)
      .field("reviewFactors", &Conditional::review_factors)
      .field("likelihoods", &Conditional::likelihoods)
      .field("probabilities", &Conditional::probabilities);

  value_object<Draw>("Draw").field("topic", &Draw::topic).field("uniform", &Draw::uniform);

  value_object<CountTables>("CountTables")
      .field("reviewTopics", &CountTables::review_topics)
      .field("termTopics", &CountTables::term_topics)
      .field("topicTotals", &CountTables::topic_totals)
      .field("logJoint", &CountTables::log_joint);

  value_object<Clusters>("Clusters")
      .field("centroids", &Clusters::centroids)
      .field("memberships", &Clusters::memberships)
      .field("inertia", &Clusters::inertia);

  value_object<TopicAlignment>("TopicAlignment")
      .field("permutation", &TopicAlignment::permutation)
      .field("dominantTopics", &TopicAlignment::dominant_topics)
      .field("agreementCount", &TopicAlignment::agreement_count);

  function("computeConditional", optional_override([](const Chain& chain, LatentVariable variable) {
             return chain.compute_conditional(variable);
           }));
  function("sampleVariable",
           optional_override([](Chain& chain, LatentVariable variable, uint32_t step_index) {
             return chain.sample_variable(variable, step_index);
           }));
  function("getCountTables", &get_count_tables);
  function("generateGaussianClusters", &generate_gaussian_clusters);
  function("fitKMeans", &fit_k_means);
  function("alignToReference", &align_to_reference);
}
