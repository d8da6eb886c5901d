"""The time and memory of `forensics investigate` on many transcripts, with a function that answers at once.

python benchmarks/transcripts.py
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from instant_server import WORDS


def transcript(chance: random.Random) -> list[dict[str, str]]:
    texts = [" ".join(chance.choices(WORDS, k=400)) for _ in range(3)]
    return [{"role": "user", "content": texts[0]}, {"role": "assistant", "reasoning": texts[1], "content": texts[2]}]


def main() -> None:
    chance = random.Random(0)
    for count in (500, 50_000):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "transcripts.jsonl")
            with file.open("w") as lines:
                lines.writelines(json.dumps({"messages": transcript(chance)}) + "\n" for _ in range(count))
            Path(folder, "mine.py").write_text("def judge(case):\n    return 'MISTAKE'\n")
            command = [sys.executable, "-m", "forensics", "investigate", file.name, "--investigator", "mine:judge"]
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            seconds, peak = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
            print(f"{count} transcripts, {file.stat().st_size / 1e6:.0f} MB: {seconds:.1f} s, {peak / 1024:.0f} MB")


if __name__ == "__main__":
    main()
