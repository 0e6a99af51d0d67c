"""The comparisons behind lesson 07's advice."""

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets
from tests.lessons import run


@pytest.fixture(scope="module")
def lesson():
    return run("07_l_norms").names


@pytest.mark.parametrize("late", [2, 3, 5, 10, 100])
def test_steady_plus_four_beats_every_other_shift_of_either_model(lesson, late):
    costs = {
        (name, shift): lesson["mean_cost"](lesson["took"] - lesson[name] - shift, late=late)
        for name in ("steady", "spiky")
        for shift in np.arange(-25, 25, 0.5)
    }
    assert min(costs, key=costs.get) == ("steady", 4)


@pytest.mark.parametrize("p", [1, 1.5, 2, 6, np.inf])
def test_no_power_rewards_the_shift_that_the_surgeons_need(lesson, p):
    took, steady = lesson["took"], lesson["steady"]
    assert em.lp_error(took, steady + 4, p=p) >= em.lp_error(took, steady, p=p)
    assert lesson["mean_cost"](took - steady - 4) < lesson["mean_cost"](took - steady)


@pytest.mark.parametrize(("trips", "spiky_wins"), [(10, False), (28, False), (37, True)])
def test_spiky_wins_for_the_surgeons_if_its_bad_trip_is_rare(lesson, trips, spiky_wins):
    took, cost = lesson["took"], lesson["mean_cost"]
    errors = took - lesson["spiky"] - 1
    one_bad_trip = np.append(np.resize(errors[:9], trips - 1), errors[9])
    assert (cost(one_bad_trip) < cost(took - lesson["steady"] - 4)) == spiky_wins


def test_the_rmse_gap_rests_on_the_computer_that_is_worst_for_both_models():
    data = datasets.load_hardware()
    squares = (data.y_true - data.least_squares) ** 2
    median = (data.y_true - data.median_regression) ** 2
    gap = median - squares
    fastest = data.y_true.argmax()
    assert squares.argmax() == median.argmax() == fastest
    assert gap[fastest] > 0.9 * gap.sum() > 0
    resampled = np.random.default_rng(0).choice(gap, (2000, len(gap))).mean(axis=1)
    low, high = np.percentile(resampled, [2.5, 97.5])
    assert low < 0 < high


def test_a_mean_error_near_zero_hides_impossible_predictions():
    data = datasets.load_hardware()
    errors = data.y_true - data.least_squares
    assert abs(errors.mean()) < 1 and errors[data.least_squares < 0].mean() > 30
    for p in (1, 2):
        raised = em.lp_error(data.y_true, np.maximum(data.least_squares, 0), p=p)
        assert raised < em.lp_error(data.y_true, data.least_squares, p=p)


def test_without_two_computers_median_regression_wins_on_rmse_too():
    data = datasets.load_hardware()
    squares, median = (data.y_true - p for p in (data.least_squares, data.median_regression))
    rest = np.argsort(np.abs(median))[:-2]
    assert np.mean(squares**2) < np.mean(median**2)
    assert np.mean(squares[rest] ** 2) > 1.25 * np.mean(median[rest] ** 2)


def test_median_regressions_lead_in_mae_is_more_than_luck():
    data = datasets.load_hardware()
    gap = np.abs(data.y_true - data.least_squares) - np.abs(data.y_true - data.median_regression)
    resampled = np.random.default_rng(0).choice(gap, (2000, len(gap))).mean(axis=1)
    assert np.percentile(resampled, 2.5) > 0
