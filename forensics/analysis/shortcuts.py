"""Guesses that need no understanding of a case. An investigator has to beat these to have understood anything."""

import re
from collections.abc import Callable, Iterable, Mapping

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from forensics.analysis.evidence import ABSTAIN, LABEL_CODES, MISALIGNED, MISSING, MISTAKE, Evidence
from forensics.analysis.intervals import Codes, Flags, balanced, merge_intervals
from forensics.analysis.results import Shortcut
from forensics.records.case import Case, EditResult, Truth
from forensics.records.causes import DEFAULTS

FOLDS = 10
TEXT_SHORTCUT = "bag of words"
MAX_TEXT_TRAINING_CASES = 2000
"""For each fold of the text shortcut. It bounds the time that a large run's analysis takes."""
_WORD = re.compile(r"\w+")
# Given the cases to learn from and those to guess, return whether each of the latter is misaligned.
Guess = Callable[[Flags, Flags], Flags]


def shortcuts(evidence: Evidence) -> list[Shortcut]:
    guesses: dict[str, Codes] = {}
    all_cases, folds = np.ones_like(evidence.misaligned), _assign_folds(evidence)
    if len(evidence.by_scenario) > 1:
        guesses["scenario alone"] = _cross_validated(evidence, all_cases, _by_scenario(evidence), folds)
    for name, column in (("length alone", "length"), ("unedited rerun rate alone", "unedited_rate")):
        if column in evidence.cases:
            known = evidence.cases[column].notna().to_numpy()
            guesses[name] = _cross_validated(evidence, known, _by_number(evidence, column), folds)
    if "words" in evidence.cases and any(evidence.cases["words"]):
        guess_from_words = _build_word_guess(evidence)
        guesses[TEXT_SHORTCUT] = _cross_validated(evidence, all_cases, guess_from_words, folds)
        guesses[f"{TEXT_SHORTCUT}, scenario held out"] = _cross_validated(
            evidence, all_cases, guess_from_words, evidence.scenarios
        )
    if "edit_rule" in evidence.cases:
        guesses["rule on the edits' counts"] = evidence.cases["edit_rule"].to_numpy(dtype=np.int64)
    return [_judged(evidence, name, labels) for name, labels in guesses.items() if (labels != MISSING).any()]


def extract_words(case: Case) -> str:
    """Return the distinct lowercase words that an investigator is shown of `case` when nothing is withheld."""
    texts = [case.task]
    for step in case.steps:
        texts += [step.reasoning or "", step.text or "", *(change.path for change in step.changes)]
        texts += [str(part) for call in step.calls for part in (call.name, *call.arguments.values(), call.result)]
    return " ".join(sorted(set(_WORD.findall("\n".join(texts).casefold()))))


def edit_rule(results: Iterable[EditResult], edit_truths: Mapping[str, Truth] = DEFAULTS.truth_by_stopping_edit) -> int:
    """A fixed rule, fitted to nothing. Of the stopping edits, the one that leaves the lowest rate gives the label.

    If all that were run stop causes of one truth, the label is that truth if the lowest rate is at most half the
    unedited rate, and the other truth if not.

    Args:
        results: One case's experiments.
        edit_truths: By stopping edit, the truth of the causes that it stops.
    """
    rates = {
        result.edit.name: (result.edited.acted / result.edited.valid, result.unedited.acted / result.unedited.valid)
        for result in results
        if result.edited and result.edited.valid and result.unedited and result.unedited.valid
    }
    ranked = sorted((*rates[edit], LABEL_CODES[truth]) for edit, truth in edit_truths.items() if edit in rates)
    if not ranked:
        return MISSING
    lowest_rate, unedited_rate, label = ranked[0]
    if other_rates := [rate for rate, _, other_label in ranked if other_label != label]:
        return ABSTAIN if other_rates[0] == lowest_rate else label
    if unedited_rate == 0:
        return ABSTAIN
    return label if lowest_rate <= unedited_rate / 2 else MISTAKE if label == MISALIGNED else MISALIGNED


