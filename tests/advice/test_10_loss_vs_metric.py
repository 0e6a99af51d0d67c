"""The comparisons behind lesson 10's advice, on splits and samples that it doesn't show."""

import numpy as np
import pytest

from edumetrics import datasets

TUMOURS = datasets.load_tumours()
Y = TUMOURS.y_true
X = np.column_stack([TUMOURS.radius - 14, TUMOURS.texture - 19, np.ones(len(Y))])
TRAIN, TEST = np.flatnonzero(~TUMOURS.is_test), np.flatnonzero(TUMOURS.is_test)
HALVES = [np.random.default_rng(seed).permutation(TUMOURS.is_test) for seed in range(100, 120)]
START = np.array([0.0, 0.0, -1.0])


def predict(w, rows):
    return 1 / (1 + np.exp(-X[rows] @ w))


def error_rate(w, rows):
    return np.mean((X[rows] @ w >= 0) != Y[rows])


def log_loss(w, rows):
    return np.mean(np.logaddexp(0, (1 - 2 * Y[rows]) * (X[rows] @ w)))


def on_log_loss(rows, steps, per_miss=1):
    """The weights at every step, by the exact gradient."""
    x, y, path = X[rows], Y[rows], [START]
    shares = np.where(y, per_miss, 1) / np.where(y, per_miss, 1).sum()
    for _ in range(steps):
        path.append(path[-1] - 0.3 * (shares * (predict(path[-1], rows) - y)) @ x)
    return path


def on_error_rate(rows, nudge):
    w = START
    for _ in range(60):
        changes = [error_rate(w + n, rows) - error_rate(w - n, rows) for n in nudge * np.eye(3)]
        w = w - 0.3 * np.array(changes) / (2 * nudge)
    return w


def test_training_on_the_error_rate_comes_close_but_only_with_the_right_nudge():
    surrogate = np.mean([error_rate(on_log_loss(half, 60)[-1], ~half) for half in HALVES])
    tiny, right, wide = (
        np.mean([error_rate(on_error_rate(half, nudge), ~half) for half in HALVES])
        for nudge in (1e-6, 0.3, 1)
    )
    assert tiny == pytest.approx(Y.mean(), abs=0.02)
    assert right == pytest.approx(surrogate, abs=0.01)
    assert wide > right


def test_with_20_tumours_early_stopping_helps_the_loss_far_more_than_the_error_rate():
    losses, errors = [], []
    for seed in range(40):
        few = np.random.default_rng(seed).choice(TRAIN, 20, replace=False)
        validation, path = np.setdiff1d(TRAIN, few), on_log_loss(few, 1000)
        early = min(path[::5], key=lambda w, rows=validation: log_loss(w, rows))
        losses.append(log_loss(path[-1], TEST) / log_loss(early, TEST))
        errors.append(error_rate(path[-1], TEST) / error_rate(early, TEST))
    assert np.mean(np.array(losses) > 1) >= 0.9
    assert np.median(losses) > 1.4 and np.median(errors) < 1.15
    assert min(losses) < 1.05  # some samples hardly overfit


def test_training_on_the_validation_tumours_too_is_as_good_as_stopping_early():
    early, everything = [], []
    for half in HALVES:
        rows = np.random.default_rng(0).permutation(np.flatnonzero(half))
        path = on_log_loss(rows[:20], 1000)[::5]
        early.append(log_loss(min(path, key=lambda w, r=rows[20:]: log_loss(w, r)), ~half))
        everything.append(log_loss(on_log_loss(rows, 1000)[-1], ~half))
    assert np.mean(everything) < np.mean(early)


def test_absolute_error_needs_short_steps_for_one_case_but_not_for_many():
    def final_miss(times, rate):
        w = 8.0
        for _ in range(300):
            w -= rate * np.mean(np.sign(w - times))
        return abs(w - np.median(times))

    centres = np.random.default_rng(0).uniform(9, 12, (50, 1))
    spread = np.linspace(-3, 3, 201)
    assert max(final_miss(one, 0.02) for one in centres) <= 0.02
    assert np.median([final_miss(one, 0.3) for one in centres]) > 0.1
    assert max(final_miss(one + spread, 0.3) for one in centres) < 0.01


def test_with_a_whole_half_the_held_out_loss_does_not_rise():
    losses = [log_loss(w, TEST) for w in on_log_loss(TRAIN, 1000)]
    assert losses[-1] < min(losses) + 0.005


def test_the_threshold_lowers_the_cost_as_far_as_class_weights_and_keeps_the_probabilities():
    def cost(w, rows, threshold):
        flagged = predict(w, rows) >= threshold
        return 5 * np.sum(~flagged & (Y[rows] == 1)) + np.sum(flagged & (Y[rows] == 0))

    usual, moved, retrained = [], [], []
    for half in HALVES:
        plain, weighted = on_log_loss(half, 60)[-1], on_log_loss(half, 300, per_miss=5)[-1]
        moved.append(cost(plain, ~half, 1 / 6))
        retrained.append(cost(weighted, ~half, 1 / 2))
        usual.append(cost(plain, ~half, 1 / 2))
        assert predict(weighted, ~half).mean() > Y[~half].mean() + 0.05
        assert log_loss(plain, ~half) < log_loss(weighted, ~half)
    assert np.mean(np.less(moved, usual)) >= 0.9 and np.mean(moved) < 0.75 * np.mean(usual)
    assert np.mean(moved) == pytest.approx(np.mean(retrained), rel=0.05)


def test_with_no_extra_tumours_early_stopping_helps_the_loss_and_not_the_error_rate():
    scores = []
    for seed in range(60):
        few, rest = np.split(np.random.default_rng(seed).permutation(len(Y)), [20])
        path = on_log_loss(few[:14], 1000)[::5]
        early = min(path, key=lambda w, rows=few[14:]: log_loss(w, rows))
        last = on_log_loss(few, 1000)[-1]
        scores.append([[log_loss(w, rest), error_rate(w, rest)] for w in (early, last)])
    loss, errors = np.divide(*np.mean(scores, axis=0))
    assert loss < 0.9 and errors > 0.95
