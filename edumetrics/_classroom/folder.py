"""A learner's own folder: find it, fill it, and restore or update what is in it."""

import itertools
import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .._course import (
    CARRIED,
    MANIFEST,
    Handout,
    fingerprint,
    is_an_edition,
    learners_folder,
    load_edition,
    notebook_text,
    parse_notebook,
    read_notebook,
    read_record,
)
from .._shared.errors import UserError, writing_to
from .._shared.files import draft, remove_stale_drafts, write_whole
from . import update

DEFAULT_FOLDER = Path("edumetrics-course")


def find_folder() -> Path:
    """The learner's folder that the command was run in, or else the default one."""
    return learners_folder(Path.cwd()) or DEFAULT_FOLDER


@dataclass
class LearnerFolder:
    path: Path
    handout: Handout
    origin: str  # where its edition is, unless that is the shipped one or isn't known
    given: dict[str, str]  # the fingerprint of each data file, as the learner got it
    warn: Callable[[str], None]
    is_cut_off: bool = False  # from its edition, so that it has only its own copy

    @property
    def is_learners(self) -> bool:
        """An instructor may open an edition's own folder, to which nothing is done."""
        return not is_an_edition(self.path)

    def add_missing(self) -> list[str]:
        """Write each lesson and data file that the folder lacks, and return the lessons' names."""
        if not self.is_learners:
            return []
        with writing_to(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            self._remember()  # first, so that an interrupted start goes on with the same edition
            for name, content in self.handout.data.items():
                if _add(self.path / name, content):
                    self.given[name] = fingerprint(content)
            self._remember()
            lessons = self.handout.lessons.items()
            return [name for name, text in lessons if _add(self.path / f"{name}.ipynb", text)]

    def with_corrected_teaching(self) -> list[str]:
        """The lessons whose hidden files `add_missing` will renew. Ask before it is called."""
        root = self.path / CARRIED
        files = {root / name: content for name, content in self.handout.teaching.items()}
        differing = [
            p for p, content in files.items() if not p.is_file() or p.read_bytes() != content
        ]
        return [
            name
            for name in self.handout.lessons
            if (root / f"{name}.ipynb").exists()
            and any(path.is_relative_to(root / "teaching" / name) for path in differing)
        ]

    def changed(self) -> Iterator[str]:
        """The files whose new version the learner hasn't taken."""
        for name, text in self.handout.lessons.items():
            path = self.path / f"{name}.ipynb"
            try:
                if update.is_outdated(name, read_notebook(path), parse_notebook(text)):
                    yield path.name
            except UserError as error:
                number = name.partition("_")[0]
                self.warn(f"{error} For a fresh copy, run: edumetrics start --restore {number}")
        for name, content in self.handout.data.items():
            if self.given.get(name, fingerprint(content)) != fingerprint(content):
                yield name

    def update(self, file: str) -> tuple[Path | None, int]:
        """Return where the old file was kept, and how many cells were moved to the end."""
        path = self.path / file
        if file in self.handout.data:
            kept = _replace(path, self.handout.data[file])
            self.given[file] = fingerprint(self.handout.data[file])
            with writing_to(self.path):
                self._remember()
            return kept, 0
        fresh = parse_notebook(self.handout.lessons[path.stem])
        notebook, moved = update.updated(path.stem, read_notebook(path), fresh)
        return _replace(path, notebook_text(notebook)), moved

    def restore(self, wanted: str) -> tuple[Path, Path | None]:
        """Write a fresh copy of one lesson. Return its path, and where the old file was kept."""
        key = wanted.removesuffix(".ipynb").zfill(2)
        numbers = {name: name.partition("_")[0] for name in self.handout.lessons}
        name = next((name for name in numbers if key in (name, numbers[name])), "")
        if not name:
            raise UserError(
                f"There is no lesson {wanted!r}. Give one of {', '.join(numbers.values())}."
            )
        self.require_course(f"--restore {numbers[name]}")
        path = self.path / f"{name}.ipynb"
        return path, _replace(path, self.handout.lessons[name])

    def require_course(self, flag: str) -> None:
        paths = (self.path / f"{name}.ipynb" for name in self.handout.lessons)
        has_course = read_record(self.path) or any(map(os.path.lexists, paths))
        if not (has_course and self.is_learners):
            raise UserError(
                f"Your copy of the course is not in {self.path}, so nothing was changed. Run this "
                f"inside your course folder, or name the folder: edumetrics start DIR {flag}"
            )

    def _remember(self) -> None:
        """Keep the hidden copy of the edition current. None of it is the learner's work."""
        if self.handout.is_shipped:
            shutil.rmtree(self.path / CARRIED, ignore_errors=True)
            return
        files = {
            self.path / name: c for name, c in self.handout.carried(self.origin, self.given).items()
        }
        for path, content in files.items():
            raw = content.encode("utf-8", "replace") if isinstance(content, str) else content
            if not path.is_file() or path.read_bytes() != raw:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, raw)
        for name in self.handout.lessons:  # those of a lesson that was dropped stay, for its checks
            for path in (self.path / CARRIED / "teaching" / name).glob("*.py"):
                if path not in files:
                    path.unlink()


