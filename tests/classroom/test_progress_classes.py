"""Who is who, in the layouts that instructors get."""

import io
import json
import shutil
import subprocess
import sys
import zipfile

import pytest

from edumetrics._classroom import submissions
from edumetrics._cli import main
from edumetrics._course import SHIPPED

from .test_progress import RECORD_TYPE, table  # noqa: F401

# ruff: noqa: F811
ONE, TWO = "01_accuracy_trap.ipynb", "00_start_here.ipynb"
SOLVED, SOLVED_TWO = (SHIPPED / ONE).read_bytes(), (SHIPPED / TWO).read_bytes()


def notebook(*right, wrong=()):
    outcomes = dict.fromkeys(right, "right") | dict.fromkeys(wrong, "wrong")
    records = [{"format": 1, "exercise": e, "outcome": o} for e, o in outcomes.items()]
    outputs = [{"data": {RECORD_TYPE: record}} for record in records]
    return json.dumps({"cells": [{"source": [], "outputs": outputs}]}).encode()


R0, R1 = notebook(wrong=["01-accuracy"]), notebook("01-accuracy")
R2, OTHER = notebook("01-accuracy", "01-baseline"), notebook("00-count-mistakes")


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def written(place, files):
    if place.suffix == ".zip":
        place.write_bytes(zipped(files))
        return place
    for name, data in files.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_bytes(data)
    return place


def scores(rows):
    return {name: int(row["right"]) for name, row in rows.items()}


COURSE_ZIP = zipped({f"c/{ONE}": R2, f"c/backup/{ONE}": R1, f"__MACOSX/c/._{ONE}": b"\0"})
YOURS = {ONE: SOLVED, TWO: SOLVED_TWO}
LAYOUTS = {
    "canvas": (
        {
            f"leesam_11_901_{ONE}": R0,
            "leesam_11_950_01_accuracy_trap-1.ipynb": R1,
            "leesam_LATE_12_902_renamed.ipynb": R2,
            "mu\u0308llerzoe\u0308_13_903_course.zip": COURSE_ZIP,
            "王伟_14_904_essay.pdf": b"",
            "okaforada_15_text.html": b"",
            f"group1_16_905_{ONE}": R1,
            f"LATE_anon_aB3xZ_906_{ONE}": R0,
            f"__MACOSX/._leesam_11_901_{ONE}": b"\0",
            **YOURS,
        },
        {"leesam (11)": 1, "leesam (12)": 2, "müllerzoë": 2, "王伟": 0, "okaforada": 0}
        | {"group1": 1, "anon_aB3xZ": 0},
    ),
    "moodle": (
        {
            f"Sam Lee_1_assignsubmission_file_/{ONE}": R1,
            "Sam Lee_1_assignsubmission_onlinetext_/onlinetext.html": b"",
            "Sam Lee_2_assignsubmission_file/course.zip": COURSE_ZIP,
            "Zoë B_3_assignsubmission_file/essay.pdf": b"",
            **YOURS,
        },
        {"Sam Lee (1)": 1, "Sam Lee (2)": 2, "Zoë B": 0},
    ),
    "flat moodle": (
        {f"Ana_1_assignsubmission_file_{ONE}": R1, "Bo_2_assignsubmission_file_x.ipynb": R2},
        {"Ana": 1, "Bo": 2},
    ),
    "a download beside your notebooks": (
        {"submissions.zip": zipped({f"ana_1_901_{ONE}": R1, f"bo_2_902_{ONE}": R0}), **YOURS},
        {"ana": 1, "bo": 0},
    ),
    "folders and your notebooks": (
        {f"ana/{ONE}": R1, "bo/mine.ipynb": R0, "cy.zip": COURSE_ZIP, f"solutions/{ONE}": SOLVED}
        | YOURS,
        {"ana": 1, "bo": 0, "cy": 2},
    ),
    "folders and your trials": (
        {f"ana/{ONE}": R1, f"bo/{ONE}": R0, ONE: R2, TWO: OTHER},
        {"ana": 1, "bo": 0},
    ),
    "a class of one": ({f"ana/{ONE}": R1, **YOURS}, {"ana": 1}),
    "backups": (
        {ONE: R0, "01_accuracy_trap-Copy1.ipynb": R1, f"backup/{ONE}": R0, f"old 2/{ONE}": R2}
        | {"backup_2025_03_01.ipynb": R0, "img_20250301_120000_1.png": b""},
        {"given": 2},
    ),
    "weeks": ({f"week1/{TWO}": OTHER, f"week2/{ONE}": R1}, {"given": 2}),
    "a solved copy": ({ONE: R1, f"solutions/{ONE}": SOLVED}, {"given": 1}),
}


