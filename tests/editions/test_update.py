"""A learner's folder keeps to its edition, and takes corrections without losing work."""

import json
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from edumetrics import practice
from edumetrics._classroom.update import LEFT_OVER
from edumetrics._cli import main
from edumetrics._shared.records import RECORD_TYPE, records_in
from tests.editions.editing import LESSON, cells_of, everything_in, replace_in, sources, start

RESULT = {"format": 1, "exercise": "50-miss-rate", "outcome": "right", "mistake": None}


@pytest.fixture
def learner(alone, tmp_path):
    """The exercise is answered, and a note of their own follows its prompt."""
    folder = tmp_path / "learner"
    assert start(folder, "--lessons", alone) == 0
    replace_in(folder / LESSON, "return ...", "return 'my answer'")
    with cells_of(folder / LESSON) as cells:
        cells[3].outputs = [new_output("display_data", {RECORD_TYPE: RESULT})]
        cells.insert(3, new_markdown_cell("my note"))
    return folder


def results(folder):
    cells = nbformat.read(folder / LESSON, as_version=4).cells
    return [record for cell in cells for record in records_in(cell)]


def test_the_folder_keeps_to_its_edition_even_when_that_is_gone(learner, alone, monkeypatch):
    shutil.rmtree(alone)
    moved = learner.rename(learner.with_name("moved"))
    (moved / "triage.csv").unlink()
    (moved / "deeper").mkdir()
    monkeypatch.chdir(moved / "deeper")
    assert main(["start", "--copy-only", "--restore", "50"]) == 0
    names = sorted(path.name for path in moved.glob("[!.]*.*"))
    assert names == [LESSON, "50_triage.old-1.ipynb", "triage.csv"]
    assert "return ..." in sources(moved / LESSON)[3]
    assert practice.check("50-miss-rate", lambda u, f: 1 - f[u == 1].mean())
    assert "np.mean(flagged[urgent == 1] == 0)" in repr(practice.solution("50-miss-rate"))
    assert "miss rate" in repr(practice.quiz(50))


def test_with_no_correction_nothing_is_said_or_touched(learner, capsys):
    before = everything_in(learner)
    assert start(learner) == 0 and start(learner, "--update") == 0
    assert "These have changed" not in capsys.readouterr().out
    assert everything_in(learner) == before


@pytest.mark.parametrize("ids_are_lost", [False, True])
def test_a_correction_comes_in_and_their_work_stays(learner, alone, capsys, ids_are_lost):
    replace_in(alone / LESSON, "The desk saw", "The ward saw")
    replace_in(alone / "triage.csv", "urgent,", "Urgent,")
    replace_in(learner / LESSON, "import numpy as np", "import numpy as np  # mine")
    with cells_of(alone / LESSON) as cells:
        cells.insert(1, new_markdown_cell("A new opening"))
    if ids_are_lost:
        with cells_of(learner / LESSON) as cells:
            for cell in (cells[0], *cells[2:]):
                cell.id = f"other-{cell.id}"
    old = (learner / LESSON).read_bytes()
    assert start(learner) == 0
    assert f"changed since you got them:\n  {LESSON}\n  triage.csv" in capsys.readouterr().out
    assert (learner / LESSON).read_bytes() == old

    assert start(learner, "--update") == 0
    _, opening, imports, prompt, note, answer, _ = sources(learner / LESSON)
    assert (opening, note) == ("A new opening", "my note") and "# mine" in imports
    assert "The ward saw 8 " in prompt and "my answer" in answer and results(learner) == [RESULT]
    assert (learner / "50_triage.old-1.ipynb").read_bytes() == old
    assert (learner / "triage.csv").read_bytes().startswith(b"Urgent")
    assert (learner / "triage.old-1.csv").read_bytes().startswith(b"urgent")
    capsys.readouterr()
    assert start(learner) == 0 and "These have changed" not in capsys.readouterr().out


@pytest.mark.parametrize("is_a_new_cell", [False, True])
def test_a_changed_exercise_is_shown_below_their_answer(learner, alone, is_a_new_cell):
    replace_in(alone / LESSON, "miss_rate", "share_missed")
    with cells_of(alone / LESSON) as cells:
        cells[3] = new_code_cell(cells[3].source) if is_a_new_cell else cells[3]
    assert start(learner, "--update") == 0
    *_, answer, notice, _ = sources(learner / LESSON)
    assert "my answer" in answer and "has changed" in notice and "def share_missed" in notice
    assert "np.mean" not in notice and results(learner) == [RESULT]


def test_what_has_lost_its_place_goes_to_the_end_under_one_heading(learner, alone):
    replace_in(learner / LESSON, "skiprows=1", "skiprows=1, ndmin=2")
    replace_in(alone / LESSON, "skiprows=1", "skiprows=1, dtype=int")
    with cells_of(alone / LESSON) as cells:
        del cells[2:4]
    for again in ("First", "Second"):
        replace_in(alone / LESSON, "Triage", f"Triage {again}")
        assert start(learner, "--update") == 0
        _, imports, _, heading, mine, note, answer = sources(learner / LESSON)
        assert "dtype=int" in imports and heading == LEFT_OVER and "ndmin=2" in mine
        assert note == "my note" and "my answer" in answer and results(learner) == [RESULT]


