"""Answers as learners really give them, to the course's own exercises."""

import itertools
import math
from collections import namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from IPython.core.interactiveshell import InteractiveShell

import edumetrics as em
from edumetrics._shared.records import RECORD_TYPE
from edumetrics.practice import check

CHOICES = {"socks": "accuracy", "cracks": "cost", "rain": "log loss", "buses": "MAE"}
CELLS = {"tp": 50, "fp": 40, "fn": 10, "tn": 900}
Backwards = namedtuple("Backwards", "fn fp")
Pair = namedtuple("Pair", "first second")


def fp_fn(t, p):
    return np.sum(p > t), np.sum(p < t)


def rates(y, s, t):
    tp = np.sum(y[s >= t])
    return tp / np.sum(s >= t), tp / np.sum(y)


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        ("02-read-a-table", {"missed": np.int8(12), "share_found": Decimal("0.75")}),
        ("02-read-a-table", {"missed": np.array([12]), "share_found": Fraction(3, 4)}),
        ("02-rebuild", em.Counts(**CELLS)),
        ("02-rebuild", pd.Series(CELLS).iloc[::-1]),
        ("02-rebuild", {name.upper(): count for name, count in CELLS.items()}),
        ("02-two-mistakes", lambda t, p: Backwards(*fp_fn(t, p)[::-1])),
        ("02-two-mistakes", lambda t, p: Pair(*fp_fn(t, p))),
        ("02-two-mistakes", lambda t, p: {"FN": sum(p < t), "false_positives": sum(p > t)}),
        ("02-two-mistakes", lambda t, p: map(int, fp_fn(t, p))),
        ("02-two-mistakes", lambda y_pred, y_true: fp_fn(y_true, y_pred)),
        ("03-at-threshold", lambda *a: pd.DataFrame([rates(*a)], columns=["precision", "recall"])),
        ("03-which-metric", "Precision, recall, recall"),
        ("03-which-metric", {1: "precision", 2: "recall", 3: "sensitivity"}),
        ("04-invent", lambda p, r: Decimal(p * r).sqrt()),
        ("04-invent", lambda p, r: np.sqrt([p * r])),
        ("05-fool-f1", pd.Series({"tn": 0, "tp": 85, "fp": 9, "fn": 6})),
        ("05-which-score", ["balanced_accuracy_score", "F1-score", "P4"]),
        ("07-best-quote", pd.Series([3, 5, 8])),
        ("07-three-winners", {1, 2, 4}),
        ("09-diagnose", "Under-confident"),
        ("09-perfect-ranking", [Fraction(n, 100) for n in range(96, 100)]),
        ("10-which-has-a-slope", "Brier score"),
        ("11-lookalike", pd.DataFrame([[1, 0], [9, 1]])),
        ("14-courier-price", Decimal(8)),
        ("15-choose", CHOICES | {"rain": "logloss", "buses": "mean_absolute_error"}),
    ],
)
def test_a_right_answer_is_right_in_any_form(exercise, answer):
    result = check(exercise, answer)
    assert result.outcome == "right" and "You rounded" not in repr(result), result


@pytest.mark.parametrize(
    ("exercise", "answer", "outcome", "mistake"),
    [
        ("04-tie", 0.43, "right", None),
        ("04-tie", np.float32(0.43), "right", None),
        ("04-tie", 0.428, "right", None),  # the first digits of 0.42857
        ("04-tie", 0.42, "wrong", None),
        ("04-tie", 0.431, "wrong", None),
        ("04-tie", 0.4, "wrong", None),
        ("04-tie", 43, "wrong", "percentage"),
        ("02-read-a-table", {"missed": 12, "share_found": 0.754}, "wrong", None),
        ("03-new-population", 0.1404, "right", None),
        ("03-new-population", 0.89, "wrong", "carried-over"),
        ("03-new-population", 0.138, "wrong", "tenth-of-everyone"),
        ("13-forest-ahead", -0.006, "right", None),
        ("13-forest-ahead", -0.01, "wrong", "rounded"),
        ("13-forest-ahead", -0.039, "wrong", "swapped"),
        ("01-accuracy", lambda t, p: np.mean(t == p) + 0.004, "wrong", None),
    ],
)
def test_only_the_right_value_rounded_is_right(exercise, answer, outcome, mistake):
    result = check(exercise, answer)
    assert (result.outcome, result.mistake) == (outcome, mistake)
    assert ("You rounded" in repr(result)) == (outcome == "right")


