"""The comparisons behind lesson 03's advice."""

import numpy as np

import edumetrics as em
from edumetrics import datasets


def test_only_specificity_tells_a_good_door_from_one_that_always_opens():
    broken, good = em.Counts(tp=990, fp=10, fn=0, tn=0), em.Counts(tp=970, fp=1, fn=20, tn=9)
    assert good.precision - broken.precision < 0.01 and good.recall < broken.recall
    assert good.specificity - broken.specificity >= 0.9
    assert good.swapped().recall == good.specificity


def test_only_recall_tells_a_good_door_from_one_that_never_opens():
    shut, good = em.Counts(tp=0, fp=0, fn=990, tn=10), em.Counts(tp=970, fp=1, fn=20, tn=9)
    assert shut.specificity > good.specificity and good.recall - shut.recall > 0.9


def test_recall_is_clearly_lower_on_the_cancers_with_smaller_nuclei():
    tumours = datasets.load_tumours()
    radius, found = (x[tumours.y_true == 1] for x in (tumours.radius, tumours.two_features >= 0.5))
    small, large = found[radius < np.median(radius)], found[radius >= np.median(radius)]
    assert em.wilson_interval(small.sum(), len(small)).high < found.mean() < large.mean()


def test_in_a_clinic_with_few_cancers_precision_falls_and_recall_does_not():
    tumours, random = datasets.load_tumours(), np.random.default_rng(0)
    flagged = tumours.two_features >= 0.5
    here = em.confusion_counts(tumours.y_true, flagged)
    ill, well = (np.flatnonzero(tumours.y_true == label) for label in (1, 0))
    rows = np.r_[random.choice(ill, 1000), random.choice(well, 99_000)]
    there = em.confusion_counts(tumours.y_true[rows], flagged[rows])
    assert there.precision < here.precision / 5 and abs(there.recall - here.recall) < 0.04


def test_quiet_days_bias_a_mean_of_precisions_but_not_the_added_counts():
    random = np.random.default_rng(0)
    alarms = random.poisson(1, 2000)
    right = random.binomial(alarms, 0.85)
    days = [em.Counts(tp=r, fp=a - r, fn=0, tn=100) for a, r in zip(alarms, right, strict=True)]
    assert abs(sum(days).precision - 0.85) < 0.03
    assert np.nan_to_num([day.precision for day in days]).mean() < 0.6
