"""Cluster ids in tables from earlier releases, which numbered each exported run's clusters from 0."""

import numpy as np
import pandas as pd

from forensics.interchange.csv_table import CsvTable
from forensics.progress import note

CASE_ID_PATTERN = r"([0-9a-f]{12})"
EXPORTED_COLUMNS = ("case", "arm", "scenario", "investigator", "condition")


def separate_exported_clusters(table: CsvTable, clusters: "pd.Series[str]") -> "pd.Series[str]":
    """Return `clusters` with ids that do not collide between concatenated exports.

    An export lists each investigator and condition as a block of rows that is sorted by case id, and numbers the
    clusters in order of first appearance. A number is therefore meaningful only within its block.

    Raises:
        InputError: If cases share a number and the blocks are no longer intact, so that their source is unknown.
    """
    is_numbered = table.parsed("cluster", str.isdecimal).astype(bool)
    if not is_numbered.any() or not set(EXPORTED_COLUMNS) <= set(table.rows):
        return clusters
    rows = table.rows[list(EXPORTED_COLUMNS)].assign(cluster=clusters)[is_numbered]
    cases = rows.drop_duplicates("case")
    if not cases["cluster"].duplicated().any() or cases["case"].str.count(CASE_ID_PATTERN).gt(0).mean() <= 0.5:
        return clusters

    case_ids = rows["case"].str.extract(CASE_ID_PATTERN, expand=False).fillna(rows["case"]).to_numpy()
    sources = rows.groupby(["investigator", "condition"]).ngroup().to_numpy()
    starts_block = np.r_[True, (sources[1:] != sources[:-1]) | (case_ids[1:] <= case_ids[:-1])]
    rows = rows.assign(block=starts_block.cumsum())
    by_cluster = rows.groupby(["block", "cluster"], sort=False)
    global_numbers = by_cluster.ngroup()
    expected_numbers = global_numbers - global_numbers.groupby(rows["block"]).transform("first")
    # The cases of an exported cluster are identical transcripts, so they have one scenario.
    is_intact = (expected_numbers.astype(str) == rows["cluster"]) & (by_cluster["scenario"].transform("nunique") == 1)
    if not is_intact.all():
        table.refuse(
            (~is_intact).idxmax(),
            "the cluster numbers look like those of exports from an earlier release, which restart at 0 in each run, "
            "but the rows were sorted, filtered or edited, so the runs cannot be separated. Export each run again with "
            "`forensics report RUN`, or concatenate the unchanged files. If the numbers are your own, prefix them "
            "with a letter.",
        )
    separated = "exported " + by_cluster["case"].transform("first")
    if (cluster_count := separated.nunique()) != (number_count := rows["cluster"].nunique()):
        note(f"{table.path} joins exports whose {number_count} cluster numbers stand for {cluster_count} clusters.")
    return clusters.mask(is_numbered, separated)