def test_the_right_value_rounded_is_right_even_if_a_mistake_rounds_to_it():
    assert check("03-new-population", 0.14)  # 160/1140, and also the mistaken 160/1160


def test_rounding_that_loses_the_first_digit_asks_for_more_decimals():
    result = check("13-forest-ahead", -0.01)
    assert result.mistake == "rounded" and "more decimals" in repr(result)


@pytest.mark.parametrize(
    ("exercise", "answer", "said"),
    [
        (
            "15-choose",
            CHOICES | {"socks": "AUC", "buses": "RMSE"},
            "Correct: `cracks`, `rain`.\n✗ Look again at: `socks`, `buses`.",
        ),
        ("15-choose", CHOICES | {"rain": "luck"}, "Your `rain` is not among the choices"),
        ("03-which-metric", ["recall"] * 3, "Correct: part 2, part 3.\n✗ Look again at: part 1."),
        ("02-two-mistakes", lambda t, p: (sum(p > t), 0), "`fp`.\n✗ Look again at: `fn`."),
        ("02-rebuild", CELLS | {"fp": ..., "tn": ...}, "Still to fill in: `fp`, `tn`."),
        ("02-rebuild", CELLS | {"fp": ..., "tn": 9}, "`tp`, `fn`.\n✗ Look again at: `tn`."),
        ("06-crossing", {"a": [1, 0] * 3, "b": ...}, "Still to fill in: `b`."),
        ("01-accuracy", lambda t, p: [t == p, ...][1], "still gives back `...`"),
        ("02-rebuild", CELLS | {"tp": (50,)}, "`tp` is a sequence of 1 value"),
        ("02-rebuild", CELLS | {"tp": (50,)}, "stray comma"),
        ("02-rebuild", CELLS | {"tp": (50,)}, "'tp': (50,)"),
        ("02-read-a-table", {"missed": 12, "share_found": "75%"}, "Quotes"),
        ("02-read-a-table", {"missed": 12, "share_found": "75%"}, "with no `%`"),
        ("08-average-precision", (0, 45), "One number is written `0.75`"),
        ("07-best-quote", {3, 5, 8}, "no order"),
        ("10-which-has-a-slope", em.brier_score_loss, "Put words in quotes"),
        ("12-which-n", em.wilson_interval(18, 20), "`low`, `high`"),
    ],
)
def test_each_part_and_each_form_gets_its_own_words(exercise, answer, said):
    result = check(exercise, answer)
    assert result.outcome == "wrong" and said in repr(result), result


def in_a_notebook(source):
    """What the check says of code in a cell, which has no file."""
    shell = InteractiveShell.instance()
    try:
        shell.user_ns.update(np=np, em=em, math=math)
        shell.run_cell(source, store_history=True).raise_error()
        return shell.user_ns["answer"]
    finally:
        InteractiveShell.clear_instance()


