import numpy as np

from edumetrics import wilson_interval, wilson_power
from edumetrics.authoring import FunctionExercise, Mistake, ValueExercise, uses

_FRAUDS = next(n for n in range(20, 500, 20) if wilson_power(0.9, n, above=0.8) >= 0.8)

EXERCISES = [
    FunctionExercise(
        id="12-coverage",
        minutes=2,
        reference=lambda lows, highs, truth: np.mean((lows <= truth) & (truth <= highs)),
        cases=[
            {"lows": [0.5, 0.6, 0.8], "highs": [0.8, 0.9, 1.0], "truth": 0.7},
            {"lows": [0.1, 0.3, 0.6, 0.2], "highs": [0.4, 0.7, 0.9, 0.3], "truth": 0.5},
            {"lows": [0.5, 0.3], "highs": [0.7, 0.5], "truth": 0.5},
            {"lows": [0.7, 0.8], "highs": [0.8, 0.85], "truth": 0.9},
            {
                "lows": [0.1, 0.4, 0.0, 0.45, 0.2, 0.3, 0.4],
                "highs": [0.4, 0.6, 0.3, 0.8, 0.9, 0.35, 0.5],
                "truth": 0.4,
            },
        ],
        mistakes=[
            Mistake(
                "count",
                lambda low, high, t: np.sum((low <= t) & (t <= high)),
                "That is the number of intervals that catch the truth. Give their share.",
            ),
            Mistake(
                "misses",
                lambda low, high, t: np.mean((t < low) | (high < t)),
                "That is the share that *miss* the truth. Coverage is the rest.",
            ),
            Mistake(
                "strict",
                lambda low, high, t: np.mean((low < t) & (t < high)),
                "A truth that is exactly on a limit counts as caught. Use `<=`.",
            ),
            Mistake(
                "one-side",
                lambda low, high, t: np.mean(low <= t),
                "An interval can also miss by lying wholly below the truth. Check `highs` too.",
            ),
            Mistake(
                "either",
                lambda low, high, t: np.mean((low <= t) | (t <= high)),
                "That counts every interval as a catch. Both limits must be on the right side "
                "of the truth: join the two comparisons with `&`.",
                when=lambda function: uses(function, "|", "logical_or"),
            ),
            Mistake(
                "percentage",
                lambda low, high, t: 100 * np.mean((low <= t) & (t <= high)),
                "That is a percentage. Give it from 0 to 1.",
            ),
            Mistake(
                "no-brackets",
                lambda low, high, t: np.mean(low <= t & t <= high),
                "Python works out `&` before `<=`. Bracket each comparison: `(a <= b) & (b <= c)`.",
            ),
            Mistake(
                "chained",
                lambda low, high, t: np.mean(low <= t <= high),
                "`a <= b <= c` doesn't work on arrays. Write `(a <= b) & (b <= c)`.",
            ),
        ],
        hints=[
            "`lows <= truth` has a `True` for each interval that starts low enough.",
            "`(lows <= truth) & (truth <= highs)` marks the catches. Take its mean.",
        ],
        why="Coverage can be measured only where the truth is known, as in a simulation. That is "
        "how a method for intervals is tested.",
    ),
    ValueExercise(
        id="12-which-n",
        minutes=2,
        answer=wilson_interval(18, 20).low,
        mistakes=[
            Mistake(
                "estimate",
                0.9,
                "That is the recall on these 20 frauds. The true recall may well be lower: give "
                "the interval's `.low`.",
                belief=23,
            ),
            Mistake("high", wilson_interval(18, 20).high, "That is the upper limit. Take `.low`."),
            Mistake(
                "shortcut",
                0.9 - 1.96 * np.sqrt(0.9 * 0.1 / 20),
                "That is the score minus its own margin of error. Lower truths have larger "
                "margins, so they still fit. Use `em.wilson_interval`.",
            ),
            Mistake(
                "all-cases",
                wilson_interval(900, 1000).low,
                "That would be right for a recall measured on 1,000 frauds. The honest payments "
                "tell you nothing about recall.",
                belief=221,
            ),
            Mistake(
                "accuracy",
                wilson_interval(986, 1000).low,
                "That is the limit for accuracy. Recall is TP out of TP + FN.",
            ),
            Mistake(
                "precision",
                wilson_interval(18, 30).low,
                "That is the limit for precision. Recall is out of the real frauds, TP + FN.",
            ),
            Mistake(
                "out-of-everyone",
                wilson_interval(18, 1000).low,
                "That is 18 out of all 1,000 payments. Recall is out of the frauds alone.",
            ),
        ],
        nudge="Use `em.wilson_interval(top, bottom).low`, with the two counts behind recall.",
        hints=[
            "Recall is TP out of TP + FN. How many frauds were there to find?",
            "Look at `em.wilson_interval(18, 20)`, and take its `.low`.",
        ],
        why="No: a true recall of 70% would fit. A test of 1,000 payments sounds large, but for "
        "recall it is a test of 20.",
    ),
    ValueExercise(
        id="12-power",
        minutes=3,
        answer=round(_FRAUDS / 0.02),
        mistakes=[
            Mistake(
                "frauds",
                _FRAUDS,
                "That is the number of frauds. They are only 2% of the payments, so one step "
                "remains.",
            ),
            Mistake(
                "expected-score",
                4000,
                "With 80 frauds, a score of exactly 90% would pass. But the score will vary, and "
                "the power is only 59%. Use `em.wilson_power`.",
                belief=23,
            ),
            Mistake(
                "multiplied",
                round(_FRAUDS * 0.02),
                "There must be more payments than frauds. Divide by the prevalence.",
            ),
        ],
        nudge="Find the number of frauds with `em.wilson_power`, and then divide it by 0.02.",
        hints=[
            "For recall, `n` is the number of frauds: `em.wilson_power(0.9, n, above=0.8)`.",
            "Start at `n = 20`, and add 20 `while` the power is below 0.8. Then divide by 0.02.",
        ],
        why="It takes about 100 frauds, and so 5,000 payments. The team's first test had 20 "
        "frauds and a power of 12%, so it would usually fail even a model with 90% recall.",
    ),
]

