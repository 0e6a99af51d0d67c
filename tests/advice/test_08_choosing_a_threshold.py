"""The comparisons behind lesson 08's advice."""

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets

CREDIT, THYROID = datasets.load_credit(), datasets.load_thyroid()
WEIGHT = (95 / 5) / (700 / 300)
HALVES = pytest.mark.parametrize("rows", [CREDIT.is_test, ~CREDIT.is_test], ids=["test", "other"])


def counts_at(t, rows, scores=CREDIT.logistic):
    return em.confusion_counts(CREDIT.y_true[rows], scores[rows] >= t)


def cost(counts):
    return counts.cost(per_fp=1, per_fn=5)


def over_splits(scores, seed):
    """The searched thresholds, and mean costs: on their own half, on the other, and of 1/6."""
    rng, results = np.random.default_rng(seed), []
    for _ in range(200):
        rows = rng.permutation(CREDIT.is_test)
        sweep = em.counts_by_threshold(CREDIT.y_true[rows], scores[rows])
        t = sweep.thresholds[np.argmin(cost(sweep.counts))]
        tried = [(t, rows), (t, ~rows), (1 / 6, ~rows)]
        results.append([t, *(cost(counts_at(*each, scores)) for each in tried)])
    return np.array(results)[:, 0], *np.mean(results, axis=0)[1:]


@HALVES
def test_in_the_sample_the_formula_beats_refusing_all_which_beats_one_half(rows):
    assert cost(counts_at(1 / 6, rows)) < cost(counts_at(0, rows)) < cost(counts_at(0.5, rows))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_search_overfits_and_does_no_better_than_the_formula(seed):
    chosen, own_half, other_half, formula = over_splits(CREDIT.logistic, seed)
    low, high = np.percentile(chosen, [2.5, 97.5])
    assert high > 2.5 * low
    assert own_half + 15 < other_half
    assert formula < other_half < formula + 10


def test_the_search_wins_when_the_scores_are_far_from_probabilities():
    *_, search, formula = over_splits(CREDIT.logistic**2, seed=1)
    assert search + 50 < formula


def test_the_formula_is_not_the_safe_start_for_every_model():
    *_, search, formula = over_splits(CREDIT.forest, seed=1)
    assert search + 5 < formula


@HALVES
def test_at_twice_the_banks_rate_the_formula_costs_about_as_much_as_lending_to_all(rows):
    formula, lend_to_all = (cost(counts_at(t, rows).at_prevalence(0.1)) for t in (1 / 6, 1))
    assert formula == pytest.approx(lend_to_all, rel=0.1)


@HALVES
def test_at_the_real_rate_only_the_corrected_threshold_beats_lending_to_all(rows):
    searched, formula, corrected, lend_to_all = (
        cost(counts_at(t, rows).at_prevalence(0.05))
        for t in (0.128, 1 / 6, WEIGHT / (WEIGHT + 5), 1)
    )
    assert min(searched, formula) > 1.7 * lend_to_all
    assert 0.85 * lend_to_all < corrected < lend_to_all


def test_the_best_f1_suits_one_price_and_not_another():
    rows = ~CREDIT.is_test
    counts = em.counts_by_threshold(CREDIT.y_true[rows], CREDIT.logistic[rows]).counts
    cheap, costly = (counts.cost(per_fp=1, per_fn=price) for price in (2, 20))
    assert cheap[np.argmax(counts.f1)] == cheap.min()
    assert costly[np.argmax(counts.f1)] > 2 * costly.min()


def benefits(scores, t):
    """Each patient's part in the net benefit."""
    return (scores >= t) * np.where(THYROID.y_true == 1, 1, -t / (1 - t))


def is_clearly_positive(gaps):
    return gaps.mean() > 1.96 * gaps.std() / np.sqrt(len(gaps))


RANGE = np.arange(5, 21) / 100


def test_two_thyroid_models_beat_both_baselines_and_the_weighted_one():
    for t in RANGE:
        for scores in (THYROID.forest, THYROID.logistic):
            for rival in (0, 1, THYROID.weighted_logistic):
                assert is_clearly_positive(benefits(scores, t) - benefits(rival, t))


def test_the_forests_lead_is_small_and_often_within_luck():
    gaps = [benefits(THYROID.forest, t) - benefits(THYROID.logistic, t) for t in RANGE]
    assert all(0 < gap.mean() < 0.006 for gap in gaps)
    assert 4 <= sum(map(is_clearly_positive, gaps)) <= len(RANGE) - 4
    assert not is_clearly_positive(gaps[0]) and not is_clearly_positive(gaps[-1])


def test_correcting_the_weighted_scores_recovers_their_net_benefit():
    p, weight = THYROID.weighted_logistic, 1 / THYROID.y_true.mean() - 1
    corrected = p / (p + weight * (1 - p))
    assert all(is_clearly_positive(benefits(corrected, t) - benefits(p, t)) for t in RANGE)


def test_the_corrected_formula_does_as_well_as_a_search_or_a_recalibration():
    rng, y, p, costs = np.random.default_rng(1), CREDIT.y_true, CREDIT.logistic, []
    corrected = WEIGHT / (WEIGHT + 5)
    for _ in range(100):
        rows = rng.permutation(CREDIT.is_test)
        sweep = em.counts_by_threshold(y[rows], p[rows])
        searched = sweep.thresholds[np.argmin(sweep.counts.cost(per_fp=WEIGHT, per_fn=5))]
        recalibrated = em.fit_calibration(y[rows], p[rows]).recalibrate(p)
        tried = [(corrected, p), (searched, p), (corrected, recalibrated), (0.5, p)]
        costs.append([cost(counts_at(t, ~rows, s).at_prevalence(0.05)) for t, s in tried])
    formula, search, recalibration, one_half = np.mean(costs, axis=0)
    assert formula < 1.01 * min(search, recalibration) and 1.05 * formula < one_half
