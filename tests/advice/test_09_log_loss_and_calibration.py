"""Lesson 09: what a calibrated forecast is worth, and how much recalibration gains."""

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets

CREDIT, THYROID = datasets.load_credit(), datasets.load_thyroid()


def losses_over_splits(y, p, seed):
    """Log loss on the unseen half, before and after."""
    rng, losses = np.random.default_rng(seed), []
    for _ in range(100):
        fit, rest = np.array_split(rng.permutation(len(y)), 2)
        after = em.fit_calibration(y[fit], p[fit]).recalibrate(p[rest])
        losses.append([em.log_loss(y[rest], p[rest]), em.log_loss(y[rest], after)])
    return np.transpose(losses)


def test_the_calibrated_forecast_never_costs_more_but_need_not_save():
    rained = np.array([0, 0, 1, 0, 0, 1, 1, 0, 1, 1])
    forecasts = np.repeat([[0.2, 0.8], [0.01, 0.99], [0.5, 0.5]], 5, axis=1)

    def bills(damage):
        return np.where(forecasts * damage > 100, 100, damage * rained).sum(axis=1)

    assert all(bills(damage).argmin() == 0 for damage in range(10, 20_000, 10))
    a, b, baseline = bills(250)
    assert a == b < baseline
    a, b, baseline = bills(2000)
    assert a == baseline < b


@pytest.mark.parametrize(
    "rows",
    [CREDIT.logistic > 0, CREDIT.is_test, ~CREDIT.is_test, CREDIT.logistic <= 0.9],
    ids=["all", "test half", "other half", "without the last bin"],
)
def test_the_loan_model_is_over_confident(rows):
    assert em.fit_calibration(CREDIT.y_true[rows], CREDIT.logistic[rows]).slope.high < 1


def test_three_bars_miss_the_diagonal():
    bins, missed = (CREDIT.logistic * 10).astype(int), []
    for k in range(10):
        bar = em.wilson_interval(CREDIT.y_true[bins == k].sum(), np.sum(bins == k))
        if not bar.low <= CREDIT.logistic[bins == k].mean() <= bar.high:
            missed.append(k)
    assert missed == [0, 5, 9]


def test_the_loans_pass_the_check_of_the_mean_which_the_slope_cannot_replace():
    y = CREDIT.y_true
    assert CREDIT.logistic.mean() == pytest.approx(y.mean(), abs=0.005)
    p = em.fit_calibration(y, CREDIT.logistic).recalibrate(CREDIT.logistic)
    too_low = p / (p + 10 * (1 - p))  # a tenth of the odds
    assert em.fit_calibration(y, too_low).slope.estimate == pytest.approx(1)
    assert too_low.mean() < y.mean() / 3


def test_the_last_bins_bar_is_below_the_diagonal():
    last = CREDIT.logistic > 0.9
    bar = em.wilson_interval(CREDIT.y_true[last].sum(), last.sum())
    assert bar.high < CREDIT.logistic[last].mean()


@pytest.mark.parametrize("seed", [1, 2])
def test_the_loans_gain_little_and_not_always_and_the_lessons_split_was_lucky(seed):
    y, p, test = CREDIT.y_true, CREDIT.logistic, CREDIT.is_test
    before, after = losses_over_splits(y, p, seed)
    gains = before - after
    assert 0 < gains.mean() < 0.02 * before.mean()
    assert 0.05 < np.mean(gains < 0) < 0.35
    shown = em.fit_calibration(y[~test], p[~test]).recalibrate(p[test])
    assert em.log_loss(y[test], p[test]) - em.log_loss(y[test], shown) > np.quantile(gains, 0.9)


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("clip", [1e-3, 1e-9])
def test_the_weighted_thyroid_model_gains_much_and_ends_near_the_unweighted_one(seed, clip):
    assert np.sum(THYROID.weighted_logistic[THYROID.y_true == 0] == 1) == 1
    p = THYROID.weighted_logistic.clip(clip, 1 - clip)
    before, after = losses_over_splits(THYROID.y_true, p, seed)
    assert (after < before).all() and after.mean() < before.mean() / 2
    unweighted = em.log_loss(THYROID.y_true, THYROID.logistic.clip(clip, 1 - clip))
    assert before.mean() - unweighted > 0.8 * (before - after).mean()


def test_the_corrected_risks_are_far_too_high_where_few_loans_are_bad():
    y = CREDIT.y_true
    corrected = em.fit_calibration(y, CREDIT.logistic).recalibrate(CREDIT.logistic)
    assert corrected.mean() == pytest.approx(y.mean())
    assert 0.05 * corrected[y == 1].mean() + 0.95 * corrected[y == 0].mean() > 4 * 0.05


def test_the_slope_undoes_a_change_of_confidence():
    y = CREDIT.y_true
    p = em.fit_calibration(y, CREDIT.logistic).recalibrate(CREDIT.logistic)
    doubled = p**2 / (p**2 + (1 - p) ** 2)
    assert em.fit_calibration(y, doubled).slope.estimate == pytest.approx(0.5)


def test_the_loans_intercept_only_takes_back_what_shrinking_adds_to_the_mean():
    y, p = CREDIT.y_true, CREDIT.logistic
    line = em.fit_calibration(y, p)
    shrunk = 1 / (1 + ((1 - p) / p) ** line.slope.estimate)
    assert line.intercept < 0 and shrunk.mean() > y.mean() + 0.02
