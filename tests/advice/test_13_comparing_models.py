"""Lesson 13's advice, tried on other seeds, splits and methods than the lesson shows."""

from itertools import combinations

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets

CREDIT = datasets.load_credit()


def auc_gap(y_true, a, b):
    return em.roc_auc_score(y_true, a) - em.roc_auc_score(y_true, b)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_loans_cannot_tell_the_models_apart(seed):
    columns = CREDIT.y_true, CREDIT.forest, CREDIT.logistic
    half = np.random.default_rng(seed).permutation(len(CREDIT.y_true))[:500]
    resampled = em.bootstrap(auc_gap, *columns, n_resamples=200, seed=seed)
    for gap in (resampled, em.compare_auc(*(column[half] for column in columns))):
        assert gap.low < 0 < gap.high


def test_shared_cases_about_halve_the_spread_of_the_gap():
    rng, n = np.random.default_rng(1), len(CREDIT.y_true)
    aucs = np.array(
        [
            [
                em.roc_auc_score(CREDIT.y_true[rows], s[rows])
                for s in (CREDIT.forest, CREDIT.logistic)
            ]
            for rows in rng.integers(n, size=(300, n))
        ]
    )
    shared, separate = aucs[:, 0] - aucs[:, 1], aucs[:, 0] - np.roll(aucs[:, 1], 1)
    assert 0.4 < shared.std() / separate.std() < 0.6


def test_bonferroni_removes_the_extra_false_alarms_and_costs_power():
    rng, y_true = np.random.default_rng(1), np.repeat([0, 1], 60)

    def p_values(lead, shape):
        scores = rng.normal(size=(np.prod(shape), 2, len(y_true))) + y_true
        found = [em.compare_auc(y_true, a + lead * y_true, b).p_value for a, b in scores]
        return np.reshape(found, shape)

    smallest = p_values(0, (200, 7)).min(axis=1)
    assert np.mean(smallest < 0.05) > 0.2 and np.mean(7 * smallest < 0.05) < 0.08
    real = p_values(0.8, 150)
    assert np.mean(7 * real < 0.05) < np.mean(real < 0.05) - 0.1


def test_the_correction_changes_the_verdict_on_the_picked_pair_alone():
    tumours = datasets.load_tumours()
    picked, *others = (
        em.compare_auc(tumours.y_true, a, b).p_value
        for a, b in combinations([tumours.logistic, tumours.naive_bayes, tumours.two_features], 2)
    )
    assert picked < 0.05 < 7 * picked and 10 * max(others) < 0.05


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_only_fresh_cases_score_the_winner_fairly(seed):
    right = np.random.default_rng(seed).random((1000, 2100)) < 0.5
    winner = right[right[:, :100].sum(axis=1).argmax()]
    assert em.wilson_interval(winner[:100].sum(), 100).low > 0.5
    assert winner[100:].mean() == pytest.approx(0.5, abs=0.035)


@pytest.mark.parametrize("scores", [CREDIT.forest, CREDIT.logistic], ids=["forest", "logistic"])
def test_on_the_loans_the_safer_interval_hardly_differs_from_delongs(scores):
    usual, safer = (
        em.auc_interval(CREDIT.y_true, scores, method=method) for method in ("delong", "newcombe")
    )
    assert (safer.low, safer.high) == pytest.approx((usual.low, usual.high), abs=0.005)
