"""Writes random coder sheets with the coefficients of scikit-learn, statsmodels and krippendorff, as JSON Lines.

Usage: python scripts/measure/agreement.py 200 | npx tsx scripts/measure/agreement.ts
"""

import json
import sys
import warnings
from collections.abc import Callable
from itertools import combinations

import krippendorff
import numpy as np
from sklearn.metrics import accuracy_score, cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

SCALES = [
    ["negative", "neutral", "positive"],
    ["1", "2", "3", "4", "5"],
    ["-2", "0.5", "3", "10"],
    ["no", "yes"],
]


def mean_of_pairs(ratings: np.ndarray, score: Callable[..., float]) -> float:
    shared = [(a[(a >= 0) & (b >= 0)], b[(a >= 0) & (b >= 0)]) for a, b in combinations(ratings.T, 2)]
    return np.nanmean([score(a, b) for a, b in shared if len(a)])


def coefficients(ratings: np.ndarray, ranks: list[int], weights: str) -> dict[str, float]:
    raters = (ratings >= 0).sum(axis=1)
    fullest = np.array([row[row >= 0] for row in ratings[raters == raters.max()]])
    gapped = np.where(ratings >= 0, ratings, np.nan).T
    return {
        "percent": mean_of_pairs(ratings, accuracy_score),
        "cohen_kappa": mean_of_pairs(ratings, cohen_kappa_score),
        "weighted_kappa": mean_of_pairs(ratings, lambda a, b: cohen_kappa_score(a, b, labels=ranks, weights=weights)),
        "fleiss_kappa": fleiss_kappa(aggregate_raters(fullest)[0]),
        "alpha_nominal": krippendorff.alpha(gapped, level_of_measurement="nominal"),
        "alpha_ordinal": krippendorff.alpha(gapped, level_of_measurement="ordinal"),
    }


def sheet(number: int) -> dict:
    random = np.random.default_rng(number)
    scale, shape = SCALES[number % len(SCALES)], (random.integers(12, 25 + number), random.integers(2, 6))
    truth = random.choice(len(scale), (shape[0], 1), p=random.dirichlet([4] * len(scale)))
    slips = random.random(shape) < random.uniform(0.1, 0.9)
    ratings = np.where(slips, random.integers(len(scale), size=shape), truth)
    ratings[random.random(shape) < [0, 0.1, 0.3][number % 3]] = -1
    weights = "quadratic" if number % 5 == 4 else "linear"
    ranks = range(len(scale)) if scale == SCALES[0] else np.unique(ratings[ratings >= 0])
    expected = coefficients(ratings, list(ranks), weights)
    rows = [",".join(scale[code] if code >= 0 else "" for code in row) for row in ratings]
    return {"rows": rows, "weights": weights, "expected": {k: None if np.isnan(v) else v for k, v in expected.items()}}


warnings.simplefilter("ignore")
for number in range(int(sys.argv[1])):
    print(json.dumps(sheet(number)))