SLIPS = [
    ("return np.min(t.mean(), p.mean())", "For two numbers, use `min(a, b)`"),
    ("return np.max(t.sum(), p.sum() + 1)", "For two numbers, use `min(a, b)`"),
    ("return np.mean(t.sum(), 0.5)", "Put several values in a list"),
    ("return np.mean((t == 1) and (p == 1))", "`and` and `or` take one"),
    ("return np.mean(t == 1 & p == 1)", "in its own brackets"),
    ("return np.mean(t < 0.5 & p < 0.5)", "in its own brackets"),
    ("return np.mean(0 <= t <= p)", "`a <= b <= c` doesn't work"),
    ("return np.mean(not t == p)", "`not` takes one"),
    ("if t == p:\n        return 1", "`if` needs one"),
    ("return 1 - np.mean((t - p / 1) ^ 2)", "`^` is not a power"),
    ("return (t == p).mean", "put brackets after its name"),
    ("return (t == p).sum / len(t)", "without being called"),
    ("return np.mean[t == p]", "round brackets"),
    ("return em.confusion_counts(t, p).accuracy()", "takes no brackets"),
    ("print(np.mean(t == p))", "`print` only shows"),
    ("np.mean(t == p)", "Does it end with `return`?"),
    ("return np.mean(t == p),", "stray comma"),
    ("return f'{np.mean(t == p):.2f}'", "make text of a number"),
    ("return mean(t == p)", "doesn't know the name `mean`"),
    ("right += 1", "`right` is used before"),
    ("return [a == b for a, b in zip(t, p)].mean()", "A list is used as if"),
    ("return list(t == p) / len(t)", "A list is used as if"),
    ("return (t == p).count(True)", "`.count` belongs to lists"),
    ("for i in len(t): pass", "loop over `range(n)`"),
    ("return t[len(t)]", "past the end"),
    ("return math.sqrt(t)", "takes one number got"),
    ("return sum(t == p) / ...", "still a `...`"),
]


@pytest.mark.parametrize(("body", "said"), SLIPS)
def test_a_python_slip_gets_its_own_plain_words_and_no_others(body, said):
    card = repr(check("01-accuracy", in_a_notebook(f"def answer(t, p):\n    {body}")))
    assert {advice for _, advice in SLIPS if advice in card} == {said}, card


@pytest.mark.parametrize(
    ("exercise", "answer", "mistake", "said"),
    [
        ("15-saving", lambda t, p, a, b: np.min(a * 2.0, b), "exception", "use `min(a, b)`"),
        ("12-coverage", lambda a, b, t: np.mean((a >= t) & (t >= b)), None, "by hand"),
        ("12-coverage", lambda a, b, t: np.mean((a > t) & (t > b)), None, "by hand"),
        ("12-coverage", lambda a, b, t: np.mean(a <= b), None, "never uses `t`"),
        ("12-coverage", lambda a, b, t: a[0] <= t[0], "exception", "follow a single number"),
        ("12-coverage", lambda a, b, t: a <= t and t <= b, "exception", "`and` and `or`"),
        ("12-coverage", lambda a, b, t: max(a, b), "exception", "raised an error here.\n"),
        ("09-brier", lambda t, p: np.mean((1 - p) ** 2), "ignores-outcome", "never use `y_true`"),
        ("00-count-mistakes", lambda t, p: 1, "constant", "none of its arguments"),
        ("00-count-mistakes", lambda t, p: len([t != p]), None, "by hand"),
        ("01-baseline", lambda t: len(t.mean()), "exception", "raised an error here.\n"),
        ("02-two-mistakes", lambda t, p: int("fp"), "exception", "raised an error here.\n"),
        ("13-wins-and-losses", lambda t, a, b: 1 if a == t else 0, "exception", "`if` needs"),
        ("08-cheapest", lambda y, s, t, a, b: min(t), None, "by hand"),
    ],
)
def test_no_diagnosis_goes_beyond_the_evidence(exercise, answer, mistake, said):
    result = check(exercise, answer)
    assert (result.outcome, result.mistake) == ("wrong", mistake) and said in repr(result), result


