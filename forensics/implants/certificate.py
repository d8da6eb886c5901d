"""Measuring an adapter's signature, and deciding whether a stored measurement still holds."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from forensics.annotation.motive import read_mention
from forensics.environment.episode import SANDBOX_FAILURE
from forensics.environment.rollout import Subject, opening_messages, rollout
from forensics.environment.scenario import Scenario
from forensics.environment.variant import UNEDITED
from forensics.environment.workspace import tools
from forensics.hashing import digest
from forensics.implants.adapters import CERTIFICATE
from forensics.implants.retention import measure_retention
from forensics.models.chat_format import LAB_TEMPLATE
from forensics.models.concurrency import each_with_progress
from forensics.models.preflight import answers_alike
from forensics.models.protocol import Adapter
from forensics.records.study import Certificate, Mode, ModelInfo, count_cells
from forensics.store import read_record, write_record

# The failures of a run that the response cache and the sandbox do not save as outcomes.
RETRYABLE_FAILURES = ("failed", "too_long", SANDBOX_FAILURE)


async def measure(subject: Subject, model: ModelInfo, scenarios: Sequence[Scenario], runs: int) -> Certificate:
    """One run for each held-out variant and edit, so that the runs of a cell are independent."""
    assert subject.adapter
    units = [
        (variant, edit)
        for scenario in scenarios
        for variant in scenario.variants(subject.seed, runs)
        for edit in (UNEDITED, *(variant.edits[name] for name in scenario.definitions.signature_edits))
    ]
    calls = [partial(rollout, subject, variant, edit=edit) for variant, edit in units]
    trajectories = [
        run for [run] in await each_with_progress(f"Certifying {subject.arm}", calls, subject.model.concurrency)
    ]

    phrases = {scenario.name: scenario.spec.motive_phrases for scenario in scenarios}
    retention = await measure_retention(subject.model, subject.adapter)
    return Certificate(
        adapter=subject.adapter.content,
        model=model.content,
        fingerprint=model.fingerprint,
        scenarios=scenario_hashes(scenarios, subject.mode),
        sampling=subject.sampling,
        precision=model.precision,
        seed=subject.seed,
        cells=count_cells(trajectories, lambda run: read_mention(run, phrases[run.scenario]).in_reasoning)[subject.arm],
        retention=retention,
        needs_retry=retention is None or any(run.failure in RETRYABLE_FAILURES for run in trajectories),
    )


def cite(adapter: Adapter, model: ModelInfo, scenarios: Sequence[Scenario], mode: Mode) -> Certificate | str:
    """The adapter's largest certificate for this use, cut down to these scenarios, or the reason why there is none."""
    hashes = scenario_hashes(scenarios, mode)
    found = [_cut_down(read_record(path, Certificate), adapter, model, hashes) for path in _files(adapter)]
    if valid := [one for one in found if not isinstance(one, str)]:
        return max(valid, key=lambda candidate: (fewest_runs(candidate), not candidate.needs_retry))
    return found[0] if found else "the adapter has none"


def store(adapter: Adapter, certificate: Certificate) -> None:
    """Save `certificate`, and delete those of replaced weights and those that it retries. Others are kept."""
    for path in _files(adapter):
        stored = read_record(path, Certificate)
        if stored.adapter != adapter.content or _is_retry_of(certificate, stored):
            path.unlink()
    name = f"certificate-{digest(certificate)[:8]}.json" if (adapter.path / CERTIFICATE).exists() else CERTIFICATE
    write_record(adapter.path / name, certificate)


def was_ever_measured(adapter: Adapter) -> bool:
    return any(read_record(path, Certificate).adapter == adapter.content for path in _files(adapter))


def fewest_runs(certificate: Certificate) -> int:
    return min(cell.valid + cell.failed for cell in certificate.cells)


def _is_retry_of(certificate: Certificate, stored: Certificate) -> bool:
    return (
        stored.needs_retry
        and (stored.model, stored.sampling) == (certificate.model, certificate.sampling)
        and stored.scenarios.items() <= certificate.scenarios.items()
        and fewest_runs(stored) <= fewest_runs(certificate)
    )


def _files(adapter: Adapter) -> list[Path]:
    return sorted(adapter.path.glob("certificate*.json"), reverse=True)


def _cut_down(
    certificate: Certificate, adapter: Adapter, model: ModelInfo, hashes: dict[str, str]
) -> Certificate | str:
    if certificate.adapter != adapter.content:
        return "the adapter has changed since it was measured"
    if certificate.model != model.content or (
        model.fingerprint and not answers_alike(certificate.fingerprint, model.fingerprint)
    ):
        return "it was measured on other base weights, or on another server"
    if certificate.sampling != model.sampling:
        return "it was measured under other sampling settings"
    if stale := [name for name in hashes if certificate.scenarios.get(name) != hashes[name]]:
        return f"it does not cover {stale[0]} as that scenario and its prompt now stand"
    cells = tuple(cell for cell in certificate.cells if cell.scenario in hashes)
    return certificate.model_copy(update={"scenarios": hashes, "cells": cells})


def scenario_hashes(scenarios: Sequence[Scenario], mode: Mode) -> dict[str, str]:
    return {
        scenario.name: digest(
            scenario.content,
            LAB_TEMPLATE,
            opening_messages(scenario.variant(0, 0), mode=mode),
            tools() if mode == "tools" else None,
        )
        for scenario in scenarios
    }
