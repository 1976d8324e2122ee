from collections.abc import Sequence
from math import sqrt
from statistics import fmean, pvariance

_STANDARD_ERRORS = 3  # A game has dozens of decisions, so two would often blame a good one.


def is_beyond_noise(gains: Sequence[float]) -> bool:
    """Whether the mean of these differences between paired playouts is surely above 0."""
    return len(gains) >= 20 and fmean(gains) > _STANDARD_ERRORS * sqrt(pvariance(gains) / len(gains))
