from typing import Any

import numpy as np

from edumetrics import brier_score_loss, log_loss
from edumetrics.authoring import (
    FunctionExercise,
    Mistake,
    OpenExercise,
    ValueExercise,
    unused_arguments,
)

_RAINED = [0, 0, 1, 1]
_BASELINE = log_loss(_RAINED, [0.5] * 4)


def _are_uncertain(forecasts: Any) -> bool:
    return all(0 < forecast < 1 for forecast in forecasts)


def _rank_perfectly(forecasts: Any) -> bool:
    return _are_uncertain(forecasts) and bool(max(forecasts[:2]) < min(forecasts[2:]))


def _ranking_fault(forecasts: Any) -> str | None:
    if not _are_uncertain(forecasts):
        return "Keep every forecast above 0 and below 1."
    if not _rank_perfectly(forecasts):
        return "For an AUC of 1, both wet days need higher forecasts than both dry days."
    if (loss := log_loss(_RAINED, forecasts)) <= _BASELINE:
        return f"The AUC is 1, but the log loss is {loss:.3f}, and it must exceed {_BASELINE:.3f}."
    return None


def _log_odds(p: Any) -> Any:
    return np.log(p / (1 - p))


def _probability(log_odds: Any) -> Any:
    return 1 / (1 + np.exp(-log_odds))


def _corrected(p: float, intercept: float, slope: float) -> float:
    return float(_probability(intercept + slope * _log_odds(p)))


