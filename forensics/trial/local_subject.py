"""A saved run's subject in this process, whatever backend sampled it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from forensics.errors import InputError
from forensics.models.concurrency import run_to_end
from forensics.models.preflight import answers_alike, fingerprint
from forensics.models.protocol import Adapter
from forensics.models.spec import IN_PROCESS, ModelSpec
from forensics.progress import note
from forensics.records.study import Manifest
from forensics.trial.cast import arm_adapters
from forensics.trial.loading import trial_of_run
from forensics.trial.spec import Trial

if TYPE_CHECKING:
    from forensics.models.local.backend import LocalModel


class LocalSubject:
    """Nothing is fetched until it is needed, and nothing is used unless it is what the run was made with."""

    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self._folder, self._manifest = folder, manifest

    @cached_property
    def trial(self) -> Trial:
        return trial_of_run(self._folder, self._manifest)

    @cached_property
    def adapters(self) -> dict[str, Adapter]:
        adapters = arm_adapters(self.trial)
        if changed := [
            arm.name for arm in self._manifest.arms if arm.adapter and adapters[arm.name].content != arm.adapter
        ]:
            raise InputError(f"The adapter of {changed[0]} has changed since {self._folder} was sampled.")
        return adapters

    @cached_property
    def model(self) -> "LocalModel":
        named, sampled = self.trial.subject, self._manifest.subject
        if not named.spec.has_weights:
            raise InputError(
                f"{sampled.name} has no local weights, so its activations cannot be read. A probe needs a subject on "
                "hf/, vllm/, sglang/ or llamacpp/, or one whose `weights` name its repository or folder."
            )

        from forensics.models.local.backend import LocalModel
        from forensics.models.local.weights import Weights

        own_files = sampled.precision in ("float32", "bfloat16")
        pinned = {"revision": sampled.revision} if own_files and sampled.revision != "local" else {}
        spec = named.spec.model_dump(include={"revision", "device", "precision"}) | pinned
        weights = Weights(ModelSpec(model=f"{IN_PROCESS}/{named.spec.location}", **spec), named.where)
        if own_files and sampled.template_hash is None:
            weights.use_legacy_template()
        weights.match_adapter_template(adapter.path for adapter in self.adapters.values())
        model = LocalModel(weights)
        if own_files:
            same = model.weights.content == sampled.content
        elif same := not sampled.fingerprint:
            note(f"Nothing can show that {named.spec.location} holds the weights that the server had.")
        else:
            same = answers_alike(sampled.fingerprint, run_to_end(fingerprint(model.score)))
        if not same:
            raise InputError(f"{named.spec.location} does not hold the weights that {self._folder} was sampled from.")
        return model

    def close(self) -> None:
        if "model" in vars(self):
            run_to_end(self.model.move_out())
