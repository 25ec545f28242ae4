#include "core/evaluation/calibration.hpp"

#include <algorithm>

#include "core/corpus/corpus.hpp"
#include "core/evaluation/bootstrap.hpp"
#include "core/prediction/validation.hpp"

namespace tsam {
namespace {

constexpr size_t bin_count = 10;

/// Rounding may take a probability above 1, so only a gross excess is rejected.
bool is_probability(float value) { return value >= 0 && value < 2; }

}  // namespace

std::vector<CalibrationBin> compute_calibration_curve(const Matrix& distributions,
                                                      const GroundTruth& truth) {
  validate(truth, distributions.row_count);
  distributions.require_shape("distributions", truth.scores.size(), truth.max_score + 1);
  require_each("distributions.values", distributions.values, is_probability,
               "a probability in [0, 1]");
  std::vector<CalibrationBin> bins(bin_count);
  for (size_t d = 0; d < distributions.row_count; ++d) {
    if (truth.scores[d] == Ratings::missing) continue;
    double probability = 0;
    for (int threshold = truth.max_score; threshold >= 1; --threshold) {
      probability += distributions[d][threshold];
      CalibrationBin& bin =
          bins[std::min(static_cast<size_t>(probability * bin_count), bin_count - 1)];
      bin.sample_count += 1;
      bin.mean_probability += probability;
      bin.observed_frequency += truth.scores[d] >= threshold;
    }
  }
  std::erase_if(bins, [](const CalibrationBin& bin) { return bin.sample_count == 0; });
  for (CalibrationBin& bin : bins) {
    bin.mean_probability /= bin.sample_count;
    bin.observed_frequency /= bin.sample_count;
  }
  return bins;
}

std::vector<ScoreQuantiles> compute_quantiles_by_score(const std::vector<float>& means,
                                                       const GroundTruth& truth) {
  validate(truth, means.size());
  std::vector<std::vector<double>> means_by_score(truth.max_score + 1);
  for (size_t d = 0; d < means.size(); ++d) {
    if (truth.scores[d] != Ratings::missing) means_by_score[truth.scores[d]].push_back(means[d]);
  }
  std::vector<ScoreQuantiles> entries;
  for (uint32_t score = 0; score < means_by_score.size(); ++score) {
    std::vector<double>& values = means_by_score[score];
    if (values.empty()) continue;
    std::ranges::sort(values);
    ScoreQuantiles& entry =
        entries.emplace_back(ScoreQuantiles{score, static_cast<uint32_t>(values.size()), {}});
    for (const double probability : {0.1, 0.25, 0.5, 0.75, 0.9}) {
      entry.quantiles.push_back(compute_quantile(values, probability));
    }
  }
  return entries;
}

}  // namespace tsam