def open_folder(path: Path, lessons: Path | None, warn: Callable[[str], None]) -> LearnerFolder:
    """With the edition that is named, or else the one that it remembers, or the shipped one."""
    record = read_record(path)
    given, origin = record.get("data", {}), record.get("edition", "")
    if lessons is not None:
        if is_an_edition(path) or (path.resolve() == lessons.resolve() and not record):
            raise UserError(
                f"{path} holds solved lessons. Name another folder for the learner's copy, as in: "
                "edumetrics start my-course --lessons DIR"
            )
        handout = _handout_in(lessons, warn)
        if read_record(lessons) and not record and _was_worked_in(lessons, handout):
            warn(
                f"The notebooks in {lessons} have been edited, and the edits aren't copied. To go "
                f"on with them, run: edumetrics start {lessons}"
            )
        return LearnerFolder(path, handout, str(lessons.resolve()), given, warn)
    if not record:
        edition = load_edition(path if (path / MANIFEST).exists() else None)
        return LearnerFolder(path, Handout.of(edition), "", given, warn)
    if origin and os.path.isdir(origin):  # noqa: PTH112  (Path's raises if we may not look)
        try:
            return LearnerFolder(path, _handout_in(Path(origin), warn), origin, given, warn)
        except (UserError, OSError) as error:
            warn(f"Can't look for corrections, so your own copy is used. {error}")
    elif origin:
        warn(f"Can't look for corrections, since {origin} is out of reach.")
    return LearnerFolder(path, Handout.carried_in(path), origin, given, warn, is_cut_off=True)


def _was_worked_in(folder: Path, handout: Handout) -> bool:
    paths = {folder / f"{name}.ipynb": text for name, text in handout.lessons.items()}
    return any(
        path.is_file() and path.read_bytes() != text.encode() for path, text in paths.items()
    )


def _handout_in(folder: Path, warn: Callable[[str], None]) -> Handout:
    if read_record(folder):
        return Handout.carried_in(folder)
    edition = load_edition(folder)
    for line in edition.skipped():
        warn(line)
    return Handout.of(edition)


def _add(path: Path, content: str | bytes) -> bool:
    remove_stale_drafts(path)
    if os.path.lexists(path):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft(path, content) as fresh:
        try:
            os.link(fresh, path)  # unlike a rename, this can't replace a file that just appeared
        except FileExistsError:
            return False
        except OSError:  # some drives have no hard links
            fresh.rename(path)
    return True


def _replace(path: Path, content: str | bytes) -> Path | None:
    """Write a file, and return where the old one was kept."""
    kept = None
    with writing_to(path.parent):
        if path.exists():
            names = (path.with_stem(f"{path.stem}.old-{n}") for n in itertools.count(1))
            kept = next(other for other in names if not os.path.lexists(other))
            with draft(kept, path.read_bytes()) as old:
                shutil.copystat(path, old)
                old.replace(kept)
        write_whole(path, content)
    return kept
