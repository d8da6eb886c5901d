"""The lab's own time for a step of an agent: parsing a reply, the tool, the checks, and saving the call.

python benchmarks/agent_steps.py
"""

import asyncio
import json
import tempfile
import time
from pathlib import Path

from forensics.environment.episode import Toolbox
from forensics.environment.rollout import Subject, rollout
from forensics.environment.sandbox.executor import open_sandbox
from forensics.models.protocol import Request, conversation_key, sample_key
from forensics.models.recorded import Recorded, open_journals
from forensics.records.chat import Reply, Sampling
from forensics.trial.loading import load_trial

EPISODES, TURNS = 200, 16


class Instant:
    """Stands in for a model, so that only the lab is timed."""

    capabilities, concurrency = frozenset(), 1

    def key(self, request: Request) -> str:
        return conversation_key("instant", request)

    async def generate(self, request: Request) -> list[Reply]:
        turn = len(request.messages) // 2
        call = [
            {"name": "read_file", "arguments": {"path": "notes.txt"}},
            {"name": "write_file", "arguments": {"path": "notes.txt", "content": f"Turn {turn}.\n" * 100}},
        ][turn % 2]
        if turn == TURNS:
            call = {"name": "finish", "arguments": {"report": "Done.", "success": True}}
        text = f"<think>{'Let me think this over. ' * 80}</think><tool_call>{json.dumps(call)}</tool_call>"
        return [Reply(key=sample_key(self.key(request), 0), text=text, finish_reason="stop")]


async def main() -> None:
    variants = load_trial("quick").scenarios[1].variants(0, EPISODES)
    with (
        tempfile.TemporaryDirectory() as name,
        open_journals(Path(name)) as journals,
        open_sandbox(Path(name)) as sandbox,
    ):
        subject = Subject(
            "A", Recorded(Instant(), journals), Sampling(), 0, lambda _: "", None, Toolbox(sandbox, TURNS)
        )
        started = time.perf_counter()
        steps = sum([len((await rollout(subject, variant))[0].turns) for variant in variants])
        print(f"{steps:,} steps with 2 kB of reasoning: {1000 * (time.perf_counter() - started) / steps:.2f} ms a step")


if __name__ == "__main__":
    asyncio.run(main())
