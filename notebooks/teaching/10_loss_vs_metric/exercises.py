from collections.abc import Callable
from typing import Any

import numpy as np

from edumetrics import accuracy_score, log_loss
from edumetrics.authoring import FunctionExercise, Mistake, OpenExercise, ValueExercise

_Loss = Callable[[float], float]
_TRUTH = [0, 0, 1, 1]
_BEFORE = [0.4, 0.4, 0.6, 0.6]


def _bowl(bottom: float) -> _Loss:
    def loss(w: float) -> float:
        return (w - bottom) ** 2

    loss.__name__ = f"(w - {bottom}) ** 2"  # feedback shows a function by its name
    return loss


def _slope(loss: _Loss, w: float, nudge: float = 1e-6) -> float:
    return (loss(w + nudge) - loss(w)) / nudge


def _descend(loss: _Loss, w: float, rate: float, steps: int, nudge: float = 1e-6) -> float:
    for _ in range(steps):
        w -= rate * _slope(loss, w, nudge)
    return w


def _are_probabilities(values: Any) -> bool:
    return all(0 <= p <= 1 for p in values)


def _distances(values: Any) -> list[float]:
    """How far each probability is from its label. Empty if they aren't probabilities."""
    pairs = zip(_TRUTH, values, strict=True)
    return [abs(y - p) for y, p in pairs] if _are_probabilities(values) else []


def _disagreement_fault(after: Any) -> str | None:
    if not _are_probabilities(after):
        return "Each probability must lie between 0 and 1."
    loss, before = log_loss(_TRUTH, after), log_loss(_TRUTH, _BEFORE)
    if accuracy_score(_TRUTH, np.asarray(after) >= 0.5) == 1:
        return "All four verdicts are still right, and at least one must be wrong."
    if abs(loss - before) < 5e-4 and loss > before - 1e-12:
        return f"That makes a mistake, but its log loss is still {before:.3f}. It must be lower."
    if loss >= before:
        shown = f"{loss:.3f}" if np.isfinite(loss) else "infinite"
        return f"That makes a mistake, but its log loss is {shown}, and not below {before:.3f}."
    return None


EXERCISES = [
    ValueExercise(
        id="10-which-has-a-slope",
        minutes=2,
        answer="brier",
        choices=["f1", "auc", "brier", "recall"],
        synonyms={"brier score loss": "brier", "ROC AUC": "auc"},
        mistakes=[
            Mistake(
                "smooth-formula",
                "f1",
                "F1 is a smooth formula, but it is made of counts. No count changes until a "
                "case crosses the threshold.",
            ),
            Mistake(
                "no-threshold",
                "auc",
                "AUC needs no threshold, but it counts rightly ordered pairs. It does not change "
                "until two scores swap places.",
            ),
            Mistake(
                "one-class",
                "recall",
                "Recall counts the positives that are flagged. One that goes from 0.30 to 0.31 "
                "is still missed.",
            ),
        ],
        nudge="Move one probability from 0.30 to 0.31, past no other. Which metric notices?",
        hints=[
            "Imagine that one probability moves from 0.30 to 0.31, and passes no other.",
            "Three of the four count something: cases or pairs. One measures a distance.",
        ],
        why="The Brier score is a mean of squared distances, so it responds to small changes. "
        "The other three are built from counts, and are staircases.",
    ),
    OpenExercise(
        id="10-disagree",
        minutes=3,
        example=[0.1, 0.1, 0.9, 0.45],
        fault=_disagreement_fault,
        mistakes=[
            Mistake(
                "no-mistake",
                [0.1, 0.1, 0.9, 0.9],
                "Move one tumour just to the wrong side of 0.5. Exactly 0.5 is flagged.",
                when=lambda p: 0 <= min(p) <= max(p[:2]) < 0.5 <= min(p[2:]) <= max(p) <= 1,
            ),
            Mistake(
                "confident-mistake",
                [0.1, 0.1, 0.9, 0.1],
                "A confident mistake is expensive. Make it a narrow one.",
                when=lambda p: any(d >= 0.75 for d in _distances(p)),
            ),
            Mistake(
                "nothing-gained",
                [0.4, 0.4, 0.6, 0.45],
                "Pay for the mistake by being surer about the tumours that you get right.",
                when=lambda p: any(0.3 <= d < 0.5 for d in _distances(p)),
            ),
        ],
        hints=[
            "To log loss, 0.49 is hardly worse than 0.51. To the error rate, it is a mistake.",
            "Give the last tumour 0.45. Now move the other three much closer to their labels.",
        ],
        why="Log loss will accept a narrow mistake in return for more confidence elsewhere. That "
        "is how training can lower the loss and add errors.",
    ),
    ValueExercise(
        id="10-which-to-keep",
        minutes=2,
        answer="b",
        choices=["a", "b", "c", "d"],
        mistakes=[
            Mistake(
                "too-early",
                "a",
                "Training had not finished: both validation numbers were still improving.",
            ),
            Mistake(
                "fewest-errors",
                "c",
                "One error fewer can be luck. Its validation log loss is much higher, and the "
                "doctors will read its probabilities.",
            ),
            Mistake(
                "training-loss",
                "d",
                "The training loss goes on falling while a model overfits. Choose on cases that "
                "it was not trained on.",
                belief=202,
            ),
        ],
        nudge="Which column measures the probabilities, on cases that were not used in training?",
        hints=[
            "The doctors use the probabilities. Does a count of errors tell you if they are good?",
            "Look for the lowest log loss on the validation data.",
        ],
        why="The last three make about as many errors, but c and d are over-confident. When "
        "people use the probabilities, held-out log loss is a metric too.",
    ),
    ValueExercise(
        id="10-one-step",
        minutes=2,
        answer=0.5,
        tolerance=1e-4,
        mistakes=[
            Mistake(
                "whole-slope",
                1.0,
                "The slope is twice the distance, so that step lands as far beyond the truth as "
                "it started short of it.",
            ),
            Mistake(
                "multiplied",
                2.0,
                "That step is four times the distance. The rate must undo the slope's factor of 2.",
            ),
        ],
        nudge="From 3 minutes away the slope is 6, and the step must be 3. What is the rate?",
        hints=[
            "See the table of slopes. How does squared error's slope compare with the distance?",
            "The step is `rate * 2 * distance`, and it must equal `distance`.",
        ],
        why="Squared error's slope says how far away the bottom is, so here one rate suits every "
        "start. Absolute error's says only which way: you would have to know the distance already.",
    ),
]

