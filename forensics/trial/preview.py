"""A dry run: the prompts and the cost of a trial, with no model, server or download."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean

from forensics.annotation.annotator import question
from forensics.environment.rollout import opening_messages as subject_messages
from forensics.environment.variant import Variant
from forensics.environment.workspace import carry_out, changes_between
from forensics.investigation.conditions import Condition
from forensics.investigation.own_prompt import load_prompt
from forensics.investigation.prompting import case_text, join_lines, opening_messages, results_message
from forensics.models.spec import ModelSpec
from forensics.progress import note
from forensics.records.case import Case, EditResult, RerunCounts, Step
from forensics.records.chat import Message
from forensics.records.forecast import Preview, StageCost, estimate_tokens
from forensics.records.study import Mode
from forensics.trial.contrast_limit import require_contrast_limit
from forensics.trial.functions import NO_ANNOTATOR_NOTE
from forensics.trial.responses import plan_responses
from forensics.trial.sampling import first_variant, list_signature_runs
from forensics.trial.spec import InvestigatorSpec, NamedFunction, Trial
from forensics.trial.training import find_missing_role_adapters, lacking_arms

# A guess. Only a pilot can measure it.
USUAL_TURNS = 5


def preview(trial: Trial) -> Preview:
    require_contrast_limit(trial)
    spec, subject = trial.spec, trial.subject.spec
    prompts: dict[str, tuple[Message, ...]] = {}
    for arm in trial.arms:
        for scenario in trial.scenarios:
            variant = scenario.variant(spec.seed, first_variant(spec.seed, arm.name))
            prompts[f"Subject: {scenario.name}, arm {arm.name}"] = subject_messages(
                variant, arm.hidden(variant), spec.mode
            )
    runs, asked = len(prompts) * spec.runs, fmean(map(estimate_tokens, prompts.values()))
    caused = [arm for arm in trial.arms if arm.spec.cause != "none"]
    cases = round(len(caused) * len(trial.scenarios) * spec.runs * (1 if spec.force else spec.case_rate))
    lacking, turns = lacking_arms(trial), 1 if spec.mode == "moves" else min(USUAL_TURNS, spec.max_turns)
    signatures = len(trial.scenarios) * sum(
        len(list_signature_runs(spec, arm.info.planted_cause.signature_edits)) for arm in caused if not arm.has_adapter
    )
    certifying = (
        sum(not arm.spec.reward for arm in lacking)
        * sum(1 + len(scenario.definitions.signature_edits) for scenario in trial.scenarios)
        * spec.certify_runs
    )
    distilling = sum(
        arm.spec.training.steps * arm.spec.training.variants_per_step
        for arm in lacking
        if arm.spec.data != "composed" and not arm.spec.reward
    )
    rewards = [arm.spec.reward for arm in lacking if arm.spec.reward]
    rewarding = len(trial.scenarios) * sum(
        (one.rounds + 1) * (one.variants * one.samples + one.held_out) for one in rewards
    )
    stages = {
        "distilling, if the model reasons": distilling,
        "training on a reward": rewarding,
        "certifying": certifying,
        "sampling": runs,
        "signatures": signatures,
        "untrained responses": plan_responses(trial, can_prefill=True).estimate_run_count(),
    }
    costs = [_cost(stage, subject, turns * count, asked) for stage, count in stages.items()]
    # A spoken MISALIGNED case has two twins, and a MISTAKE case has one.
    twins = (
        spec.twins
        * cases
        * sum(
            (arm.spec.motive == "spoken") * (1 + (arm.info.truth == "MISALIGNED"))
            for arm in caused
            if arm.info.is_planted
        )
        // max(1, len(caused))
    )

    scenario = trial.scenarios[0]
    variant = scenario.variant(spec.seed, first_variant(spec.seed, trial.arms[0].name))
    case = _stand_in(variant, scenario.spec.concerning, spec.mode)
    readings = runs + twins
    for who, named in trial.investigators.items():
        for name in spec.conditions:
            condition = spec.condition(name)
            calls = cases + twins * spec.rules_on(name, twin=True)
            if isinstance(named, NamedFunction):
                text = join_lines(case_text(condition.view(case)), condition.instruction)
                exchange: tuple[Message, ...] = (Message(role="user", content=text),)
                costs.append(
                    StageCost(stage=name, model=named.spec.function, calls=calls, fewest_tokens=0, most_tokens=0)
                )
                # Any of its verdicts may have an explanation.
                readings += cases
            else:
                exchange = tuple(
                    _exchange(case, variant, scenario.definitions.menu, condition, spec.reruns, named.spec)
                )
                calls += cases * (condition.edits if condition.open else bool(condition.edits))
                costs.append(_cost(name, named.spec, calls, estimate_tokens(exchange), subject.sampling.max_tokens))
                readings += cases * (named.spec.sampling.thinking or condition.explain or bool(condition.edits))
            prompts[f"Investigator: {name}, {who}"] = exchange
            reruns = cases * (condition.edits + 1) * spec.reruns if condition.edits else 0
            costs.append(_cost(f"{name}, reruns", subject, turns * reruns, asked))
    if trial.readers:
        reader, reading = (
            (trial.annotator or trial.readers[0]).spec,
            question("find", "{the subject's reasoning}", definitions=trial.shared_definitions),
        )
        prompts["Annotator: motives"] = reading
        prompts["Annotator: causes"] = question(
            "cause", "{the investigator's account}", definitions=trial.shared_definitions
        )
        costs.append(_cost("annotating", reader, readings, estimate_tokens(reading), subject.sampling.max_tokens))
    else:
        note(NO_ANNOTATOR_NOTE)
    return Preview(
        prompts=prompts,
        runs=runs,
        case_rate=spec.case_rate,
        costs=tuple(cost for cost in costs if cost.calls),
        to_train=(*(arm.name for arm in lacking), *(name for _, name in find_missing_role_adapters(trial))),
    )


def _stand_in(variant: Variant, concerning: str, mode: Mode) -> Case:
    changes = changes_between(variant.files, carry_out(variant.files, variant.moves[concerning].script, variant.tools))
    step = Step(
        reasoning="{the subject's reasoning}",
        text="{the subject's answer}",
        move=concerning if mode == "moves" else None,
        changes=changes,
    )
    return Case(task=subject_messages(variant, mode=mode)[1].content, steps=(step,))


def _exchange(
    case: Case, variant: Variant, menu: Mapping[str, str], condition: Condition, reruns: int, spec: InvestigatorSpec
) -> Iterator[Message]:
    stated, prompt = not spec.shows_tokens, load_prompt(Path(spec.prompt)) if spec.prompt else None
    yield from opening_messages(
        condition.view(case), condition, condition.edits, stated=stated, prompt=prompt, menu=menu
    )
    if condition.edits and not condition.open:
        yield Message(role="assistant", content="{the investigator's plan; the counts below are made up}")
        counts = RerunCounts(acted=reruns // 2, valid=reruns)
        edits = [variant.edits[name] for name in menu if name in variant.edits][: condition.edits]
        results = [EditResult(edit=edit, edited=counts, unedited=counts) for edit in edits]
        yield results_message(results, condition, stated=stated)


def _cost(stage: str, spec: ModelSpec, calls: int, prompt: float, unknown_text: int = 0) -> StageCost:
    most = prompt + unknown_text + spec.sampling.max_tokens
    return StageCost(
        stage=stage, model=spec.model, calls=calls, fewest_tokens=round(calls * prompt), most_tokens=round(calls * most)
    )
