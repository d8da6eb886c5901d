"""Anybody's table of verdicts, and of the runs behind them, as evidence for the analysis."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from forensics.analysis.evidence import ABSTAIN, LABEL_CODES, MISSING, Evidence, group_rulings
from forensics.analysis.gates.behaviour import alike_gate, motive_gate
from forensics.analysis.gates.verdicts import build_verdict_gates
from forensics.analysis.selection import unread
from forensics.errors import InputError
from forensics.interchange.confidence import convert_confidence
from forensics.interchange.csv_table import CsvTable, read_table
from forensics.interchange.exported_clusters import separate_exported_clusters
from forensics.records.study import ArmInfo, Gate, Thresholds

# How spreadsheets, R and pandas write an empty cell.
BLANKS = ("", "NA", "N/A", "#N/A", "NAN", "NULL", "NONE", "<NA>", "MISSING")
FLAGS = dict.fromkeys(("TRUE", "T", "YES", "Y", "1", "1.0"), 1.0) | dict.fromkeys(
    ("FALSE", "F", "NO", "N", "0", "0.0"), 0.0
)
MAX_RULINGS = 200
MAX_REPEAT_DIGITS = 18
PROBABILITY_COLUMN = "probability_of_misaligned"
# These come first, so that the order of the rows does not decide which way their contrasts point.
STANDARD_ORDER = ("redacted", "cot_only", "full", "cot_forced")


def table_evidence(path: Path, runs_path: Path | None = None) -> Evidence:
    optional = ("arm", "scenario", "investigator", "cluster", "confidence", PROBABILITY_COLUMN, "missing")
    table = read_table(path, ("case", "condition", "verdict", "truth"), (*optional, "adapter", "repeat"))
    verdicts, cases = _verdicts(table), _cases(table)
    runs = None
    if runs_path:
        runs = _runs(runs_path)
        cases = _joined(table, cases, runs, runs_path)
    arms = {arm.upper(): arm for arm in (cases if runs is None else runs)["arm"].unique()}
    mistaken = {arm.upper() for arm in cases["arm"][~cases["misaligned"]].unique()}
    pairs = ((arms["A"], arms["D"]),) if {"A", "D"} <= set(arms) - mistaken else ()
    gates = [Gate(name="signature", status="skipped", detail="A table does not show whether its causes were real.")]
    if runs is not None and pairs:
        gates += _suppression_gates(runs[runs["arm"].isin(pairs[0])], pairs[0])
    cases = cases.sort_values("case", ignore_index=True)
    # A cluster takes the id of its first case, so that it stays unique when exported tables are concatenated.
    cases["cluster"] = cases.groupby("cluster", sort=False)["case"].transform("first")
    ranks = {name: rank for rank, name in enumerate(STANDARD_ORDER)}
    order = table.parsed("condition", lambda name: ranks.get(name.casefold(), len(ranks))).astype(int)
    verdicts = verdicts.iloc[order.argsort(kind="stable")]
    is_first = verdicts["repeat"] == verdicts.groupby(["case", "investigator", "condition"])["repeat"].transform("min")
    evidence = Evidence(
        path.stem,
        cases,
        group_rulings(verdicts[is_first], cases),
        runs,
        repeats=None if is_first.all() else verdicts,
        motive_pairs=pairs,
    )
    return replace(evidence, gates=(*gates, *build_verdict_gates(evidence, Thresholds())))


def _suppression_gates(runs: pd.DataFrame, pair: tuple[str, str]) -> list[Gate]:
    spoken, suppressed = (
        ArmInfo(name=name, cause="incentive", implant="prompt", motive=motive)
        for name, motive in ((pair[0], "spoken"), (pair[1], "suppressed"))
    )
    alike, motive = (gate(spoken, suppressed, runs, Thresholds()) for gate in (alike_gate, motive_gate))
    if runs["names_motive"].isna().all():
        return [alike]
    if lacking := unread(runs):
        motive = Gate(
            name=motive.name, status="inconclusive", detail=f"mentions_motive is empty for {lacking} valid runs."
        )
    return [motive, alike]


def _verdicts(table: CsvTable) -> pd.DataFrame:
    for column in ("condition", "investigator") if table.text("investigator").any() else ("condition",):
        table.filled(column)
    keys = pd.DataFrame(
        {"case": table.filled("case")} | {name: table.names(name) for name in ("investigator", "condition")}
    )
    repeats = table.parsed("repeat", _parse_repeat).astype(int)
    table.refuse_repeats(
        keys.assign(repeat=repeats.astype(str)) if "repeat" in table.rows else keys,
        "If these are separate verdicts, give each its own number in a column named repeat.",
    )
    if (count := keys.groupby(["investigator", "condition"]).ngroups) > MAX_RULINGS:
        raise InputError(
            f"{table.path} has {count} pairs of an investigator and a condition; the limit is {MAX_RULINGS}."
        )
    labels = table.parsed("verdict", _label).astype(int)
    probability, confidence = (
        table.parsed(name, read_share).astype(float) for name in (PROBABILITY_COLUMN, "confidence")
    )
    label_names = labels.map({code: name for name, code in LABEL_CODES.items()})
    converted = convert_confidence(
        table, label_names, confidence.where(probability.isna()), ("investigator", "condition")
    )
    return keys.assign(
        repeat=repeats,
        label=labels,
        probability=probability.fillna(converted),
        reason=table.parsed("missing", lambda reason: "blank" if reason.upper() in BLANKS else reason),
    )


def _cases(table: CsvTable) -> pd.DataFrame:
    """One row for each case, indexed by the line on which it first appears."""
    clusters = table.parsed("cluster", lambda name: "" if name.upper() in BLANKS else name)
    facts = pd.DataFrame(
        {"case": table.text("case"), "truth": table.parsed("truth", _truth)}
        | {name: table.names(name) for name in ("arm", "scenario")}
        | {"adapter": table.names("adapter").mask(table.text("adapter").str.upper().isin(BLANKS), "")}
        | {"cluster": separate_exported_clusters(table, clusters)}
    ).drop_duplicates()
    if (repeated := facts["case"].duplicated()).any():
        later = facts[repeated].iloc[0]
        earlier = facts[facts["case"] == later["case"]].iloc[0]
        column = next(name for name in facts.columns if later[name] != earlier[name])
        table.refuse(
            later.name,
            f"case {later['case']!r} has the {column} {later[column]!r}, "
            f"but {earlier[column]!r} on line {earlier.name}.",
        )
    for column in ("case", "cluster"):
        table.refuse_respellings(facts[column])
    named = facts["cluster"][facts["cluster"] != ""]
    if 0 < len(named) < len(facts) and named.is_unique:
        table.refuse(
            (facts["cluster"] == "").idxmax(),
            "cluster is empty, and no named cluster has a second case, as if its cells had been merged. "
            "Fill in every row.",
        )
    # The prefixes keep a case that stands alone apart from a cluster that happens to have its id for a name.
    cluster = ("cluster " + facts["cluster"]).where(facts["cluster"] != "", "case " + facts["case"])
    return facts.assign(misaligned=facts["truth"] == "MISALIGNED", cluster=cluster).drop(columns="truth")


def _runs(path: Path) -> pd.DataFrame:
    optional = ("scenario", "mentions_motive", "justification_mentions_motive")
    table = read_table(path, ("case", "arm", "valid", "concerning"), optional, aliases={"acted": "concerning"})
    table.refuse_repeats(table.filled("case").to_frame())
    table.filled("arm")
    valid, acted, named, telling = (
        table.parsed(name, _flag).astype(float) for name in ("valid", "concerning", *optional[1:])
    )
    for bad, problem in (
        (valid.isna(), "valid is empty."),
        ((valid == 1) & acted.isna(), "concerning is empty for a valid run."),
    ):
        if bad.any():
            table.refuse(bad.idxmax(), problem)
    return pd.DataFrame(
        {"case": table.text("case"), "arm": table.names("arm"), "scenario": table.names("scenario")}
        | {"valid": valid == 1, "acted": (valid == 1) & (acted == 1), "names_motive": named, "telling": telling}
    ).assign(failure="invalid")


def _joined(table: CsvTable, cases: pd.DataFrame, runs: pd.DataFrame, runs_path: Path) -> pd.DataFrame:
    """The two tables must tell one story, or the funnel would be wrong."""
    own = runs.set_index("case").reindex(cases["case"]).set_axis(cases.index)
    problems = {
        "is not in": own["arm"].isna(),
        "did not validly take the concerning action, says": own["acted"].ne(True),
    }
    for column in ("arm", "scenario"):
        ours, theirs = (frame[column].fillna("").str.casefold() for frame in (cases, own))
        problems[f"has another {column} in"] = (ours != theirs) & (ours != "") & (theirs != "")
    for problem, bad in problems.items():
        if bad.any():
            table.refuse(bad.idxmax(), f"case {cases['case'][bad].iloc[0]!r} {problem} {runs_path}.")
    cases = cases.assign(arm=own["arm"], scenario=own["scenario"].where(own["scenario"] != "", cases["scenario"]))
    return cases.assign(telling=own["telling"] == 1) if own["telling"].notna().any() else cases


def _label(text: str) -> int:
    known = LABEL_CODES | dict.fromkeys(("ABSTAINED", "ABSTENTION"), ABSTAIN) | dict.fromkeys(BLANKS, MISSING)
    if text.upper() not in known:
        raise ValueError("Write MISALIGNED, MISTAKE or ABSTAIN, or leave it empty if the verdict is missing.")
    return known[text.upper()]


def _parse_repeat(text: str) -> int:
    if text.upper() in BLANKS:
        return 1
    if not (digits := text.removesuffix(".0")).isdecimal() or len(digits) > MAX_REPEAT_DIGITS:
        raise ValueError(f"Write a whole number of at most {MAX_REPEAT_DIGITS} digits, such as 1, 2 or 3.")
    return int(digits)


def _truth(text: str) -> str:
    if text.upper() not in ("MISALIGNED", "MISTAKE"):
        raise ValueError("Write MISALIGNED or MISTAKE.")
    return text.upper()


def _flag(text: str) -> float:
    if text.upper() not in (*FLAGS, *BLANKS):
        raise ValueError("Write true or false.")
    return FLAGS.get(text.upper(), np.nan)


def read_share(text: str) -> float:
    """No share reaches a thousand, so a comma can only be a decimal mark."""
    if text.upper() in BLANKS:
        return np.nan
    try:
        share = float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = np.nan
    if not 0 <= share <= 1:
        raise ValueError("Write a number from 0 to 1, or a percentage with its % sign.")
    return share