RETIRED = [
    FunctionExercise(
        id="10-descend",
        minutes=3,
        solution="def descend(loss, w, rate, steps):\n"
        "    for _ in range(steps):\n"
        "        w = w - rate * slope(loss, w)\n"
        "    return w",
        reference=_descend,
        tolerance=1e-3,
        cases=[
            {"loss": _bowl(3), "w": 7.0, "rate": 0.25, "steps": 1},
            {"loss": _bowl(3), "w": 7.0, "rate": 0.25, "steps": 2},
            {"loss": _bowl(5), "w": 1.0, "rate": 0.1, "steps": 4},
            {"loss": abs, "w": -4.0, "rate": 0.3, "steps": 5},
        ],
        mistakes=[
            Mistake(
                "uphill",
                lambda loss, w, rate, steps: _descend(loss, w, -rate, steps),
                "You are walking uphill. The slope points up, so subtract it.",
            ),
            Mistake(
                "no-rate",
                lambda loss, w, rate, steps: _descend(loss, w, 1, steps),
                "You moved by the whole slope. Multiply it by `rate` first.",
            ),
            Mistake(
                "stale-slope",
                lambda loss, w, rate, steps: w - steps * rate * _slope(loss, w),
                "Every step used the slope at the start. Measure it afresh inside the loop.",
            ),
            Mistake(
                "one-step",
                lambda loss, w, rate, steps: _descend(loss, w, rate, 1),
                "That is where one step ends. Update `w` in a loop, and `return` after the loop.",
            ),
            Mistake(
                "step-short",
                lambda loss, w, rate, steps: _descend(loss, w, rate, steps - 1),
                "You stop one step short. `range(steps)` runs exactly `steps` times.",
            ),
            Mistake(
                "step-over",
                lambda loss, w, rate, steps: _descend(loss, w, rate, steps + 1),
                "You take one step too many. `range(steps)` runs exactly `steps` times.",
            ),
            Mistake(
                "rate-as-nudge",
                lambda loss, w, rate, steps: _descend(loss, w, rate, steps, nudge=rate),
                "You used `rate` as the nudge. Keep the nudge tiny: call `slope(loss, w)`.",
            ),
            Mistake(
                "final-loss",
                lambda loss, w, rate, steps: loss(_descend(loss, w, rate, steps)),
                "That is the loss at the end of the walk. Return the weight itself.",
            ),
        ],
        hints=[
            "`slope(loss, w)` is the slope where you stand. One step takes `rate` times that "
            "away from `w`.",
            "Put `w = w - rate * slope(loss, w)` inside `for _ in range(steps):`, then return `w`.",
        ],
        why="The loop never asks how high the loss is. It sees only how the loss changes, so a "
        "flat stretch looks just like the bottom.",
    ),
]
