"""Make an edition, and build from it."""

import html
import re
import shutil
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from edumetrics import practice
from edumetrics._cli import main
from edumetrics._course import load_edition
from edumetrics._publish.workshop.papers import exam_papers, on_lessons
from tests.editions.editing import LESSON, cells_of, everything_in, replace_in, start
from tests.lessons import COURSE
from tests.publish.links import broken_links

ODD = "51_C# & *stars* [1]"
HIDDEN = "\n### BEGIN HIDDEN TESTS\nprint('SECRET')\n### END HIDDEN TESTS"


def text_of(path):
    return html.unescape(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def built(documented, tmp_path_factory):
    """The site, the pack and a learner's folder, of an edition with every awkward thing in it."""
    root = tmp_path_factory.mktemp("built")
    edition = shutil.copytree(documented, root / "edition")
    replace_in(edition / LESSON, ", miss_rate)", f", miss_rate){HIDDEN}")
    replace_in(edition / LESSON, "Triage", "**Triage** in `C#` | [x]")
    scheme = "=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ==="
    cells = [new_markdown_cell(scheme), new_code_cell("from edumetrics.practice import quiz")]
    cells.append(new_code_cell('quiz("51")'))
    nbformat.write(new_notebook(cells=cells), edition / f"{ODD}.ipynb")
    replace_in(edition / "course.toml", "50_triage =", f'"{ODD}" = "Odd?"\n50_triage =')
    shutil.copy(edition / LESSON, edition / "50_triage-Copy1.ipynb")
    (edition / "exam answers.csv").write_text("SECRET", encoding="utf-8")
    for command in ("site", "workshop"):
        assert main([command, str(root / command), "--lessons", str(edition)]) == 0
    assert start(root / "learner", "--lessons", edition) == 0
    return root


def test_a_whole_copy_lists_what_the_shipped_course_does(tmp_path):
    assert main(["edition", str(tmp_path / "all-of-it")]) == 0
    copy = load_edition(tmp_path / "all-of-it").manifest
    assert copy.title == "all of it"
    for key in ("lessons", "paths", "plans"):
        assert repr(getattr(copy, key)) == repr(getattr(COURSE.manifest, key))


def test_a_lesson_whose_base_is_left_out_gets_a_warning(tmp_path, capsys):
    assert main(["edition", str(tmp_path / "new"), "--only", "1 4"]) == 0
    assert re.search(r"Warning: 04_\w+ builds on lessons? .*03", capsys.readouterr().err)


@pytest.mark.parametrize("flags", [["--only", "77"], ["--only", ""], ["--address", "ftp:x"]])
def test_a_bad_request_leaves_nothing(tmp_path, flags):
    assert main(["edition", str(tmp_path / "new"), *flags]) == 1
    assert not (tmp_path / "new").exists()


def test_a_folder_in_use_is_refused(edition):
    before = everything_in(edition)
    assert main(["edition", str(edition)]) == 1
    assert everything_in(edition) == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('title = "T"', 'titel = "T"', "Perhaps title was meant"),
        ('title = "T"', "title = T", "line 1"),
        ('title = "T"', 'format = 2\ntitle = "T"', "its format is 2"),
        ('title = "T"', 'title = "T"\ndata = "a.csv"', "data must be a list"),
        ('title = "T"', 'title = "T"\ndata = ["../*"]', "matches nothing inside"),
        ("50_triage", "21_gone", "lists 21_gone.ipynb, which isn't beside it"),
        ("50_triage", "50_triage.ipynb", 'with no ".ipynb"'),
        ('"Q?"', '"Q?"\n50_again = ""', "have the same number"),
    ],
)
def test_a_slip_in_the_manifest_is_named(alone, tmp_path, capsys, old, new, said):
    replace_in(alone / "course.toml", old, new)
    assert start(tmp_path / "learner", "--lessons", alone) == 1
    assert said in capsys.readouterr().err.splitlines()[-1]
    assert not (tmp_path / "learner").exists()


@pytest.mark.parametrize("stray", ["-Copy1", " copy", " (1)", "_draft", ".old-2"])
def test_a_copy_or_a_draft_is_no_lesson_even_in_a_bare_folder(alone, stray):
    shutil.copy(alone / LESSON, alone / f"50_triage{stray}.ipynb")
    for _ in ("listed", "bare"):
        loaded = load_edition(alone)
        assert [lesson.name for lesson in loaded.lessons] == ["50_triage"]
        assert f"Skipped 50_triage{stray}.ipynb" in next(loaded.skipped())
        (alone / "course.toml").unlink(missing_ok=True)


def test_an_author_sees_edits_at_once_and_errors_by_their_line(edition, monkeypatch):
    monkeypatch.chdir(edition)
    file = edition / "teaching/50_triage/exercises.py"
    assert practice.check("50-miss-rate", lambda u, f: f[u == 1].mean()).mistake == "recall"
    replace_in(file, "hints=[", "hints=[oops, ")
    assert "50_triage/exercises.py, line 9, failed with NameError" in repr(practice.hint("50-x"))
    assert practice.check("01-which-model", "churn")
    replace_in(file, "oops, ", '"New.", ')
    assert "New." in repr(practice.hint("50-miss-rate"))


