from typing import Any

import numpy as np

from edumetrics import compare_auc
from edumetrics.authoring import FunctionExercise, Mistake, ValueExercise
from edumetrics.datasets import load_thyroid

_THYROID = load_thyroid()
_GAP = compare_auc(_THYROID.y_true, _THYROID.forest, _THYROID.logistic)


def _wins_and_losses(y_true: Any, pred_a: Any, pred_b: Any) -> tuple[int, int]:
    a_right, b_right = pred_a == y_true, pred_b == y_true
    return int(np.sum(a_right & ~b_right)), int(np.sum(b_right & ~a_right))


EXERCISES = [
    FunctionExercise(
        id="13-wins-and-losses",
        minutes=3,
        reference=_wins_and_losses,
        cases=[
            {"y_true": [1, 0, 0, 1], "pred_a": [1, 0, 1, 1], "pred_b": [0, 1, 0, 1]},
            {"y_true": [0, 1, 1, 0], "pred_a": [0, 1, 0, 1], "pred_b": [0, 1, 0, 1]},
            {"y_true": [0, 0, 1, 1, 0], "pred_a": [1, 1, 0, 1, 0], "pred_b": [0, 0, 1, 1, 0]},
            {"y_true": [0, 0, 0, 1, 1], "pred_a": [0, 0, 1, 0, 1], "pred_b": [1, 1, 1, 1, 0]},
        ],
        returns=["wins", "losses"],
        synonyms={"a": "wins", "only a": "wins", "b": "losses", "only b": "losses"},
        mistakes=[
            Mistake(
                "totals",
                lambda t, a, b: (np.sum(a == t), np.sum(b == t)),
                "Those are all of each model's right answers. Leave out the cases that both got "
                "right.",
            ),
            Mistake(
                "swapped",
                lambda t, a, b: _wins_and_losses(t, b, a),
                "Those are the right counts in the other order. A's wins come first.",
            ),
            Mistake(
                "flags",
                lambda t, a, b: (np.sum(a > b), np.sum(b > a)),
                "You counted the cases that only one model *flagged*. A flag may be a false "
                "alarm, so compare each model with `y_true` first.",
            ),
            Mistake(
                "all-errors",
                lambda t, a, b: (np.sum((a == t) & (b != t)), np.sum(a != t)),
                "Your losses are all of A's mistakes. A case that both got wrong is a tie.",
            ),
            Mistake(
                "right-and-wrong",
                lambda t, a, b: (np.sum(a == t), np.sum(a != t)),
                "Those are A's right and wrong answers, whatever B did. A wins only where B errs.",
            ),
            Mistake(
                "no-brackets",
                lambda t, a, b: np.sum(a == t & b != t),
                "Python works out `&` before `==`. Bracket each comparison: `(a == b) & (c != d)`.",
            ),
            Mistake(
                "masks",
                lambda t, a, b: ((a == t) & (b != t), (a != t) & (b == t)),
                "Those mark the right cases. Now count the `True`s in each with `np.sum`.",
            ),
            Mistake(
                "shares",
                lambda t, a, b: tuple(n / len(t) for n in _wins_and_losses(t, a, b)),
                "Those are shares of the cases. Give counts: `np.sum`, not `np.mean`.",
            ),
        ],
        hints=[
            "A is right where `pred_a == y_true`, and B is wrong where `pred_b != y_true`.",
            "The wins are `np.sum((pred_a == y_true) & (pred_b != y_true))`. For the losses, "
            "swap the two models.",
        ],
        why="Two accuracies tell you wins minus losses, but not the two counts. To compare models "
        "you need their predictions case by case, so save them.",
    ),
    ValueExercise(
        id="13-forest-ahead",
        minutes=2,
        answer=_GAP.low,
        mistakes=[
            Mistake("swapped", -_GAP.high, "That is the other way round. Pass the forest first."),
            Mistake(
                "estimate", _GAP.estimate, "That is the gap itself. Its lower limit is `.low`."
            ),
            Mistake("upper", _GAP.high, "That is the upper limit. The lower one is `.low`."),
            Mistake("p-value", _GAP.p_value, "That is the p-value. The lower limit is `.low`."),
        ],
        nudge="Give `em.compare_auc` the thyroid patients' labels and both models' scores, with "
        "the forest first. Take its `.low`, and keep the sign.",
        hints=[
            "`em.compare_auc` takes the true labels and two models' scores, and subtracts the "
            "second model's AUC from the first's.",
            "Take `.low` from `em.compare_auc(thyroid.y_true, thyroid.forest, thyroid.logistic)`.",
        ],
        why="The interval includes 0, so this test can't tell which has the higher true AUC. It "
        "doesn't show that they are equal: a lead of 0.039 for the forest fits too.",
    ),
    ValueExercise(
        id="13-which-upgrade",
        minutes=2,
        answer="birch",
        choices=["ash", "birch", "cedar", "elm"],
        mistakes=[
            Mistake(
                "largest-estimate",
                "ash",
                "Its estimate is the largest, but its interval includes 0. It may be far better, "
                "or a little worse: this test can't say.",
            ),
            Mistake(
                "smallest-p",
                "cedar",
                "Its gain is hardly in doubt, but even the top of its interval is short of 0.01. "
                "A small p-value doesn't mean a large gain.",
            ),
            Mistake(
                "above-zero",
                "elm",
                "Its interval is above 0, so it has shown a gain. But a gain of only 0.004 fits "
                "too, and that wouldn't pay.",
            ),
        ],
        nudge="Compare the low end of each interval with the gain that would repay the switch.",
        hints=[
            "Each interval holds the gains that fit the data. What is the least in each?",
            "Look for an interval that lies wholly above 0.01.",
        ],
        why="Birch's whole interval is above 0.01. Cedar is better by too little to matter, and "
        "ash and elm need larger tests. The p-values alone would have chosen cedar.",
    ),
    ValueExercise(
        id="13-many-looks",
        minutes=3,
        answer=1 - 0.95**12,
        mistakes=[
            Mistake(
                "one-look",
                0.05,
                "That is the chance for one hospital. Each further hospital is another try.",
            ),
            Mistake(
                "added",
                12 * 0.05,
                "Adding the chances counts twice the times when two are significant. So the "
                "sum is only an upper limit, which is the one that Bonferroni uses.",
            ),
            Mistake(
                "none",
                0.95**12,
                "That is the chance that *no* result is significant. One step remains.",
            ),
            Mistake(
                "all",
                0.05**12,
                "That is about 0, like the chance that *all* are significant. One is enough.",
            ),
            Mistake(
                "not-all",
                1 - 0.05**12,
                "That is about 1, like the chance that *not all* are significant. Take from 1 "
                "the chance that *none* is.",
            ),
        ],
        nudge="Try two hospitals first. Neither is significant with a chance of 0.95 × 0.95.",
        hints=[
            "Start with the opposite: the chance that none of the twelve is significant.",
            "Each looks normal with a chance of 0.95, so all twelve do with `0.95 ** 12`.",
        ],
        why="Nearly half of such audits find something where there is nothing. With "
        "Bonferroni's correction each hospital's chance is 0.05 / 12, and the total is under 5%.",
    ),
]
