"""However a command ends, it says at most one line, and leaves nothing in the next run's way."""

import json
import os
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import psutil
import pytest

from edumetrics._cli import main
from edumetrics._publish.folders import replace_build
from edumetrics._shared.errors import UserError
from edumetrics._shared.files import write_whole

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals, modes and links")

COMMAND = [sys.executable, "-m", "edumetrics"]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
BUILD = """
from pathlib import Path
from edumetrics._publish.folders import replace_build
replace_build(Path(sys.argv[1]), "site", {"index.html": "new", "static/old.css": "new"})
"""
START = "from edumetrics._cli import main; main(['start', sys.argv[1], '--copy-only'])"
# A file's mode would not stop root, who runs the tests in a container.
UNREADABLE = """
import sys
from edumetrics._cli import main
def refuse(event, arguments):
    if event == "open" and str(arguments[0]).endswith({name!r}):
        raise PermissionError(13, "Permission denied", str(arguments[0]))
sys.addaudithook(refuse)
sys.exit(main())
"""
KILLED_AT = """
import itertools, os, signal, sys
count = itertools.count(1)
def kill(event, arguments):
    if event == {event!r} and str(arguments[0]).endswith(".part") and next(count) == {nth}:
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
"""
KILLED_WHILE_COPYING = """
import os, signal, sys
from edumetrics._cli import main
def kill(event, arguments):
    if event == "shutil.copyfile" and str(arguments[0]).endswith("quiz.py"):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
main()
"""
INTERRUPTED_AT_IMPORT = """
import signal, sys
from edumetrics._cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
def interrupt(event, arguments):
    if event == "import" and arguments[0] == "matplotlib.colors":
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(interrupt)
print(main(), "matplotlib.ft2font" in sys.modules)
"""


