#include "core/evaluation/completion_gain.hpp"

#include <cmath>
#include <numeric>

namespace tsam {

DocumentCompletion compute_completion_gain(const Model& model, const Texts& texts,
                                           uint32_t total_token_count) {
  DocumentCompletion completion = evaluate_document_completion(model, texts);
  double total_gain = 0;
  for (size_t d = 0; d < texts.size(); ++d) {
    for (size_t i = 1; i < texts[d].size(); i += 2) {
      const auto phi = model.term_topics[texts[d][i]];
      completion.log_likelihoods[d] -=
          std::log(std::inner_product(phi.begin(), phi.end(), model.topic_shares.begin(), 0.0));
    }
    total_gain += completion.log_likelihoods[d];
  }
  completion.log_likelihood_per_word = total_gain / (total_token_count / 2.0);
  return completion;
}

}  // namespace tsam
