"""Find an exercise or a quiz by its name: in the edition that is in use, or in the shipped one."""

import contextlib
import difflib
from collections.abc import Iterator
from pathlib import Path

from .._course import SHIPPED, Teaching, load_teaching, teaching_folders
from .._shared.editions import nearest_edition
from .._shared.errors import UserError
from ..authoring import Question
from ..authoring._internal import Exercise

STARTED_IN = Path().absolute()  # the notebook's folder, even if a later cell leaves it


def find_exercise(wanted: object) -> tuple[Exercise, Path]:
    """The exercise, and its teaching folder."""
    ids = []
    for folder, teaching in _lessons(str(wanted)):
        for item in (*teaching.exercises, *teaching.retired):
            if isinstance(item, Exercise) and isinstance(wanted, str) and item.id == wanted:
                return item, folder
        ids += [exercise.id for exercise in teaching.exercises]
    if not isinstance(wanted, str):
        raise UserError(
            'The exercise\'s id comes first, in quotes: `check("01-accuracy", answer)`.'
        )
    close = difflib.get_close_matches(wanted, ids, n=1, cutoff=0.5)
    advice = f'Did you mean `"{close[0]}"`?' if close else 'An id looks like `"01-accuracy"`.'
    raise UserError(f"There is no exercise `{wanted[:80]!r}`. {advice}")


def find_questions(wanted: object) -> list[Question]:
    key, numbers, taken = str(wanted).zfill(2), [], set()
    for folder, teaching in _lessons(key):
        number = folder.name.partition("_")[0]
        # An edition's own lesson 03 is never given the shipped lesson 03's quiz.
        is_meant = key in (number, folder.name) and key not in taken
        if is_meant and teaching.questions:
            return list(teaching.questions)
        for item in (*teaching.questions, *teaching.retired):
            if isinstance(item, Question) and item.id == str(wanted):
                return [item]
        numbers += [number] if teaching.questions and number not in taken else []
        taken |= {number, folder.name}
    advice = f'Give a lesson\'s number, such as `"{min(numbers, default="01")}"`.'
    if key in taken:
        advice = "That lesson has no questions. Its author can add them in a `quiz.py`."
    raise UserError(f"There is no quiz `{str(wanted)[:80]!r}`. {advice}")


def _lessons(wanted: str) -> Iterator[tuple[Path, Teaching]]:
    """The likeliest first. One that can't be loaded matters only if nothing else will do."""
    broken = None
    for edition in dict.fromkeys([edition_in_use(), SHIPPED]):
        likely = {f: wanted.startswith(f.name.partition("_")[0]) for f in teaching_folders(edition)}
        for folder in sorted(likely, key=lambda folder: not likely[folder]):
            try:
                yield folder, load_teaching(folder)
            except UserError as error:
                if likely[folder]:
                    raise
                broken = broken or error
    if broken:
        raise broken


def places() -> list[Path]:
    with contextlib.suppress(OSError):  # the working folder may have been deleted
        return [Path.cwd(), STARTED_IN]
    return [STARTED_IN]


def edition_in_use() -> Path:
    return nearest_edition(places())
