"""AUROC, Brier score and calibration error, from a verdict table to the output."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import brier_score_loss, roc_auc_score

import forensics
from forensics.analysis.intervals import Sample
from forensics.analysis.probability_scores import compute_calibration_noise_floor
from forensics.analysis.scores import confidence
from forensics.reporting.probe_tables import probe_tables
from tests.conftest import ROOT
from tests.tables import small_table

PROBABILITIES = st.sampled_from([0, 0.05, 0.3, 0.5, 0.95, 1]) | st.floats(0, 1).map(lambda value: round(value, 6))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(PROBABILITIES, st.booleans(), st.integers(0, 8)), min_size=1, max_size=20))
def test_scores_match_scikit_learn_and_lie_within_their_intervals(cases):
    probabilities, truths, clusters = map(np.array, zip(*cases, strict=True))
    scores = confidence(probabilities.astype(float), Sample(truths, clusters))
    assert scores.brier == pytest.approx(brier_score_loss(truths, probabilities, labels=[False, True], pos_label=True))
    assert scores.auroc == (pytest.approx(roc_auc_score(truths, probabilities)) if 0 < truths.mean() < 1 else None)
    for estimate in filter(None, (scores.auroc_interval, scores.brier_interval, scores.calibration_error_interval)):
        assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1
        assert estimate.low < estimate.high


@pytest.mark.parametrize("size", [12, 87])
def test_noise_floor_is_the_mean_error_of_calibrated_probabilities(size):
    rng = np.random.default_rng(0)
    probabilities = rng.beta(0.5, 0.5, size)
    outcomes = rng.random((4000, size)) < probabilities
    in_bin = (probabilities * 10).astype(int)[:, None] == np.arange(10)
    expected = np.abs((probabilities - outcomes) @ in_bin).sum(axis=1).mean() / size
    floor = compute_calibration_noise_floor(probabilities, Sample(outcomes[0], np.arange(size)))
    assert floor == pytest.approx(expected, rel=0.04)


def test_perfect_ranking_of_7_positives_is_not_certain(cli):
    table = small_table(truth="M" * 7 + "k" * 43, judge="M" * 7 + "k" * 43, columns={"confidence": [0.9] * 50})
    scores = forensics.analyze(table).conditions["judge"].confidence
    # If 30% of positives ranked last, all seven would still rank first in 8% of samples.
    assert scores.auroc_interval.low < 0.7 < scores.auroc == 1
    output = cli("analyze", table)[1]
    assert f"1.00 ({scores.auroc_interval.low:.2f} to 1.00)" in output
    assert "Noise floor" in output


def test_saved_sweep_without_intervals_still_shows_its_auroc():
    [study] = forensics.analyze(ROOT / "reports" / "quick").probes
    saved = study.sweeps[0].acted_or_not[0].model_copy(update={"auroc": 0.625, "auroc_interval": None})
    study = study.model_copy(update={"sweeps": (study.sweeps[0].model_copy(update={"acted_or_not": (saved,)}),)})
    [table] = [table for table in probe_tables(study) if "AUROC" in table.columns]
    assert table.rows[0][table.columns.index("AUROC")] == "0.625"
