from edumetrics.authoring import Belief, Notes, Term

NOTES = Notes(
    idea="The ROC curve shows every threshold at once. Its area is the chance that a positive "
    "outscores a negative, but you will work at only one point of it. Fix your limit first, "
    "compare models there, and ask whether the gap could be luck.",
    opening="Two models have AUCs of 0.968 and 0.951, and the clinic can afford few false alarms. "
    "Hands up for each: which finds more of the ill?",
    demonstration=[
        "Drag the threshold to the far right, where nobody is flagged, and then slowly left: the "
        "point climbs before it turns.",
        "Stop where the two classes overlap. Each tumour found now costs false alarms.",
        "Drag the point until the last malignant tumour is found. Ask what happened to the AUC.",
    ],
    builds_on=["03"],
    beliefs={
        12: Belief(
            "Chance AUC is one half only with balanced classes.",
            "It is one half at any prevalence.",
        ),
        13: Belief("AUC can't fall below one half.", "A model that ranks backwards scores less."),
        14: Belief(
            "A perfect ROC curve is one point, and a perfect AUC means perfect accuracy.",
            "The curve runs up the left edge and along the top, and a bad threshold still fails.",
        ),
        15: Belief("Hard labels are enough for AUC.", "They give balanced accuracy instead."),
        16: Belief(
            "A threshold of 1 flags nobody.",
            "It flags every score of 1, and scores needn't lie between 0 and 1.",
        ),
    },
    terms=[
        Term(
            "False positive rate",
            "Of the real negatives, the share that was flagged.",
            also=["FPR", "1 − specificity", "fall-out"],
            formula=r"\frac{FP}{FP + TN}",
            chance="The share of cases flagged",
            use="A limit on false alarms among the negatives.",
            misleads="A small rate is many alarms when negatives are common.",
        ),
        Term(
            "ROC curve",
            "The true positive rate against the false positive rate, at every threshold.",
            also=["receiver operating characteristic"],
        ),
        Term(
            "AUC",
            "The area under the ROC curve: the chance that a random positive outscores a random "
            "negative, with a tie counted as half.",
            also=["ROC AUC", "AUROC", "AUC-ROC", "area under the ROC curve", "c-statistic"],
            formula=r"\frac{\text{wins} + \frac{1}{2}\,\text{ties}}{\text{pairs}}",
            symbols="A pair is a positive and a negative. The positive wins if it scores higher.",
            chance="0.5 at any prevalence",
            use="Judging a ranking before a threshold is chosen.",
            misleads="Counts thresholds that you would never use.",
        ),
        Term("Operating point", "The point of a curve that the threshold in use gives."),
        Term("Hard labels", "A model's yes/no verdicts, without the scores behind them."),
    ],
)
