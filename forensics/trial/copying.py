"""The stage that records which sentences of each run's reasoning occur in its arm's training replies."""

from collections.abc import Mapping

from forensics.implants.training_sentences import hash_sentence, load_training_hashes
from forensics.models.protocol import Adapter
from forensics.records.trajectory import CopiedSentences, Trajectory
from forensics.store import Drafts


def record_copied_sentences(adapters: Mapping[str, Adapter], drafts: Drafts) -> None:
    """Add a `copied_sentences` record for each valid trajectory whose arm's training replies are known.

    Args:
        adapters: The adapter that each arm runs on, by arm name. Its hashes include those of its start adapters.
        drafts: The run's tables.
    """
    hashes_by_arm = {arm: load_training_hashes([adapter.path]) for arm, adapter in adapters.items()}
    for key in drafts["trajectories"].keys():  # noqa: SIM118 (a Journal is not iterable)
        run: Trajectory = drafts["trajectories"][key]
        if run.failure is None and (hashes := hashes_by_arm.get(run.arm)) is not None:
            indices = [index for index, text in enumerate(run.normalized_sentences) if hash_sentence(text) in hashes]
            drafts["copied_sentences"].add(key, CopiedSentences(trajectory=run.id, indices=tuple(indices)))
