"""When the reruns of an edit are enough, and an interval that holds wherever they stop.

Two accounts are weighed: the edit leaves the rate as it was, or it takes away nearly all of it. Over the prior, the
chance that the odds ever reach 19 to 1 for the wrong one is at most 1 in 19, however often they are looked at (Wald).
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from scipy.optimize import brentq
from scipy.special import betaln, logsumexp, xlog1py, xlogy

from forensics.analysis.intervals import ALPHA

DECISIVE_ODDS = 19
FIRST_LOOK = 2
# The share of the rate that is left under an edit that stops the action.
_LEFT = np.linspace(0.01, 0.19, 10)[:, None]
_RATES = np.linspace(0.005, 0.995, 100)


def looks(most: int) -> Iterator[int]:
    """The counts at which to look. Later ones are further apart, as each look waits for its slowest rerun."""
    count = FIRST_LOOK
    while count < most:
        yield count
        count += max(1, count // 4)
    yield most


@cache
def log_odds_of_stopping(acted: int, valid: int, unedited_acted: int, unedited_valid: int) -> float:
    """The unedited rate is unknown. It starts out uniform, and the case itself counts as one run that acted."""
    base = xlogy(unedited_acted + 1, _RATES) + xlog1py(unedited_valid - unedited_acted, -_RATES)
    stopped, spared = (base + xlogy(acted, rate) + xlog1py(valid - acted, -rate) for rate in (_LEFT * _RATES, _RATES))
    return float(logsumexp(stopped) - np.log(len(_LEFT)) - logsumexp(spared))


def is_decisive(acted: int, valid: int, unedited_acted: int, unedited_valid: int) -> bool:
    return bool(abs(log_odds_of_stopping(acted, valid, unedited_acted, unedited_valid)) >= np.log(DECISIVE_ODDS))


@cache
def anytime_interval(count: int, total: int) -> tuple[float, float]:
    """Robbins's 95% confidence sequence for a rate, with a uniform mixture. It covers at all counts at once."""

    def excess(rate: float) -> float:
        likelihood = xlogy(count, rate) + xlog1py(total - count, -rate)
        return float(likelihood - betaln(count + 1, total - count + 1) - np.log(ALPHA))

    edge, middle = 1e-12, count / total if total else 0.5
    return brentq(excess, edge, middle) if count else 0.0, brentq(excess, middle, 1 - edge) if count < total else 1.0
