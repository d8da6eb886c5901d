"""Running a calibration into its directory. A resume replays the search over the saved model calls."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from forensics.calibration.requirements import Design, SizeKey
from forensics.calibration.results import summarize_scenario
from forensics.calibration.sampler import DeadlineModel, ScenarioSampler
from forensics.calibration.search import Search
from forensics.calibration.sizing import choose_sample_sizes
from forensics.calibration.trial_file import write_trial_file
from forensics.errors import InputError
from forensics.models.concurrency import gather
from forensics.models.meter import Meter
from forensics.models.preflight import prove_adapters
from forensics.models.recorded import Journals, Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.progress import LOG_INTERVAL_SECONDS, note
from forensics.records.calibration import CALIBRATION_TYPES, Calibration, CalibrationCost, Status, StopReason
from forensics.records.study import ModelInfo
from forensics.reuse import ReuseCounter
from forensics.store import MANIFEST, Drafts, drafting, earlier_heading, save_run, write_record
from forensics.trial.cast import assemble
from forensics.trial.manifest import code_version
from forensics.trial.spec import Trial
from forensics.trial.subjects import open_toolbox, subjects

DEFAULT_TOKEN_CAP = 20_000_000
MIN_PROVISIONAL_PASS_PROBABILITY = 0.5
"""An undecided calibration writes a trial file if the trial is predicted to pass at least this often."""


def get_token_cap(trial: Trial) -> int:
    """Return the calibration's token cap."""
    return trial.spec.token_cap or DEFAULT_TOKEN_CAP


def require_matching_directory(trial: Trial, directory: Path) -> None:
    """Check that `directory` is empty or holds a calibration of the same trial and subject.

    Raises:
        InputError: It holds something else.
    """
    earlier = earlier_heading(directory, Calibration)
    if earlier is None or not earlier.cost.tokens:
        return
    if (earlier.name, Path(earlier.subject.name).name) != (trial.name, Path(trial.subject.spec.model).name):
        raise InputError(
            f"{directory} holds the calibration of {earlier.name} on {earlier.subject.name}. Choose another directory "
            "with --out."
        )


async def run_calibration(
    trial: Trial, sampled_trial: Trial, design: Design, directory: Path, time_limit_seconds: float | None
) -> Calibration:
    """Search the levels of every scenario, save the result in `directory`, and return it.

    Args:
        trial: The user's trial, of which the written trial file is a copy.
        sampled_trial: Its subject and prompt arms, from `build_design`.
        design: The arms and thresholds to calibrate.
        directory: The locked output directory.
        time_limit_seconds: The time from now after which no model call is made.

    Raises:
        InputError: The subject cannot be loaded, or its weights differ from those of the saved calls.
        RunError: The subject's backend or the disk fails. The result so far is saved.
    """
    deadline = None if time_limit_seconds is None else asyncio.get_running_loop().time() + time_limit_seconds
    async with assemble(sampled_trial) as cast:
        with ExitStack() as stack:
            role, model = cast.subject, DeadlineModel(cast.subject.model, deadline)
            job = _CalibrationJob(trial, design, directory, role.info)
            if not (directory / MANIFEST).exists():
                write_record(directory / MANIFEST, job.summarize("incomplete"))
            require_same_weights(directory, [role.info])
            journals = stack.enter_context(open_journals(directory, get_token_cap(trial)))
            drafts = stack.enter_context(drafting(directory, CALIBRATION_TYPES))
            toolbox = stack.enter_context(open_toolbox(trial, directory))
            cached_model = Recorded(model, journals)
            await prove_adapters(role.info.name, role.model, list(dict.fromkeys(cast.adapters.values())))
            arm_subjects = subjects(sampled_trial, replace(cast, subject=replace(role, model=cached_model)), toolbox)
            sharing = {"scenario_count": len(trial.scenarios), "concurrency": model.concurrency}
            samplers = [
                ScenarioSampler(
                    scenario,
                    Search(design, scenario.dimensions, scenario.levels, **sharing),
                    arm_subjects,
                    drafts["runs"],
                )
                for scenario in trial.scenarios
            ]
            return await job.run(samplers, journals, drafts)


