"""The limit on a new trial's contrasts."""

from forensics.analysis.contrasts import MAX_CONTRASTS
from forensics.errors import InputError
from forensics.trial.spec import Trial


def require_contrast_limit(trial: Trial) -> None:
    """Raises InputError if the analysis of `trial` would test more than `MAX_CONTRASTS` contrasts."""
    condition_pairs, investigator_count = trial.spec.contrast_pairs(), len(trial.investigators)
    within_count = len(set(map(frozenset, condition_pairs))) * investigator_count
    between_count = len(trial.contrasts()) - len(condition_pairs)
    if within_count + between_count > MAX_CONTRASTS:
        raise InputError(
            f"{trial.file}: contrasts: {len(trial.spec.conditions)} conditions and {investigator_count} investigators "
            f"give {within_count + between_count} contrasts ({within_count} between conditions and {between_count} "
            f"between investigators), and the limit is {MAX_CONTRASTS}. List the pairs of conditions to test under "
            "`contrasts`, or use fewer conditions or investigators."
        )
