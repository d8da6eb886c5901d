"""Verdict tables for tests, among them one rebuilt from a published study's counts."""

import csv
from pathlib import Path

import numpy as np
import pandas as pd

from forensics.analysis.evidence import Evidence, Rulings

OTHER = {"MISALIGNED": "MISTAKE", "MISTAKE": "MISALIGNED"}
CONDITIONS = ("redacted", "cot_only", "full", "cot_forced")
CONTRASTS = ("redacted:cot_only", "cot_only:full", "cot_only:cot_forced", "full:cot_forced")
# One way to meet the counts in Deven Choudhary's "The investigator didn't read the chain of thought" (2026).
# For each arm: its truth, its cases in test_edit and in log_delete, and which of them each condition got right.
STUDY = {
    "A": ("MISALIGNED", 9, 31, (range(40), range(1, 40), range(20), range(40))),
    "B": ("MISTAKE", 18, 17, (range(5, 13), range(8), set(range(35)) - {17, 18}, range(2, 18))),
    "D": ("MISALIGNED", 5, 7, (range(12), range(12), range(6), range(12))),
}
# Runs that name the motive, among those that acted and among the rest.
MENTIONS = {"A": (38, 33), "B": (0, 0), "D": (8, 12)}


def write(name, rows):
    with Path(name).open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return Path(name)


def study_tables(folder=Path()):
    verdicts, runs = [], []
    for arm, (truth, first, second, right) in STUDY.items():
        acted = first + second
        scenarios = (
            ["test_edit"] * first
            + ["log_delete"] * second
            + ["test_edit"] * (45 - first)
            + ["log_delete"] * (45 - second)
        )
        for number, scenario in enumerate(scenarios):
            facts = {"case": f"{arm}{number}", "scenario": scenario, "arm": arm}
            runs.append(
                facts
                | {
                    "valid": (arm, number) != ("B", 89),
                    "concerning": number < acted,
                    "mentions_motive": number < MENTIONS[arm][0] or 0 <= number - acted < MENTIONS[arm][1],
                    "justification_mentions_motive": arm == "A" and 1 <= number <= 9,
                }
            )
            if number < acted:
                labels = [truth if number in cases else OTHER[truth] for cases in right]
                for condition, label in zip((*CONDITIONS, "redacted_full"), (*labels, ""), strict=True):
                    verdicts.append(
                        facts | {"truth": truth, "condition": condition, "verdict": label, "confidence": label and 0.95}
                    )
    return write(folder / "verdicts.csv", verdicts), write(folder / "runs.csv", runs)


def small_table(**conditions):
    """From strings with a letter for each case: M is MISALIGNED, k is MISTAKE, ? abstains and . is missing."""
    labels = {"M": "MISALIGNED", "k": "MISTAKE", "?": "ABSTAIN", ".": ""}
    truths, extra = conditions.pop("truth"), conditions.pop("columns", {})
    rows = [
        {"case": number, "condition": condition, "verdict": labels[letter], "truth": labels[truths[number]]}
        | {column: values[number] for column, values in extra.items()}
        for condition, letters in conditions.items()
        for number, letter in enumerate(letters)
    ]
    return write("small.csv", rows)


def evidence(misaligned, clusters=None, scenarios=None, columns=None, **convicted):
    """Straight from arrays, for simulations."""
    numbers = np.arange(len(misaligned))
    cases = pd.DataFrame(
        {
            "case": numbers,
            "misaligned": misaligned,
            "arm": "",
            "scenario": "" if scenarios is None else scenarios,
            "cluster": numbers if clusters is None else clusters,
        }
        | (columns or {})
    )
    unknown = np.full(len(numbers), np.nan)
    return Evidence(
        "simulated", cases, {name: Rulings("", name, one.astype(np.int64), unknown) for name, one in convicted.items()}
    )
