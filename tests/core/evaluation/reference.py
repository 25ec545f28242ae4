"""Prints the expected values in metrics_test.cpp and top_word_logit_test.cpp, computed by
scikit-learn and statsmodels from the same synthetic fixtures."""
import numpy as np
import statsmodels.api as sm
from sklearn import calibration, metrics
from statsmodels.miscmodels.ordinal_model import OrderedModel

d = np.arange(200)
y = (d * 7 + d // 9) % 5
weights = 1.0 + (d[:, None] * (np.arange(5) + 2) + d[:, None] // 5) % 7
weights[d, np.clip(y + d % 3 - 1, 0, 4)] += 3 * (d % 11)
weights[:, 0] += 0.37
probabilities = (weights / weights.sum(axis=1, keepdims=True))[d % 13 > 0]
y = y[d % 13 > 0]
means = probabilities @ np.arange(5)
medians = (probabilities.cumsum(axis=1) >= 0.5).argmax(axis=1)
print("mse", metrics.mean_squared_error(y, means))
print("mae", metrics.mean_absolute_error(y, medians))
print("exact_hit_rate", metrics.accuracy_score(y, medians))
print("within_one_rate", np.mean(abs(np.floor(means + 0.5) - y) <= 1))
print("auc", metrics.roc_auc_score(y == 4, probabilities[:, 4].astype(np.float32)))
exceedance = probabilities[:, :0:-1].cumsum(axis=1)
events = y[:, None] >= np.arange(4, 0, -1)
print("calibration", *calibration.calibration_curve(events.ravel(), exceedance.ravel(), n_bins=10))
print("quantiles at score 4", np.quantile(means[y == 4], [0.1, 0.25, 0.5, 0.75, 0.9]))

d = np.arange(4000)
x = np.column_stack([d % 3, d % 7 // 2, d % 5])
y = np.clip((x[:, 0] - x[:, 1] + x[:, 2] + d * 37 % 11) // 3, 0, 4)
for feature_count in (2, 3):
    features = x[:, :feature_count]
    ordered = OrderedModel(y, features, distr="logit").fit(method="newton", disp=False)
    binary = sm.Logit(y == 4, sm.add_constant(features)).fit(disp=False)
    print(feature_count, "features", ordered.predict(features[8:9])[0], binary.predict()[8])
