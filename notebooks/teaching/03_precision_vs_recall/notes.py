from edumetrics.authoring import Belief, Notes, Term

NOTES = Notes(
    idea="Precision is the share of alarms that are right, and recall the share of positives that "
    "are found. The threshold trades one for the other, and precision also moves with prevalence.",
    opening="One cashier in 100 steals. A detector flags 90% of thieves and under 4% of the rest. "
    "It has flagged one. Hands up: is the chance that she stole nearest 90%, 50% or 20%?",
    demonstration=[
        "Drag the threshold left until recall passes 95%, and count the false alarms.",
        "Drag it right until precision is 100%, and count the misses. Go on to the far end: "
        "precision is undefined.",
        "Reset. Ask which number will move, and then slide the prevalence down to 1%.",
    ],
    builds_on=["02"],
    beliefs={
        3: Belief(
            "Recall is the chance that an alarm is right.",
            "That is precision. Recall divides by the real positives.",
        ),
        6: Belief(
            "Precision always rises with the threshold.",
            "It falls if the alarms dropped were more often right than those kept.",
        ),
        7: Belief("Precision carries over to another population.", "It moves with prevalence."),
        8: Belief("Undefined means zero.", "0/0 says that nothing was measured."),
    },
    terms=[
        Term(
            "Precision",
            "The share of flagged cases that are really positive.",
            also=["positive predictive value", "PPV"],
            formula=r"\frac{TP}{TP + FP}",
            chance="The prevalence",
            use="False alarms are costly.",
            misleads="Ignores misses, and moves with prevalence.",
        ),
        Term(
            "Recall",
            "The share of real positives that are flagged.",
            also=["sensitivity", "true positive rate", "TPR"],
            formula=r"\frac{TP}{TP + FN}",
            chance="The share of cases flagged",
            use="Misses are costly.",
            misleads="Perfect for flagging everything.",
        ),
        Term(
            "Specificity",
            "Of the real negatives, the share that the model did not flag.",
            also=["true negative rate", "TNR", "selectivity"],
            formula=r"\frac{TN}{TN + FP}",
            chance="The share of cases not flagged",
            use="Beside recall, to show how many negatives are cleared.",
            misleads="Looks high even when false alarms far outnumber rare positives.",
        ),
        Term("Score", "A model's number for a case. Higher means more likely positive."),
        Term(
            "Threshold",
            "The lowest score that is flagged.",
            also=["cut-off", "decision threshold", "discrimination threshold"],
        ),
        Term("Undefined", "A metric that comes to 0/0, and so measured nothing.", also=["nan"]),
    ],
)
