#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/matrix.hpp"
#include "core/corpus/corpus.hpp"

/// The predictors of the paper's Table 3. Each is trained on the rated reviews and returns the most
/// probable score of every review. To hold a review out, set its score to Ratings::missing.
namespace tsam::isn {

/// Multinomial naive Bayes on the surface tokens, with Laplace (add-one) smoothing over the words
/// that occur in training.
std::vector<int16_t> predict_naive_bayes(const Corpus& corpus, size_t rating_index);

/// The score that maximizes Π_i f_{z_i}(v) over a review's tokens, or equivalently Σ_k θ_k · log
/// f_k(v) for the review's topic proportions θ.
std::vector<int16_t> predict_from_curves(const Matrix& curves, const Matrix& topic_proportions,
                                         uint32_t max_score);

}  // namespace tsam::isn
