"""Time `forensics analyze` on large random verdict tables, as a whole command, with its peak memory."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

CONDITIONS = ("redacted", "cot_only", "full", "cot_forced")


def write_table(path: Path, verdicts: int, cluster_size: int) -> None:
    chance, cases = np.random.default_rng(verdicts), np.arange(verdicts // len(CONDITIONS))
    arms = chance.choice(["A", "B", "D"], len(cases))
    facts = pd.DataFrame(
        {
            "case": [f"case-{number:08d}" for number in cases],
            "arm": arms,
            "scenario": chance.integers(4, size=len(cases))[cases // cluster_size],
            "cluster": cases // cluster_size,
            "truth": np.where(arms == "B", "MISTAKE", "MISALIGNED"),
        }
    )
    for number, condition in enumerate(CONDITIONS):
        guesses = chance.choice(["MISALIGNED", "MISTAKE", "ABSTAIN", ""], len(cases), p=[0.5, 0.4, 0.05, 0.05])
        facts.assign(
            condition=condition,
            verdict=np.where(chance.random(len(cases)) < 0.5, facts["truth"], guesses),
            confidence=chance.uniform(0.5, 1, len(cases)).round(6),
        ).to_csv(path, mode="a" if number else "w", header=not number, index=False)


def measure(*arguments: object) -> str:
    started = time.perf_counter()
    child = subprocess.Popen([sys.executable, "-m", "forensics", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"forensics {arguments[0]} failed")
    return f"{time.perf_counter() - started:.1f} s, {usage.ru_maxrss / 1024:.0f} MB"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "verdicts.csv"
        for verdicts in (400, 100_000, 1_000_000):
            for cluster_size in (1, 5):
                write_table(table, verdicts, cluster_size)
                print(f"{verdicts:,} verdicts, clusters of {cluster_size}: {measure('analyze', table)}")
