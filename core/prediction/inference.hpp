#pragma once

#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"

namespace tsam {

/// θ (texts × topics) from the words alone, with the model held fixed. The inference is
/// deterministic, so a text gets the same θ alone, in a batch and at every keystroke.
Matrix infer_topic_proportions(const Model& model, const Texts& texts);

/// Held-out likelihood by document completion: θ is inferred from the words at even indices, and
/// the words at odd indices are scored.
struct DocumentCompletion {
  std::vector<double> log_likelihoods;  // summed over each text
  double log_likelihood_per_word = 0;   // NaN if no text has two words
};

DocumentCompletion evaluate_document_completion(const Model& model, const Texts& texts);

}  // namespace tsam
