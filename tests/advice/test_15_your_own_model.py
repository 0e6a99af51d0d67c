"""The comparisons behind lesson 15's evaluation."""

from functools import partial

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets

CREDIT = datasets.load_credit()
Y, LOGISTIC, FOREST = (c[CREDIT.is_test] for c in (CREDIT.y_true, CREDIT.logistic, CREDIT.forest))
WEIGHT = (95 / 5) / (350 / 150)
HALVES = pytest.mark.parametrize("rows", [CREDIT.is_test, ~CREDIT.is_test], ids=["test", "other"])


def test_in_the_file_both_models_beat_refusing_all_and_neither_beats_the_other():
    scores = {"refuse all": np.ones(len(Y)), "logistic": LOGISTIC, "forest": FOREST}
    result = em.report(truth=Y, score=scores, cost_fp=1, cost_fn=5, threshold=1 / 6).to_dict()
    logistic, forest, between = (row for row in result["differences"] if row["metric"] == "cost")
    assert logistic["low"] > 0 and forest["low"] > 0
    assert between["low"] < 0 < between["high"]


def per_loan(y_true, refused, price):
    """The saving against the cheaper baseline, at the bank's real rate."""
    counts = em.confusion_counts(y_true, refused).at_prevalence(0.05)
    return min(0.95, 0.05 * price) - counts.cost(per_fp=1, per_fn=price) / counts.total


def saving(scores, rows, price, t=None):
    refused = scores[rows] >= (t or WEIGHT / (WEIGHT + price))
    metric = partial(per_loan, price=price)
    return em.bootstrap(metric, CREDIT.y_true[rows], refused, n_resamples=500, seed=1)


@HALVES
def test_at_the_bank_the_first_threshold_loses_and_the_corrected_one_may_not_help(rows):
    assert saving(CREDIT.logistic, rows, 5, t=1 / 6).high < 0
    corrected = saving(CREDIT.logistic, rows, 5)
    assert corrected.low < 0 < corrected.estimate


@HALVES
def test_the_forest_clearly_saves_but_does_not_clearly_beat_the_logistic_model(rows):
    assert saving(CREDIT.forest, rows, 5).low > 0
    y_true, t = CREDIT.y_true[rows], WEIGHT / (WEIGHT + 5)
    extra_refusals = (CREDIT.forest[rows] >= t).astype(int) - (CREDIT.logistic[rows] >= t)
    gaps = extra_refusals * np.where(y_true == 1, 5, -WEIGHT)
    assert 0 < gaps.mean() < 1.96 * gaps.std() / np.sqrt(len(gaps))


@HALVES
def test_the_price_matters_more_than_the_model(rows):
    cheap, agreed, costly = (saving(CREDIT.logistic, rows, price) for price in (3, 5, 10))
    assert cheap.low < 0 < cheap.high
    assert costly.low > 0
    by_model = saving(CREDIT.forest, rows, 5).estimate - agreed.estimate
    assert costly.estimate - agreed.estimate > 3 * abs(by_model)


@HALVES
def test_the_banks_rate_also_matters_more_than_the_model(rows):
    def saved(scores, rate):
        weight = (1 - rate) / rate / (350 / 150)
        counts = em.confusion_counts(CREDIT.y_true[rows], scores[rows] >= weight / (weight + 5))
        return 5 * rate - counts.at_prevalence(rate).cost(per_fp=1, per_fn=5) / counts.total

    agreed = saved(CREDIT.logistic, 0.05)
    assert saved(CREDIT.logistic, 0.1) - agreed > 3 * abs(saved(CREDIT.forest, 0.05) - agreed)


@HALVES
def test_the_verdicts_hold_with_an_interval_that_allows_for_few_false_alarms(rows):
    def interval(scores):
        counts = em.confusion_counts(CREDIT.y_true[rows], scores[rows] >= WEIGHT / (WEIGHT + 5))
        return em.counts_interval(
            counts, lambda c: 0.25 - c.at_prevalence(0.05).cost(per_fp=1, per_fn=5) / c.total
        )

    assert interval(CREDIT.logistic).low < 0 < interval(CREDIT.forest).low