def test_a_handed_out_folder_passes_on_corrections(learner, alone, tmp_path):
    replace_in(alone / LESSON, "The desk saw", "The ward saw")
    replace_in(alone / "teaching/50_triage/exercises.py", "keeps only", "selects")
    assert start(tmp_path / "handout", "--lessons", alone) == 0
    shutil.rmtree(alone)
    assert start(learner, "--update", "--lessons", tmp_path / "handout") == 0
    assert "The ward" in sources(learner / LESSON)[2] and b"selects" in everything_in(learner)


def test_an_edition_is_never_written_over(alone):
    before = everything_in(alone)
    assert start(alone) == 0
    for flags in (["--update"], ["--restore", "50"], ["--lessons", alone]):
        assert start(alone, *flags) == 1
    assert everything_in(alone) == before


@pytest.mark.parametrize(
    ("change", "said"), [({"format": 2}, "later release"), ({"data": {"../x": ""}}, "damaged")]
)
def test_a_record_that_cant_be_used_changes_nothing(learner, capsys, change, said):
    record = learner / ".edumetrics/folder.json"
    record.write_text(json.dumps(json.loads(record.read_bytes()) | change), encoding="utf-8")
    before = everything_in(learner)
    assert start(learner, "--update") == 1 and said in capsys.readouterr().err
    assert everything_in(learner) == before


def test_an_update_that_cant_reach_the_edition_doesnt_pass_for_one(learner, alone, capsys):
    shutil.rmtree(alone)
    assert start(learner, "--update") == 1 and "--lessons" in capsys.readouterr().err


def test_work_in_a_handed_out_folder_isnt_left_behind_in_silence(learner, tmp_path, capsys):
    assert start(tmp_path / "second", "--lessons", learner) == 0
    assert f"edumetrics start {learner}" in capsys.readouterr().err


@pytest.mark.parametrize("flags", [[], ["--update"]])
def test_a_correction_to_a_check_alone_is_announced_once(learner, alone, capsys, flags):
    replace_in(alone / "teaching/50_triage/exercises.py", "share found", "share that it found")
    capsys.readouterr()
    assert start(learner, *flags) == 0
    said = capsys.readouterr().out
    assert "checks or questions of 50_triage" in said and "Nothing has changed" not in said
    assert start(learner, *flags) == 0
    assert "checks or questions" not in capsys.readouterr().out


def test_the_learner_is_told_which_file_has_their_moved_cells(learner, alone, capsys):
    replace_in(learner / LESSON, "The desk saw", "My desk saw")
    replace_in(alone / LESSON, "The desk saw", "The ward saw")
    assert start(learner, "--update") == 0
    assert f"Updated {LESSON}, and moved 1 of your cells to its end." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "mention"),
    [
        ("ward (2024).csv", 'open("ward (2024).csv")'),
        ("ana's.csv", """print("a", open("ana's.csv"))"""),
        ("ward #1 (b).csv", "See `ward #1 (b).csv`."),
        ("ward (2024).csv", "[The data](<ward (2024).csv>)"),
        ("ward(2024).csv", "[The data](ward(2024).csv)"),
        ("ward #1.csv", "[The data](ward%20%231.csv)"),
        ("desk.png", '![The desk](desk.png "On Monday")'),
        ("paper.pdf", "[The paper](paper.pdf#page=2)"),
        ("a.csv", f'"a.csv" and "token.{"x" * 300}"'),
    ],
)
def test_a_file_travels_however_it_is_named(alone, tmp_path, name, mention):
    (alone / name).write_bytes(b"1")
    with cells_of(alone / LESSON) as cells:
        cells.append(new_markdown_cell(mention))
    assert start(tmp_path / "learner", "--lessons", alone) == 0
    assert (tmp_path / "learner" / name).exists()


@pytest.mark.parametrize("block", ["MARK SCHEME", "SOLUTION"])
def test_a_picture_that_is_pasted_into_an_answer_stays_behind(alone, tmp_path, block):
    pictures = {"my task.png": {"image/png": "VEFTSw=="}, "key.png": {"image/png": "S0VZUw=="}}
    hidden = f"### BEGIN {block}\n![](attachment:key.png)\n### END {block}"
    with cells_of(alone / LESSON) as cells:
        text = f"![](attachment:my%20task.png)\n\n{hidden}"
        cells.append(new_markdown_cell(text, attachments=pictures))
    assert start(tmp_path / "learner", "--lessons", alone) == 0
    given = everything_in(tmp_path / "learner")
    assert b"VEFTSw==" in given and b"S0VZUw==" not in given
