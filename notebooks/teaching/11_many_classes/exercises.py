from typing import Any

import numpy as np

from edumetrics import Counts
from edumetrics.authoring import FunctionExercise, Mistake, OpenExercise, ValueExercise


def _by_class(matrix: Any) -> Counts:
    tp = np.diagonal(matrix)
    fp, fn = np.sum(matrix, axis=0) - tp, np.sum(matrix, axis=1) - tp
    return Counts(tp=tp, fp=fp, fn=fn, tn=np.sum(matrix) - tp - fp - fn)


def _errors(matrix: Any, k: int) -> tuple[Any, Any]:
    counts = _by_class(matrix)[k]
    return counts.fp, counts.fn


def _gap_fault(answer: Any) -> str | None:
    matrix = np.array(answer, dtype=float)
    if not np.isfinite(matrix).all() or (matrix < 0).any() or (matrix % 1).any():
        return "Each cell counts cases, so it must be a whole number, 0 or more."
    if not (matrix.sum(axis=0).all() and matrix.sum(axis=1).all()):
        return "A row or a column is empty, so a recall or a precision is undefined."
    if not matrix.trace():
        return "With no right answer, both scores are 0."
    counts = _by_class(matrix)
    p, r, macro = np.mean(counts.precision), np.mean(counts.recall), np.mean(counts.f1)
    of_means = 2 * p * r / (p + r)
    if of_means - macro < 0.2 - 1e-9:
        return (
            f"Macro F1 is {macro:.3f} and the F1 of the means is {of_means:.3f}, which is not "
            "0.2 more. Make one kind of mistake rare, and the other very common."
        )
    return None


