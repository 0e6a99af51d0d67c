"""`verify` passes a sound edition, and finds each kind of fault in its place."""

import shutil

import nbformat
import pytest

from edumetrics._cli import main
from edumetrics._course import load_edition
from edumetrics._course.problem_faults import problem_faults
from tests.editions.editing import LESSON, cells_of, replace_in

EXERCISES, QUIZ = "teaching/50_triage/exercises.py", "teaching/50_triage/quiz.py"
PROBLEMS = "teaching/50_triage/problems.py"


def faults(edition, capsys):
    assert main(["verify", str(edition)]) == 1
    return capsys.readouterr().out


def test_the_manuals_edition_has_no_fault(edition, capsys):
    replace_in(edition / "01_accuracy_trap.ipynb", "In `y_true`, 1", "As in lesson 09, 1")
    assert main(["verify", str(edition), "--only", "01,50"]) == 0
    said = capsys.readouterr().out
    assert said.count(": no faults.") == 2 and "cell 3 speaks of our lesson 09" in said


def test_every_fault_of_a_lesson_that_runs_is_listed(alone, capsys):
    replace_in(alone / LESSON, "saw 8<", "saw 1<!--= nope --> or 9<")
    replace_in(alone / LESSON, "== 1] == 0)", "== 1] == 1)")
    replace_in(alone / LESSON, 'quiz("50")', 'quiz("51")')
    replace_in(alone / LESSON, ").T", ").T\nprint(len(urgent))")
    replace_in(alone / EXERCISES, "f[u == 1].mean(),", "1 - f[u == 1].mean(),")
    replace_in(alone / QUIZ, "    )\n]", '        computed=lambda: ["5"],\n    )\n] * 2')
    replace_in(alone / PROBLEMS, "1 - found / urgent", "1 / 0")
    with cells_of(alone / LESSON) as cells:
        cells[1].outputs = [nbformat.v4.new_output("stream", text="7\n")]
    said = faults(alone, capsys)
    for fault in (
        "cell 2: it now prints '8', but '7' is saved",
        "cell 3: the note nope failed with NameError",
        "cell 3: the text says 9, but len(urgent) is 8",
        "cell 4: the solution to 50-miss-rate doesn't pass",
        "cell 4: in 50-miss-rate, the mistake recall isn't marked wrong",
        "cell 5: There is no quiz",
        "cell 5: 50-flag-everyone computes 5",
        "cell 5: 2 questions have the id 50-flag-everyone",
    ):
        assert f"{LESSON}, {fault}" in said
    assert f"{PROBLEMS}: The problem 50-two-counts failed with ZeroDivisionError" in said


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (LESSON, "import numpy", "import nump", "cell 2 (import nump as np), failed with Module"),
        (LESSON, '"triage.csv"', '"triage" + ".csv"', "cell 2: in a learner's folder it fails"),
        (LESSON, '"50-miss-rate"', '"50-missrate"', "cell 4: Nothing was checked. There is no"),
        (LESSON, "    ### END SOLUTION", "", "cell 4: a solution's markers don't pair up"),
        (LESSON, 'quiz("50")', "### BEGIN HIDDEN TESTS", "cell 5: a hidden block's markers"),
        (LESSON, 'quiz("50")', "### BEGIN HIDEN TEST\n### END HIDEN TEST", "END HIDDEN TESTS"),
        (LESSON, "# 50", "![a](gone.png)\n# 50", "cell 1: the picture gone.png is missing"),
        (LESSON, " SOLUTION", "", "cell 4: learners get the answer to 50-miss-rate"),
        (EXERCISES, "cases=[", "cases=[[", "exercises.py, line 1"),
        (EXERCISES, "EXERCISES", "exercises", "must set EXERCISES"),
        (EXERCISES, 'hints=["', 'hints="a" or ["', "hints must be a list"),
        (PROBLEMS, '{"50-two-counts": missed}', "[missed]", "must set PROBLEMS"),
    ],
)
def test_a_fault_names_its_place(alone, capsys, file, old, new, said):
    replace_in(alone / file, old, new)
    assert said in faults(alone, capsys)


