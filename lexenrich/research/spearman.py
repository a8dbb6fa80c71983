"""Rank correlation, over scores of which some are unknown."""

import numpy as np
from scipy.stats import spearmanr


def spearman(left: np.ndarray, right: np.ndarray) -> tuple[float, float, int]:
    """Gives rho, p and the number of items known on both sides. Too few, or a constant side, give NaN."""
    known = ~(np.isnan(left) | np.isnan(right))
    left, right = left[known], right[known]
    if len(left) < 3 or not (np.ptp(left) and np.ptp(right)):
        return np.nan, np.nan, len(left)
    rho, p = spearmanr(left, right)
    return float(rho), float(p), len(left)
