from edumetrics.authoring import Option, Question

from .exercises import perplexity_of

QUESTIONS = [
    Question(
        id="14-meaning",
        text="A model has a perplexity of 20 on held-out text. What does that say?",
        right=Option(
            "It is as surprised as a blind guess among 20 words.",
            "Giving every word 1 chance in 20 leads to the same mean surprise.",
        ),
        wrong=[
            Option(
                "Its first guess at the next word is wrong 20% of the time.",
                "That is an error rate. Perplexity uses the probability given to the true word, "
                "whether or not it was the first guess.",
            ),
            Option(
                "It gave the whole text a probability of 1 in 20.",
                "Perplexity is per word. The whole text is far less likely than that.",
            ),
            Option("About 20 words were new to it.", "It is a rescaled mean, and not a count."),
        ],
        computed=lambda: [f"perplexity of {perplexity_of([1 / 20] * 7):.0f}"],
    ),
    Question(
        id="14-mended",
        text="You score summaries by how many of the article's words they share. Copying the whole "
        "article wins, so you add a penalty for length, and now it loses. What next?",
        right=Option(
            "Look for the worst summary that wins now.",
            "A repaired metric is a new metric. A list of the article's key words may beat it.",
        ),
        wrong=[
            Option(
                "Adopt it, since the cheat has been stopped.",
                "One cheat has. Try the others.",
                belief=242,
            ),
            Option(
                "Raise the penalty, to be safer still.",
                "Raise it far enough, and an empty summary wins.",
            ),
            Option(
                "Train a model on it, and trust the score if it rises.",
                "Training finds the cheats, and the score rises either way. Read the output.",
            ),
        ],
    ),
    Question(
        id="14-falling",
        text="You tune a story generator to lower its perplexity under another language model. "
        "Good stories score about 25, and yours have now reached 3. What is the likeliest reason?",
        right=Option(
            "It now writes common phrases or loops.",
            "Good writing is somewhat surprising. A score far below it is a reason to read the "
            "output.",
        ),
        wrong=[
            Option(
                "It now writes better than the good stories do.",
                "Lower means more predictable. The loop beat the sensible sentence that way.",
                belief=241,
            ),
            Option(
                "Its stories have grown longer, which lowers any perplexity.",
                "Perplexity is a mean. More words of the same kind leave it where it was.",
            ),
            Option(
                "It has begun to use rare words that the model seldom saw.",
                "Rare words are surprising, so they would raise the perplexity.",
            ),
        ],
    ),
    Question(
        id="14-help-desk",
        text="A help desk wants its chatbot to solve problems quickly. You propose to score it by "
        "the mean time until a chat is closed. Which test exposes the flaw?",
        right=Option(
            "Score a bot that closes every chat the moment it opens.",
            "It is useless, and its score is perfect. The number kept *quickly* and lost *solve*.",
        ),
        wrong=[
            Option(
                "Score a bot that talks at random for an hour.",
                "It scores badly, as it should. Our shuffled text also failed, and hid the flaw.",
            ),
            Option(
                "Score the present bot on ten times as many chats.",
                "More data measures the same thing more exactly, flaw and all.",
            ),
            Option(
                "Score the present bot on a product that is new to it.",
                "That tests the bot. To test a metric, look for a bad answer that scores well.",
            ),
        ],
    ),
]
