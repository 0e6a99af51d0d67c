from typing import Any

import numpy as np

from edumetrics import confusion_counts
from edumetrics.authoring import FunctionExercise, Mistake, ValueExercise


def _costs(y_true: Any, y_score: Any, thresholds: Any, per_fp: float, per_fn: float) -> Any:
    tables = [confusion_counts(y_true, y_score >= t) for t in thresholds]
    return np.array([counts.cost(per_fp=per_fp, per_fn=per_fn) for counts in tables])


def _cheapest(y_true: Any, y_score: Any, thresholds: Any, per_fp: float, per_fn: float) -> Any:
    return thresholds[_costs(y_true, y_score, thresholds, per_fp, per_fn).argmin()]


def _case(
    per_fp: int, per_fn: int, thresholds: tuple[float, ...] = (0.2, 0.6, 0.9)
) -> dict[str, Any]:
    return {
        "y_true": [1, 0, 1, 1, 0, 0, 1, 0],
        "y_score": [0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.1],
        "thresholds": list(thresholds),
        "per_fp": per_fp,
        "per_fn": per_fn,
    }


def _net_benefit(y_true: Any, y_score: Any, t: float, price: float | None = None) -> Any:
    counts = confusion_counts(y_true, y_score >= t)
    return (counts.tp - counts.fp * (t / (1 - t) if price is None else price)) / counts.total


_PATIENTS = {
    "y_true": [1, 0, 1, 1, 0, 0, 1, 0, 0, 0],
    "y_score": [0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.15, 0.1, 0.05],
}

