"""``edumetrics edition``: copy the shipped course, for an instructor to edit."""

import json
import shutil
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from .._shared.editions import MANIFEST
from .._shared.errors import UserError, writing_to
from .._shared.files import draft_folder, followed
from .edition import MAP_TAG, Edition, Lesson, load_edition
from .manifest import FORMAT, Event
from .notebooks import notebook_text

_TOP = """\
# This file lists your edition. See "Your own edition" in the edumetrics manual.
format = {format}
title = {title}
address = {address}  # where you publish its site, if you do
introduction = {introduction}
# A file that a lesson names in quotes is handed out with it. List any others here.
data = []"""


def make_edition(folder: Path, only: str | None, title: str | None, address: str) -> Edition:
    shipped = load_edition()
    lessons = shipped.only(only)
    with writing_to(folder):
        if folder.exists() and any(folder.iterdir()):
            raise UserError(f"{folder} isn't empty, so nothing was written. Choose a new folder.")
        # Made beside its place and then moved in, so that a failure leaves no half of an edition.
        with draft_folder(folder) as draft:
            title = title or folder.resolve().name.replace("-", " ").replace("_", " ")
            text = "\n".join(_manifest(shipped, lessons, title, address)) + "\n"
            (draft / MANIFEST).write_text(text, encoding="utf-8", errors="replace")
            shutil.copyfile(shipped.folder / "LICENSE.md", draft / "LICENSE.md")
            for lesson in lessons:
                shutil.copyfile(lesson.path, draft / lesson.path.name)
                (draft / "teaching" / lesson.name).mkdir(parents=True)
                for path in filter(Path.is_file, lesson.teaching_folder.iterdir()):
                    shutil.copyfile(path, draft / "teaching" / lesson.name / path.name)
            edition = load_edition(draft)
            for lesson in edition.lessons:
                for cell in lesson.notebook["cells"]:
                    if MAP_TAG in cell["metadata"].get("tags", []):
                        cell["source"] = edition.map(without=lesson)
                        lesson.path.write_bytes(notebook_text(lesson.notebook).encode())
            for path in list(draft.iterdir()) if folder.exists() else [draft]:
                shutil.move(path, followed(folder) / path.relative_to(draft))
    return load_edition(folder)


def _manifest(
    shipped: Edition, lessons: Sequence[Lesson], title: str, address: str
) -> Iterator[str]:
    numbers, listing = {lesson.number for lesson in lessons}, shipped.manifest
    top = {"title": title, "address": address, "introduction": listing.introduction}
    yield _TOP.format(format=FORMAT, **{key: _value(text) for key, text in top.items()})
    for path in (path for path in listing.paths if set(path.lessons) <= numbers):
        yield from _table("[paths]", path._asdict())
    plans = [plan for plan in listing.plans if set(plan.lessons) <= numbers]
    items = (item for plan in plans for day in plan.days for item in day)
    events = {f"{i.title} {i.minutes or ''}".strip(): i for i in items if isinstance(i, Event)}
    names = {repr(event): name for name, event in events.items()}
    for plan in plans:
        days = [[names.get(repr(item), item) for item in day] for day in plan.days]
        yield from _table("[plans]", vars(plan) | {"days": days})
    for name, event in events.items():
        yield from _table(f"events.{_value(name)}", event._asdict())
    # Last, so that a line which is added at the end of the file is a lesson.
    yield "\n# To add a lesson, add a line with its notebook's name and the question it answers."
    for part, members in groupby(lessons, key=lambda lesson: lesson.part):
        yield from _table("[parts]", {"title": part})
        yield "[parts.lessons]"
        yield from (f"{lesson.name} = {_value(lesson.question)}" for lesson in members)


def _table(name: str, values: dict[str, object]) -> Iterator[str]:
    yield f"\n[{name}]"
    yield from (f"{key} = {_value(value)}" for key, value in values.items() if value)


def _value(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)  # TOML writes text, numbers and lists as JSON does
