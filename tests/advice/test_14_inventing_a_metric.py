"""The comparisons behind lesson 14's advice, with the lesson's own code on other splits."""

from collections import Counter

import numpy as np
import pytest

from edumetrics import datasets
from tests.lessons import sources

DEFINITIONS = ("def pairs(", "def variety(", "def search(")


@pytest.fixture(scope="module", params=[None, 1, 2, 3, 4])
def lesson(request):
    """The lesson's chain, score and search, on its own split or on a reshuffled one."""
    sentences = list(datasets.load_sentences())
    if request.param:
        np.random.default_rng(request.param).shuffle(sentences)
    cells = sources("14_inventing_a_metric", "code")
    names = {}
    exec(cells[0].replace("plt.style.use(plots.STYLE)", ""), names)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(datasets, "load_sentences", lambda: sentences)
        for cell in cells:
            if cell.startswith(DEFINITIONS):
                exec(cell, names)
    return names


def test_the_loop_beats_most_real_sentences_until_the_repair(lesson):
    loop, real = lesson["texts"]["loop"], lesson["held_out"]
    assert np.mean([lesson["perplexity"](loop) < lesson["perplexity"](s) for s in real]) >= 0.8
    assert lesson["our_score"](loop) == np.inf


def test_the_repair_rejects_one_good_sentence(lesson):
    rejected = [s for s in lesson["sentences"] if lesson["our_score"](s) == np.inf]
    assert rejected == ["we walk in the garden in the evening ."]


def test_a_search_beats_real_sentences_with_a_long_new_text(lesson):
    found, score = lesson["found"], lesson["our_score"]
    assert len(found.split()) == 11 and found not in lesson["sentences"]
    assert np.mean([score(found) < score(s) for s in lesson["held_out"]]) >= 0.9


def test_the_flag_catches_most_shuffles_and_few_real_sentences(lesson):
    rng, real = np.random.default_rng(0), lesson["held_out"]
    shuffles = [" ".join(rng.permutation(s.split()[:-1])) + " ." for s in real * 20]

    def flagged(texts):
        return np.mean([lesson["our_score"](text) > len(lesson["word_counts"]) for text in texts])

    assert flagged(shuffles) > 0.75 and flagged(real) <= 0.1
    swapped = [" ".join([a, c, b, *rest]) for a, b, c, *rest in map(str.split, real)]
    assert flagged(swapped) < 0.5


def test_the_flag_misses_nonsense_and_hits_a_good_sentence_with_new_pairs(lesson):
    score, guessing = lesson["our_score"], len(lesson["word_counts"])
    assert score(lesson["found"]) < guessing < score("birds sing .")


def test_picking_the_best_text_prefers_a_fragment_to_most_real_sentences(lesson):
    score = lesson["our_score"]
    assert np.mean([score("the garden .") < score(s) for s in lesson["held_out"]]) >= 0.9


def test_the_repair_rejects_most_paragraphs(lesson):
    paragraphs = [" ".join(lesson["sentences"][i : i + 4]) for i in range(0, 120, 4)]
    assert np.mean([lesson["our_score"](text) == np.inf for text in paragraphs]) > 0.5


def test_a_model_that_was_trained_on_the_test_text_scores_too_well(lesson, monkeypatch):
    text = " ".join(lesson["held_out"])
    honest = lesson["perplexity"](text)
    monkeypatch.setitem(lesson, "word_counts", lesson["word_counts"] + Counter(text.split()))
    pairs = Counter(lesson["pairs"](text))
    monkeypatch.setitem(lesson, "pair_counts", lesson["pair_counts"] + pairs)
    assert lesson["perplexity"](text) < 0.8 * honest


def test_a_lower_threshold_catches_most_swaps_and_still_cannot_approve_or_reject(lesson):
    score, real = lesson["our_score"], lesson["held_out"]
    swapped = [" ".join([a, c, b, *rest]) for a, b, c, *rest in map(str.split, real)]
    caught, false_alarms = (np.mean([score(s) > 30 for s in texts]) for texts in (swapped, real))
    assert caught > 0.6 and false_alarms <= 0.15
    assert score(lesson["found"]) < 30 < score("birds sing .")
