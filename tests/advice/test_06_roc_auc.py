"""Lesson 06: which of the gaps between the two thyroid models are more than luck."""

import numpy as np
import pytest

import edumetrics as em
from edumetrics import datasets, explore

THYROID = datasets.load_thyroid()


def ill_found(counts, limit=0.01):
    return counts.tp[counts.fpr <= limit].max()


def alarms_needed(counts):
    return counts.fp[counts.recall >= 0.95].min()


def forest_minus_logistic(read, seed):
    def gap(y_true, *models):
        forest, logistic = (read(em.counts_by_threshold(y_true, s).counts) for s in models)
        return forest - logistic

    columns = THYROID.y_true, THYROID.forest, THYROID.logistic
    return em.bootstrap(gap, *columns, n_resamples=400, seed=seed)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_logistic_model_clearly_finds_more_at_the_first_clinics_limit(seed):
    assert forest_minus_logistic(ill_found, seed).high < 0


@pytest.mark.parametrize("seed", [1, 2])
def test_the_second_clinics_gap_could_be_luck(seed):
    gap = forest_minus_logistic(alarms_needed, seed)
    assert gap.low < gap.estimate < 0 < gap.high


def test_the_logistic_model_also_leads_on_patients_who_did_not_set_the_threshold():
    rng, y, leads = np.random.default_rng(1), THYROID.y_true, []
    for _ in range(100):
        fit, rest = np.array_split(rng.permutation(len(y)), 2)
        found = []
        for scores in THYROID.logistic, THYROID.forest:
            sweep = em.counts_by_threshold(y[fit], scores[fit])
            t = sweep.thresholds[sweep.counts.fpr <= 0.01].min()
            found.append(em.confusion_counts(y[rest], scores[rest] >= t).tp)
        leads.append(found[0] > found[1])
    assert np.mean(leads) > 0.9


def test_the_leader_depends_on_the_limit():
    logistic, forest = (
        em.counts_by_threshold(THYROID.y_true, s).counts for s in (THYROID.logistic, THYROID.forest)
    )
    leads = [ill_found(logistic, x) > ill_found(forest, x) for x in (0.0025, 0.01, 0.05)]
    assert leads == [False, True, False]


def test_the_forests_lead_in_auc_could_be_luck_by_delongs_method_too():
    gap = em.compare_auc(THYROID.y_true, THYROID.forest, THYROID.logistic)
    assert gap.low < 0 < gap.estimate


def test_the_explorer_needs_as_many_false_alarms_as_the_folded_answer_says():
    counts = explore.RocExplorer()._sweep.counts
    assert counts.fp[counts.fn == 0].min() == 252


@pytest.mark.parametrize("seed", [1, 2])
def test_the_gap_at_the_stricter_limit_could_be_luck(seed):
    gap = forest_minus_logistic(lambda counts: ill_found(counts, 0.0025), seed)
    assert gap.low < 0 < gap.estimate
