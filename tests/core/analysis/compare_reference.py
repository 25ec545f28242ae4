"""Prints the expected values of compare_test.cpp. Needs statsmodels; the tests do not run it."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats

d = np.arange(60)
weights = np.stack([1 + d * 7 % 11, 1 + d * d % 13 + 3 * (d % 4), 2 + d % 5 * (d % 3)], axis=1)
theta = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32).astype(float)
data = pd.DataFrame({"group": d % 4, "length": np.log(5 + d * 3 % 17), "flag": 1.0 * (d % 3 == 0)})
data["price"] = np.where(d == 7, np.nan, 100 + d * 5 % 23)
data["score"] = np.where(d % 7 == 0, np.nan, d * d % 5)

for name, baseline_share in [("all others", theta[:, 0] + theta[:, 2]), ("topic 2", theta[:, 2])]:
    data["y"] = np.log(theta[:, 1] / baseline_share)
    fit = smf.ols("y ~ C(group) + length + flag + price", data).fit(cov_type="HC3", use_t=True)
    print("topic 1 against", name, fit.df_resid, fit.rsquared)
    for term in ["flag", "price"]:
        margin = fit.conf_int()[1][term] - fit.params[term]
        print(" ", term, fit.params[term], fit.bse[term], margin, fit.pvalues[term])

for name, values in [("share", pd.Series(theta[:, 1])), ("score", data.score)]:
    first = values[data.group == 0].dropna()
    margin = stats.sem(first) * stats.t.ppf(0.975, len(first) - 1)
    print(name, len(first), first.mean(), margin)

print("correlations", np.corrcoef(theta[:3])[0], np.corrcoef(theta[:3] - [0.5, 0.3, 0.2])[0])
