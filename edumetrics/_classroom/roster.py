"""Tell who is who among the files given. Where that isn't clear, ask."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import NoReturn

from .._course import MANIFEST
from .._shared.errors import UserError
from .._shared.history import merge
from .names import Names, Sender
from .saved_checks import MERIT, Attempt, checks_in, printable, slip, slips_in
from .submissions import Item, Outline, Warn


@dataclass
class Learner:
    name: str
    attempts: dict[str, Attempt]
    outline: Outline | None
    slips: set[str] = field(default_factory=set)  # also those that were put right later

    def attempt(self, exercise: str) -> Attempt:
        return self.attempts.get(exercise, Attempt())


@dataclass
class _Work:
    """One person's files."""

    place: Path
    items: list[Item]
    sender: Sender | None = None

    @property
    def signed(self) -> dict[str, list[Item]]:
        return _by_signature(each for item in self.items for each in item.walk())


class Roster:
    def __init__(self, lessons: Sequence[str], how: str | None, warn: Warn) -> None:
        self._names, self._lesson_count = Names(lessons), len(lessons)
        self._how, self._warn = how, warn

    def learners(self, given: list[Item]) -> list[Learner]:
        works = _joined(self._in_arguments(given))
        if not works:
            raise UserError(
                "Found no learners. Give a folder for each, a Canvas or Moodle download, or a "
                "notebook. If you gave --learners, try another choice."
            )
        for item in _unclaimed(given, works):
            self._warn(f"Skipped {item}: it is taken to be no learner's.")
        if any(n > 1 for n in Counter(w.sender.name for w in works if w.sender).values()):
            self._warn("Some rows have the same name. Their ids differ, so they are kept apart.")
        for work in works:
            if len(work.signed) > 1 and not (self._how or work.sender):
                saw = f"{printable(str(work.place))} has work saved as {_listed(work.signed)}."
                _ask(saw, "", "folders")
        rows = _signed_rows(works)
        return [self._learner(name, work) for name, work in zip(rows, works, strict=True)]

    def _in_arguments(self, given: list[Item]) -> list[_Work]:
        """A pattern such as class/* also gives the files that lie beside the folders."""
        named = [] if self._how else [item for item in given if self._names.sender(item.name)]
        folders = [item for item in given if item.inside is not None and item not in named]
        works = self._by_sender(named)
        for folder in folders:
            if len(given) == 1 or self._how or not _is_edition(folder):
                works += self._in(folder, is_alone=len(given) == 1)
        loose = [item for item in given if item.checks]
        for item in given:
            if (
                item.inside is None
                and not item.checks
                and item not in named
                and not item.is_refused
            ):
                self._warn(
                    f"Skipped {item}: it is not a folder, a zip or a notebook, nor work saved "
                    "from the site."
                )
        if works or not loose:
            return works + self._signed_works([item for item in loose if item not in named])
        if len(loose) == 1:
            return [_Work(loose[0].path.with_suffix(""), loose)]
        return self._in(Item(loose[0].path.parent, {str(item.path): item for item in loose}), True)

    def _in(self, folder: Item, is_alone: bool) -> list[_Work]:
        loose = [item for item in folder.children if item.checks]
        below = [item for item in folder.children if item.inside is not None]
        if self._how == "one":
            return [_Work(folder.path, [folder])]
        if self._how and not loose and len(below) == 1:
            inner_works = self._in(below[0], is_alone)  # as when a folder was zipped
            if len(inner_works) > 1 or self._how != "folders":
                return inner_works
        if self._how == "folders":
            return [_Work(item.path, [item]) for item in below]
        if self._how == "files":
            return [_Work(item.path.with_suffix(""), [item]) for item in loose]
        if self._how == "names":
            return [_Work(folder.path / name, own) for name, own in self._by_owner(loose).items()]

        named = [item for item in folder.children if self._names.sender(item.name)]
        others = [item for item in folder.children if not self._names.sender(item.name)]
        senders = self._by_sender(named)
        is_download = any(item.notebooks or item.inside is not None for item in named)
        if is_download and (len(senders) > 1 or not any(map(_is_worked, others))):
            downloads = (i for i in others if any(self._names.sender(e.name) for e in i.walk()))
            inner = (self._in(item, False) for item in downloads)
            senders += [work for works in inner for work in works if work.sender]
            return senders + self._signed_works(others)
        if len(senders) > 1 and not folder.notebooks:
            return senders
        if any(item.signature for item in loose):
            return self._beside_signed(folder, is_alone)
        self._require_one_owner(folder, loose, is_alone)
        return self._in_subfolders(folder, loose, below, is_alone)

    def _signed_works(self, items: list[Item]) -> list[_Work]:
        signed = _by_signature(items).values()
        for own in signed:
            if len(own) > 1:
                self._warn(f"Joined {_listed(own)}: they have the same learner's name in them.")
        return [_Work(own[0].path, own) for own in signed]

    def _beside_signed(self, folder: Item, is_alone: bool) -> list[_Work]:
        """A record with a name is that learner's. So is the rest, if it names nobody else."""
        works = self._signed_works(folder.children)
        rest = [item for item in folder.children if not item.signature]
        held = [item for item in rest if item.topics and not _is_solved(item)]
        own = set(self._names.owner(works[0].items[0].signature).split())

        def is_theirs(item: Item) -> bool:
            if any(each.signature for each in item.walk()):
                return _by_signature(item.walk()).keys() == works[0].signed.keys()
            if item.inside is not None and self._names.is_nobody(item.name, folder.name):
                return True
            if item is folder.history_file:
                return True
            words = set(self._names.owner(Path(item.name).stem).split())
            return words <= own and bool(words or (item.checks and not item.record))

        is_one = len(works) == 1 and all(map(is_theirs, held))
        if is_one and not any(self._in(item, False)[1:] for item in held if item.inside):
            return [_Work(folder.path, [folder])]
        if not held:
            return works
        if len(held) == 1 and held[0].inside is None:
            return [*works, _Work(held[0].path.with_suffix(""), held)]
        remainder = Item(folder.path, {str(item.path): item for item in rest})
        return works + self._in(held[0] if len(held) == 1 else remainder, is_alone)

    def _in_subfolders(
        self, folder: Item, loose: list[Item], below: list[Item], is_alone: bool
    ) -> list[_Work]:
        below = [item for item in below if not _is_edition(item)]
        people = [item for item in below if not self._names.is_nobody(item.name, folder.name)]
        holders = [item for item in people if item.topics]
        is_wrapper = is_alone and not loose and len(holders) < 2
        inner = {}
        for item in below:
            try:
                inner[item] = self._in(item, is_wrapper)
            except UserError:
                if not loose and len(below) == 1:
                    raise
                _ask_about(folder, [item])  # the flag would apply to this folder, and not to that
        classes = {item: found for item, found in inner.items() if found[1:] or found[0].sender}
        own = [item for item in loose if _is_worked(item)]
        # A whole course with work in it is a learner's, or the instructor's trial of it.
        is_course = bool(own) and len(loose) > max(2, self._lesson_count // 2)
        if classes:
            plain = [item for item in classes if not classes[item][0].sender]
            if plain and (is_course or any(item not in classes for item in holders)):
                _ask_about(folder, plain)
            return [work for found in classes.values() for work in found]
        if len(holders) > 1:
            if _overlap(holders) and not is_course:
                return [_Work(item.path, [item]) for item in people]
            is_numbered = all(re.fullmatch(r"\d\d?", item.name) for item in holders)
            if _overlap(holders) or (is_alone and not is_numbered):
                saw = "has lessons of its own, and more" if loose else "has different lessons"
                _ask(f"{folder} {saw} in {_listed(holders)}.", "", "folders")
        elif holders and _is_worked(holders[0]) and loose and all(map(_is_solved, loose)):
            return [_Work(holders[0].path, holders)]  # a class of one
        return [_Work(folder.path, [folder])]

    def _require_one_owner(self, folder: Item, loose: list[Item], is_alone: bool) -> None:
        lessons = [item for item in loose if item.topics and item is not folder.history_file]
        owners = self._by_owner(lessons)
        firsts = [items[0] for items in owners.values()]
        each = [Item(folder.path, {str(i.path): i for i in items}) for items in owners.values()]
        signed = [item for item in firsts if re.search(r"^\D.*[ _-]\d\d?[ _.-]", item.name)]
        # As a browser numbers the files of one name that it saves.
        numbered = [item for item in lessons if re.search(r"\(\d+\)\.ipynb$", item.name)]
        if len(signed) > 1 or (_overlap(each) and (is_alone or len(owners) > 2)):
            _ask(
                f"{folder} has notebooks that may be different people's: {_listed(firsts)}.",
                f"If the learners are {_listed(owners)}, add: --learners names",
                "files",
            )
        records = [item for item in loose if item.record and item is not folder.history_file]
        if is_alone and len(records) > 1:
            _ask(f"{folder} has saved work with no name in it: {_listed(records)}.", "", "files")
        if _overlap(numbered):
            _ask(f"{folder} has numbered copies of a lesson: {_listed(numbered)}.", "", "files")
        if is_alone and len(owners) > 1:  # one learner's own names for lessons look the same
            self._warn(
                f"Took {_listed(firsts)} to be one learner's, since their lessons differ. If each "
                "is a different learner's, add: --learners files"
            )

    def _by_owner(self, notebooks: list[Item]) -> dict[str, list[Item]]:
        owners = defaultdict(list)
        for item in notebooks:
            if owner := self._names.owner(Path(item.name).stem):
                owners[owner].append(item)
        return owners

    def _by_sender(self, items: list[Item]) -> list[_Work]:
        return _joined(_Work(item.path, [item], self._names.sender(item.name)) for item in items)

    def _learner(self, name: str, work: _Work) -> Learner:
        items = [each for item in work.items for each in item.walk()]
        if not any(item.checks for item in items):
            self._warn(f"There are no notebooks in {printable(str(work.place))}.")
        unsolved = set[str]().union(*(i.topics for i in items if i.checks and not _is_solved(i)))
        learner = Learner(name, {}, next((item.outline for item in items if item.outline), None))
        records = [item.record for item in items if item.record]
        results = list(checks_in(reduce(merge, records)).results if records else ())
        for item in items:
            if item.checks and item.checks.is_solved and item.topics & unsolved:
                self._warn(f"Skipped {item}: it is the instructor's solved copy.")
            elif item.checks and not item.record:
                results += item.checks.results
        learner.slips.update(*map(slips_in, records))
        for exercise, attempt in results:
            if attempt.outcome == "wrong":
                learner.slips.add(slip("exercise", exercise, attempt.mistake))
            if MERIT[attempt.outcome] >= MERIT[learner.attempt(exercise).outcome]:
                learner.attempts[exercise] = attempt
        return learner


def _by_signature(items: Iterable[Item]) -> dict[str, list[Item]]:
    signed = defaultdict(list)
    for item in items:
        if item.signature:
            signed[item.signature.casefold()].append(item)
    return signed


def _is_edition(item: Item) -> bool:
    return MANIFEST in (item.inside or {}) and _is_solved(item)


def _is_solved(item: Item) -> bool:
    return all(each.is_solved for each in item.notebooks if each.exercises)


def _is_worked(item: Item) -> bool:
    mine = (each for each in item.notebooks if not each.is_solved)
    return any(MERIT[attempt.outcome] for each in mine for _, attempt in each.results)


def _overlap(items: list[Item]) -> bool:
    return sum(len(item.topics) for item in items) > len({t for i in items for t in i.topics})


def _joined(works: Iterable[_Work]) -> list[_Work]:
    joined: dict[Sender | Path, _Work] = {}
    for work in works:
        key = work.sender or work.place
        joined.setdefault(key, _Work(work.place, [], work.sender)).items.extend(work.items)
    return list(joined.values())


def _unclaimed(given: list[Item], works: list[_Work]) -> list[Item]:
    """The outermost items whose notebooks count for nobody."""
    claimed = {each for work in works for item in work.items for each in item.walk()}
    found, waiting = [], list(given)
    for item in waiting:
        if item not in claimed and item.notebooks:
            if claimed.isdisjoint([*item.walk(), *item.children]):
                found.append(item)
            else:
                waiting.extend(item.children)
    return found


def _signed_rows(works: list[_Work]) -> list[str]:
    """The name in a learner's record comes first, except in anonymous grading."""
    rows, names = _rows(works), []
    for row, work in zip(rows, works, strict=True):
        signed = [items[0].signature for items in work.signed.values()]
        is_anonymous = work.sender and work.sender.is_anonymous
        names.append(printable(signed[0]) if len(signed) == 1 and not is_anonymous else row)
    counts = Counter(names)
    return [
        f"{name} ({row})" if counts[name] > 1 and name != row else name
        for name, row in zip(names, rows, strict=True)
    ]


def _rows(works: list[_Work]) -> list[str]:
    """Each learner's name, with the id or as much of the path as tells it apart."""
    parts = [[p.removesuffix(".zip") for p in w.place.parts] for w in works if not w.sender]
    while len(parts) > 1 and all(len(p) > 1 and p[-1] == parts[0][-1] for p in parts):
        parts = [p[:-1] for p in parts]  # as in /home/*/edumetrics-course
    paths, names = iter(parts), []
    senders = Counter(work.sender.name for work in works if work.sender)
    for work in works:
        if sender := work.sender:
            names.append(sender.name + f" ({sender.id})" * (senders[sender.name] > 1))
        else:
            own, depth = next(paths), 1
            while sum(other[-depth:] == own[-depth:] for other in parts if other != own):
                depth += 1
            names.append("/".join(own[-depth:]))
    return list(map(printable, names))


def _listed(items: Iterable[Item | str]) -> str:
    names = [printable(item if isinstance(item, str) else item.name) for item in items]
    return ", ".join(names[:5]) + f" and {len(names) - 5} more" * (len(names) > 5)


def _ask_about(folder: Item, unclear: list[Item]) -> NoReturn:
    _ask(
        f"In {folder}, {_listed(unclear)} may hold several learners, or one learner's copies.",
        f'If it holds several, run: edumetrics progress "{unclear[0]}"',
        "folders",
    )


def _ask(saw: str, advice: str, choice: str) -> NoReturn:
    each = {"folders": "subfolder or zip", "files": "notebook"}[choice]
    lines = [
        f"Can't tell who is who. {saw}",
        advice,
        f"If each {each} is one learner's, add: --learners {choice}",
        "If it is all one learner's work, add: --learners one",
    ]
    raise UserError("\n  ".join(filter(None, lines)))