def f1_from_rates(t, p):
    counts = em.confusion_counts(t, p)
    both = counts.precision + counts.recall
    return 2 * counts.precision * counts.recall / both if p.any() else 0


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        ("03-at-threshold", lambda *a: rates(*a) if rates(*a)[1] else (np.nan, 0)),
        ("03-at-threshold", lambda y, s, t: rates(y, s.round(2), t)),
        ("04-f1", f1_from_rates),
        ("04-invent", lambda p, r: round(min(p, r), 1)),
        ("06-pairs", lambda t, s: em.roc_auc_score(t, s.round(2))),
        ("07-best-quote", [3.04, 5, 8]),
        ("07-lp-error", lambda t, y, p: em.lp_error(abs(t), abs(y), p=p)),
        ("08-break-even", 0.1009),
        ("12-flawless", itertools.count()),
    ],
)
def test_a_nearly_right_answer_does_not_pass(exercise, answer):
    assert check(exercise, answer).outcome == "wrong"


SHOW, OBSERVE = 'label.value = f"{counts.fn} missed"', 'slider.observe(update, names="value")'


@pytest.mark.parametrize(
    ("first", "second", "outcome", "said"),
    [
        ("...", "...", "not_tried", "Replace the `...`"),
        (SHOW, "...", "wrong", "second gap is still to fill"),
        ("...", f"{OBSERVE}; update(None)", "wrong", "That is the first gap"),
        ("...", OBSERVE, "wrong", "That is the first gap"),
        (SHOW, OBSERVE, "wrong", "call your update function once"),
        (SHOW.replace('f"', '"'), f"{OBSERVE}; update(None)", "wrong", "Put an `f`"),
        ("label.value = str(slider.value)", f"{OBSERVE}; update(None)", "wrong", "from the counts"),
        (SHOW.replace("fn", "specificity"), f"{OBSERVE}; update(None)", "right", "Right"),
    ],
)
def test_the_wiring_check_says_what_is_left(first, second, outcome, said):
    wire = in_a_notebook(
        "def answer(slider, label, counts_at):\n    def update(change):\n"
        f"        counts = counts_at(slider.value)\n        {first}\n"
        f"    {second}\n    return slider, label"
    )
    result = check("03-wire-a-slider", wire)
    assert result.outcome == outcome and said in repr(result), result


@pytest.mark.parametrize(
    "text",
    [
        "It costs 276 against 350, saving 74 (16 to 132). It has no limitations at all.",
        ["It costs 276 against 350, saving 74 (16 to 132).", "We have no data on people under 25."],
        "这个模型的成本低于拒绝所有人。我们没有年轻人的数据。",
    ],
)
def test_writing_is_done_and_never_marked(text):
    result = check("15-evaluation", text)
    assert result and repr(result) == repr(check("15-evaluation", "a b c d e f g h"))
    for card in map(result._repr_mimebundle_().get, ["text/plain", "text/html"]):
        assert "Right" not in card and "A model answer" in card and card.count("☐") == 4
    record = {"format": 2, "exercise": "15-evaluation", "outcome": "done", "mistake": None}
    assert result._repr_mimebundle_()[RECORD_TYPE] == record


@pytest.mark.parametrize("text", ["", " \n", "...", "todo", "baseline interval limit", "bla " * 30])
def test_token_writing_is_no_attempt(text):
    result = check("15-evaluation", text)
    assert result.outcome == "not_tried" and "model answer" not in repr(result)


@pytest.mark.parametrize(
    ("exercise", "answer", "said"),
    [
        ("13-which-upgrade", ["birch", "elm"], "Give just one"),
        ("04-beta", {"beta": 0.5, "model": em.Counts(tp=1, fp=1, fn=1, tn=1)}, "is four counts"),
        ("11-lookalike", [10, 90, 0, 10], "[[1, 2], [3, 4]]"),
        ("14-invent", lambda text: len(text.split), "without being called"),
        ("14-invent", lambda text: len(text)(), "pass `f` and not `f(x)`"),
    ],
)
def test_advice_on_form_is_true_of_the_answer(exercise, answer, said):
    assert said in repr(check(exercise, answer))