@pytest.mark.parametrize("place", ["given", "given.zip"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_learner_gets_their_own_results(tmp_path, table, layout, place):
    files, expected = LAYOUTS[layout]
    given = written(tmp_path / place, files)
    before = set(tmp_path.rglob("*"))
    assert scores(table(given)) == expected
    assert b"readable" not in table.warnings and set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("layout", ["canvas", "moodle"])
def test_a_pattern_reads_a_download_as_its_folder_does(tmp_path, table, layout):
    files, expected = LAYOUTS[layout]
    assert scores(table(written(tmp_path, files) / "*")) == expected
    assert b"no notebooks in" in table.warnings and b"no learner's" in table.warnings


def test_one_notebook_is_one_learner(tmp_path, table):
    assert scores(table(written(tmp_path, {"ana.ipynb": R2}) / "ana.ipynb")) == {"ana": 2}


@pytest.mark.parametrize(
    ("files", "choice", "expected"),
    [
        (
            {"ana_01.ipynb": R1, "ana_00.ipynb": OTHER, "ben_01.ipynb": R0},
            "names",
            {"ana": 2, "ben": 0},
        ),
        ({"ana_01.ipynb": R1, "ben_00.ipynb": OTHER}, "names", {"ana": 1, "ben": 1}),
        ({"ana.ipynb": R1, "ben.ipynb": R2}, "files", {"ana": 1, "ben": 2}),
        ({"x (1).ipynb": R1, "x (2).ipynb": R2}, "files", {"x (1)": 1, "x (2)": 2}),
        ({f"ana/{ONE}": R2, f"ben/{TWO}": OTHER}, "folders", {"ana": 2, "ben": 1}),
        ({"all/ana.ipynb": R1, "all/ben.ipynb": R2}, "files", {"ana": 1, "ben": 2}),
        (
            {f"ana/{ONE}": R1, f"ben/monday/{ONE}": R0, f"ben/friday/{ONE}": R2},
            "folders",
            {"ana": 1, "ben": 2},
        ),
        ({f"basics/{ONE}": R2, f"intro/{TWO}": OTHER}, "one", {"given": 3}),
    ],
)
def test_it_asks_and_the_flag_settles_it(tmp_path, table, capsysbinary, files, choice, expected):
    given = written(tmp_path / "given", files)
    assert main(["progress", str(given)]) == 1
    out, err = capsysbinary.readouterr()
    assert not out and f"--learners {choice}" in err.decode()
    assert max(files).partition("/")[0] in err.decode()
    assert scores(table(given, "--learners", choice)) == expected


def with_password(content):
    flags = content.index(b"PK\x01\x02") + 8
    return content[:flags] + b"\x01" + content[flags + 1 :]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (COURSE_ZIP[:-30], b"damaged"),
        (with_password(zipped({ONE: R2})), b"password"),
        (zipped({ONE: R2 + b" " * 2_000_000}), b"over 1 MB"),
        (zipped({f"{n}.txt": b"" for n in range(21)} | {ONE: R2}), b"over 20 files"),
        (zipped({"a.zip": zipped({"b.zip": zipped({ONE: R2})})}), b"only 3 deep"),
        (zipped({"a/" * 51 + ONE: R2}), b"50 folders deep"),
    ],
    ids=range(6),
)
def test_a_bad_zip_costs_only_its_owner(tmp_path, table, monkeypatch, content, cause):
    monkeypatch.setattr(submissions, "LARGEST_ZIP", [9_000_000, 1_000_000, 1_000_000])
    monkeypatch.setattr(submissions, "MOST_FILES", 20)
    given = written(tmp_path / "all.zip", {"ana_1_901_c.zip": content, f"bo_2_902_{ONE}": R1})
    assert scores(table(given)) == {"ana": 0, "bo": 1}
    assert cause in table.warnings


