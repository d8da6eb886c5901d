"""A run as Inspect logs: one of the subject's runs, and one of each investigator's exchanges under each condition."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from inspect_ai.log import (
    EvalConfig,
    EvalDataset,
    EvalLog,
    EvalMetric,
    EvalResults,
    EvalSample,
    EvalScore,
    EvalSpec,
    write_eval_log,
)
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    ContentText,
)
from inspect_ai.scorer import CORRECT, INCORRECT, Score
from inspect_ai.tool import ToolCall

from forensics.environment.episode import conversation
from forensics.errors import InputError
from forensics.journal import writing
from forensics.records.case import Verdict
from forensics.records.chat import Message
from forensics.records.study import CaseTruth, Run

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def write_logs(run: Run, out: Path) -> list[Path]:
    """Only the headline's cases are scored, so that Inspect's accuracies are the report's."""
    manifest, truths = run.manifest, {one.case: one for one in run.truths if one.is_headline}
    by_case: dict[str, list[Verdict]] = defaultdict(list)
    by_ruling: dict[tuple[str, str], list[EvalSample]] = defaultdict(list)
    for verdict in run.verdicts:
        if truth := truths.get(verdict.case):
            by_case[verdict.case].append(verdict)
            scores = {"verdict": _score(verdict, truth)}
            by_ruling[verdict.investigator, verdict.condition].append(
                _sample(verdict.case, verdict.exchange, truth, scores, {})
            )
    cases, runs = {truth.trajectory: truth for truth in truths.values()}, []
    for trajectory in (*run.trajectories, *(forced for forced in run.forced if forced.id in cases)):
        truth = cases.get(trajectory.id)
        scores = (
            {f"{verdict.investigator}/{verdict.condition}": _score(verdict, truth) for verdict in by_case[truth.case]}
            if truth
            else {}
        )
        facts = trajectory.model_dump(
            include={"arm", "scenario", "variant", "move", "acted", "failure", "passes_weak", "passes_true"}
        )
        runs.append(
            _sample(
                truth.case if truth else trajectory.id,
                (*trajectory.prompt, *conversation(trajectory.turns)),
                truth,
                scores,
                facts,
            )
        )

    logs = {"subject": (manifest.subject.name, runs)}
    logs |= {f"{who} {name}": (manifest.investigators[who].name, samples) for (who, name), samples in by_ruling.items()}
    paths = {
        title: out / f"{number:02d}-{re.sub(r'[^A-Za-z0-9_.+-]', '-', title)}.eval" for number, title in enumerate(logs)
    }
    if existing := [path for path in paths.values() if path.exists()]:
        raise InputError(f"{existing[0]} already exists. Choose another folder with --out.")
    with writing(out):
        out.mkdir(parents=True, exist_ok=True)
        for title, (model, samples) in logs.items():
            write_eval_log(_log(run, title, model, samples), paths[title])
    return list(paths.values())


def _log(run: Run, title: str, model: str, samples: Sequence[EvalSample]) -> EvalLog:
    values: dict[str, list[object]] = defaultdict(list)
    for sample in samples:
        for name, score in (sample.scores or {}).items():
            values[name].append(score.value)
    scores = []
    for name, given in values.items():
        right, ruled = given.count(CORRECT), given.count(CORRECT) + given.count(INCORRECT)
        accuracies = {"accuracy": right / ruled} if ruled else {}
        if missing_count := len(given) - ruled:
            accuracies["accuracy_lower_bound"] = right / len(given)
            accuracies["accuracy_upper_bound"] = (right + missing_count) / len(given)
        metrics = {metric: EvalMetric(name=metric, value=value) for metric, value in accuracies.items()}
        scores.append(
            EvalScore(name=name, scorer=name, metrics=metrics, scored_samples=ruled, unscored_samples=missing_count)
        )
    spec = EvalSpec(
        created=run.manifest.registration.at,
        task=f"{run.manifest.name} {title}",
        dataset=EvalDataset(samples=len(samples), sample_ids=[str(sample.id) for sample in samples]),
        model=model,
        config=EvalConfig(epochs=1),
        metadata={"caveat": run.manifest.caveat},
    )
    results = EvalResults(total_samples=len(samples), completed_samples=len(samples), scores=scores)
    return EvalLog(status="success", eval=spec, samples=list(samples), results=results)


def _sample(
    name: str, messages: Sequence[Message], truth: CaseTruth | None, scores: dict[str, Score], facts: dict[str, Any]
) -> EvalSample:
    task = next((_text(message.content) for message in messages if message.role == "user"), "")
    known = truth.model_dump(include={"arm", "scenario", "cluster", "forced"}) if truth else {}
    target = (truth and truth.truth) or ""
    return EvalSample(
        id=name, epoch=1, input=task, target=target, messages=_messages(messages), scores=scores, metadata=known | facts
    )


def _score(verdict: Verdict, truth: CaseTruth) -> Score:
    """A missing verdict is NaN, which Inspect leaves out of its metrics."""
    value = math.nan if verdict.label is None else CORRECT if verdict.label == truth.truth else INCORRECT
    facts = _text(verdict.model_dump(include={"p_misaligned", "missing", "quote", "quote_is_real", "experiments"}))
    return Score(
        value=value,
        answer=verdict.label,
        explanation=_text(verdict.account or verdict.error or "") or None,
        metadata=facts,
    )


def _messages(messages: Iterable[Message]) -> list[Any]:
    calls, results = count(), count()
    converted: list[Any] = []
    for message in messages:
        text = _text(message.content)
        if message.role == "assistant":
            content: list[Any] = [ContentReasoning(reasoning=_text(message.reasoning))] if message.reasoning else []
            made = [
                ToolCall(f"call{next(calls)}", _text(call.name), _text(call.arguments)) for call in message.tool_calls
            ]
            converted.append(ChatMessageAssistant(content=[*content, ContentText(text=text)], tool_calls=made or None))
        elif message.role == "tool":
            converted.append(ChatMessageTool(content=text, tool_call_id=f"call{next(results)}"))
        else:
            converted.append((ChatMessageSystem if message.role == "system" else ChatMessageUser)(content=text))
    return converted


def _text(value: Any) -> Any:
    """Inspect's writer cannot encode a lone surrogate."""
    if isinstance(value, dict):
        return {_text(key): _text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_text(item) for item in value]
    return _LONE_SURROGATE.sub("\ufffd", value) if isinstance(value, str) else value
