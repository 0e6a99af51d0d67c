from edumetrics import brier_score_loss, log_loss
from edumetrics.authoring import Option, Question

QUESTIONS = [
    Question(
        id="09-high-auc",
        text="A model has an AUC of 0.98. It gives a patient a 90% risk. What does the AUC tell "
        "you about that figure?",
        right=Option(
            "Nothing: the true risk could be far lower.",
            "Push every forecast towards 1, keeping their order, and the AUC is the same. Draw a "
            "reliability diagram.",
        ),
        wrong=[
            Option(
                "About 90% of such patients are ill.",
                "That is calibration. AUC sees only the order of the forecasts.",
                belief=21,
            ),
            Option(
                "The true risk is probably between 88% and 92%.",
                "The missing 0.02 is a share of wrongly ranked pairs, and no margin of error.",
                belief=21,
            ),
            Option(
                "It may be too low, but not too high.",
                "Forecasts can be pushed either way without changing their order.",
                belief=21,
            ),
        ],
    ),
    Question(
        id="09-negated",
        text="With `neg_log_loss`, scikit-learn gives one model −0.25 and a second −0.60 on the "
        "same cases. Which has the better forecasts?",
        right=Option(
            "The first, since higher is better.",
            "The sign is flipped: its log loss is 0.25, against 0.60.",
        ),
        wrong=[
            Option(
                "The second, since lower is better.",
                "Lower is better for log loss itself. These values have been negated.",
            ),
            Option(
                "Neither: both are worse than guessing.",
                "Every imperfect model has a negative `neg_log_loss`. Saying 50% gets −0.693.",
            ),
            Option(
                "You can't tell: a negative value means a bug.",
                "Log loss is never negative, so its negation is never positive.",
            ),
        ],
    ),
    Question(
        id="09-one-certain-mistake",
        text="A model is certain about each of 100 cases, and wrong about just one. What are its "
        "two scores, by the formulas?",
        right=Option(
            "Log loss is infinite, and the Brier score is 0.01.",
            "One infinite surprise makes the mean infinite. A squared gap is at most 1.",
        ),
        wrong=[
            Option("Both are infinite.", "No case can add more than 1 to the Brier total."),
            Option(
                "Both are 0.01, the share of cases that it got wrong.",
                "That holds for the Brier score. But it gave what happened a probability of 0.",
            ),
            Option(
                "Log loss is 0.01, and the Brier score is 0.99.",
                "Lower is better for both, and surprise has no upper limit.",
            ),
        ],
        computed=lambda: [f"{brier_score_loss([1] * 99 + [0], [1.0] * 100):.2f}"],
    ),
    Question(
        id="09-calibrated-but-useless",
        text="One loan in ten goes bad. A model gives every loan a 10% risk. How good is it?",
        right=Option(
            "It is calibrated, but can't pick out the bad loans.",
            "Its one dot lies on the diagonal, and its AUC is one half. You need skill too.",
        ),
        wrong=[
            Option(
                "It is calibrated, so no model has a lower log loss.",
                "A calibrated model that also picks out the bad loans is less surprised.",
                belief=191,
            ),
            Option(
                "It is badly calibrated, as each loan either fails or not.",
                "Calibration is about groups. Of the loans given 10%, 10% go bad.",
            ),
            Option(
                "It has some skill, as its log loss beats always saying 50%.",
                "Always giving the prevalence is the baseline, and this model is that baseline.",
            ),
        ],
    ),
    Question(
        id="09-honesty",
        text="The chance of rain is really 70%, and you are scored by log loss over many such "
        "days. What should you say?",
        right=Option(
            "Exactly 70%.",
            "Log loss is a proper scoring rule: any other forecast does worse on average.",
        ),
        wrong=[
            Option("100%, as rain is likelier.", "The first dry day makes your log loss infinite."),
            Option(
                "A little under 70%, as confident mistakes cost so much.",
                "Hedging saves on the dry days, but loses more than that on the wet ones.",
            ),
            Option("50%, to be safe.", "That limits your worst day, and raises your mean."),
        ],
        computed=lambda: [
            f"{min(range(1, 100), key=lambda p: log_loss([1] * 7 + [0] * 3, [p / 100] * 10))}%"
        ],
    ),
    Question(
        id="09-slope",
        text="A model's mean forecast is right, but its calibration slope is 0.6 (0.5 to 0.7). "
        "You recalibrate it, and on the same cases the slope is now 1. What have you learned?",
        right=Option(
            "It was over-confident, and the correction is still untested.",
            "The interval is well below 1. But the line always gives its own cases a slope of 1, "
            "so test it on others.",
        ),
        wrong=[
            Option(
                "It was over-confident, and it is now calibrated for new cases.",
                "On the cases used to fit the line, the slope is always 1. New ones may differ.",
            ),
            Option(
                "It was under-confident, and the correction is still untested.",
                "A slope below 1 shrinks the log-odds, so the forecasts were too extreme.",
            ),
            Option(
                "It ranked the cases badly, and its AUC has now gone up.",
                "A line with a positive slope keeps the order, so the AUC is as it was.",
                belief=21,
            ),
        ],
    ),
]
