from edumetrics.authoring import Option, Question

QUESTIONS = [
    Question(
        id="10-flat",
        text="You train a network on its error rate, with exact slopes. It gets many cases "
        "wrong, and its weights never move. What would help?",
        right=Option(
            "Training on log loss, and reporting the error rate.",
            "Log loss responds to small changes of the weights, so there is a slope to follow.",
        ),
        wrong=[
            Option(
                "Raising the learning rate until the weights start to move.",
                "A step is the rate times the slope, and any rate times 0 is 0.",
            ),
            Option(
                "Training on 1 minus F1, and reporting the error rate.",
                "F1 is made of counts too, so it is another staircase.",
            ),
            Option(
                "Nothing: a slope of 0 means that these are the best weights.",
                "The bottom is flat, but so is every stair on the way down to it.",
            ),
        ],
    ),
    Question(
        id="10-loss-down",
        text="Over ten small steps, log loss on the training data falls each time, and the error "
        "rate on the same data rises a little. What is going on?",
        right=Option(
            "A few cases just crossed the threshold, and others got better probabilities.",
            "Log loss adds up changes of probability. The error rate sees only the crossings.",
        ),
        wrong=[
            Option(
                "There is a bug: on the same data, the two fall together.",
                "They often do, but in the explorer the errors rose while the loss kept falling.",
                belief=201,
            ),
            Option(
                "The model has memorised its training data.",
                "That would show as more errors on held-out data. These are training errors.",
            ),
            Option(
                "The learning rate is so high that training jumps away from the lowest loss.",
                "Then the loss would rise. The two numbers are lowest at different weights.",
            ),
        ],
    ),
    Question(
        id="10-loss-up",
        text="Late in training, log loss on the validation data doubles. The error rate on the "
        "same data hardly changes. What is the most likely reason?",
        right=Option(
            "The model is growing more sure of its wrong answers.",
            "Log loss grows with the confidence of a mistake. The error rate counts it once.",
        ),
        wrong=[
            Option(
                "The model now gets about twice as many cases wrong.",
                "Then the error rate would have doubled too, and it hardly changed.",
            ),
            Option(
                "The model has not yet been trained for long enough.",
                "More steps lower the training loss. This one is likely to go on rising.",
            ),
            Option(
                "The threshold is too high for these validation cases.",
                "Log loss is computed from the probabilities, and uses no threshold.",
            ),
        ],
    ),
    Question(
        id="10-prices",
        text="A model is calibrated, and its held-out log loss is low. But the clinic says that "
        "it misses too many ill people. What do you try first?",
        right=Option(
            "Lower the threshold, and keep the same model.",
            "Log loss was never told that a miss costs more. The threshold is where you say so.",
        ),
        wrong=[
            Option(
                "Train for more steps, to lower the log loss further.",
                "Log loss treats the two kinds of mistake alike, however long you train.",
            ),
            Option(
                "Train it again from the start, with recall as the loss.",
                "Recall is made of counts, and flagging everyone would make it perfect.",
            ),
            Option(
                "Nothing: a low log loss shows that it works.",
                "It shows that the probabilities are good. The decisions can still be poor.",
            ),
        ],
    ),
    Question(
        id="10-report",
        text="A clinic cares about recall and false alarms. One model was trained on log loss, "
        "and another on the Brier score. How do you choose between them?",
        right=Option(
            "Compare recall and false alarms on held-out data.",
            "Comparing finished models needs no slope, so use what the clinic cares about.",
        ),
        wrong=[
            Option(
                "Take the one whose own training loss ended lower.",
                "The two losses are on different scales, and both were measured on training data.",
                belief=202,
            ),
            Option(
                "Compare log loss on held-out data, as recall has no slope.",
                "A slope is needed to take a step of training. Judging a model needs none.",
            ),
            Option(
                "Compare recall and false alarms on the training data.",
                "Those are the right metrics, but a model can memorise its training cases.",
            ),
        ],
    ),
]

RETIRED = [
    Question(
        id="10-bounce",
        text="You fit a few cases by gradient descent on MAE. The prediction gets close, and then "
        "hops between the same two values. What do you change?",
        right=Option(
            "Shrink the learning rate as training goes on.",
            "The slope doesn't fade at the bottom of a V, so you must shorten the steps yourself.",
        ),
        wrong=[
            Option(
                "Nothing: the steps will soon shrink by themselves.",
                "They would on squared error, whose slope fades near the bottom.",
            ),
            Option(
                "Raise the learning rate, so that it gets there sooner.",
                "It is already stepping over the bottom. Longer steps make wider hops.",
            ),
            Option(
                "Give up: like the error rate, MAE has no slope to follow.",
                "MAE has a slope on both sides of its corner. That is how it got close.",
            ),
        ],
    ),
]