EXERCISES = [
    FunctionExercise(
        id="08-cheapest",
        minutes=3,
        reference=_cheapest,
        cases=[
            _case(1, 5),
            _case(1, 1),
            _case(4, 1),
            _case(3, 4),
            _case(3, 2, (0.4, 0.7, 0.1)),
            _case(2, 3, (0.85, 0.15, 0.5)),
            _case(2, 3, (0.1, 0.3, 0.5, 0.7, 0.95)) | {"y_true": [0, 1, 0, 0, 0, 1, 0, 0]},
            _case(1, 9, (0.65, 0.4, 0.25, 0.05)) | {"y_true": [1, 1, 0, 0, 1, 0, 0, 0]},
            _case(3, 2, (0.8, 0.3, 0.6, 0.1)) | {"y_true": [1, 1, 0, 1, 1, 1, 0, 1]},
        ],
        mistakes=[
            Mistake(
                "the-cost",
                lambda *case: _costs(*case).min(),
                "That is the least cost. Return the threshold that gives it.",
            ),
            Mistake(
                "the-position",
                lambda *case: _costs(*case).argmin(),
                "That is the position of the least cost. Look it up in `thresholds`.",
            ),
            Mistake(
                "dearest",
                lambda y, s, t, a, b: t[_costs(y, s, t, a, b).argmax()],
                "That is the costliest threshold. Did you take the largest cost, or flag the low "
                "scores?",
            ),
            Mistake(
                "strictly-above",
                lambda y, s, t, a, b: t[_costs(y, s, t + 1e-9, a, b).argmin()],
                "Did you flag with `>`? A score equal to the threshold is flagged too.",
            ),
            Mistake(
                "searched-the-scores",
                lambda y, s, t, a, b: _cheapest(y, s, s, a, b),
                "That is the best of all the scores. Try only the given `thresholds`.",
            ),
            Mistake(
                "swapped-prices",
                lambda y, s, t, a, b: _cheapest(y, s, t, b, a),
                "That is the choice with the prices swapped. `per_fp` goes with the false "
                "alarms, and `per_fn` with the misses.",
            ),
            Mistake(
                "fewest-mistakes",
                lambda y, s, t, a, b: _cheapest(y, s, t, 1, 1),
                "That threshold makes the fewest mistakes. Multiply each kind by its price.",
            ),
            Mistake(
                "lesson-prices",
                lambda y, s, t, a, b: _cheapest(y, s, t, 1, 5),
                "That is the choice at the lesson's prices, 1 and 5. Use `per_fp` and `per_fn`.",
            ),
        ],
        hints=[
            "Start with `costs = []`, and append one total for each `t` in `thresholds`. Flag "
            "with `>=`, so that a score equal to `t` is flagged.",
            "In the loop, `counts = em.confusion_counts(y_true, y_score >= t)` gives you "
            "`counts.fp` and `counts.fn`. After it, look up `np.argmin(costs)` in `thresholds`.",
        ],
        why="The same scores gave different thresholds as the prices changed. The model "
        "alone can't tell you which to use.",
    ),
    ValueExercise(
        id="08-break-even",
        minutes=1,
        answer=0.1,
        mistakes=[
            Mistake(
                "one-half",
                0.5,
                "That suits equal prices. At a score of 0.4, passing costs 0.4 × 180 = 72 on "
                "average, and blocking only 0.6 × 20 = 12.",
                belief=19,
            ),
            Mistake(
                "swapped",
                0.9,
                "The false alarm's price goes on top. When misses are costly you flag on less "
                "evidence, so the threshold falls.",
            ),
            Mistake("ratio", 20 / 180, "That is one price over the other. Divide by their sum."),
        ],
        nudge="With prices of 1 for a false alarm and 5 for a miss, it was 1 / (1 + 5).",
        hints=[
            "To flag is to block. Which of the two mistakes is then the false alarm?",
            "A false alarm costs 20 and a miss 180. Divide the first by their sum.",
        ],
        why="At a score of 0.1, passing costs 0.1 × 180 = 18 on average, and so does blocking: "
        "0.9 × 20. You rightly block some payments that are very probably honest.",
    ),
    FunctionExercise(
        id="08-net-benefit",
        minutes=3,
        reference=_net_benefit,
        cases=[
            *(_PATIENTS | {"t": t} for t in (0.2, 0.1, 0.5, 0.75)),
            {"y_true": [0, 1, 0, 0, 1], "y_score": [0.5, 0.4, 0.3, 0.1, 0.1], "t": 0.25},
        ],
        mistakes=[
            Mistake(
                "equal-prices",
                lambda y, s, t: _net_benefit(y, s, t, 1),
                "That lets one false alarm cancel one true positive. Multiply the false alarms by "
                "`t / (1 - t)`.",
            ),
            Mistake(
                "threshold-as-price",
                lambda y, s, t: _net_benefit(y, s, t, t),
                "That prices a false alarm at `t`. At 0.1 there are nine well patients for each "
                "ill one, so the price is 1/9: `t / (1 - t)`.",
            ),
            Mistake(
                "upside-down",
                lambda y, s, t: _net_benefit(y, s, t, (1 - t) / t),
                "The price is upside down. A low threshold means that false alarms are cheap.",
            ),
            Mistake(
                "total",
                lambda y, s, t: len(y) * _net_benefit(y, s, t),
                "That is the total. Divide it by the number of cases.",
            ),
            Mistake(
                "strictly-above",
                lambda y, s, t: _net_benefit(y, s, t + 1e-9),
                "Did you flag with `>`? A score equal to the threshold is flagged too.",
            ),
            Mistake(
                "flagged-at-one-half",
                lambda y, s, t: _net_benefit(y, s, 0.5, t / (1 - t)),
                "That flags from 0.5. Use `t` twice: to flag, and to price a false alarm.",
                belief=19,
            ),
        ],
        hints=[
            "`counts = em.confusion_counts(y_true, y_score >= t)` gives you the true positives, "
            "`counts.tp`, and the false alarms, `counts.fp`.",
            "Subtract `counts.fp * t / (1 - t)` from `counts.tp`. Divide the whole result by "
            "`len(y_true)`.",
        ],
        why="The threshold does two jobs: it decides who is flagged, and it prices a false alarm. "
        "Net benefit is below 0 when flagging nobody would be better.",
    ),
    ValueExercise(
        id="08-average-precision",
        minutes=2,
        answer=0.45,
        mistakes=[
            Mistake(
                "every-threshold",
                (0 + 1 / 2 + 1 / 3 + 1 / 4 + 2 / 5) / 5,
                "That is the mean precision over all five cases. Stop only at the positives.",
            ),
            Mistake("over-five", 0.18, "That divides by all five cases. Divide by the positives."),
            Mistake("sum", 0.9, "That is the sum of the two precisions. Take their mean."),
            Mistake(
                "forgot-earlier-find",
                0.35,
                "That is the mean of 1/2 and 1/5. By the fifth case you have found two positives.",
            ),
            Mistake("last-only", 0.4, "That is the second precision. Average it with the first."),
            Mistake(
                "trapezoid",
                0.2875,
                "That is the area under straight lines between the points. AP uses steps.",
                belief=20,
            ),
        ],
        nudge="For the order 1, 0, 1 the precisions are 1/1 and 2/3, so AP is 0.833.",
        hints=[
            "Flag down to the first positive. What share of the flagged cases is positive?",
            "That is 1/2. Do the same down to the second positive, and take the mean of the two.",
        ],
        why="The precisions are 1/2 and 2/5. A false alarm at the top of the list lowers every "
        "one of them, so AP cares most about the highest scores.",
    ),
]

RETIRED = [
    ValueExercise(
        id="08-hidden-price",
        minutes=3,
        answer=49,
        solution="false_alarms_per_miss = 980 / 20",
        mistakes=[
            Mistake(
                "equal",
                1,
                "J weighs the two *rates* alike, but one miss is a far larger share of its class "
                "than one false alarm is of the other.",
                belief=19,
            ),
            Mistake(
                "upside-down", 1 / 49, "That is a false alarm's price in misses. Turn it over."
            ),
            Mistake(
                "all-payments",
                50,
                "Nearly. FPR is a share of the 980 honest payments, and not of all 1,000.",
            ),
        ],
        nudge="With 2 frauds and 8 honest payments, a miss takes 1/2 from J and a false alarm "
        "takes 1/8, so a miss is worth 4 false alarms. Don't round the fractions before you "
        "divide them.",
        hints=[
            "How far does TPR fall with one more miss? How far does FPR rise with one more "
            "false alarm?",
            "A miss takes 1/20 from J, and a false alarm takes 1/980. Divide one by the other.",
        ],
        why="J hides a price. It prices a miss at the number of negatives for each "
        "positive, whatever the stakes. For the loans it was 350/150, about 2.3, and not 5.",
    ),
]