EXERCISES = [
    FunctionExercise(
        id="11-one-against-rest",
        minutes=3,
        reference=_errors,
        cases=[
            {"matrix": [[5, 1, 0], [2, 4, 1], [3, 0, 2]], "k": 0},
            {"matrix": [[5, 1, 0], [2, 4, 1], [3, 0, 2]], "k": 2},
            {"matrix": [[7, 2], [4, 3]], "k": 1},
            {"matrix": [[9, 1, 0, 2], [3, 6, 1, 4], [0, 2, 5, 1], [1, 0, 0, 8]], "k": 1},
        ],
        returns=["fp", "fn"],
        synonyms={
            "false positives": "fp",
            "false alarms": "fp",
            "false negatives": "fn",
            "misses": "fn",
        },
        mistakes=[
            Mistake(
                "swapped",
                lambda m, k: _errors(m, k)[::-1],
                "Those are the right numbers in the wrong order. A row holds a class's real "
                "cases, so its mistakes are misses. The false alarms are in the column.",
            ),
            Mistake(
                "kept-diagonal",
                lambda m, k: (m[:, k].sum(), m[k].sum()),
                "The row and the column both include the right answers. Take `matrix[k, k]` "
                "away from each.",
            ),
            Mistake(
                "swapped-and-kept-diagonal",
                lambda m, k: (m[k].sum(), m[:, k].sum()),
                "Those are the totals of the row and the column. False alarms come from the "
                "column, misses from the row, and neither includes `matrix[k, k]`.",
            ),
            Mistake(
                "every-other-mistake",
                lambda m, k: (m.sum() - m.trace() - _errors(m, k)[1], _errors(m, k)[1]),
                "You counted every mistake in the other rows as a false alarm. Only those in "
                "column `k` were called class `k`.",
            ),
        ],
        hints=[
            "`matrix[k, :]` is row `k`, the cases that really are class `k`. `matrix[:, k]` is "
            "column `k`, the cases that were called class `k`.",
            "The false alarms are `matrix[:, k].sum() - matrix[k, k]`. Do the same for the row.",
        ],
        why="Every cell off the diagonal lies in one row and one column, so each mistake is a "
        "miss for one class and a false alarm for another. That will matter shortly.",
    ),
    OpenExercise(
        id="11-lookalike",
        minutes=4,
        example=[[1, 0], [9, 1]],
        fault=_gap_fault,
        mistakes=[
            Mistake(
                "even-mistakes",
                [[8, 2], [2, 8]],
                "With as many mistakes one way as the other, each class's precision equals its "
                "recall, and the two formulas agree. Send the mistakes one way.",
                when=lambda a: a[0][1] == a[1][0] >= 0 and min(a[0][0], a[1][1]) > 0,
            ),
            Mistake(
                "too-few-mistakes",
                [[8, 0], [2, 8]],
                "Sending all the mistakes one way is the right idea. Make many more of them.",
                when=lambda a: (
                    min(a[0][1], a[1][0]) == 0 < max(a[0][1], a[1][0])
                    and min(a[0][0], a[1][1]) > 0
                    and not (np.array(a) % 1).any()
                ),
                belief=22,
            ),
        ],
        hints=[
            "Give one class high precision and low recall, and the other class the reverse.",
            "Start from `[[1, 2], [0, 1]]` and raise the 2.",
        ],
        why="One class has poor precision and the other poor recall, so both have a low F1. "
        "Averaging first lets each class's good rate hide the other's bad one.",
    ),
    ValueExercise(
        id="11-which-average",
        minutes=2,
        answer={"post": "micro", "birds": "macro", "clinic": "one class"},
        choices=["micro", "macro", "one class"],
        synonyms={
            "micro average": "micro",
            "micro F1": "micro",
            "accuracy": "micro",
            "macro average": "macro",
            "macro F1": "macro",
            "single class": "one class",
            "1 class": "one class",
        },
        mistakes=[
            Mistake(
                "macro-for-danger",
                {"post": "micro", "birds": "macro", "clinic": "macro"},
                "Macro gives meningitis a twentieth of the weight. A model could miss every case "
                "and still score above 0.9.",
            ),
            Mistake(
                "macro-for-post",
                {"post": "macro", "birds": "macro", "clinic": "one class"},
                "Macro would make a village's letter count for far more than a city's, but "
                "every wrongly sent letter costs the same.",
            ),
            Mistake(
                "swapped",
                {"post": "macro", "birds": "micro", "clinic": "one class"},
                "You have the two averages the wrong way round. In micro each *case* counts "
                "equally, and in macro each *class* does.",
            ),
            Mistake(
                "micro-for-birds",
                {"post": "micro", "birds": "micro", "clinic": "one class"},
                "Micro counts recordings, so the commonest birds would decide the score.",
            ),
        ],
        nudge="For each job, ask what should count equally: every case, every class, or neither.",
        hints=[
            "In micro each case counts equally, and in macro each class does.",
            "In one job, success on the other classes can't make up for failure on one of them.",
        ],
        why="An average says what may make up for what. Letters are interchangeable, and so are "
        "species in this survey. Nothing makes up for missed meningitis.",
    ),
    ValueExercise(
        id="11-top-2-baseline",
        minutes=2,
        answer=0.55 + 0.25,
        mistakes=[
            Mistake(
                "one-guess",
                0.55,
                "That is the baseline for ordinary accuracy. The model gets two guesses, so the "
                "baseline must get two as well.",
            ),
            Mistake(
                "at-random",
                2 / 5,
                "Two random topics of the five score that, and it is also the mean of the two "
                "largest shares. Suggest the two commonest topics, and add their shares.",
            ),
            Mistake(
                "second-only",
                0.25,
                "That counts only the second guess. Top-2 counts a message if either is right.",
            ),
            Mistake(
                "overlapping",
                1 - (1 - 0.55) * (1 - 0.25),
                "That treats the two guesses as independent. A message has just one topic, so "
                "the two shares never overlap, and you can add them.",
            ),
            Mistake(
                "the-model",
                0.78,
                "That is the model's score. What would two fixed suggestions score?",
            ),
        ],
        nudge="Without reading a message, you can show the same two topics every time. Which two?",
        hints=[
            "Always suggest the two commonest topics.",
            "Those suggestions are right for every message on delivery, and every one on payment.",
        ],
        why="Always suggesting delivery and payment scores 80%, so the model's 78% is no gain. A "
        "second guess raises the baseline too, so give the baseline the same number of guesses.",
    ),
]
