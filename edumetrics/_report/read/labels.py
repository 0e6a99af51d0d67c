"""Merge the spellings in columns of labels into classes, and settle which is positive."""

import contextlib
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from ..._shared.types import Array
from ...metrics._internal import MAX_CLASSES, spelling_key
from ..errors import ReportError, listed, quoted
from ..options import option
from .columns import Column
from .numbers import number_or_nan

# Pairs that say no and yes, and so leave no doubt about the positive class.
_NO_AND_YES = [("0", "1"), ("false", "true"), ("no", "yes"), ("n", "y"), ("f", "t")]
_BITS = {word: str(bit) for pair in _NO_AND_YES for bit, word in enumerate(pair)}


@dataclass(frozen=True)
class Classes:
    names: list[str]  # sorted; each as the truth most often spells it, where it occurs there
    keys: dict[str, int]  # each class's position in names
    codes: list[Array]  # for each column, each case's position in names
    notes: list[str]
    is_no_and_yes: bool

    def find(self, label: str) -> int | None:
        key = label_key(label)
        key = _BITS.get(key, key) if self.is_no_and_yes else key
        return self.keys.get(str(spelling_key(label)), self.keys.get(key))

    def positive(self, given: str | None) -> tuple[int | None, str]:
        """The positive class's position, or None if no case has it, and its name."""
        safe = [re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", name[:200]) for name in self.names]
        advice = f"Add {' or '.join(option('positive', name) for name in safe)}."
        if given is None and not (self.is_no_and_yes or set(self.keys) <= {"-1", "1"}):
            raise ReportError(
                f"The classes are {listed(self.names)}, and which one you are looking for is "
                f"your choice. {advice}"
            )
        found = self.find(given := "1" if given is None else given)
        if found is None and len(self.names) > 1:
            raise ReportError(f"No class is called {quoted(given)}. {advice}")
        return found, given if found is None else self.names[found]


def label_key(spelling: str, is_verbatim: bool = False) -> str:
    """What all spellings of a class share: Yes and "yes ", or 1 and 1.0."""
    value = number_or_nan(spelling, "," if "," in spelling else ".")
    if is_verbatim or not math.isfinite(value):
        return str(spelling_key(spelling))
    if not value.is_integer():  # float32's 0.1 arrives as 0.10000000149011612
        return repr(float(str(single)) if float(single := np.float32(value)) == value else value)
    with contextlib.suppress(ArithmeticError):
        return str(int(Decimal(spelling)))  # a long code would lose digits as a float
    return str(int(value))


def keep_texts_apart(columns: list[Column]) -> None:
    """From Python, "3.1" and "3.10" are two labels, though they are one number."""

    def has_twins(words: Collection[str]) -> bool:
        return len(set(map(label_key, words))) < len(set(map(spelling_key, words)))

    if sorted(keys_in(columns[0]).values()) == ["0", "1"]:
        return  # the truth is yes or no, so a text like "1.00" beside it is a score
    texts = [column for column in columns if column.is_text]
    # A column of "1" beside a column of "1.0" was only written from integers and from floats.
    words = {word.removesuffix(".0") for column in texts for word in column.spellings}
    if any(map(has_twins, [words, *(column.spellings for column in texts)])):
        for column in texts:
            column.is_verbatim = True


def keys_in(column: Column) -> dict[int, str]:
    """For each code that occurs in the column, with the commonest first, its class's key."""
    counts = np.bincount([] if column.codes is None else column.codes[~column.missing]).tolist()
    codes = sorted(np.flatnonzero(counts).tolist(), key=lambda i: (-counts[i], column.spellings[i]))
    return {code: label_key(column.spellings[code], column.is_verbatim) for code in codes}


def words_as_bits(column: Column) -> None:
    """Where numbers are needed, TRUE and FALSE count as 1 and 0."""
    if column.words.any() and says_no_or_yes(set(keys_in(column).values())):
        classes = find_classes([column])
        column.values = np.asarray(classes.codes[0] == classes.find("1"), dtype=float)


def says_no_or_yes(keys: set[str]) -> bool:
    words = {word for pair in _NO_AND_YES[:3] for word in pair}
    return keys <= words or any(keys <= set(pair) for pair in _NO_AND_YES)


def find_classes(columns: list[Column]) -> Classes:
    keyed = list(map(keys_in, columns))
    if is_no_and_yes := all(says_no_or_yes(set(keys.values())) for keys in keyed):
        keyed = [{code: _BITS[key] for code, key in keys.items()} for keys in keyed]
    spellings: dict[str, dict[str, str]] = {}  # by class: what each of its spellings would name it
    for column, keys in zip(columns, keyed, strict=True):
        for code, key in keys.items():
            own = label_key(text := column.spellings[code], column.is_verbatim)
            name = own if math.isfinite(_number(own)) else " ".join(text.split())
            spellings.setdefault(key, {}).setdefault(text, name)
    if len(spellings) > MAX_CLASSES or any(column.codes is None for column in columns):
        raise ReportError(
            f"There are more than {MAX_CLASSES:,} classes, the limit, in "
            f"{listed([column.name for column in columns])}. If they are quantities, add "
            f"{option('task', 'regression')}. Otherwise check the columns, or merge rare classes."
        )
    order = {key: i for i, key in enumerate(sorted(spellings, key=in_order))}
    codes = []
    for column, keys in zip(columns, keyed, strict=True):
        lookup = np.zeros(len(column.spellings), np.int16)
        lookup[list(keys)] = [order[key] for key in keys.values()]
        codes.append(lookup[column.codes])
    names = [next(iter(spellings[key].values())) for key in order]
    for name in names:
        if (twin := name.encode(errors="replace").decode("cp1252", "replace")) in {*names} - {name}:
            raise ReportError(
                f"The classes {listed([name, twin])} are one word in two encodings, as when files "
                "are joined. Save them all in UTF-8."
            )
    merged = [list(spellings[key]) for key in order if len(spellings[key]) > 1]
    notes = [f"Merged {listed(texts)} into one class." for texts in merged[:5]]
    notes += [f"Merged the spellings of {len(merged) - 5:,} more classes."] * (len(merged) > 5)
    return Classes(names, order, codes, notes, is_no_and_yes)


def in_order(name: str) -> tuple[float, str]:
    return _number(name), name


def _number(key: str) -> float:
    return float(key) if re.fullmatch(r"-?\d+(\.\d+)?(e[+-]\d+)?", key) else math.inf
