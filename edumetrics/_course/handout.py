"""What a learner gets of an edition: lessons without answers, data, and what `check` needs."""

import contextlib
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, Self
from urllib.parse import unquote

from .._shared.editions import CARRIED, MANIFEST, RECORD
from .._shared.errors import UserError
from .edition import Edition, Lesson
from .notebooks import checked_exercises, fingerprint, learner_copy, notebook_text, parse_notebook
from .teaching import BELIEFS, SOLUTIONS, beliefs_text, solutions_in

_RECORD = f"{CARRIED}/{RECORD}"
_FOR_INSTRUCTORS = ("notes.py", "slides.md")
# Each is a look-ahead, so that one which starts at a closing quote doesn't swallow the next name.
_FILE_NAMES = [
    re.compile(r"""(["'`])(?=(?P<name>(?:(?!\1).){1,80}\.\w+)\1)"""),
    re.compile(r"\(<(?=(?P<name>[^<>\n]{1,80}\.\w+)[>#])"),
    re.compile(r"""\((?=(?P<name>(?:[^()\n]|\([^()\n]*\)){1,80}?\.\w+)(?:[)#]| +["']))"""),
]


@dataclass(frozen=True)
class Handout:
    """Files are given by their path within the learner's folder, with forward slashes."""

    title: str
    lessons: Mapping[str, str]  # each notebook's text, by the lesson's name
    data: Mapping[str, bytes] = field(default_factory=dict)
    teaching: Mapping[str, bytes] = field(default_factory=dict)
    is_shipped: bool = False
    address: str = ""

    @classmethod
    def of(cls, edition: Edition, only: Lesson | None = None) -> Self:
        lessons = [only] if only else edition.lessons
        copies = {each.name: learner_copy(edition.as_taught(each)) for each in lessons}
        sources = [cell["source"] for copy in copies.values() for cell in copy["cells"]]
        return cls(
            edition.manifest.title,
            {name: notebook_text(copy) for name, copy in copies.items()},
            {name: (edition.folder / name).read_bytes() for name in _data(edition, sources)},
            {} if edition.is_shipped else dict(teaching_files(lessons)),
            edition.is_shipped,
            edition.manifest.address,
        )

    @classmethod
    def carried_in(cls, folder: Path) -> Self:
        """The copy in a folder that was handed out, for when the edition itself is out of reach."""
        record, root = read_record(folder), folder / CARRIED
        try:
            lessons = {n: (root / f"{n}.ipynb").read_text("utf-8") for n in record["lessons"]}
            data = {name: (root / name).read_bytes() for name in record["data"]}
            files = (path for path in root.glob("teaching/**/*") if path.is_file())
            teaching = {path.relative_to(root).as_posix(): path.read_bytes() for path in files}
        except (OSError, ValueError) as error:
            raise _damaged(folder) from error
        return cls(record["title"], lessons, data, teaching, address=record.get("address", ""))

    def files(self) -> dict[str, str | bytes]:
        """A whole new folder."""
        notebooks = {f"{name}.ipynb": text for name, text in self.lessons.items()}
        return {**notebooks, **self.data, **({} if self.is_shipped else self.carried())}

    def carried(self, origin: str = "", given: Mapping[str, str] = {}) -> dict[str, str | bytes]:
        """The hidden part. ``given`` has the fingerprint of each data file as it was given."""
        record = {
            "format": 1,
            "title": self.title,
            "address": self.address,
            "edition": origin,
            "lessons": {name: _exercise_ids(text) for name, text in self.lessons.items()},
            "data": {name: given.get(name, fingerprint(data)) for name, data in self.data.items()},
        }
        notebooks = {f"{name}.ipynb": text for name, text in self.lessons.items()}
        files: dict[str, str | bytes] = {**notebooks, **self.data, **self.teaching}
        hidden = {f"{CARRIED}/{name}": content for name, content in files.items()}
        return hidden | {_RECORD: json.dumps(record, indent=1)}  # last, since it vouches for them


def read_record(folder: Path) -> dict[str, Any]:
    """What a learner's folder remembers of its edition: nothing, for the shipped course."""
    if not (folder / _RECORD).exists():
        return {}
    try:
        record: dict[str, Any] = json.loads((folder / _RECORD).read_bytes())
        kinds = {"title": str, "edition": str, "lessons": dict, "data": dict}
        is_later = record["format"] != 1
        is_whole = is_later or all(isinstance(record[key], kind) for key, kind in kinds.items())
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise _damaged(folder) from error
    if is_later:
        raise UserError(f"{folder} was written by a later release. Upgrade edumetrics to use it.")
    if not is_whole or not all(map(_is_inside, [*record["lessons"], *record["data"]])):
        raise _damaged(folder)
    return record


def _damaged(folder: Path) -> UserError:
    return UserError(
        f"The course's own files in {folder / CARRIED} are damaged. Your work is safe. Delete that "
        "hidden folder, and run 'edumetrics start' with --lessons and your instructor's folder."
    )


def _is_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # which takes either kind of slash
    return not path.anchor and ".." not in path.parts


def _exercise_ids(text: str) -> list[str]:
    code = (cell["source"] for cell in parse_notebook(text)["cells"] if cell["cell_type"] == "code")
    return list(dict.fromkeys(name for source in code for name in checked_exercises(source)))


def _data(edition: Edition, sources: list[str]) -> list[str]:
    """The files that the manifest lists, and those that a learner's lesson names."""
    folder, found = edition.folder, list[Path]()
    for pattern in edition.manifest.data:
        matches = list(folder.glob(pattern)) if _is_inside(pattern) and pattern.strip("./") else []
        if not matches:
            raise UserError(
                f"{folder / MANIFEST} lists the data {pattern!r}, which matches nothing inside "
                "that folder. Put the file there, or remove it from the list."
            )
        found += [path for match in matches for path in (match, *match.rglob("*"))]
    named = {unquote(m["name"]) for s in sources for form in _FILE_NAMES for m in form.finditer(s)}
    found += [folder / name for name in named if _is_inside(name) and "\0" not in name]
    files = filter(os.path.isfile, found)  # Path's raises if a name is too long
    names = {path.relative_to(folder).as_posix() for path in files}
    return sorted(filter(_may_travel, names))


def _may_travel(name: str) -> bool:
    """Solved notebooks and the instructor's own files never do, whatever pattern matches them."""
    path = PurePosixPath(name)
    is_hidden = any(part.startswith((".", "__pycache__")) for part in path.parts)
    return not (is_hidden or path.suffix == ".ipynb" or path.parts[0] in ("teaching", MANIFEST))


def teaching_files(lessons: Sequence[Lesson]) -> Iterator[tuple[str, bytes]]:
    """What `check` and its kin need of these lessons, by path."""
    for lesson in lessons:
        folder, place = lesson.teaching_folder, f"teaching/{lesson.name}"
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_file() and _may_travel(name) and name not in _FOR_INSTRUCTORS:
                yield f"{place}/{name}", path.read_bytes()
        yield f"{place}/{SOLUTIONS}", json.dumps(solutions_in(lesson.notebook), indent=1).encode()
        with contextlib.suppress(UserError):  # `verify` reports it, and other lessons still work
            if (folder / "notes.py").exists() and (beliefs := lesson.teaching.notes.beliefs):
                yield f"{place}/{BELIEFS}", beliefs_text(beliefs).encode()
