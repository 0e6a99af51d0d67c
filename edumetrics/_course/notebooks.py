"""Read and write a lesson's notebook, and take out what learners shouldn't get."""

import copy
import difflib
import hashlib
import re
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args
from urllib.parse import unquote

from .._shared.errors import UserError

Notebook: TypeAlias = dict[str, Any]
Cell: TypeAlias = dict[str, Any]
# Where a lesson is read: the last two are the site without Python in the page, and with it.
Medium: TypeAlias = Literal["jupyter", "static-site", "python-site"]

SOLUTION = re.compile(
    r"^(?P<indent>[ \t]*)### BEGIN SOLUTION[ \t]*\n(?P<body>.*?)^[ \t]*### END SOLUTION[ \t]*$\n?",
    re.MULTILINE | re.DOTALL,
)
# After a number in the prose: the expression that it is compared with, or that it is a given.
NUMBER_NOTE = re.compile(r"<!--(?:=(?P<expression>.*?)|given)-->", re.DOTALL)
PROSE_PROMPT = "*Your answer here.*"
_PROMPT = "  # your answer here"
# nbgrader's blocks for the marker's eyes only.
_MARKER = r"^[ \t]*[#=]+[ \t]*{} (HIDDEN TESTS|MARK SCHEME)[ \t#=]*$"
_HIDDEN = re.compile(rf"{_MARKER.format('BEGIN')}.*?{_MARKER.format('END')}\n?", re.I | re.M | re.S)
_CHECK_CALL = re.compile(
    r"""^[ \t]*(?:\w+ *= *)?(?:\w+\.)*check\(\s*["']([^"']+)["']""", re.MULTILINE
)
_ASSIGNMENT = re.compile(r"^[ \t]*(\w+(?:, *\w+)*) *=(?!=)", re.MULTILINE)


def read_notebook(path: Path) -> Notebook:
    try:
        return parse_notebook(path.read_text(encoding="utf-8-sig"))
    except Exception as error:  # nbformat raises whatever the damage leads to
        raise UserError(
            f"{path.name} is not a readable notebook ({error}). Save it again from Jupyter."
        ) from error


def parse_notebook(text: str) -> Notebook:
    """Each cell gets an id, which is the same at every reading, so that an update can find it."""
    import nbformat  # check needs numpy alone

    notebook: Notebook = nbformat.convert(nbformat.reader.reads(text), 4)  # type: ignore[no-untyped-call]
    notebook["nbformat_minor"] = max(5, notebook["nbformat_minor"])
    taken: set[str] = set()
    for cell in notebook["cells"]:
        cell["source"] = cell["source"].replace("\r\n", "\n")
        cell.setdefault("id", fingerprint(cell["source"]))
        while cell["id"] in taken:
            cell["id"] = fingerprint(cell["id"])
        taken.add(cell["id"])
    return notebook


def notebook_text(notebook: Notebook) -> str:
    import nbformat

    return f"{nbformat.v4.writes(nbformat.from_dict(notebook))}\n"  # type: ignore[no-untyped-call]


def fingerprint(content: str | bytes) -> str:
    raw = content.strip().encode("utf-8", "replace") if isinstance(content, str) else content
    return hashlib.sha256(raw).hexdigest()[:10]


def checked_exercises(source: str) -> list[str]:
    """The ids of the exercises that a cell checks."""
    return _CHECK_CALL.findall(source)


def is_shown(cell: Cell, medium: Medium) -> bool:
    """A cell with tags such as ``only-jupyter`` is shown in those media, and any other in all."""
    tags = cell["metadata"].get("tags", [])
    named = [each for each in get_args(Medium) if f"only-{each}" in tags]
    return not named or medium in named


def worked_code(source: str) -> str:
    """An exercise's solved cell, without its markers and its check."""
    solved = SOLUTION.sub(lambda block: block["body"], without_hidden(source))
    return _CHECK_CALL.split(solved)[0].rstrip()


def without_notes(markdown: str) -> str:
    return NUMBER_NOTE.sub("", markdown)


def without_hidden(source: str) -> str:
    shown = _HIDDEN.sub("", source)
    # A marker with a typo would hand the block out.
    for words in re.findall(r"(?im)^[ \t]*[#=]+[ \t]*(?:BEGIN|END)[ _]+([a-z_ ]+)", shown):
        for meant in difflib.get_close_matches(
            words.upper(), ["HIDDEN TESTS", "MARK SCHEME"], 1, 0.75
        ):
            raise UserError(
                f"a hidden block's markers don't pair up, or are misspelt. Put ### BEGIN {meant} "
                f"and ### END {meant} around it, each on a line of its own."
            )
    return shown if shown == source else shown.rstrip()


def starter(source: str, *, prose: bool = False) -> str:
    """A cell with ``...`` in the place of each solution."""

    def blank(block: re.Match[str]) -> str:
        if prose:
            return f"{PROSE_PROMPT}\n"
        indent, body, rest = block["indent"], block["body"], source[block.end() :]
        if indent and re.search(r"^\s*return\b", body, re.MULTILINE):
            return f"{indent}return ...  # your code here\n"
        # Keep the names that the rest of the cell needs, and give away no working.
        names = [name.strip() for found in _ASSIGNMENT.findall(body) for name in found.split(",")]
        needed = [name for name in dict.fromkeys(names) if re.search(rf"\b{name}\b", rest)]
        lines = [f"{name} = ...{_PROMPT}" for name in needed] or [f"...{_PROMPT}"]
        return "".join(f"{indent}{line}\n" for line in lines)

    blanked = SOLUTION.sub(blank, source)
    if re.search(r"^\s*#+\s*(BEGIN|END) SOLUTION", blanked, re.MULTILINE | re.IGNORECASE):
        raise UserError(
            "a solution's markers don't pair up. Put ### BEGIN SOLUTION and ### END SOLUTION "
            "around it, each on a line of its own."
        )
    return blanked


def learner_copy(taught: Notebook) -> Notebook:
    """The lesson with no solutions, no outputs and no notes for tests or instructors."""
    notebook = copy.deepcopy(taught)
    notebook["metadata"].pop("widgets", None)
    notebook["cells"] = [cell for cell in notebook["cells"] if is_shown(cell, "jupyter")]
    for cell in notebook["cells"]:
        cell["metadata"] = {key: v for key, v in cell["metadata"].items() if key == "jupyter"}
        if cell["cell_type"] == "code":
            cell.update(source=starter(cell["source"]), outputs=[], execution_count=None)
        else:
            cell["source"] = without_notes(starter(cell["source"], prose=True))
        for name in list(cell.get("attachments", {})):  # one may have been pasted into an answer
            if not any(
                f"attachment:{name}" in t for t in (cell["source"], unquote(cell["source"]))
            ):
                del cell["attachments"][name]
    # What each cell held when it was handed out, by which an update tells the learner's own edits.
    given = [[cell["id"], fingerprint(cell["source"])] for cell in notebook["cells"]]
    notebook["metadata"]["edumetrics"] = {"format": 1, "cells": list(map(" ".join, given))}
    return notebook
