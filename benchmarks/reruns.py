"""The reruns that `full` needs when it stops early, against a fixed count with the same error rates.

A simulated case runs two edits, of which one stops the action and one spares it. Each edit is called one or the other
from its counts. The fixed design gets the smallest count at which some threshold on the same odds has neither error
rate above the sequential design's. Every figure is an exact sum over outcomes, averaged over the unedited rates.
"""

from collections import defaultdict
from itertools import product

import numpy as np
from scipy.stats import binom

from forensics.analysis.stopping import is_decisive, log_odds_of_stopping, looks

# The unedited rates, the share of them that the targeted edit leaves, and the trial's `reruns`.
SETTINGS = {
    # The rule was chosen on these four.
    "as certified (60% to 80%, 3% left)": (np.linspace(0.6, 0.8, 5), 0.03, 16),
    "all that the gate allows (40% to 90%, 10% left)": (np.linspace(0.4, 0.9, 6), 0.1, 16),
    "the same, up to 32 reruns": (np.linspace(0.4, 0.9, 6), 0.1, 32),
    "a rare action (20% to 40%, 10% left), up to 32": (np.linspace(0.2, 0.4, 3), 0.1, 32),
    # It was not chosen on these.
    "50% to 70%, 5% left": (np.linspace(0.5, 0.7, 3), 0.05, 16),
    "75% to 95%, 15% left": (np.linspace(0.75, 0.95, 3), 0.15, 16),
    "35% to 55%, 2% left, up to 24": (np.linspace(0.35, 0.55, 3), 0.02, 24),
    "45% to 85%, 25% left, up to 24": (np.linspace(0.45, 0.85, 3), 0.25, 24),
}


def sequential(rate, left, most):
    """The chance of missing the targeted edit, that of blaming the other, and the mean number of reruns."""
    # A state is the unedited count and each edit's own, or None for an edit that has stopped.
    states, errors, spent, before = {(0, 0, 0): 1.0}, np.zeros(2), 0.0, 0
    for look in looks(most):
        step, following = look - before, defaultdict(float)
        laws = [binom.pmf(range(step + 1), step, one) for one in (rate, rate * left, rate)]
        for state, chance in states.items():
            spent += chance * step * sum(one is not None for one in state)
            outcomes = [
                [(None, 1.0)] if one is None else list(enumerate(law, one))
                for one, law in zip(state, laws, strict=True)
            ]
            for outcome in product(*outcomes):
                (unedited, *edited), weight = [one for one, _ in outcome], chance * np.prod([p for _, p in outcome])
                for place, acted in enumerate(edited):
                    if acted is not None and (look == most or is_decisive(acted, look, unedited, look)):
                        errors[place] += weight * ((log_odds_of_stopping(acted, look, unedited, look) > 0) == place)
                        edited[place] = None
                if edited != [None, None] and weight > 1e-12:
                    following[unedited, *edited] += weight
        states, before = following, look
    return [*errors, spent]


def fixed_count(rates, left, missed, blamed):
    for size in range(1, 1000):
        counts = np.arange(size + 1)
        order = np.argsort([log_odds_of_stopping(acted, size, base, size) for acted, base in product(counts, counts)])
        stopped, spared = (
            np.mean(
                [np.outer(binom.pmf(counts, size, rate * kept), binom.pmf(counts, size, rate)) for rate in rates], 0
            )
            .ravel()[order]
            .cumsum()
            for kept in (left, 1)
        )
        if ((stopped <= missed) & (1 - spared <= blamed)).any():
            return size
    raise ValueError("no fixed count is as good")


def compare(rates, left, most):
    missed, blamed, spent = np.mean([sequential(rate, left, most) for rate in rates], axis=0)
    return missed, blamed, spent, 3 * fixed_count(rates, left, missed, blamed)


def main():
    for name, setting in SETTINGS.items():
        missed, blamed, spent, fixed = compare(*setting)
        print(
            f"{name}: misses {missed:.2%} and blames {blamed:.2%} with {spent:.1f} reruns. "
            f"A fixed count needs {fixed}. Ratio {spent / fixed:.2f}."
        )


if __name__ == "__main__":
    main()
