#pragma once

#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"
#include "core/mcmc/model.hpp"

namespace tsam {

/// The topic model's predictive distributions: for each rating, a matrix of reviews × scores with
///   p(y_j = y) = Σ_k p(c = k | words, the other known ratings) · Binomial(y; Q_j, ψ_kj).
/// `topic_proportions` must be inferred from the words alone. No rating is an input to its own.
std::vector<Matrix> compute_model_forecast(const Model& model, const Matrix& topic_proportions,
                                           const Ratings& ratings);

/// Each review's maximum a posteriori class, argmax_k θ_dk · Π_j Binomial(y_dj; Q_j, ψ_kj), or −1
/// for a review with no rating.
std::vector<int16_t> predict_classes(const Model& model, const Matrix& topic_proportions,
                                     const Ratings& ratings);

/// The posterior mean of θ in a model that reads no words: (α + p(c = k | ratings)) / (Kα + 1).
Matrix infer_proportions_from_ratings(const Model& model, const Ratings& ratings);

}  // namespace tsam