def test_a_damaged_download_is_an_error(tmp_path, capsys):
    assert main(["progress", str(written(tmp_path, {"all.zip": b"PK"}) / "all.zip")]) == 1
    assert "all.zip: it is damaged" in capsys.readouterr().err


def remembering(lessons):
    record = {"format": 1, "title": "T", "edition": "", "lessons": lessons, "data": {}}
    return {".edumetrics/folder.json": json.dumps(record).encode()}


@pytest.mark.parametrize("place", ["ana", "ana.zip"])
def test_a_folder_is_read_against_the_edition_that_it_remembers(
    tmp_path, table, capsysbinary, place
):
    lessons = {"100_" + "long" * 30: ["own", "=1\x1b"], "101_reading": []}
    given = written(tmp_path / place, {ONE: notebook("own", "01-accuracy")} | remembering(lessons))
    row = table(given)["ana"]
    assert list(row.items())[4:] == [("own", "right"), ("'=1\\x1b", "not_tried")]
    (line,) = table.warnings.splitlines()
    assert b"01-accuracy" in line and b"--lessons" in line
    assert main(["progress", str(given)]) == 0
    out = capsysbinary.readouterr().out
    assert b"1 of 2" in out and b"long +. " in out and b"no exercises" in out


def test_a_damaged_record_is_named(tmp_path, table):
    assert scores(table(written(tmp_path / "ana", {ONE: R1} | remembering({"a": 3})))) == {"ana": 1}
    assert b"folder.json: it is damaged" in table.warnings


def test_the_edition_given_comes_first(tmp_path, table):
    (tmp_path / "edition").mkdir()
    shutil.copy(SHIPPED / TWO, tmp_path / "edition")
    given = written(tmp_path / "ana", {ONE: R2, TWO: OTHER} | remembering({"01_a": ["own"]}))
    row = table(given, "--lessons", tmp_path / "edition")["ana"]
    assert list(row.items())[4:] == [("00-count-mistakes", "right")]


@pytest.mark.parametrize("remembers", [False, True])
def test_nothing_in_a_learners_folder_is_run(tmp_path, remembers):
    code = f"open({str(tmp_path / 'ran')!r}, 'w').close()".encode()
    places = [f"{top}teaching/01_accuracy_trap/exercises.py" for top in ("", ".edumetrics/")]
    record = remembering({"01_accuracy_trap": ["01-accuracy"]}) if remembers else {}
    folder = written(tmp_path / "ana", {ONE: R1, **dict.fromkeys(places, code), **record})
    # A new process, since teaching is cached. -P starts it as the installed command does.
    script = "from edumetrics._cli import main; main(['progress', '.'])"
    run = subprocess.run([sys.executable, "-P", "-c", script], cwd=folder, capture_output=True)
    assert run.stdout.startswith(b"ana: 1 of ") and not (tmp_path / "ran").exists()


@pytest.mark.parametrize("names", [("ana.ipynb", "ben.ipynb"), (ONE, TWO)])
def test_notebooks_of_different_names_and_lessons_are_joined_aloud(tmp_path, capsys, names):
    folder = written(tmp_path / "work", dict(zip(names, (R1, OTHER), strict=True)))
    assert main(["progress", str(folder)]) == 0
    assert ("--learners files" in capsys.readouterr().err) == (ONE not in names)