def test_listing_a_file_hands_it_out_and_a_stopped_run_is_only_a_warning(alone, capsys):
    replace_in(alone / LESSON, '"triage.csv"', '"triage" + ".csv"')
    replace_in(alone / "course.toml", 'title = "T"', 'title = "T"\ndata = ["*.csv"]')
    replace_in(alone / LESSON, 'quiz("50")', "assert miss_rate(urgent, flagged) == 0.25")
    assert main(["verify", str(alone)]) == 0
    assert f"Warning: {LESSON}, cell 5: with no exercise done" in capsys.readouterr().out


def said_of_problems(folder):
    """The faults and the warnings for lesson 50, without running its notebook."""
    edition, warnings = load_edition(folder), []
    return list(problem_faults(edition, edition.lessons[-1], warnings.append)), warnings


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("1 - found / urgent", "1 - found / urgent + 0 / (found - 7)", "failed with ZeroDivision"),
        ("    return Problem(", "    Problem(", "no usable draw in 2,000 tries: it returns None"),
        ('"recall", found', '"recall", 1 - found', "recall gives the same as the answer"),
        ("rng.randint", "__import__('random').randint", "different draws from one seed"),
        ("missed}", 'missed, "50-two-counts": missed}', "id 50-two-counts is used 2 times"),
        ("50-two-counts", "50-miss-rate", "id 50-miss-rate is used 2 times"),
        ("50-two-counts", "50-flag-everyone", "id 50-flag-everyone is used 2 times"),
        ("mistakes=[", 'mistakes=[Mistake("recall", 9, "No."), ', "2 mistakes have the id recall"),
        ("working=", 'section="Missed" * (found == 7), working=', "'Missed' is no heading"),
        ('found.")', 'found.", 999 if found == 7 else None)', "belief 999, which doesn't exist"),
    ],
)
def test_a_problems_fault_is_named_once_even_if_few_draws_have_it(alone, old, new, said):
    replace_in(alone / PROBLEMS, old, new)
    (fault,), _ = said_of_problems(alone)
    assert fault.startswith(f"{PROBLEMS}: ") and said in fault


def test_a_problem_may_not_share_its_id_with_another_lessons(edition):
    shutil.copy(edition / PROBLEMS, edition / "teaching/01_accuracy_trap")
    (fault,), _ = said_of_problems(edition)
    assert "id 50-two-counts is used 2 times" in fault


def test_a_broken_lesson_is_no_fault_of_anothers_problems(edition):
    replace_in(edition / "teaching/01_accuracy_trap/quiz.py", "QUESTIONS", "questions")
    assert said_of_problems(edition) == ([], [])


@pytest.mark.parametrize("belief", [999, 24], ids=["its own", "of a lesson left out"])
def test_a_real_heading_and_a_real_belief_pass(alone, belief):
    notes = "from edumetrics.authoring import *\nNOTES = Notes(beliefs={999: Belief('A', 'B')})"
    (alone / "teaching/50_triage/notes.py").write_text(notes, encoding="utf-8")
    replace_in(alone / PROBLEMS, "working=", 'section="Exercise: the missed", working=')
    replace_in(alone / PROBLEMS, 'found.")', f'found.", belief={belief})')
    assert said_of_problems(alone) == ([], [])


def test_too_few_variants_is_only_a_warning(alone):
    replace_in(alone / PROBLEMS, "rng.randint(5, 19)", "7")
    found, (warning,) = said_of_problems(alone)
    assert not found and warning.startswith(f"Warning: {PROBLEMS}: 50-two-counts has only 3 ")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"triage.csv"', '"triage" + ".csv"', "cell 3: in a learner's folder it fails"),
        ("    ### BEGIN", "    return np.mean(flagged[urgent == 1] == 0)\n    ### BEGIN", "cell 5"),
    ],
)
def test_cells_that_learners_dont_get_are_counted_too(alone, capsys, old, new, fault):
    replace_in(alone / LESSON, old, new)
    with cells_of(alone / LESSON) as cells:
        only = {"tags": ["only-static-site"]}
        cells.insert(1, nbformat.v4.new_markdown_cell("On the site", metadata=only))
    assert f"{LESSON}, {fault}" in faults(alone, capsys)
