"""``edumetrics verify``: run an edition, and say what is wrong with it and where."""

import json
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias
from urllib.parse import unquote

from .._shared.errors import UserError
from .._shared.records import problem_in, records_in
from ..authoring import FunctionExercise, OpenExercise, ValueExercise
from .decks import deck_faults, deck_name, written_deck
from .edition import Edition, Lesson, load_edition
from .execute import CellError, executed
from .handout import Handout
from .notebooks import NUMBER_NOTE, Cell, Notebook, checked_exercises, is_shown, parse_notebook
from .problem_faults import problem_faults
from .prose import agrees, has_its_figures, last_number

# Given a lesson that has just been run, it makes the slides, and yields what stops that.
Draw: TypeAlias = Callable[[Edition, Lesson, Notebook], Iterator[str]] | None
_REPORT_VALUES = """\
def _report(expression):
    try:
        return float(eval(expression, globals()))
    except Exception as error:
        return f"{{type(error).__name__}}: {{error}}"
print(__import__("json").dumps([_report(each) for each in {!r}]))
"""


def verify(edition: Edition, only: str | None, say: Callable[[str], None], draw: Draw) -> int:
    """Report on each lesson in turn, and return the number of faults."""
    faults = 0
    for lesson in edition.only(only):
        try:
            found = list(_faults(edition, lesson, say, draw))
        except UserError as error:
            found = [str(error)]
        say("\n".join(found) or f"{lesson.path.name}: no faults.")
        faults += len(found)
    try:
        repeated = list(_repeated_ids(edition))
        for line in [*edition.warnings(), *repeated]:
            say(line)
    except UserError:
        return faults  # a teaching folder can't be loaded, which was said above
    return faults + len(repeated)


def _faults(
    edition: Edition, lesson: Lesson, say: Callable[[str], None], draw: Draw
) -> Iterator[str]:
    edition.as_taught(lesson)  # for its errors
    yield from _teaching_faults(lesson, say)
    yield from problem_faults(edition, lesson, say)
    yield from _text_faults(edition, lesson, say)
    slides = written_deck(lesson)
    yield from (absent := list(deck_faults(lesson, slides)))
    # A slide's numbers are worked out when the whole notebook has run.
    texts = ["\n".join([slide.title, slide.body, slide.notes]) for slide in slides]
    try:
        solved = _run_with_notes(lesson, texts)
    except CellError as error:
        yield str(error)
        return
    for position, (stored, (cell, values)) in enumerate(
        zip(lesson.notebook["cells"], solved, strict=False), 1
    ):
        for fault in (*_output_faults(stored, cell), *_number_faults(cell["source"], values)):
            yield f"{lesson.path.name}, cell {position}: {fault}"
    for slide, (cell, values) in zip(slides, solved[len(solved) - len(slides) :], strict=True):
        for fault in _number_faults(cell["source"], values):
            yield f"{deck_name(lesson)}, slide at line {slide.line}: {fault}"
    if draw and slides and not absent:
        cells = [cell for cell, _ in solved[: -len(slides)]]
        yield from draw(edition, lesson, {**lesson.notebook, "cells": cells})
    yield from _learners_faults(edition, lesson, say)


def _text_faults(edition: Edition, lesson: Lesson, say: Callable[[str], None]) -> Iterator[str]:
    left_out = load_edition().numbers - edition.shipped_numbers
    for position, cell in enumerate(lesson.notebook["cells"], 1):
        text = cell["source"] if cell["cell_type"] == "markdown" else ""
        where = f"{lesson.path.name}, cell {position}"
        for picture in map(unquote, re.findall(r"!\[[^\]]*\]\(([^)\s:]+)[)\s]", text)):
            if not (edition.folder / picture).is_file():
                yield f"{where}: the picture {picture} is missing. Put it beside the notebook."
        # A link to such a lesson says so itself.
        named = set(re.findall(r"(?i)(?<!\[)\blesson (\d\d)\b", text)) & left_out
        if named and lesson.number in edition.shipped_numbers:
            say(f"Warning: {where} speaks of our lesson {min(named)}, which is left out.")


def _teaching_faults(lesson: Lesson, say: Callable[[str], None]) -> Iterator[str]:
    for exercise in lesson.teaching.exercises:
        where = _place(lesson, exercise.id)
        if exercise.id not in lesson.exercise_ids:
            say(f"Warning: no cell of {lesson.path.name} checks the exercise {exercise.id}.")
        if isinstance(exercise, FunctionExercise | OpenExercise | ValueExercise):
            name = {FunctionExercise: "reference", OpenExercise: "example"}.get(
                type(exercise), "answer"
            )
            if (own := exercise._verdict_on(getattr(exercise, name))).outcome != "right":
                yield f"{where}: {exercise.id} refuses its own {name}. {own.message} {own.evidence}"
        for mistake in exercise.mistakes:
            verdict = exercise._verdict_on(mistake.answer)
            if verdict.outcome != "wrong":
                yield (
                    f"{where}: in {exercise.id}, the mistake {mistake.id} isn't marked wrong. "
                    "Correct it, or add a case that tells it from the right answer."
                )
            elif verdict.mistake != mistake.id:
                yield (
                    f"{where}: in {exercise.id}, the mistake {mistake.id} isn't recognised. "
                    "Make it differ from the other mistakes, or give it when=. "
                    f"It gets: {verdict.message}"
                )
    for question in lesson.teaching.questions:
        where = _place(lesson, "quiz(")
        try:
            if question.computed and not has_its_figures(question):
                figures = ", ".join(question.computed())
                yield f"{where}: {question.id} computes {figures}, which its text doesn't say."
        except Exception as error:
            yield f"{where}: in {question.id}, computed failed with {error!r}."