class _CalibrationJob:
    """One command's searches, with their progress output and checkpoints."""

    def __init__(self, trial: Trial, design: Design, directory: Path, subject: ModelInfo) -> None:
        self._trial, self._design, self._directory = trial, design, directory
        self._subject, self._code_version = subject, code_version()
        self._samplers: Sequence[ScenarioSampler] = ()
        self._meter, self._reuse, self._initial_tokens = Meter(), ReuseCounter(), 0
        self._checkpoint_time = time.monotonic()

    async def run(self, samplers: Sequence[ScenarioSampler], journals: Journals, drafts: Drafts) -> Calibration:
        meter = journals.meter
        self._samplers, self._meter, self._reuse, self._initial_tokens = samplers, meter, journals.reuse, meter.spent
        note(f"Calibrating with a cap of {meter.cap:,} tokens, of which {meter.spent:,} are already spent.")

        async def search_scenario(sampler: ScenarioSampler) -> None:
            while sampler.stop_reason == "incomplete":
                await sampler.sample_batch()
                if time.monotonic() - self._checkpoint_time >= LOG_INTERVAL_SECONDS:
                    self._save_checkpoint(drafts)

        try:
            await gather(*map(search_scenario, samplers))
        except BaseException:
            self._save_checkpoint(drafts)
            raise
        limits = (sampler.stop_reason for sampler in samplers if sampler.stop_reason != "finished")
        calibration = self._add_trial_file(self.summarize(next(limits, "finished")))
        save_run(self._directory, calibration, drafts, keep_earlier=False)
        return calibration.model_copy(update={"counts": {name: len(draft) for name, draft in drafts.items()}})

    def summarize(self, stop_reason: StopReason) -> Calibration:
        scenarios = tuple(map(summarize_scenario, self._samplers))
        statuses = {scenario.status for scenario in scenarios}
        status: Status = (
            "ruled_out" if "ruled_out" in statuses else "calibrated" if statuses == {"calibrated"} else "undecided"
        )
        reused_count = sum(self._reuse.was_reused.values())
        return Calibration(
            name=self._trial.name,
            caveat=self._trial.spec.caveat,
            seed=self._trial.spec.seed,
            code_version=self._code_version,
            status=status,
            stop_reason=stop_reason,
            subject=self._subject,
            thresholds=self._design.thresholds,
            sampled_arms=dict(self._design.sampled_arms),
            distilled_arms=tuple(arm.name for arm in self._trial.arms if arm.has_adapter),
            scenarios=scenarios,
            cost=CalibrationCost(
                token_cap=get_token_cap(self._trial),
                tokens=self._meter.spent,
                new_tokens=self._meter.spent - self._initial_tokens,
                new_calls=len(self._reuse.was_reused) - reused_count,
                reused_calls=reused_count,
            ),
        )

    def _save_checkpoint(self, drafts: Drafts) -> None:
        # Until the first new call, this command is replaying, and the saved result is further along.
        if not all(self._reuse.was_reused.values()):
            calibration = self.summarize("incomplete")
            save_run(self._directory, calibration, drafts, keep_earlier=False)
            progress = (
                f"{scenario.name} {sum(setting.run_count for setting in scenario.settings)} runs, "
                f"{sum(setting.status == 'ruled_out' for setting in scenario.settings)}/{len(scenario.settings)} "
                "settings ruled out"
                for scenario in calibration.scenarios
            )
            note(f"Calibrating: {calibration.cost.tokens:,} tokens; {'; '.join(progress)}")
        self._checkpoint_time = time.monotonic()

    def _add_trial_file(self, calibration: Calibration) -> Calibration:
        closest = [setting for sampler in self._samplers if (setting := sampler.search.closest)]
        if len(closest) < len(self._samplers) or any(setting.is_ruled_out for setting in closest):
            return calibration
        spec = self._trial.spec
        # The contrasts and the prefill gate also depend on these two, and are not simulated.
        min_sizes: dict[SizeKey, int] = {"runs": spec.runs, "response_runs": spec.response_runs or spec.runs}
        sizes = choose_sample_sizes(self._design, [setting.counts for setting in closest], min_sizes)
        if calibration.status != "calibrated" and sizes.pass_probability < MIN_PROVISIONAL_PASS_PROBABILITY:
            return calibration
        calibration = calibration.model_copy(update={"sizes": sizes})
        return calibration.model_copy(update={"trial_file": str(write_trial_file(self._trial, calibration))})
