"""Compares our corrected shares with ppi_py's. Usage: python scripts/measure/correction.py FILE, from correction.ts."""

import json
import sys
from pathlib import Path

import numpy as np
from ppi_py import ppi_mean_ci, ppi_mean_pointestimate

gaps, widths = [], []
for line in Path(sys.argv[1]).read_text().splitlines():
    case = json.loads(line)
    coded, labels, predictions = (np.array(case[name]) for name in ("isCoded", "labels", "predictions"))
    given = labels[coded].astype(float), predictions[coded], predictions[~coded]
    low, high = ppi_mean_ci(*given, alpha=0.05)
    gaps.extend(abs(ppi_mean_pointestimate(*given) - [ours["value"] for ours in case["ours"]]))
    widths.extend([ours["high"] - ours["low"] for ours in case["ours"]] / (high - low))
print(f"{len(gaps)} shares differ by {np.mean(gaps):.4f} on average and {max(gaps):.4f} at most.")
print(f"Our intervals are {np.mean(widths):.3f} times as wide.")
