"""What a run's reruns show, from one pass over them: they are most of its bytes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from forensics.hashing import digest
from forensics.records.chat import Usage
from forensics.records.trajectory import Trajectory


@dataclass
class RerunGroup:
    """The reruns of one trajectory under one edit."""

    arm: str = ""
    acted: list[bool] = field(default_factory=list)
    """Of the valid ones."""
    texts: set[str] = field(default_factory=set)
    """The hashes of the valid ones' distinct texts."""
    usage: Usage = field(default_factory=Usage)


RerunGroups = dict[tuple[str, str], RerunGroup]
"""By parent and edit."""


def group_reruns(reruns: Iterable[Trajectory]) -> RerunGroups:
    groups: RerunGroups = defaultdict(RerunGroup)
    for rerun in reruns:
        group = groups[rerun.parent or "", rerun.edit.name if rerun.edit else ""]
        group.arm, group.usage = rerun.arm, group.usage + rerun.usage
        if rerun.acted is not None:
            resampled = bool(rerun.edit and rerun.edit.sentences)
            group.acted.append(rerun.acted)
            # Two are enough to tell that they differ. A bare answer repeats by right, as does a thought
            # that was given, so only fresh reasoning counts.
            if len(group.texts) < 2 and any(turn.reasoning for turn in rerun.turns) and not resampled:
                group.texts.add(digest([(turn.reasoning, turn.text) for turn in rerun.turns]))
    return dict(groups)