RETIRED = [
    ValueExercise(
        id="12-flawless",
        solution="needed = 1\n"
        "while em.wilson_interval(needed, needed).low < 0.95:\n    needed += 1",
        minutes=3,
        answer=next(n for n in range(1, 200) if wilson_interval(n, n).low >= 0.95),
        mistakes=[
            Mistake(
                "one",
                1,
                "One out of one scores 100%, but its interval goes down to 21%. It is the "
                "lower limit that must reach 0.95.",
                belief=23,
            ),
            Mistake(
                "twenty",
                20,
                "At 20, one miss would be 5%. But even 20 out of 20 fits a true recall of 84%.",
            ),
            Mistake("rounded-limit", 67, "That limit only *rounds* to 0.95. Compare it unrounded."),
            Mistake("one-short", 72, "One short: that lower limit only *rounds* to 0.95."),
            Mistake(
                "rule-of-three",
                60,
                "A rule of thumb, 3/n, gives that. Wilson's limit for 60 out of 60 is still 94%.",
            ),
        ],
        nudge="Print `em.wilson_interval(n, n).low` for your `n`, and for one fewer. Only the "
        "first should reach 0.95. Then give `n`, the number of people, and not the limit.",
        hints=[
            "With no misses among `n` positives, the limit is `em.wilson_interval(n, n).low`.",
            "Start at `n = 1`, and add 1 `while` that limit is below 0.95.",
        ],
        why="It takes 73 in a row, and more if the screen misses even one. The bootstrap would "
        "have been satisfied with a handful.",
    ),
]