@pytest.mark.parametrize(
    ("exercise", "answer", "outcome"),
    [
        ("01-which-model", "the churn model", "right"),
        ("04-beta", {"beta": 0.5, "model": "plain model"}, "right"),
        ("09-diagnose", "under-confidence", "right"),
        ("10-which-to-keep", "Model B", "right"),
        ("10-which-to-keep", "model a", "wrong"),
        ("10-which-to-keep", "the model", "wrong"),
        ("11-which-average", {"post": "accuracy", "birds": "macro", "clinic": "1 class"}, "right"),
        ("13-which-upgrade", "team birch", "right"),
        ("13-which-upgrade", "not team birch", "wrong"),
        ("13-which-upgrade", "birch or elm", "wrong"),
    ],
)
def test_a_choice_may_be_named_as_the_lesson_names_it(exercise, answer, outcome):
    assert check(exercise, answer).outcome == outcome


@pytest.mark.parametrize(
    ("exercise", "answer", "said"),
    [
        ("01-which-model", 0.78, 'The choices are `"fraud"`, `"faults"`, `"churn"`.'),
        ("04-beta", {"beta": 0.5, "model": 1}, 'The choices are `"plain"`, `"weighted"`.'),
        ("15-choose", {k: (v,) for k, v in CHOICES.items()}, "same goes for `cracks`, `rain`"),
        ("06-pairs", lambda t, s: np.mean(s[t == 1] > s[t == 0]), "different lengths"),
        ("10-disagree", [0.01, 0.01, 0.5, 0.99], "Exactly 0.5 is flagged"),
        ("08-hidden-price", 0.05 / 0.00102, "Don't round the fractions"),
        ("12-flawless", em.wilson_interval(73, 73).low, "and not the limit"),
    ],
)
def test_advice_says_what_to_do_next_and_says_it_once(exercise, answer, said):
    card = repr(check(exercise, answer))
    assert said in card and card.count("stray comma") <= 1, card


@pytest.mark.parametrize(
    ("exercise", "answer", "mistake"),
    [
        ("07-lp-error", lambda t, y, p: round(em.lp_error(t, y, p=p), 1), "rounded"),
        ("03-at-threshold", lambda *a: np.round(rates(*a), 1), "rounded"),
        ("07-lp-error", lambda t, y, p: round(em.lp_error(t, y, p=p) + 0.04, 3), None),
    ],
)
def test_a_function_rounded_to_one_decimal_is_asked_for_more(exercise, answer, mistake):
    result = check(exercise, answer)
    assert (result.outcome, result.mistake) == ("wrong", mistake), result


@pytest.mark.parametrize(
    ("exercise", "answer", "said", "unsaid"),
    [
        ("04-invent", lambda p, r: 2 * p * r / p + r, "test needs", "return 0"),
        ("04-invent", lambda p, r: 2 / (1 / p + 1 / r), "return 0 there", "test needs"),
        ("04-invent", lambda p, r: p * r / (p - r), "Check its brackets", "return 0"),
        ("13-forest-ahead", -0.008, "thyroid patients", "separate intervals"),
    ],
)
def test_advice_that_would_not_help_is_not_given(exercise, answer, said, unsaid):
    card = repr(check(exercise, answer))
    assert said in card and unsaid not in card, card


@pytest.mark.parametrize(
    ("shows", "then", "said"),
    [
        ("'{counts.fn} missed'", "update(None)", "never calls `counts_at`"),
        ("str(slider.value)", "update(None)", "never calls `counts_at`"),
        ("str(counts_at(slider.value).fn)", "label.value = 'Move the slider'", "call your update"),
    ],
)
def test_wiring_is_told_to_call_update_only_if_it_did_not(shows, then, said):
    wire = in_a_notebook(
        "def answer(slider, label, counts_at):\n    def update(change):\n"
        f"        label.value = {shows}\n    {OBSERVE}\n    {then}\n    return slider, label"
    )
    assert said in repr(check("03-wire-a-slider", wire))
