"""The ``edumetrics`` command. Each subcommand imports what it needs only when it runs."""

import argparse
import contextlib
import dataclasses
import io
import json
import signal
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from ._shared.errors import UserError, writing_to

_OUT_HELP = "a new folder, or an earlier build"
_SITE_MODULES = {"markdown_it", "math_core", "mdit_py_plugins", "pygments", "ziamath"}


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    try:
        try:
            options = parser().parse_args(arguments)
            options.run(options)
        except Exception as error:
            # Ctrl+C while a compiled module is imported, or a class is made, arrives wrapped.
            if isinstance(error.__cause__, KeyboardInterrupt):
                raise KeyboardInterrupt from error
            raise
        finally:
            _flush()
    except UserError as error:
        _say(f"edumetrics: {error}")
        return 1
    except BrokenPipeError:  # as when the output goes to head
        return 1
    except OSError as error:
        place = f"Can't use {error.filename}" if error.filename else "Can't finish"
        _say(f"edumetrics: {place}: {error.strerror or error}. Correct that and try again.")
        return 1
    except KeyboardInterrupt:
        _say("edumetrics: interrupted.")
        return 130
    return 0


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="edumetrics", description="A course on how to judge a model."
    )
    top.add_argument("--version", action="version", version=f"%(prog)s {version('edumetrics')}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        # An abbreviation that works today could become ambiguous when a flag is added.
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    start = command("start", "copy the lessons to a folder of your own, and open JupyterLab")
    start.set_defaults(run=_start)
    start.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=_path,
        help="your folder (default: the course folder that you are in, or else "
        "edumetrics-course); lessons already in it are left alone",
    )
    start.add_argument("--copy-only", action="store_true", help="don't open JupyterLab")
    start.add_argument("--no-browser", action="store_true", help="print the address instead")
    start.add_argument(
        "--restore",
        metavar="LESSON",
        help="write a fresh copy of this lesson, such as 03, and keep your old file beside it",
    )

    start.add_argument(
        "--update",
        action="store_true",
        help="take corrections to the lessons, and keep your answers and your old files",
    )

    _add_report_arguments(command("report", "judge the predictions in a file"))

    site = command("site", "build the course as a static site")
    site.set_defaults(run=_site)
    site.add_argument("out", metavar="OUT", type=_path, help=_OUT_HELP)
    site.add_argument(
        "--python",
        action="store_true",
        help="let readers run code and check exercises in the page; this needs npm, and the "
        "network the first time",
    )

    workshop = command("workshop", "build an instructor's pack: run sheets, slides, keys and more")
    workshop.set_defaults(run=_workshop)
    workshop.add_argument("out", metavar="OUT", type=_path, help=_OUT_HELP)
    workshop.add_argument(
        "--variants", metavar="N", type=int, default=2, help="how many exam papers (default: 2)"
    )
    workshop.add_argument(
        "--seed", metavar="S", type=int, default=0, help="another seed gives other exam numbers"
    )

    progress = command("progress", "show which exercises are done, from saved work")
    progress.set_defaults(run=_progress)
    progress.add_argument(
        "folders",
        metavar="DIR",
        nargs="+",
        type=_path,
        help="a learner's or a class's folder or zip, a Canvas or Moodle download, a notebook, "
        "or work that was saved from the site",
    )
    progress.add_argument(
        "--learners",
        choices=("one", "folders", "files", "names"),
        help="who is who in each DIR: it is one learner's, or each folder in it is, or each "
        "notebook, or each name in the notebooks' file names",
    )
    progress.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")
    progress.add_argument(
        "--out", metavar="FILE", type=_path, help="write that table to a CSV file instead"
    )
    for taker in (start, site, workshop, progress):
        taker.add_argument(
            "--lessons", metavar="DIR", type=_path, help="use the edition in this folder"
        )

    edition = command("edition", "copy the course, solved, to edit as your own")
    edition.set_defaults(run=_edition)
    edition.add_argument("folder", metavar="DIR", type=_path, help="a new folder")
    edition.add_argument("--only", metavar="LESSONS", help="copy just these, as in 01,02,03")
    edition.add_argument(
        "--title", metavar="TEXT", type=_text, help="by default, the folder's name"
    )
    edition.add_argument(
        "--address", metavar="URL", type=_text, default="", help="where you will publish its site"
    )

    verify = command("verify", "run an edition's lessons and exercises, and list its faults")
    verify.set_defaults(run=_verify)
    verify.add_argument("folder", metavar="DIR", type=_path, help="the edition")
    verify.add_argument("--only", metavar="LESSONS", help="run just these, as in 01,20")
    return top


