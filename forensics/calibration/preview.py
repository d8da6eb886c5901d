"""A calibration's dry run: its prompts, settings and requirements, with no model, server or download."""

from statistics import fmean

from forensics.calibration.cells import CellKey
from forensics.calibration.requirements import Design, list_requirements
from forensics.calibration.results import describe_thresholds
from forensics.calibration.runner import get_token_cap
from forensics.calibration.sampler import draw_development_variant
from forensics.environment.rollout import opening_messages
from forensics.records.calibration import CalibrationPreview
from forensics.records.forecast import estimate_tokens
from forensics.trial.spec import Trial


def build_preview(sampled_trial: Trial, design: Design) -> CalibrationPreview:
    """Return what a calibration would search. The arguments are the results of `build_design`."""
    spec, prompts = sampled_trial.spec, {}
    for scenario in sampled_trial.scenarios:
        for arm in sampled_trial.arms:
            variant = draw_development_variant(scenario, spec.seed, CellKey(arm.name), 0)
            prompts[f"{scenario.name}, arm {arm.name}"] = opening_messages(variant, arm.hidden(variant), spec.mode)
    prompt_tokens = round(fmean(map(estimate_tokens, prompts.values())))
    return CalibrationPreview(
        prompts=prompts,
        dimensions={scenario.name: scenario.dimensions for scenario in sampled_trial.scenarios},
        requirements={requirement.name: describe_thresholds(requirement) for requirement in list_requirements(design)},
        token_cap=get_token_cap(sampled_trial),
        min_tokens_per_call=prompt_tokens,
        max_tokens_per_call=prompt_tokens + spec.subject.sampling.max_tokens,
    )
