import math
from typing import Any

import numpy as np

from edumetrics import confusion_counts
from edumetrics.authoring import FunctionExercise, Mistake, OpenExercise, ValueExercise, number_from

_ZERO_TEST = [(1.0, 0.0), (0.0, 1.0), (0.3, 0.0), (0.0, 0.7)]
_EQUAL_TEST = [(0.5, 0.5), (0.2, 0.2), (0.9, 0.9), (1.0, 1.0), (0.37, 0.37)]


def _blend_fault(blend: Any) -> str | None:
    undefined = []  # told last, since a formula that is wrong anyway needs no guard
    for p, r in [*_ZERO_TEST, *_EQUAL_TEST]:
        try:
            score = number_from(blend, p, r)
        except ZeroDivisionError:
            advice = "Check its brackets." if p == r else "Rearrange it, or return 0 there."
            undefined.append(f"`blend({p:g}, {r:g})` divides by zero. {advice}")
            continue
        if not math.isclose(score, min(p, r), abs_tol=1e-6):
            return (
                f"`blend({p:g}, {r:g})` is {score:.3g}, and the "
                f"{'equal' if p == r else 'zero'} test needs {min(p, r):g}."
            )
    return undefined[-1] if undefined else None


def _blend_mistake(id: str, wrong: Any, message: str) -> Mistake:
    def matches(blend: Any) -> bool:
        pairs = [(0.9, 0.2), (0.3, 0.6), (0.7, 0.7)]
        return all(abs(number_from(blend, *x) - wrong(*x)) <= 0.005001 for x in pairs)

    return Mistake(id, wrong, message, when=matches)


def _counts_mistake(id: str, formula: Any, message: str) -> Mistake:
    return Mistake(id, lambda t, p: formula(confusion_counts(t, p)), message)


def f1_of(p: float, r: float) -> float:
    return 2 * p * r / (p + r)


