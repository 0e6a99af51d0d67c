"""Lesson 02's advice: a lower threshold makes the trade that the class weights made."""

import numpy as np

from edumetrics import Counts, confusion_counts, datasets

THYROID = datasets.load_thyroid()
ILL, OLD, NEW_FLAGS = THYROID.y_true == 1, THYROID.logistic, THYROID.weighted_logistic >= 0.5


def test_the_less_accurate_model_finds_more():
    old, new = confusion_counts(ILL, OLD >= 0.5), confusion_counts(ILL, NEW_FLAGS)
    assert new.accuracy < old.accuracy and new.tp > 1.5 * old.tp


def test_the_old_models_lead_in_false_alarms_is_within_noise():
    lowered = OLD >= 0.056
    assert lowered[ILL].sum() == NEW_FLAGS[ILL].sum()
    saved = NEW_FLAGS[~ILL].astype(int) - lowered[~ILL]
    assert 0 < saved.sum() < 1.96 * saved.std() * np.sqrt(len(saved))


def test_with_a_threshold_for_each_neither_model_is_clearly_ahead():
    new, raised = THYROID.weighted_logistic, THYROID.weighted_logistic >= 0.6
    assert raised[ILL].sum() == NEW_FLAGS[ILL].sum()
    assert raised[~ILL].sum() < (OLD >= 0.056)[~ILL].sum() < NEW_FLAGS[~ILL].sum()
    random, old_is_ahead = np.random.default_rng(0), []
    for _ in range(400):
        ill, well = (random.choice(np.flatnonzero(rows), rows.sum()) for rows in (ILL, ~ILL))
        old_fp, new_fp = ((s[well] >= np.sort(s[ill])[-121]).sum() for s in (OLD, new))
        old_is_ahead.append(old_fp < new_fp)
    assert 0.25 < np.mean(old_is_ahead) < 0.75


def test_only_the_old_models_probabilities_average_the_share_who_are_ill():
    assert abs(OLD.mean() - ILL.mean()) < 0.002
    assert THYROID.weighted_logistic.mean() > 3 * ILL.mean()


def test_a_threshold_chosen_on_other_patients_does_about_as_well():
    random, gaps = np.random.default_rng(0), []
    for _ in range(200):
        first = random.random(len(ILL)) < 0.5
        threshold = np.sort(OLD[first & ILL])[-NEW_FLAGS[first & ILL].sum()]
        old = confusion_counts(ILL[~first], OLD[~first] >= threshold)
        new = confusion_counts(ILL[~first], NEW_FLAGS[~first])
        gaps.append((old.tp - new.tp, old.fp - new.fp))
    found, false_alarms = np.mean(gaps, axis=0)
    assert abs(found) < 1.5 and false_alarms < 0
    low, high = np.percentile(gaps, [2.5, 97.5], axis=0)
    assert (low < 0).all() and (high > 0).all(), "neither model is ahead in every split"


def test_the_row_total_catches_both_misreadings_that_accuracy_misses():
    right, exchanged = confusion_counts(ILL, OLD >= 0.5), confusion_counts(OLD >= 0.5, ILL)
    tp_first = Counts(tp=right.tn, fp=right.fp, fn=right.fn, tn=right.tp)
    for misread in (exchanged, tp_first):
        assert misread.accuracy == right.accuracy
        assert misread.tp + misread.fn != right.tp + right.fn == ILL.sum()
