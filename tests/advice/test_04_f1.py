"""Lesson 04: the price that F1 hides, and a threshold against class weights."""

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets

THYROID = datasets.load_thyroid()
THRESHOLDS = np.arange(1, 100) / 100


def at(scores, threshold, rows=slice(None)):
    return em.confusion_counts(THYROID.y_true[rows], scores[rows] >= threshold)


def f1_curve(scores, rows):
    ill, flagged = THYROID.y_true[rows] == 1, scores[rows] >= THRESHOLDS[:, None]
    return 2 * (flagged & ill).sum(axis=1) / (ill.sum() + flagged.sum(axis=1))


@pytest.fixture(scope="module")
def held_out():
    """For each random split, F1 on one half with the threshold that was best on the other."""
    rng, results = np.random.default_rng(0), {"plain": [], "weighted": [], "weights alone": []}
    for half in rng.random((100, len(THYROID.y_true))) < 0.5:
        for name, scores in [("plain", THYROID.logistic), ("weighted", THYROID.weighted_logistic)]:
            results[name].append(f1_curve(scores, ~half)[f1_curve(scores, half).argmax()])
        results["weights alone"].append(at(THYROID.weighted_logistic, 0.5, ~half).f1)
    return {name: np.array(values) for name, values in results.items()}


@pytest.mark.parametrize("beta", [0.5, 1, 2])
@pytest.mark.parametrize(("tp", "fp"), [(50, 50), (20, 5), (85, 3), (30, 900)])
def test_the_stated_price_gives_an_exact_tie(tp, fp, beta):
    score = em.Counts(tp=tp, fp=fp, fn=100 - tp, tn=0).f_beta(beta)
    price = (1 + beta**2 - score) / score
    traded = em.Counts(tp=tp + 10, fp=fp + 10 * price, fn=90 - tp, tn=0)
    assert traded.f_beta(beta) == pytest.approx(score)


def test_a_threshold_chosen_on_other_patients_beats_the_weights_alone(held_out):
    assert np.mean(held_out["plain"] > held_out["weights alone"]) > 0.8


def test_with_both_thresholds_tuned_the_gap_is_small_and_goes_either_way(held_out):
    gap = held_out["weighted"] - held_out["plain"]
    assert abs(gap.mean()) < 0.03 and 0.1 < np.mean(gap > 0) < 0.9


def test_f1_refuses_a_trade_that_the_doctor_would_take():
    peak = at(THYROID.logistic, THRESHOLDS[f1_curve(THYROID.logistic, slice(None)).argmax()])
    lower = at(THYROID.logistic, 0.056)
    assert peak == at(THYROID.logistic, 0.08)
    assert 2 / peak.f1 - 1 < (lower.fp - peak.fp) / (lower.tp - peak.tp) < 10


def test_on_other_patients_f1s_peak_costs_the_doctor_more_than_a_threshold_chosen_by_cost():
    def costs(rows):
        ill, flagged = THYROID.y_true[rows] == 1, THYROID.logistic[rows] >= THRESHOLDS[:, None]
        return (flagged & ~ill).sum(axis=1) + 10 * (~flagged & ill).sum(axis=1)

    extra = [
        costs(~half)[f1_curve(THYROID.logistic, half).argmax()] - costs(~half)[costs(half).argmin()]
        for half in np.random.default_rng(0).random((100, len(THYROID.y_true))) < 0.5
    ]
    assert np.mean(np.array(extra) > 0) > 0.7


def test_the_threshold_matters_more_than_the_model(held_out):
    by_threshold = held_out["plain"].mean() - at(THYROID.logistic, 0.5).f1
    assert by_threshold > 3 * abs(np.mean(held_out["weighted"] - held_out["plain"]))


def test_the_beta_exercises_weight_of_four_is_a_far_lower_price():
    score = at(THYROID.logistic, 0.5).f_beta(0.5)
    assert score / (1.25 - score) == pytest.approx(1.3, abs=0.05)


@pytest.mark.parametrize("positives", [1, 50, 90])
def test_no_guesser_has_a_higher_f1_than_flagging_everything(positives):
    def guesser(share):
        tp, fp = share * positives, share * (100 - positives)
        return em.Counts(tp=tp, fp=fp, fn=positives - tp, tn=100 - positives - fp).f1

    assert all(guesser(share) < guesser(1) for share in THRESHOLDS)


@pytest.mark.parametrize("beta", [0.5, 1, 2])
@pytest.mark.parametrize(("tp", "fp"), [(50, 50), (20, 5), (85, 3), (30, 900)])
def test_a_miss_costs_more_false_alarms_than_its_weight(tp, fp, beta):
    miss = em.Counts(tp=tp - 1, fp=fp, fn=101 - tp, tn=0)
    false_alarms = em.Counts(tp=tp, fp=fp + beta**2, fn=100 - tp, tn=0)
    assert miss.f_beta(beta) < false_alarms.f_beta(beta)
