"""Lesson 11's advice: distrust B's lead in macro F1, and give model A a threshold."""

from itertools import combinations

import numpy as np
import pytest

from edumetrics import (
    bootstrap,
    confusion_counts,
    counts_by_class,
    datasets,
    f1_score,
    log_loss,
    top_k_accuracy_score,
)

WINE = datasets.load_wine()
POOR, B_FLAGS = WINE.y_true <= 4, WINE.weighted_svm <= 4
A_SCORES = WINE.forest_poor


def lead_of_b(average, rows):
    a, b = (
        f1_score(WINE.y_true[rows], grades[rows], average=average)
        for grades in (WINE.forest, WINE.weighted_svm)
    )
    return b - a


def test_the_lead_in_micro_is_clear_and_the_lead_in_macro_is_not():
    resamples = np.random.default_rng(0).integers(len(POOR), size=(200, len(POOR)))
    assert max(lead_of_b("micro", rows) for rows in resamples) < 0
    low, high = np.percentile([lead_of_b("macro", rows) for rows in resamples], [10, 90])
    assert low < 0 < high


def test_any_one_grade_3_wine_would_put_a_ahead_in_macro():
    b = f1_score(WINE.y_true, WINE.weighted_svm, average="macro")
    assert f1_score(WINE.y_true, WINE.forest, average="macro") < b
    for row in np.flatnonzero(WINE.y_true == 3):
        grades = WINE.forest.copy()
        grades[row] = 3
        assert f1_score(WINE.y_true, grades, average="macro") > b


def test_micro_gives_most_weight_to_a_rare_class_that_is_predicted_often():
    counts = counts_by_class(WINE.y_true, np.full_like(WINE.y_true, 3)).counts
    weights = (2 * counts.tp + counts.fp + counts.fn) / (2 * len(POOR))
    assert weights[0] > 0.5
    assert weights @ counts.f1 == pytest.approx(np.mean(WINE.y_true == 3))


@pytest.mark.parametrize("keep_duplicates", [False, True])
def test_the_probabilities_agree_with_the_forests_grades(keep_duplicates):
    wine = datasets.load_wine(keep_duplicates=keep_duplicates)
    assert (wine.forest_poor[wine.forest <= 4] > 0.25).all()
    assert (wine.forest_poor[wine.forest > 4] <= 2 / 3).all()
    assert (wine.forest_poor == wine.forest_poor.round(3)).all(), "equal votes must tie"


def test_a_with_a_threshold_matches_b_but_its_lead_could_be_luck():
    a, b = confusion_counts(POOR, A_SCORES >= 0.12), confusion_counts(POOR, B_FLAGS)
    assert a.tp == b.tp and a.fp < b.fp
    assert a.recall == pytest.approx(0.5, abs=0.02)
    random, extra_alarms = np.random.default_rng(0), []
    for _ in range(2000):
        poor, good = (random.choice(np.flatnonzero(rows), rows.sum()) for rows in (POOR, ~POOR))
        threshold = np.sort(A_SCORES[poor])[-B_FLAGS[poor].sum()]
        extra_alarms.append((A_SCORES[good] >= threshold).sum() - B_FLAGS[good].sum())
    low, middle, high = np.percentile(extra_alarms, [2.5, 50, 97.5])
    assert low < middle < 0 < high


def test_a_threshold_chosen_on_other_wines_catches_as_many_with_fewer_false_alarms():
    random, gaps = np.random.default_rng(0), []
    for _ in range(200):
        first = random.random(len(POOR)) < 0.5
        threshold = np.sort(A_SCORES[first & POOR])[-B_FLAGS[first & POOR].sum()]
        a = confusion_counts(POOR[~first], A_SCORES[~first] >= threshold)
        b = confusion_counts(POOR[~first], B_FLAGS[~first])
        gaps.append((a.tp - b.tp, a.fp - b.fp))
    caught, false_alarms = np.transpose(gaps)
    assert abs(caught.mean()) < 1.5
    assert (false_alarms < 0).mean() > 0.8


def test_the_table_is_that_of_the_same_forest_and_wines():
    wine = datasets.load_wine_probabilities()
    assert (wine.y_true == WINE.y_true).all()
    assert (wine.forest.argmax(axis=1) + 3 == WINE.forest).all()
    assert wine.forest[:, :2].sum(axis=1) == pytest.approx(A_SCORES)


@pytest.mark.parametrize("share", [0.001, 0.01, 0.1])
def test_the_mixed_table_clearly_beats_the_baseline_whatever_the_share(share):
    table, grades = datasets.load_wine_probabilities().forest, range(3, 9)
    baseline = np.tile(np.bincount(WINE.y_true)[3:] / len(table), (len(table), 1))
    mixed = (1 - share) * table + share * baseline

    def lead(metric):
        def gap(y, a, b):
            return metric(y, a, labels=grades) - metric(y, b, labels=grades)

        return bootstrap(gap, WINE.y_true, mixed, baseline, n_resamples=200)

    assert lead(log_loss).high < -0.15
    assert 0 < (top_2 := lead(top_k_accuracy_score)).low < top_2.high < 0.1


def test_the_worked_top_2_case_depends_on_the_order_alone_and_log_loss_does_not():
    kinds = ["paper", "glass", "battery"]
    table = np.array([[0.7, 0.2, 0.1], [0.6, 0.3, 0.1], [0.4, 0.5, 0.1]])
    sharper = table**3 / (table**3).sum(axis=1, keepdims=True)
    for each in (table, sharper):
        tops = [top_k_accuracy_score(kinds, each, k=k, labels=kinds) for k in (1, 2)]
        assert tops == pytest.approx([1 / 3, 2 / 3])
    assert log_loss(kinds, sharper, labels=kinds) > log_loss(kinds, table, labels=kinds) + 0.5


@pytest.mark.parametrize("truth", [WINE.y_true, np.repeat(range(5), [55, 25, 10, 6, 4])])
def test_no_two_fixed_guesses_beat_the_two_commonest_classes(truth):
    classes, sizes = np.unique(truth, return_counts=True)
    baseline = top_k_accuracy_score(truth, np.tile(sizes / len(truth), (len(truth), 1)))
    best = max(np.isin(truth, pair).mean() for pair in combinations(classes, 2))
    assert baseline == pytest.approx(best) and baseline > 0.78


def test_a_high_top_2_accuracy_hides_the_poor_wines():
    table = datasets.load_wine_probabilities().forest
    overall, poor = (
        bootstrap(
            lambda y, rows: top_k_accuracy_score(y, rows, labels=range(3, 9)),
            WINE.y_true[members],
            table[members],
            n_resamples=200,
        )
        for members in (slice(None), POOR)
    )
    assert poor.high < 0.25 and overall.low > 0.85


@pytest.mark.parametrize("price", [5, 10, 20])
def test_a_at_the_break_even_threshold_costs_less_than_b_or_no_model(price):
    a, *rivals = (
        confusion_counts(POOR, flags).cost(per_fp=1, per_fn=price)
        for flags in (1 / (1 + price) <= A_SCORES, B_FLAGS, POOR & False, POOR | True)
    )
    assert a < min(rivals)