def write_lesson(folder, code):
    folder.mkdir()
    cells = [nbformat.v4.new_markdown_cell("# Mine"), nbformat.v4.new_code_cell(code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "20_mine.ipynb")


def run_killed(program, folder, event, nth):
    program = KILLED_AT.format(event=event, nth=nth) + program
    assert subprocess.run([sys.executable, "-c", program, folder]).returncode == -signal.SIGKILL
    assert list(folder.rglob("*.part"))


@pytest.fixture
def table(tmp_path):
    path = tmp_path / "prédictions.csv"
    path.write_text("vérité,score\n0,0.1\n0,0.6\n1,0.4\n1,0.9\n", encoding="utf-8")
    return [str(path), "--truth", "vérité", "--score", "score"]


@pytest.mark.parametrize(
    ("command", "moment"),
    [("site out --lessons", "in a cell"), ("verify", "in a cell"), ("verify", "kernel starts")],
)
def test_ctrl_c_gives_one_line_and_leaves_no_kernel(tmp_path, command, moment):
    write_lesson(tmp_path / "mine", "open('running', 'w').close()\nwhile True: pass")
    with psutil.Popen(
        [*COMMAND, *command.split(), "mine"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        kernels = []
        while not kernels or (moment == "in a cell" and not (tmp_path / "mine/running").exists()):
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.05)
            kernels = process.children()
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate()[1].splitlines()
    assert [line for line in said if not line.startswith("Running")] == ["edumetrics: interrupted."]
    assert process.returncode == 130
    assert not [kernel for kernel in kernels if kernel.is_running()]
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("wrapper", [ImportError, RuntimeError, UserError])
def test_ctrl_c_gives_one_line_when_a_library_wraps_it(monkeypatch, capsys, wrapper):
    """As matplotlib's compiled modules do, if it comes while they are being imported."""

    def load(folder):
        raise wrapper("initialization failed") from KeyboardInterrupt()

    monkeypatch.setattr("edumetrics._course.load_edition", load)
    assert main(["verify", "mine"]) == 130
    assert capsys.readouterr().err == "edumetrics: interrupted.\n"


@pytest.mark.parametrize("command", ["site", "report"])
def test_ctrl_c_waits_until_matplotlib_is_loaded(tmp_path, table, command):
    """Half loaded, its compiled modules make Python abort as it exits."""
    arguments = [*table, "--html", "out"] if command == "report" else ["out"]
    program = [sys.executable, "-c", INTERRUPTED_AT_IMPORT, command, *arguments]
    done = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("130 True\n", "edumetrics: interrupted.\n")


def test_with_no_standard_error_messages_stay_out_of_the_output(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["progress", str(tmp_path / "missing"), "--csv"]) == 1
    assert not capsys.readouterr().out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a disk that is always full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_full_disk_gives_one_line(table, unbuffered):
    for arguments in [["report", *table], *([] if unbuffered else [["--help"]])]:
        with Path("/dev/full").open("wb") as full:
            done = subprocess.run(
                COMMAND + arguments,
                stdout=full,
                stderr=subprocess.PIPE,
                env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            )
        (line,) = done.stderr.splitlines()
        assert b"No space left" in line and done.returncode == 1


def test_a_closed_pipe_gives_no_line(table):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "report", *table], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize("name", ["cases.csv", "20_mine.ipynb"])
def test_an_unreadable_file_in_an_edition_gives_one_line(tmp_path, name):
    write_lesson(tmp_path / "mine", "open('cases.csv')")
    (tmp_path / "mine" / "cases.csv").touch()
    arguments = ["start", "copy", "--lessons", "mine", "--copy-only"]
    command = [sys.executable, "-c", UNREADABLE.format(name=name), *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert name in line and "Permission denied" in line and done.returncode == 1


def test_accents_work_under_an_ascii_locale(table):
    def report(*arguments):
        command = [*COMMAND, "report", *arguments]
        environment = os.environ | ASCII_LOCALE
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    done = report(*table)
    assert (done.returncode, done.stderr) == (0, "") and "vérité" in done.stdout
    (line,) = report("égaré.csv").stderr.splitlines()
    assert "égaré.csv" in line


@pytest.mark.parametrize("nth", [1, 2, 3, 4])
def test_the_next_build_clears_up_after_a_killed_one(tmp_path, nth):
    run_killed(BUILD, tmp_path, "os.rename", nth)
    replace_build(tmp_path, "site", {"index.html": "newer"})
    left = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {".edumetrics.json", "index.html"}
    assert (tmp_path / "index.html").read_text(encoding="utf-8") == "newer"


@pytest.mark.parametrize("event", ["os.link", "os.remove"])
def test_the_next_start_clears_up_after_a_killed_one(tmp_path, event):
    run_killed(START, tmp_path / "killed", event, 2)
    for name in ("killed", "whole"):
        assert main(["start", str(tmp_path / name), "--copy-only"]) == 0
    killed, whole = (
        {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()}
        for name in ("killed", "whole")
    )
    assert killed.keys() == whole.keys() and killed == whole


@pytest.mark.parametrize("exists", [False, True])
def test_the_next_edition_clears_up_after_a_killed_one(tmp_path, exists):
    if exists:
        (tmp_path / "mine").mkdir()
    arguments = ["edition", str(tmp_path / "mine"), "--only", "01"]
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_COPYING, *arguments])
    assert killed.returncode == -signal.SIGKILL
    assert main(arguments) == 0
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_only_our_own_dead_drafts_are_removed(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as dead:
        pass
    others = {
        f".a[1].txt.{os.getppid()}.part",
        f".a1.txt.{dead.pid}.part",
        f".a[1].txt.old.{dead.pid}.part",
        ".a[1].txt.mine.part",
        "a[1].txt.part",
    }
    for name in [*others, f".a[1].txt.{dead.pid}.part"]:
        (tmp_path / name).touch()
    write_whole(tmp_path / "a[1].txt", "new")
    assert {path.name for path in tmp_path.iterdir()} == others | {"a[1].txt"}


@pytest.mark.parametrize("writer", ["report", "progress", "build", "restore"])
def test_rewriting_keeps_the_mode_and_follows_the_link(tmp_path, table, writer):
    copy, out = tmp_path / "copy", tmp_path / "out"
    assert main(["start", str(copy), "--copy-only"]) == 0
    html, csv = tmp_path / "report.html", tmp_path / "class.csv"
    path, write = {
        "report": (html, lambda: main(["report", *table, "--html", str(html)])),
        "progress": (csv, lambda: main(["progress", str(copy), "--out", str(csv)])),
        "build": (out / "index.html", lambda: replace_build(out, "site", {"index.html": "new"})),
        "restore": (
            copy / "01_accuracy_trap.ipynb",
            lambda: main(["start", str(copy), "--copy-only", "--restore", "01"]),
        ),
    }[writer]
    assert not write()
    target = path.rename(tmp_path / f"elsewhere{path.suffix}")
    target.write_bytes(b"old")
    target.chmod(0o640)
    path.symlink_to(target)
    assert not write()
    assert path.is_symlink() and target.read_bytes() not in (b"old", b"")
    assert stat.S_IMODE(target.stat().st_mode) == 0o640


def test_a_link_to_what_is_no_file_is_refused(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "link").symlink_to("pipe")
    with pytest.raises(OSError, match="not an ordinary file"):
        write_whole(tmp_path / "link", "new")
    assert (tmp_path / "pipe").is_fifo()


def test_a_build_removes_nothing_outside_its_folder(tmp_path):
    out, mine = tmp_path / "out", tmp_path / "mine.txt"
    out.mkdir()
    mine.touch()
    (out / "up").symlink_to(tmp_path)
    (out / "link.txt").symlink_to(mine)
    names = ["../mine.txt", str(mine), "up/mine.txt", "link.txt", "..", ""]
    manifest = json.dumps({"format": 1, "kind": "site", "files": names})
    (out / ".edumetrics.json").write_text(manifest, encoding="utf-8")
    replace_build(out, "site", {"index.html": "new"})
    assert mine.exists()


def test_a_build_leaves_a_users_broken_link_alone(tmp_path):
    replace_build(tmp_path / "out", "site", {})
    (tmp_path / "out" / "index.html").symlink_to(tmp_path / "missing")
    with pytest.raises(UserError, match="wasn't made by"):
        replace_build(tmp_path / "out", "site", {"index.html": "new"})


def test_the_kernels_own_log_is_not_shown(tmp_path, capfd):
    """It is interrupted as it is shut down, and at some moments it logs that as an error."""
    write_lesson(tmp_path / "mine", "get_ipython().kernel.log.error('KeyboardInterrupt caught')")
    assert main(["verify", str(tmp_path / "mine")]) == 0
    assert not capfd.readouterr().err