def test_a_retired_or_dropped_id_still_answers(alone, monkeypatch):
    monkeypatch.chdir(alone)
    file = alone / "teaching/50_triage/exercises.py"
    replace_in(file, "EXERCISES = [", "EXERCISES = []\nRETIRED = [")
    replace_in(file, "hints=", 'solution="the old way", hints=')
    with cells_of(alone / LESSON) as cells:
        del cells[3]
    assert practice.check("50-miss-rate", lambda u, f: 1 - f[u == 1].mean())
    assert "the old way" in repr(practice.solution("50-miss-rate"))
    assert "def " in repr(practice.solution("04-f1"))


def test_an_editions_own_lesson_never_gets_the_shipped_quiz_of_its_number(alone, monkeypatch):
    (alone / "teaching/05_mine").mkdir()
    monkeypatch.chdir(alone)
    said = repr(practice.quiz("05"))
    assert "There is no quiz" in said and "That lesson has no questions" in said


def test_links_and_titles_survive_odd_names(built):
    assert not broken_links(built / "site") and not broken_links(built / "workshop")
    index = (built / "site/index.html").read_text(encoding="utf-8")
    assert "<h1>&lt;Nurses&gt; &amp; *co*</h1>" in index and "https://a.example/x/index" in index
    assert "<b>Triage in C# | [x]</b>" in index and "<b>C# &amp; *stars* [1]</b>" in index
    welcome = (built / "site/00_start_here.html").read_text(encoding="utf-8")
    assert "50 <strong>Triage</strong> in <code>C#</code> | [x]</a>" in welcome
    assert '51_C%23%20%26%20%2Astars%2A%20%5B1%5D.html">51 C# &amp; *stars* [1]</a>' in welcome


def test_nothing_hidden_or_unlisted_reaches_learners(built):
    with zipfile.ZipFile(built / "site/course.zip") as archive:
        archive.extractall(built / "unzipped")
    for folder in ("site", "workshop/handouts", "workshop/slides", "learner", "unzipped"):
        given = everything_in(built / folder)
        assert not re.search(b"SECRET|HIDDEN TESTS|There is no quiz", given), folder
        assert not [*(built / folder).rglob("*Copy1*"), *(built / folder).rglob("notes.py")]
    assert b"SECRET" in (built / "workshop/keys/notebooks" / LESSON).read_bytes()
    for folder in ("workshop/handouts/notebooks", "learner", "unzipped/course"):
        assert (built / folder / "triage.csv").read_bytes().startswith(b"urgent")
    assert str(built).encode() not in everything_in(built / "unzipped")


def test_only_what_is_taught_is_covered(built):
    glossary, welcome = (text_of(built / f"site/{n}.html") for n in ("glossary", "00_start_here"))
    assert "Precision" in glossary and "ROC" not in glossary + welcome
    exam = text_of(built / "workshop/handouts/exam-1.html")
    assert "its precision" in exam and not re.search("F1|AUC|RMSE|macro", exam)
    (sheet,) = (built / "workshop/run-sheets").iterdir()
    assert "Exercise: the missed" in text_of(sheet) and "ROC" not in text_of(sheet)
    assert not list((built / "workshop").rglob("worksheet*"))
    assert "What is its miss rate?" in text_of(built / "workshop/slides/50_triage.html")
    (paper,) = exam_papers(1, 0)
    assert on_lessons(paper, COURSE.numbers) == paper and not on_lessons(paper, {"02"})


def test_a_changed_quiz_is_published_and_a_missing_one_is_reported(edition, tmp_path, capsys):
    replace_in(edition / "teaching/01_accuracy_trap/quiz.py", "batteries", "syringes")
    (edition / "teaching/50_triage/quiz.py").unlink()
    shutil.copy(edition / LESSON, edition / "ideas.ipynb")
    assert main(["site", str(tmp_path / "out"), "--lessons", str(edition)]) == 0
    assert "syringes" in text_of(tmp_path / "out/01_accuracy_trap.html")
    said = capsys.readouterr().err
    assert "50_triage.ipynb, cell 5: There is no quiz" in said and "Skipped ideas.ipynb" in said
    assert "Running 03" not in said


def test_a_left_out_lesson_is_told_from_an_own_one_of_the_same_number(tmp_path):
    assert main(["edition", str(tmp_path / "mine"), "--only", "01"]) == 0
    own = new_notebook(cells=[new_markdown_cell("# 16 · Triage")])
    nbformat.write(own, tmp_path / "mine" / "16_triage.ipynb")
    replace_in(tmp_path / "mine" / "course.toml", "01_accuracy", '16_triage = "Q?"\n01_accuracy')
    edition = load_edition(tmp_path / "mine")
    text = "".join(cell["source"] for cell in edition.as_taught(edition.lessons[1])["cells"])
    assert "esson 16 of the original course (not in this edition)" in text
    assert "esson 02 (not in this edition)" in text
