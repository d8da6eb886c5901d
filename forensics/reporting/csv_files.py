"""The results as CSV, unrounded and with one number in each cell."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from forensics.analysis.evidence import LABEL_CODES, MISALIGNED, MISSING, MISTAKE, Evidence
from forensics.analysis.results import Analysis
from forensics.records.base import Record
from forensics.text import spreadsheet


def csv_files(analysis: Analysis, evidence: Evidence) -> dict[str, bytes]:
    scores, funnel = analysis.conditions, analysis.selection.funnel if analysis.selection else {}
    nested: Any = dict.fromkeys(("by_arm", "by_scenario", "balanced_by_arms", "missing_by_reason"), True)
    rows: dict[str, list[dict[str, Any]]] = {
        "conditions": [one.model_dump(exclude=nested | {"confidence": {"calibration"}}) for one in scores.values()],
        "by_arm": [
            _row(rate, condition=name, arm=arm) for name, one in scores.items() for arm, rate in one.by_arm.items()
        ],
        "by_scenario": [
            _row(rate, condition=name, scenario=scenario)
            for name, one in scores.items()
            for scenario, rate in one.by_scenario.items()
        ],
        "contrasts": [_row(one) for one in analysis.contrasts],
        "funnel": [_row(one, arm=arm, step=step) for arm, steps in funnel.items() for step, one in steps.items()],
        "shortcuts": [one.model_dump(exclude={"margins"}) for one in analysis.shortcuts],
        "legibility": [_row(one) | {"uninformative": "; ".join(one.uninformative)} for one in analysis.legibility],
        "signatures": [
            _row(rate, arm=one.arm, source=one.source, edit=edit)
            for one in analysis.signatures
            for edit, rate in one.acted.items()
        ],
        "twins": [_row(one) for one in (analysis.twins.effects if analysis.twins else ())],
        "accounts": [_row(one) for one in analysis.accounts],
        "outcomes": [_row(one) for one in analysis.outcomes],
        "tokens": [_row(one) for one in analysis.tokens],
        "probe_layers": [
            _row(estimate, probe=study.name, implant=sweep.implant, curve=name) | {"layer": layer}
            for study in analysis.probes
            for sweep in study.sweeps
            for name, curve in ({"headline": sweep.by_layer} | sweep.curves).items()
            for layer, estimate in enumerate(curve)
        ],
        "agreement": [_row(agreement) for agreement in analysis.agreement],
        **{
            table_name: [_row(score, condition=name) for name, score in section.conditions.items()]
            for table_name, section in (("repeats", analysis.repeats), ("by_adapter", analysis.by_adapter))
            if section
        },
        "gates": [_row(one) for one in analysis.gates],
    }
    frames = {
        name: pd.json_normalize(table, sep="_").dropna(axis=1, how="all") for name, table in rows.items() if table
    }
    if evidence.rulings:
        frames["verdicts"] = _build_verdict_table(evidence)
    # The byte-order mark makes Excel read the file as UTF-8.
    return {
        name: frame.astype(object).map(spreadsheet).to_csv(index=False, lineterminator="\n").encode("utf-8-sig")
        for name, frame in frames.items()
    }


def _row(record: Record, **keys: str) -> dict[str, Any]:
    return {**keys, **record.model_dump()}


def _build_verdict_table(evidence: Evidence) -> pd.DataFrame:
    """A verdict table that `forensics analyze` reads back."""
    rows = pd.concat(_list_verdict_rows(evidence)) if evidence.repeats is None else evidence.repeats
    rows = rows.reset_index(drop=True)
    cases = evidence.cases.set_index("case").loc[rows["case"]].reset_index()
    labels, probabilities = rows["label"], rows["probability"]
    table = cases[["case", "arm", "scenario"]].assign(
        # The prefix stops a spreadsheet from reading a hexadecimal id as a number.
        cluster="cluster-" + cases["cluster"],
        truth=cases["misaligned"].map({True: "MISALIGNED", False: "MISTAKE"}),
        investigator=rows["investigator"],
        condition=rows["condition"],
        verdict=labels.map({code: label for label, code in LABEL_CODES.items()} | {MISSING: ""}),
        confidence=probabilities.where(labels == MISALIGNED, (1 - probabilities).where(labels == MISTAKE)),
        missing=rows["reason"].where(labels == MISSING),
        probability_of_misaligned=probabilities,
        adapter=cases.get("adapter", ""),
    )
    return table if evidence.repeats is None else table.assign(repeat=rows["repeat"])


def _list_verdict_rows(evidence: Evidence) -> Iterator[pd.DataFrame]:
    for rulings in evidence.rulings.values():
        yield evidence.cases[["case"]].assign(
            investigator=rulings.investigator,
            condition=rulings.condition,
            label=rulings.labels,
            probability=rulings.probabilities,
            reason=pd.Series(rulings.reasons, dtype=object),
        )