def _place(lesson: Lesson, text: str) -> str:
    """The lesson, and the first code cell that checks this exercise or has this text."""
    for position, cell in enumerate(lesson.notebook["cells"], 1):
        source = cell["source"] if cell["cell_type"] == "code" else ""
        if text in checked_exercises(source) or (text.endswith("(") and text in source):
            return f"{lesson.path.name}, cell {position}"
    return f"teaching/{lesson.name}"


def _run_with_notes(lesson: Lesson, further: list[str]) -> list[tuple[Cell, list[float | str]]]:
    """Each cell with fresh outputs, and the values that its numbers stand for at that point."""
    given, cells = list(lesson.notebook["cells"]), []
    for i, text in enumerate(further):
        given.append({"cell_type": "markdown", "id": f"after-{i}", "metadata": {}, "source": text})
    for cell in given:
        wanted = [note["expression"].strip() for note in _notes(cell["source"])]
        if cell["cell_type"] == "markdown" and wanted:  # run in its place, so the numbering holds
            code: Cell = {
                "cell_type": "code",
                "outputs": [],
                "execution_count": None,
                "metadata": {},
            }
            cell = {**code, "id": cell["id"], "source": _REPORT_VALUES.format(wanted)}
        cells.append(cell)
    fresh = executed({**lesson.notebook, "cells": cells}, lesson.path)["cells"]
    return [
        (new, [])
        if new["cell_type"] == stored["cell_type"]
        else (stored, json.loads(_printed(new).splitlines()[-1]))
        for stored, new in zip(given, fresh, strict=True)
    ]


def _notes(source: str) -> list[re.Match[str]]:
    return [note for note in NUMBER_NOTE.finditer(source) if note["expression"]]


def _number_faults(source: str, values: list[float | str]) -> Iterator[str]:
    for note, value in zip(_notes(source), values, strict=False):
        printed, expression = last_number(source[: note.start()]), note["expression"].strip()
        if isinstance(value, str):
            yield f"the note {expression} failed with {value}. Correct it."
        elif not printed:
            yield f"the note {expression} follows no number. Put it straight after one."
        elif not agrees(printed, value):
            yield f"the text says {printed}, but {expression} is {value:.6g}."


def _output_faults(stored: Cell, fresh: Cell) -> Iterator[str]:
    if problems := list(filter(None, map(problem_in, fresh.get("outputs", [])))):
        yield from problems
    elif failed := [r for r in records_in(fresh) if r["outcome"] not in ("right", "done")]:
        yield f"the solution to {failed[0]['exercise']} doesn't pass. {_line(_cards(fresh))}"
    elif stored.get("outputs") and _printed(stored) != _printed(fresh):
        yield (
            f"it now prints {_line(_printed(fresh))!r}, but {_line(_printed(stored))!r} is saved. "
            "Check the text around it, and then run the notebook again and save it."
        )


def _learners_faults(edition: Edition, lesson: Lesson, say: Callable[[str], None]) -> Iterator[str]:
    """Run All in a new learner's folder, which has only what is handed out."""
    handout = Handout.of(edition, only=lesson)
    # A fault names the cell of the solved notebook, which may have more than learners get.
    positions = [n for n, c in enumerate(lesson.notebook["cells"], 1) if is_shown(c, "jupyter")]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        for file, content in handout.files().items():
            (Path(name) / file).parent.mkdir(parents=True, exist_ok=True)
            (Path(name) / file).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
        blank: Notebook = parse_notebook(handout.lessons[lesson.name])
        try:
            cells = executed(blank, Path(name) / lesson.path.name)["cells"]
        except CellError as error:
            where = f"{lesson.path.name}, cell {positions[error.position - 1]}"
            if re.match("FileNotFound|ModuleNotFound|OSError", error.cause):
                yield (
                    f"{where}: in a learner's folder it fails with {error.cause}. Keep the file "
                    "inside the edition, and list it under data in course.toml."
                )
            else:  # an instructor may want a test or a later cell to need the answer
                say(f"Warning: {where}: with no exercise done, Run All stops at {error.cause}.")
            return
    for position, cell in zip(positions, cells, strict=True):
        where = f"{lesson.path.name}, cell {position}"
        for record in (r for r in records_in(cell) if r["outcome"] in ("right", "done")):
            yield (
                f"{where}: learners get the answer to {record['exercise']}. Put it between "
                "### BEGIN SOLUTION and ### END SOLUTION."
            )
        for problem in filter(None, map(problem_in, cell.get("outputs", []))):
            if "FileNotFound" in problem:
                yield f"{where}: in a learner's folder, {problem} List the file in course.toml."


def _repeated_ids(edition: Edition) -> Iterator[str]:
    for kind in ("exercises", "questions"):
        owners = [(x.id, each) for each in edition.lessons for x in getattr(each.teaching, kind)]
        for name, count in Counter(name for name, _ in owners).items():
            if count > 1:
                sought = name if kind == "exercises" else "quiz("
                places = dict.fromkeys(_place(each, sought) for n, each in owners if n == name)
                yield f"{' and '.join(places)}: {count} {kind} have the id {name}. Rename one."


def _printed(cell: Cell) -> str:
    """What the cell's own code shows. Cards are left out, since they follow the teaching folder."""
    texts = (
        output.get("text", "") if output.get("name") == "stdout" else output["data"]["text/plain"]
        for output in cell.get("outputs", [])
        if output.get("name") == "stdout" or output["output_type"] == "execute_result"
    )
    return re.sub(r"0x[0-9a-fA-F]{6,}", "0x", "".join(texts)).strip()


def _cards(cell: Cell) -> str:
    return " ".join(o["data"]["text/plain"] for o in cell["outputs"] if "data" in o)


def _line(text: str) -> str:
    return " ".join(text.split())[:200]