def _add_report_arguments(report: argparse.ArgumentParser) -> None:
    report.set_defaults(run=_report)
    add = report.add_argument
    add(
        "file",
        metavar="FILE",
        type=_path,
        help="a table with a row for each case; - is standard input",
    )
    add("--truth", metavar="COL", type=_text, help="the column of true values")
    repeated: dict[str, Any] = {"metavar": "COL", "type": _text, "action": "append", "default": []}
    add(
        "--score",
        **repeated,
        help="a yes/no model's scores; repeat it for each model, or each class's probability",
    )
    add("--pred", **repeated, help="predicted labels or quantities; repeat it to compare models")
    add(
        "--result",
        **repeated,
        help="each question's pass, fail or score, with no truth; repeat it to compare models",
    )
    add("--positive", metavar="LABEL", type=_text, help="the class that you are looking for")
    add(
        "--task",
        choices=("binary", "multiclass", "regression"),
        help="where the data leaves it open",
    )
    add(
        "--threshold", metavar="T", type=float, help="flag scores from T up (0.5 for probabilities)"
    )
    add("--cost-fp", metavar="X", type=float, help="the price of a false alarm")
    add("--cost-fn", metavar="Y", type=float, help="the price of a miss")
    add("--drop-missing", action="store_true", help="leave out rows that lack a value")
    column: dict[str, Any] = {"metavar": "COL", "type": _text}
    add("--group", **column, help="cases that share this, such as a patient, aren't independent")
    add("--by", **column, help="also judge each subgroup in this column")
    add("--weight", **column, help="how much each case counts")
    add("--encoding", metavar="NAME", help="the file's encoding, such as cp1251")
    add("--sep", metavar="CHAR", type=_text, help="what separates the cells, such as ; or tab")
    add("--decimal", metavar="MARK", help="the decimal mark: a point or a comma")
    add("--sheet", metavar="NAME", type=_text, help="the workbook's sheet")
    add("--html", metavar="OUT", type=_path, help="also write the full report, as one file")
    add("--json", action="store_true", help="print JSON instead of the summary")


def _start(options: argparse.Namespace) -> None:
    from ._classroom.start import start

    start(
        options.folder,
        lessons=options.lessons,
        restore=options.restore,
        update=options.update,
        open_lab=not options.copy_only,
        open_browser=not options.no_browser,
        warn=_say,
    )


def _edition(options: argparse.Namespace) -> None:
    from ._course.new_edition import make_edition

    edition = make_edition(options.folder, options.only, options.title, options.address)
    for line in edition.warnings():
        _say(line)
    count = len(edition.lessons)
    print(f"Copied {count} lesson{'s' * (count > 1)} to {options.folder}. course.toml lists them.")


def _verify(options: argparse.Namespace) -> None:
    from ._course import load_edition
    from ._course.verify import verify

    edition = load_edition(options.folder)
    draw = None
    try:
        with _needing_site_extra():
            from ._publish.workshop.slides import drawing_faults

            draw = drawing_faults
    except UserError as error:
        print(f"Warning: the slides' diagrams, maths and pictures are not checked. {error}")
    if faults := verify(edition, options.only, lambda line: print(line, flush=True), draw):
        raise UserError(f"Found {faults} fault{'s' * (faults > 1)} in {options.folder}.")
    print(f"Found no faults in {options.folder}.")


def _report(options: argparse.Namespace) -> None:
    from ._report import report_on_file, report_on_standard_input, require_safe_to_write
    from ._report.request import Request

    plain = {field.name for field in dataclasses.fields(Request)} - {"scores", "preds", "results"}
    settings = {name: getattr(options, name) for name in plain}
    request = Request(scores=options.score, preds=options.pred, results=options.result, **settings)
    if options.html:
        with writing_to(options.html):
            require_safe_to_write(options.html, options.file)  # before the slow part
        _load_matplotlib()
    is_piped = options.file == Path("-")
    result = (
        report_on_standard_input(request) if is_piped else report_on_file(options.file, request)
    )
    if options.html:
        with writing_to(options.html):
            result.save_html(options.html)
        _say(f"Wrote {options.html}")
    print(json.dumps(result.to_dict(), indent=1, allow_nan=False) if options.json else result)


def _site(options: argparse.Namespace) -> None:
    _load_matplotlib()
    with _needing_site_extra():
        from ._course import load_edition
        from ._publish.site.build import build_site

        build_site(options.out, load_edition(options.lessons), _say, python=options.python)
    print(f"Built the site. Open {options.out / 'index.html'}")


def _workshop(options: argparse.Namespace) -> None:
    with _needing_site_extra():
        from ._course import load_edition
        from ._publish.workshop.pack import build_pack

        build_pack(options.out, load_edition(options.lessons), options.variants, options.seed, _say)
    print(f"Built the workshop pack. Open {options.out / 'index.html'}")


def _progress(options: argparse.Namespace) -> None:
    from ._classroom.progress import progress

    progress(
        options.folders,
        lessons=options.lessons,
        how=options.learners,
        csv=options.csv,
        out=options.out,
        warn=_say,
    )


@contextlib.contextmanager
def _needing_site_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _SITE_MODULES:
            raise
        raise UserError(
            f"This needs the extra edumetrics[site] ({error.name} is missing). In the project's "
            'folder, run: python -m pip install ".[site]"'
        ) from error


def _load_matplotlib() -> None:
    """With Ctrl+C held back. Half loaded, its compiled modules make Python abort as it exits."""
    held: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        import_module("matplotlib.figure")
        import_module("matplotlib.backends.backend_agg")
    finally:
        signal.signal(signal.SIGINT, usual)
    if held:
        signal.raise_signal(signal.SIGINT)


def _path(text: str) -> Path:
    with contextlib.suppress(RuntimeError):  # "~name" that is no user's home is just a name
        return Path(text).expanduser()
    return Path(text)


def _text(argument: str) -> str:
    """Under an ASCII locale, an accent arrives as raw bytes, which are nearly always UTF-8."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def _flush() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        sys.stdout.close()  # or Python would try again as it exits, and complain
        raise


def _say(message: str) -> None:
    if sys.stderr:  # or print would use standard output, which may be a table
        print(message, file=sys.stderr)