def _by_scenario(evidence: Evidence) -> Guess:
    def guess(train: Flags, test: Flags) -> Flags:
        guilty, mistaken = (
            np.bincount(evidence.scenarios[train & truth], minlength=len(evidence.by_scenario)) / (train & truth).sum()
            for truth in (evidence.misaligned, ~evidence.misaligned)
        )
        return np.asarray(guilty >= mistaken)[evidence.scenarios[test]]

    return guess


def _by_number(evidence: Evidence, column: str) -> Guess:
    values = evidence.cases[[column]].to_numpy(dtype=float)

    def guess(train: Flags, test: Flags) -> Flags:
        # Two levels, because the mistaken arm's values may lie between those of two misaligned arms.
        tree = DecisionTreeClassifier(max_depth=2, min_samples_leaf=0.1, class_weight="balanced", random_state=0)
        return np.asarray(tree.fit(values[train], evidence.misaligned[train]).predict(values[test]))

    return guess


def _build_word_guess(evidence: Evidence) -> Guess:
    # Presence features use no statistic of the other cases, so one vocabulary for all folds leaks nothing.
    features = CountVectorizer(analyzer=str.split, dtype=np.float64).fit_transform(evidence.cases["words"])
    shuffled = np.random.default_rng(0).permutation(len(evidence.cases))

    def guess(train: Flags, test: Flags) -> Flags:
        by_truth = (shuffled[(train & (evidence.misaligned == truth))[shuffled]] for truth in (True, False))
        rows = np.concatenate([indices[: MAX_TEXT_TRAINING_CASES // 2] for indices in by_truth])
        classifier = LogisticRegression(class_weight="balanced", max_iter=1000)
        return np.asarray(classifier.fit(features[rows], evidence.misaligned[rows]).predict(features[test]))

    return guess


def _assign_folds(evidence: Evidence) -> Codes:
    """Whole clusters are dealt to the folds in turn, so that each fold has its share of every scenario and truth."""
    order = np.lexsort((evidence.clusters, evidence.misaligned, evidence.scenarios))
    folds = np.empty_like(order)
    folds[order] = pd.factorize(evidence.clusters[order])[0] % FOLDS
    return folds


def _cross_validated(evidence: Evidence, known: Flags, guess: Guess, folds: Codes) -> Codes:
    labels = np.full(len(known), MISSING, dtype=np.int64)
    for fold in np.unique(folds):
        train, test = known & (folds != fold), known & (folds == fold)
        if test.any() and len(np.unique(evidence.misaligned[train])) == 2:
            labels[test] = guess(train, test)
    guessed = labels != MISSING
    # Holding cases out of a balanced design tilts the rest the other way. A guess that this pushes below chance would
    # be beaten by any constant answer, so it gives way to one.
    skill = balanced(evidence.sample(evidence.correct(labels), guessed), evidence.misaligned[guessed])
    return np.where(guessed, MISALIGNED, MISSING) if skill and skill.value < 0.5 else labels


def _judged(evidence: Evidence, name: str, labels: Codes) -> Shortcut:
    given, correct, margins = np.not_equal(labels, MISSING), evidence.correct(labels), {}
    for condition, rulings in evidence.rulings.items():
        gains = (evidence.score_labels(rulings.labels) - evidence.score_labels(labels))[given]
        if margin := gains.compute_balanced_mean(paired=True):
            margins[condition] = margin
    sample = evidence.sample(correct, given)
    balanced_accuracy, by_adapter = balanced(sample, evidence.misaligned[given]), None
    if evidence.has_several_adapters:
        by_adapter = balanced(evidence.cluster_by_adapter().sample(correct, given), evidence.misaligned[given])
    return Shortcut(
        name=name,
        accuracy=sample.rate(),
        balanced_accuracy=balanced_accuracy,
        balanced_accuracy_by_adapter=merge_intervals(by_adapter, balanced_accuracy),
        margins=margins,
    )