EXERCISES = [
    FunctionExercise(
        id="09-brier",
        minutes=3,
        reference=brier_score_loss,
        cases=[
            {"y_true": [0, 1], "y_proba": [0.2, 0.6]},
            {"y_true": [1, 0, 0], "y_proba": [0.9, 0.7, 0.1]},
            {"y_true": [0, 0, 1, 1], "y_proba": [1.0, 0.0, 0.5, 0.3]},
            {"y_true": [1, 1, 0, 1, 1], "y_proba": [0.95, 0.15, 0.45, 0.65, 0.8]},
        ],
        mistakes=[
            Mistake(
                "sum",
                lambda t, p: np.sum((p - t) ** 2),
                "That is the total, which grows with the number of cases. Take the mean.",
            ),
            Mistake(
                "not-squared",
                lambda t, p: np.mean(np.abs(p - t)),
                "That is the mean size of the gaps. Square each gap first.",
            ),
            Mistake(
                "squared-last",
                lambda t, p: np.mean(p - t) ** 2,
                "You squared the mean, so gaps in opposite directions cancelled. Square each gap, "
                "and then take the mean.",
            ),
            Mistake(
                "q-for-p",
                lambda t, p: np.mean((np.where(t == 1, p, 1 - p) - t) ** 2),
                "Your result is the mean of `(1 - y_proba) ** 2`, whatever happened. One way to"
                " get that is to compare the outcome with q. Compare it with `y_proba` itself.",
                when=lambda function: not unused_arguments(function),
            ),
            Mistake(
                "ignores-outcome",
                lambda t, p: np.mean((1 - p) ** 2),
                "You never use `y_true`, so every case counts as a 1. The gap is between each "
                "probability and its own outcome.",
                when=lambda function: len(unused_arguments(function)) == 1,
            ),
            Mistake(
                "root",
                lambda t, p: np.sqrt(np.mean((p - t) ** 2)),
                "The Brier score takes no square root at the end.",
            ),
            Mistake(
                "verdicts",
                lambda t, p: np.mean((p >= 0.5) != t),
                "You turned the probabilities into verdicts, which loses how sure they were.",
            ),
        ],
        hints=[
            "`y_proba - y_true` holds the gap for every case.",
            "`** 2` squares every entry of an array. Do that inside `np.mean(...)`.",
        ],
        why="It runs from 0, for certain and right every time, to 1, for certain and wrong.",
    ),
    ValueExercise(
        id="09-diagnose",
        minutes=2,
        answer="under-confident",
        choices=["under-confident", "over-confident", "too high", "too low"],
        nudge="Take each row in turn. Which is nearer to one half: the forecast, or what happened?",
        synonyms={
            "under-confidence": "under-confident",
            "over-confidence": "over-confident",
            # The first release asked for these words, so they answer for good.
            "timid": "under-confident",
            "cocksure": "over-confident",
        },
        mistakes=[
            Mistake(
                "cocksure",
                "over-confident",
                "An over-confident model is *more* extreme than the facts are. This one said "
                "70% where 90% would have been true.",
            ),
            Mistake(
                "too-high",
                "too high",
                "That fits the first row only. In the last, it said 70% and 90% were late.",
            ),
            Mistake(
                "too-low",
                "too low",
                "That fits the last row only. In the first, it said 30% and 10% were late.",
            ),
        ],
        hints=[
            "The first row errs in one direction, and the last row in the other.",
            "To fix the forecasts, would you move them towards one half, or away from it?",
        ],
        why="The facts are more extreme than the forecasts. The line of dots is steeper than the "
        "diagonal, and more confident forecasts would lower its log loss.",
    ),
    OpenExercise(
        id="09-perfect-ranking",
        minutes=3,
        example=[0.96, 0.97, 0.98, 0.99],
        fault=_ranking_fault,
        mistakes=[
            Mistake(
                "good-forecasts",
                [0.1, 0.2, 0.8, 0.9],
                "Each forecast is on the right side of one half, but a perfect AUC doesn't need "
                "that. It needs only the order.",
                belief=21,
                when=lambda a: _rank_perfectly(a) and max(a[:2]) < 0.5 < min(a[2:]),
            ),
            Mistake(
                "backwards",
                [0.9, 0.8, 0.2, 0.1],
                "Yours rank backwards. Spoil the values and keep the order.",
                when=lambda a: _rank_perfectly(a[::-1]),
            ),
            Mistake(
                "too-mild",
                [0.51, 0.52, 0.6, 0.7],
                "Keep that order, and make two days more surprising: push all four forecasts "
                "towards 1 to spoil the dry days, or towards 0 to spoil the wet ones.",
                when=_rank_perfectly,
            ),
        ],
        hints=[
            "AUC is 1 whenever both wet days are above both dry days, by however little.",
            "Could a forecaster be nearly sure of rain on all four days, and keep that order?",
        ],
        why="Crowd all four forecasts near 1, or near 0, and two days are great surprises while "
        "the order stays perfect. Even an AUC of 1 is no promise about the probabilities.",
    ),
    FunctionExercise(
        id="09-correct",
        minutes=3,
        reference=_corrected,
        cases=[
            {"p": 0.9, "intercept": 0.0, "slope": 0.5},
            {"p": 0.5, "intercept": -1.0, "slope": 0.75},
            {"p": 0.3, "intercept": 0.4, "slope": 2.0},
            {"p": 0.8, "intercept": -0.6, "slope": 0.3},
        ],
        mistakes=[
            Mistake(
                "still-log-odds",
                lambda p, a, b: a + b * _log_odds(p),
                "Those are the corrected log-odds. Turn them back into a probability.",
            ),
            Mistake(
                "line-on-probability",
                lambda p, a, b: a + b * p,
                "The line works on log-odds. Turn `p` into log-odds first, and back at the end.",
            ),
            Mistake(
                "no-log-odds",
                lambda p, a, b: _probability(a + b * p),
                "You multiplied `p` itself by the slope. Multiply its log-odds.",
            ),
            Mistake(
                "log-only",
                lambda p, a, b: _probability(a + b * np.log(p)),
                "That uses the logarithm of `p`. The log-odds are `np.log(p / (1 - p))`.",
            ),
            Mistake(
                "no-intercept",
                lambda p, a, b: _probability(b * _log_odds(p)),
                "Add the intercept to the log-odds, after you multiply them by the slope.",
            ),
        ],
        hints=[
            "There are three steps: to log-odds, along the line, and back to a probability.",
            "The first two give `z = intercept + slope * np.log(p / (1 - p))`.",
        ],
        why="A slope of 0.5 turns 90% into 75%, and the result always stays between 0 and 1. "
        "`line.recalibrate` does the same to a whole array.",
    ),
]
