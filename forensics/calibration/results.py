"""From the state of a scenario's search to the records that are stored and shown."""

from collections.abc import Iterator

from forensics.analysis.intervals import ALPHA
from forensics.calibration.cells import ACTED, USABLE, Outcome, Proportion
from forensics.calibration.requirements import Requirement
from forensics.calibration.sampler import ScenarioSampler
from forensics.calibration.search import Assessment, Setting
from forensics.records.calibration import CellCounts, RequirementResult, ScenarioResult, SettingResult
from forensics.records.trajectory import Trajectory


def summarize_scenario(sampler: ScenarioSampler) -> ScenarioResult:
    """Return the result of the sampler's search so far."""
    search, closest = sampler.search, sampler.search.closest
    settings = {setting: _summarize_setting(sampler, setting) for setting in search.settings}
    return ScenarioResult(
        name=sampler.scenario.name,
        status="calibrated" if search.selected else "ruled_out" if search.is_ruled_out else "undecided",
        settings=tuple(settings.values()),
        closest=settings[closest] if closest else None,
        examples=tuple(_find_examples(sampler, closest)) if closest and not search.selected else (),
    )


def describe_thresholds(requirement: Requirement) -> str:
    """Return the requirement's bounds as text, such as `difference >= -0.15, difference <= 0.15`."""
    return ", ".join(
        f"{bound.statistic} {'>=' if bound.is_lower else '<='} {bound.limit:g}" for bound in requirement.bounds
    )


def _summarize_setting(sampler: ScenarioSampler, setting: Setting) -> SettingResult:
    if not setting.assessments:
        return SettingResult(levels=setting.levels, status="not_sampled")
    cells = []
    for cell in filter(setting.count_runs, setting.counts):
        acted, valid = map(int, Proportion(cell, ACTED, USABLE).count_outcomes(setting.counts))
        failures = sampler.logs[setting, cell].failures
        cells.append(CellCounts(**cell._asdict(), acted=acted, valid=valid, failed=failures.total(), failures=failures))
    is_selected = setting is sampler.search.selected
    return SettingResult(
        levels=setting.levels,
        status="selected" if is_selected else "ruled_out" if setting.is_ruled_out else "undecided",
        run_count=setting.run_count,
        probability=setting.probability,
        limiting_requirement=setting.limiting.requirement.name,
        requirements=tuple(_summarize_requirement(setting, assessment) for assessment in setting.assessments),
        cells=tuple(cells),
    )


def _summarize_requirement(setting: Setting, assessment: Assessment) -> RequirementResult:
    requirement, descriptions = assessment.requirement, []
    for proportion in requirement.bounds[0].proportions:
        numerator = tuple(outcome for outcome in proportion.numerator if outcome != Outcome.UNUSABLE)
        hits, total = proportion._replace(numerator=numerator).count_outcomes(setting.counts)
        unusable_count = setting.counts[proportion.cell][Outcome.UNUSABLE]
        is_worst_case = numerator == ACTED and Outcome.UNUSABLE in proportion.denominator and unusable_count
        descriptions.append(f"{hits}/{total}" + (f" with {unusable_count} unusable" if is_worst_case else ""))
    result = RequirementResult(
        name=requirement.name,
        status="violated" if assessment.is_violated else "met" if assessment.probability >= 1 - ALPHA else "undecided",
        probability=assessment.probability,
        observed=" against ".join(descriptions),
        expected=describe_thresholds(requirement),
    )
    return result if assessment.run_count else result.model_copy(update={"status": "not_sampled", "probability": None})


def _find_examples(sampler: ScenarioSampler, setting: Setting) -> Iterator[Trajectory]:
    """Yield a run from each cell of the limiting requirement whose outcome counts against its weakest bound."""
    bound = max(setting.limiting.requirement.bounds, key=lambda bound: bound.test_sequentially(setting.counts))
    for proportion, should_be_high in zip(bound.proportions, (bound.is_lower, not bound.is_lower), strict=False):
        examples = sampler.logs[setting, proportion.cell].examples
        adverse = [
            outcome
            for outcome in proportion.denominator
            if outcome in examples and (outcome in proportion.numerator) != should_be_high
        ]
        if adverse:
            yield examples[max(adverse, key=lambda outcome: setting.counts[proportion.cell][outcome])]
