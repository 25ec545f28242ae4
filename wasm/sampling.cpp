#include "core/mcmc/run.hpp"
#include "core/models/tsam/chain.hpp"
#include "wasm/typed_arrays.hpp"

using namespace emscripten;
using namespace tsam;

EMSCRIPTEN_BINDINGS(sampling) {
  value_object<Priors>("Priors")
      .field("alpha", &Priors::alpha)
      .field("beta", &Priors::beta)
      .field("gamma", &Priors::gamma);

  value_object<Partitioning>("Partitioning")
      .field("gridSize", &Partitioning::grid_size)
      .field("batchSize", &Partitioning::batch_size)
      .field("tokensPerRepeat", &Partitioning::tokens_per_repeat);

  value_object<ChainSettings>("ChainSettings")
      .field("topicCount", &ChainSettings::topic_count)
      .field("seed", &ChainSettings::seed)
      .field("priors", &ChainSettings::priors)
      .field("learnPriors", &ChainSettings::learn_priors)
      .field("partitioning", &ChainSettings::partitioning)
      .field("threadCount", &ChainSettings::thread_count);

  value_object<Model>("Model")
      .field("termTopics", &Model::term_topics)
      .field("topicRatings", &Model::topic_ratings)
      .field("topicShares", &Model::topic_shares)
      .field("classSizes", &Model::class_sizes)
      .field("maxScores", &Model::max_scores)
      .field("alpha", &Model::alpha)
      .field("beta", &Model::beta);

  value_object<Estimate>("Estimate")
      .field("model", &Estimate::model)
      .field("reviewTopics", &Estimate::review_topics);

  value_object<Assignments>("Assignments")
      .field("tokenTopics", &Assignments::token_topics)
      .field("classes", &Assignments::classes);

  value_object<Run>("Run")
      .field("burnIn", &Run::burn_in)
      .field("sweepCount", &Run::sweep_count)
      .field("traceSweeps", &Run::trace_sweeps)
      .field("logJoints", &Run::log_joints)
      .field("logLikelihoods", &Run::log_likelihoods);

  class_<Sampler>("Sampler").function(
      "advanceRun", optional_override([](Sampler& sampler, Run run, uint32_t sweep_count) {
        advance_run(run, sampler, sweep_count);
        return run;
      }));

  class_<Chain, base<Sampler>>("Chain")
      .constructor<const Texts&, const Ratings&, const ChainSettings&>()
      .constructor<const Texts&, const Ratings&, const ChainSettings&, const Assignments&, Estimate,
                   uint32_t>()
      .function("addObservedTokens", &Chain::add_observed_tokens)
      .function("getEstimate", &Chain::get_estimate)
      .function("getAssignments", &Chain::get_assignments)
      .function("getSampleCount", &Chain::get_sample_count)
      .function("countBlockTokens", optional_override([](const Chain& chain) {
                  return chain.get_grid().count_block_tokens();
                }));
}