EXERCISES = [
    OpenExercise(
        id="04-invent",
        minutes=3,
        example=lambda p, r: math.sqrt(p * r),
        fault=_blend_fault,
        mistakes=[
            _blend_mistake(
                "arithmetic",
                lambda p, r: (p + r) / 2,
                "In a sum, one rate earns points whatever the other does.",
            ),
            _blend_mistake(
                "product",
                lambda p, r: p * r,
                "With equal rates the product is a square. What undoes a square?",
            ),
            _blend_mistake(
                "doubled-product",
                lambda p, r: 2 * p * r,
                "Doubling fixes the product at 0.5 and nowhere else.",
            ),
            _blend_mistake(
                "no-two",
                lambda p, r: p * r / (p + r),
                "You are very close: with equal rates, this is always half of what it should be.",
            ),
            _blend_mistake("larger", max, "Flagging everything makes the larger rate 1."),
        ],
        hints=[
            "The product already passes the zero test. Can you fix it without moving its zeros?",
            "When both rates are `p`, the product is `p ** 2`. Turn that back into `p`.",
        ],
        why="That passes both tests. So do many blends. The next section builds the one that is "
        "most used.",
    ),
    ValueExercise(
        id="04-tie",
        minutes=3,
        answer=3 / 7,
        mistakes=[
            Mistake(
                "arithmetic",
                0.2,
                "That ties on the arithmetic mean. F1 stays near the smaller rate, at 0.33.",
            ),
            Mistake("geometric", 0.36, "That ties on the geometric mean. Its F1 is 0.53."),
            Mistake(
                "balance-wins",
                0.6,
                "That scores 0.75. Your smaller rate can be below the other detector's, "
                "because your larger rate counts too.",
                belief=9,
            ),
            Mistake("not-flipped", 7 / 3, "That is 1/P. Flip it to get the precision."),
        ],
        nudge="Test it: `harmonic(your_answer, 1)` should come to 0.6.",
        hints=[
            "Two pairs tie when their values of 1/P + 1/R are equal.",
            "Solve 1/P + 1/1 = 1/0.6 + 1/0.6. Or follow the 0.6 contour to the right edge.",
        ],
        why="The tie is at 3/7, or 0.43. Gaining 0.4 in recall pays for only 0.17 of precision, "
        "but it does pay for some.",
    ),
    FunctionExercise(
        id="04-f1",
        minutes=3,
        reference=lambda y_true, y_pred: confusion_counts(y_true, y_pred).f1,
        cases=[
            {"y_true": [1, 1, 0, 0], "y_pred": [1, 0, 0, 0]},
            {"y_true": [1, 1, 1, 0, 0, 0], "y_pred": [1, 1, 0, 1, 1, 0]},
            {"y_true": [1, 0, 0, 0, 0], "y_pred": [1, 1, 1, 1, 1]},
            {"y_true": [1, 0, 1], "y_pred": [1, 0, 1]},
            {"y_true": [1, 0, 0], "y_pred": [0, 0, 0]},
            {
                "y_true": [1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0],
                "y_pred": [0, 1, 0, 1, 1, 0, 0, 1, 0, 1, 1],
            },
            {"y_true": [1, 0, 0], "y_pred": [0, 1, 0]},
        ],
        mistakes=[
            _counts_mistake(
                "through-rates",
                lambda c: f1_of(c.precision, c.recall),
                "That works until nothing is found: then the rates lead to 0/0. Use the counts.",
            ),
            _counts_mistake(
                "undefined-rates",
                lambda c: f1_of(np.float64(c.precision), c.recall),
                "That works until nothing is found: then the rates lead to 0/0, which numpy gives "
                "as `nan`. Use the counts.",
            ),
            _counts_mistake(
                "no-twos",
                lambda c: c.tp / (c.tp + c.fp + c.fn),
                "TP counts twice, above and below the line: once for each rate.",
            ),
            _counts_mistake(
                "two-below",
                lambda c: c.tp / (2 * c.tp + c.fp + c.fn),
                "That is always half of F1. Double TP above the line as well.",
            ),
            _counts_mistake(
                "two-above",
                lambda c: 2 * c.tp / (c.tp + c.fp + c.fn),
                "A perfect model would score 2. Double TP below the line as well.",
            ),
            _counts_mistake(
                "arithmetic",
                lambda c: (c.precision + c.recall) / 2,
                "That is the arithmetic mean of the two rates, which failed the zero test.",
            ),
            Mistake(
                "all-matches",
                lambda t, p: 2 * sum(t == p) / (2 * sum(t == p) + sum(t != p)),
                "`y_true == y_pred` counts the true negatives too. TP needs both to be 1.",
            ),
        ],
        hints=[
            "`(y_true == 1) & (y_pred == 1)` is `True` for each true positive.",
            "You needn't tell FP from FN. Their sum is `np.sum(y_true != y_pred)`.",
        ],
        why="F1 needs only the finds and the mistakes. A miss lowers it twice: it is one more "
        "mistake, and one fewer find.",
    ),
    ValueExercise(
        id="04-beta",
        minutes=2,
        answer={"beta": 0.5, "model": "plain"},
        choices=["plain", "weighted"],
        mistakes=[
            Mistake(
                "backwards",
                {"beta": 2, "model": "weighted"},
                "That gives the *miss* four times the weight. To favour precision, take β below 1.",
            ),
            Mistake(
                "no-root",
                {"beta": 0.25, "model": "plain"},
                "The right model, but the weight on a miss is β². Yours makes it a sixteenth.",
            ),
            Mistake(
                "backwards-no-root",
                {"beta": 4, "model": "weighted"},
                "That gives a miss 16 times the weight of a false alarm. You want a quarter.",
            ),
            Mistake(
                "f1-winner",
                {"beta": 0.5, "model": "weighted"},
                "The right β, but that model wins at β = 1. Which curve is higher at yours?",
            ),
        ],
        nudge="If a false alarm had nine times the weight, β² would be 1/9 and β would be 1/3.",
        hints=[
            "In the formula, a false alarm has weight 1 and a miss β². What should β² be here?",
            "β² is 1/4. Take the square root, and find that β on the figure.",
        ],
        why="At β = 0.5 the plain model wins, 0.71 to 0.55. At this threshold it flags fewer "
        "patients, and has the higher precision. A weight is not a price: a miss also loses a "
        "find, so this model's score falls as far for one false alarm as for 1.3 misses.",
    ),
]
