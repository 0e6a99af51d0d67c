"""The comparisons behind lesson 01's advice."""

import numpy as np
from matplotlib.figure import Figure

import edumetrics as em
from edumetrics import datasets, explore


def test_screen_b_is_less_accurate_and_cheaper_once_a_miss_costs_two_false_alarms():
    a, b = em.Counts(tp=0, fp=0, fn=50, tn=950), em.Counts(tp=41, fp=59, fn=9, tn=891)
    assert b.accuracy < a.accuracy and b.cost(per_fp=1, per_fn=2) < a.cost(per_fp=1, per_fn=2)


def test_the_thyroid_models_accuracy_hides_the_ill_and_the_digit_models_hides_nobody():
    for data, is_fair in ((datasets.load_thyroid(), False), (datasets.load_digits(), True)):
        right = (data.logistic >= 0.5) == data.y_true
        positives = right[data.y_true == 1]
        recall = em.wilson_interval(positives.sum(), len(positives))
        assert (recall.low < np.mean(right) < recall.high) == is_fair


def test_the_picture_is_shaded_just_where_doing_nothing_is_at_least_as_accurate():
    explorer, figure = explore.AccuracyExplorer(), Figure()
    explorer._draw_picture(figure)
    bands = [band.get_bbox().intervalx for band in figure.axes[1].patches]
    for percent in range(1, 100):
        explorer.prevalence = share = percent / 100
        now = explorer._readings()
        is_shaded = any(low < share < high for low, high in bands)
        assert is_shaded == (max(now["never"], now["always"]) >= now["model"])


def test_screen_b_beats_screen_a_from_the_stated_price():
    a, b = em.Counts(tp=0, fp=0, fn=50, tn=950), em.Counts(tp=41, fp=59, fn=9, tn=891)
    wins = [b.cost(per_fp=1, per_fn=x) < a.cost(per_fp=1, per_fn=x) for x in (1.35, 1.45)]
    assert wins == [False, True]
