"""Lesson 05: symmetric scores hide a price for a miss, and P4 guarantees no single rate."""

import pytest

from edumetrics import Counts, confusion_counts, datasets

SYMMETRIC = ["p4", "mcc", "balanced_accuracy"]


def price(score, c):
    miss = Counts(tp=c.tp - 1, fp=c.fp, fn=c.fn + 1, tn=c.tn)
    false_alarm = Counts(tp=c.tp, fp=c.fp + 1, fn=c.fn, tn=c.tn - 1)
    now = getattr(c, score)
    return (now - getattr(miss, score)) / (now - getattr(false_alarm, score))


@pytest.mark.parametrize("score", SYMMETRIC)
@pytest.mark.parametrize(("tp", "tn"), [(9000, 9000), (9000, 5000), (5000, 9000), (7000, 8000)])
def test_the_price_of_a_miss_rises_as_positives_get_rare(score, tp, tn):
    model = Counts(tp=tp, fp=10_000 - tn, fn=10_000 - tp, tn=tn)
    prices = [price(score, model.at_prevalence(p)) for p in (0.9, 0.5, 0.1, 0.01)]
    assert prices == sorted(prices) and prices[0] < 1 < prices[-1]


@pytest.mark.parametrize(("fp", "fn"), [(10, 10), (300, 5), (5, 300)])
def test_p4_charges_more_in_the_class_with_fewer_right_answers(fp, fn):
    below, equal, above = (price("p4", Counts(tp=tp, fp=fp, fn=fn, tn=99)) for tp in (50, 99, 200))
    assert equal == pytest.approx(1) and below > 1 > above


def test_the_cheaper_camera_depends_on_costs_that_no_score_sees():
    strict, gentle = Counts(tp=90, fp=450, fn=10, tn=450), Counts(tp=50, fp=90, fn=50, tn=810)
    assert gentle.p4 > strict.p4 and gentle.mcc > strict.mcc
    assert gentle.balanced_accuracy == pytest.approx(strict.balanced_accuracy)
    reject_all, pass_all = Counts(tp=100, fp=900, fn=0, tn=0), Counts(tp=0, fp=0, fn=100, tn=900)

    def cheapest_first(per_fn):
        choices = [strict, gentle, reject_all, pass_all]
        return sorted(choices, key=lambda c: c.cost(per_fp=1, per_fn=per_fn))

    assert cheapest_first(20)[:3] == [strict, reject_all, gentle]
    assert cheapest_first(2)[0] == gentle


def test_class_sizes_alone_set_the_price_only_for_balanced_accuracy():
    strict = Counts(tp=4500, fp=2500, fn=500, tn=2500)
    gentle = strict.swapped()
    assert price("p4", strict) < 0.8 and price("p4", gentle) > 1.25
    assert price("mcc", strict) > 1.25 and price("mcc", gentle) < 0.8
    for camera in (strict.at_prevalence(0.01), gentle.at_prevalence(0.01)):
        assert price("balanced_accuracy", camera) == pytest.approx(99)
        assert price("accuracy", camera) == pytest.approx(1)


def test_prevalence_moves_a_models_mcc_but_not_its_balanced_accuracy():
    even = Counts(tp=45, fp=25, fn=5, tn=25)
    rare = even.at_prevalence(0.01)
    assert rare.mcc < even.mcc / 2
    assert rare.balanced_accuracy == pytest.approx(even.balanced_accuracy)


def test_with_a_rare_class_p4_picks_the_threshold_that_f1_picks():
    thyroid = datasets.load_thyroid()
    sweep = [confusion_counts(thyroid.y_true, thyroid.logistic >= t / 100) for t in range(1, 100)]
    assert max(sweep, key=lambda c: c.p4) == max(sweep, key=lambda c: c.f1)


def test_only_the_smallest_rate_notices_that_most_rejections_are_wrong():
    c = Counts(tp=49, fp=51, fn=0, tn=900)
    assert min(c.precision, c.recall, c.specificity, c.npv) < 0.5
    assert all(getattr(c, score) > 0.65 for score in [*SYMMETRIC, "f1"])


def test_the_quizs_alarms_are_ranked_by_the_class_sizes():
    def lead_of_a(fires, toasts):
        a = Counts(tp=fires - 2, fp=20, fn=2, tn=toasts - 20)
        return a.p4 - Counts(tp=fires - 20, fp=2, fn=20, tn=toasts - 2).p4

    assert lead_of_a(25, 1000) > 0.3 and lead_of_a(1000, 25) < -0.3
    assert lead_of_a(100, 100) == pytest.approx(0)


@pytest.mark.parametrize("model", ["logistic", "weighted_logistic", "forest"])
def test_with_a_rare_class_choosing_by_f1_loses_almost_no_p4(model):
    thyroid = datasets.load_thyroid()
    scores = getattr(thyroid, model)
    sweep = [confusion_counts(thyroid.y_true, scores >= t / 100) for t in range(1, 100)]
    by_f1 = max(sweep, key=lambda c: c.f1)
    assert by_f1.swapped().f1 > 0.97 and max(c.p4 for c in sweep) - by_f1.p4 < 0.005


@pytest.mark.parametrize("prevalence", [0.5, 0.1, 0.01])
def test_a_fair_coin_is_the_guesser_with_the_highest_p4(prevalence):
    def guesser(percent):
        even = Counts(tp=percent, fp=percent, fn=100 - percent, tn=100 - percent)
        return even.at_prevalence(prevalence).p4

    assert guesser(0) == guesser(100) == 0
    assert max(range(101), key=guesser) == 50
