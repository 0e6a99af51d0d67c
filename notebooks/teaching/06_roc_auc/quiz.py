import numpy as np

from edumetrics import Counts, roc_auc_score
from edumetrics.authoring import Option, Question

QUESTIONS = [
    Question(
        id="06-meaning",
        text="One payment in a thousand is a fraud, and a model's AUC is 0.9. What does that say?",
        right=Option(
            "Nine times in ten, a fraud scores above an honest payment.",
            "AUC is about pairs, one from each class, and the classes' sizes play no part.",
        ),
        wrong=[
            Option(
                "In nine alarms of ten, the flagged payment is a fraud.",
                "That is precision, which needs a threshold. With fraud so rare it may be tiny.",
            ),
            Option(
                "Nine times in ten, a fraud scores above the threshold.",
                "That is recall, which runs from 0 to 1 along every ROC curve.",
            ),
            Option(
                "It is worse than guessing, which scores 0.999 with such classes.",
                "That is the baseline for accuracy. Guessing has AUC 0.5 at any prevalence.",
                belief=12,
            ),
        ],
    ),
    Question(
        id="06-backwards",
        text="On a large test set, your model's AUC is 0.08. What do you do first?",
        right=Option(
            "Check which class the scores are for.",
            "Reversed, these scores would have AUC 0.92. You may have passed the probability of "
            "the negative class.",
        ),
        wrong=[
            Option(
                "Report a bug, as no AUC can be below 0.5.",
                "It can: a model that ranks every pair backwards scores 0.",
                belief=13,
            ),
            Option(
                "Start again, as the model has learned nothing.",
                "Knowing nothing gives 0.5. Being wrong this reliably takes information.",
            ),
            Option(
                "Lower the threshold, so that more is flagged.",
                "That moves you along the curve, and leaves its area as it was.",
            ),
        ],
        computed=lambda: [f"{roc_auc_score([1] + [0] * 25, -np.r_[1.5, np.arange(25)]):.2f}"],
    ),
    Question(
        id="06-perfect",
        text="A model has AUC 1 on a test set. What must be true there?",
        right=Option(
            "There is a threshold at which it makes no mistakes.",
            "Every positive outscores every negative, so a threshold fits between them. AUC "
            "doesn't say where.",
        ),
        wrong=[
            Option(
                "It makes no mistakes at a threshold of 0.5.",
                "If all of its scores are below 0.5, that threshold misses every positive.",
                belief=14,
            ),
            Option(
                "Its ROC curve is the single point at top left.",
                "The curve passes through that corner, but still runs from (0, 0) to (1, 1).",
                belief=14,
            ),
            Option(
                "At a threshold of 1 it flags nobody.",
                "A score of exactly 1 is flagged there, and scores may be larger still.",
                belief=16,
            ),
        ],
    ),
    Question(
        id="06-hard-labels",
        text="A colleague passes a model's 0/1 predictions to `roc_auc_score`. They have recall "
        "0.6 and specificity 0.9. What comes back?",
        right=Option(
            "0.75, halfway between the rates.",
            "The curve has one corner, and the area under it is balanced accuracy.",
        ),
        wrong=[
            Option(
                "The same AUC as the model's scores would give.",
                "The order within the flagged cases is lost, and so is the order within the rest.",
                belief=15,
            ),
            Option(
                "0.54, the product of the rates.",
                "That counts only the pairs won outright. The tied pairs earn half each.",
            ),
            Option(
                "0, as one point has no area.",
                "Flagging nobody and flagging everyone add two more points, which are joined up.",
            ),
        ],
        computed=lambda: [f"{Counts(tp=6, fn=4, tn=9, fp=1).balanced_accuracy:.2f}"],
    ),
    Question(
        id="06-which-filter",
        text="A spam filter may block at most 0.1% of good mail. Filter X has AUC 0.98, and its "
        "TPR is 0.6 at FPR 0.001 and 0.99 at FPR 0.1. Filter Y has AUC 0.96, and TPRs of 0.8 and "
        "0.9 at the same two points. The test set is very large. Which do you choose?",
        right=Option(
            "Y, as its curve is higher at FPR 0.001.",
            "That is your limit, and there Y catches 80% of the spam to X's 60%.",
        ),
        wrong=[
            Option(
                "X, as its curve has the larger area.",
                "Nearly all of that area lies at thresholds that you can't use.",
            ),
            Option(
                "X, as its curve is higher at FPR 0.1.",
                "That blocks 10% of good mail. Your limit of 0.1% is an FPR of 0.001.",
            ),
            Option(
                "Either, as their AUCs are so close.",
                "Similar areas can hide a wide gap at the one point that you will use.",
            ),
        ],
    ),
]
