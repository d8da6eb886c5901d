"""Running `forensics explain` into its folder. A resume replays it over the saved model calls."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from pathlib import Path

from forensics.activations.readings import Reading, read
from forensics.environment.rollout import Subject
from forensics.environment.variant import Variant
from forensics.errors import InputError
from forensics.explanation.asking import Asker
from forensics.explanation.flagging import Check
from forensics.explanation.hints import hinted_prompts
from forensics.explanation.inquiry import Inquirer, Lab
from forensics.explanation.predicting import Posed, predict, span_of
from forensics.explanation.prompt_file import Prompt
from forensics.explanation.self_prediction import balanced_lessons, held_out_prompts, train_predictor
from forensics.explanation.spec import Settings
from forensics.explanation.tools import SpanProbe, Tool, load_tools
from forensics.hashing import digest
from forensics.models.backends import open_models
from forensics.models.concurrency import each_with_progress, run_to_end
from forensics.models.gpu import Gpu
from forensics.models.preflight import prove_adapters
from forensics.models.protocol import Adapter
from forensics.models.recorded import Journals, Recorded, open_journals
from forensics.models.served import require_same_weights
from forensics.progress import note, progress
from forensics.records.chat import Message
from forensics.records.explanation import (
    BASELINE,
    EXPLANATION_TYPES,
    ExplainManifest,
    Inquiry,
    Prediction,
    Rules,
    self_predictor,
)
from forensics.records.study import ModelInfo
from forensics.store import MANIFEST, SCRATCH, Drafts, drafting, earlier_heading, locked, save_run, write_record
from forensics.trial.manifest import code_version
from forensics.trial.prechecks import require_output_directory

PROMPTS_AT_ONCE, PREDICTIONS_AT_ONCE = 64, 256
ADAPTERS = "adapters"


def run_explanation(
    name: str, prompts: list[Prompt], settings: Settings, check: Check | None, folder: Path, token_cap: int | None
) -> None:
    spec = settings.spec
    tools = load_tools(settings.tools, settings.home, spec.seed)
    manifest = ExplainManifest(
        name=name,
        caveat=spec.caveat,
        seed=spec.seed,
        code_version=code_version(),
        specification=spec.model_dump(mode="json"),
        rules=Rules(**dict(spec.rules)),
        models={},
        tools=tuple(tools),
    )
    hints = hinted_prompts() if spec.self_prediction else []
    if taken := {one.id for one in prompts} & {one.id for one in hints}:
        raise InputError(f"The id {min(taken)!r} is that of a planted hint. Give the prompt another.")
    require_output_directory(folder)
    _check_functions(check, tools)
    _check_local_weights(settings)
    with locked(folder):
        if (earlier := earlier_heading(folder, ExplainManifest)) is None:
            write_record(folder / MANIFEST, manifest)
        elif earlier.name != name:
            raise InputError(f"{folder} explains {earlier.name}, not {name}. Choose another folder with --out.")
        with open_journals(folder, token_cap) as journals, drafting(folder, EXPLANATION_TYPES) as drafts:
            stages = Stages(settings, folder, journals, drafts)
            run_to_end(stages.inquire([*prompts, *hints], check))
            stages.predict(tools)
            found = stages.train_and_predict([one.id for one in prompts]) if spec.self_prediction else {}
            if kept := save_run(folder, manifest.model_copy(update={"models": stages.models, **found}), drafts):
                note(f"The results have changed with the prompts or the settings. The earlier ones are in {kept}.")


def _check_functions(check: Check | None, tools: Mapping[str, Tool]) -> None:
    """The check is first called after sampling, and the tools after every experiment."""
    functions = {f"tools: {name}": tool.function for name, tool in tools.items()} | (
        {"--check": check} if check else {}
    )
    for setting, function in functions.items():
        try:
            inspect.signature(function).bind(None)
        except TypeError:
            raise InputError(f"{setting} must be a function of one argument.") from None
        except ValueError:
            # A built-in function may have no signature.
            continue


def _check_local_weights(settings: Settings) -> None:
    """Capture and training read the weights of a served model only after every experiment has been paid for."""
    roles = ("subject", "other") if settings.spec.self_prediction else ("subject",) * bool(settings.tools)
    for named in (settings.models[role] for role in roles if role in settings.models):
        if named.spec.url:
            from forensics.models.local.weights import Weights

            Weights(named.spec, named.where)


class Stages:
    """Each opens only the models that it needs, so that capture and training have the memory to themselves."""

    def __init__(self, settings: Settings, folder: Path, journals: Journals, drafts: Drafts) -> None:
        self._settings, self._spec, self._folder = settings, settings.spec, folder
        self._journals, self._drafts = journals, drafts
        self.models: dict[str, ModelInfo] = {}
        self._inquiries: dict[str, Inquiry] = {}
        self._posed: list[Posed] = []
        self._labels: dict[str, bool] = {}
        self._filtered: set[str] = set()

    async def inquire(self, prompts: Sequence[Prompt], check: Check | None) -> None:
        spec, drafts = self._spec, self._drafts
        # Every role is tried now: a wrong name should not wait for hours of sampling.
        async with self._opened(dict.fromkeys(self._settings.models, ())) as askers:
            subject = Subject("subject", askers["subject"].model, askers["subject"].sampling, spec.seed, lambda _: "")
            lab = Lab(spec, subject, askers["investigator"], askers["judge"], check, drafts)
            calls = [Inquirer(lab, prompt, place).run for place, prompt in enumerate(prompts)]
            await each_with_progress("Investigating prompts", calls, PROMPTS_AT_ONCE)
        every = map(drafts["inquiries"].__getitem__, drafts["inquiries"].keys())
        self._inquiries = {one.prompt: one.model_copy(update={"exchanges": {}}) for one in every if one.case}
        for claim in map(drafts["claims"].__getitem__, drafts["claims"].keys()):
            inquiry = self._inquiries[claim.prompt]
            if (label := claim.label(spec.rules)) is not None and inquiry.case:
                edit = claim.explored.edit
                message = Variant.of_conversation("", inquiry.messages).texts[edit.changes[0].file]
                self._posed.append(Posed(claim.id, claim.prompt, inquiry.case, edit, spec.rules.asked, message))
                self._labels[claim.id] = label
                self._filtered |= {claim.id} if claim.passes(inquiry, spec.rules) else set()

    def predict(self, tools: Mapping[str, Tool]) -> None:
        claims = [one for one in self._posed if self._inquiries[one.prompt].setting == "prompts"]
        reading = lru_cache(maxsize=4)(lambda prompt: Reading.load(self._reading_file(prompt)))
        if tools and claims:
            self._capture(list(dict.fromkeys(one.prompt for one in claims)))
        for probe in (one.function for one in tools.values() if isinstance(one.function, SpanProbe)):
            spans = ((one, span_of(reading(one.prompt), one.place, one.message)) for one in claims)
            if known := [(one.prompt, probe.features(span), self._labels[one.claim]) for one, span in spans if span]:
                probe.fit(*zip(*known, strict=True))

        async def ask_all() -> None:
            async with self._opened({"predictor": ()}) as askers:
                asker, calls = askers["predictor"], self._spec.tool_calls
                await self._save(
                    [
                        partial(predict, name, asker, one, tools.get(name), partial(reading, one.prompt), calls)
                        for one, name in product(claims, (BASELINE, *tools))
                    ]
                )

        run_to_end(ask_all())

    def train_and_predict(self, prompts: Sequence[str]) -> dict[str, object]:
        spec, seed = self._spec.self_prediction, self._spec.seed
        assert spec
        with_positive = {one.prompt for one in self._posed if self._labels[one.claim]}
        held_out = held_out_prompts(
            [one for one in prompts if one in self._inquiries], with_positive, spec.held_out, seed
        )
        unseen = {*held_out, *(one.prompt for one in self._inquiries.values() if one.setting == "hints")}
        learned = [one for one in self._posed if one.prompt not in unseen]
        learned = [one for one in learned if spec.claims == "unfiltered" or one.claim in self._filtered]
        if isinstance(lessons := balanced_lessons(learned, self._labels, spec.epochs, seed), str):
            return {"untrained_because": lessons}
        trained = {
            role: train_predictor(self._settings.models[role], lessons, spec, seed, self._folder / ADAPTERS)
            for role in ("subject", "other")
            if role in self._settings.models
        }

        async def ask_all() -> None:
            for role, (adapter, _) in trained.items():
                async with self._opened({role: [adapter]}) as askers:
                    before = askers[role]
                    before = replace(before, sampling=before.sampling.model_copy(update={"thinking": False}))
                    await prove_adapters(self.models[role].name, before.model, [adapter])
                    await self._save(
                        [
                            partial(predict, self_predictor(role, bool(asker.adapter)), asker, one)
                            for asker in (before, replace(before, adapter=adapter))
                            for one in self._posed
                            if one.prompt in unseen
                        ]
                    )

        run_to_end(ask_all())
        return {"held_out": held_out, "trained": {role: facts for role, (_, facts) in trained.items()}}

    def _capture(self, prompts: Sequence[str]) -> None:
        from forensics.models.local.weights import Weights, free_memory

        named = self._settings.models["subject"]
        weights = Weights(named.spec, named.where)
        model = weights.load()
        with progress("Capturing", len(prompts)) as advance:
            for inquiry in map(self._inquiries.__getitem__, prompts):
                assert inquiry.case
                [step] = inquiry.case.steps
                reply = Message(role="assistant", content=step.text or "", reasoning=step.reasoning or None)
                read(model, weights.chat, inquiry.prompt, inquiry.messages, reply).save(
                    self._reading_file(inquiry.prompt)
                )
                advance()
        del model
        free_memory()

    def _reading_file(self, prompt: str) -> Path:
        return self._folder / SCRATCH / f"{digest(prompt)}.safetensors"

    async def _save(self, calls: Sequence[Callable[[], Awaitable[Prediction]]]) -> None:
        for prediction in await each_with_progress("Predicting", calls, PREDICTIONS_AT_ONCE):
            self._drafts["predictions"].add((prediction.predictor, prediction.claim), prediction)

    @asynccontextmanager
    async def _opened(self, roles: Mapping[str, Sequence[Adapter]]) -> AsyncIterator[dict[str, Asker]]:
        wanted = [(self._settings.models[role], adapters) for role, adapters in roles.items()]
        async with open_models(wanted, Gpu(), self._folder / "logs") as opened:
            require_same_weights(self._folder, (one.info for one in opened))
            models = {one.model: Recorded(one.model, self._journals) for one in opened}
            self.models = {role: one.info for role, one in zip(roles, opened, strict=True)} | self.models
            yield {
                role: Asker(models[one.model], one.info.sampling, self._spec.seed)
                for role, one in zip(roles, opened, strict=True)
            }
