"""One column of a table, as labels and as numbers, until it is known which it holds."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, compress, count, takewhile
from typing import Any, TypeAlias

import numpy as np

from ..._shared.types import Array
from ...metrics._internal import _only_column
from ..cases import Places
from ..errors import MAX_ROWS, ReportError, quoted, require_few_rows
from ..options import option
from .numbers import (
    decimal_marks,
    doubtful_point,
    is_missing,
    is_number,
    number_or_nan,
    parse_numbers,
    spelled,
)

_MOST_SPELLINGS = 10_000  # past this a column holds quantities, and only their values are kept
_LARGEST = 1e70  # squares and their squares must still fit a float


@dataclass
class Packed:
    """Many cells to a text, with a NUL between them. A list of cells is four times as large."""

    texts: list[str]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(text.split("\0") for text in self.texts)


Cells: TypeAlias = Array | Packed


@dataclass(eq=False)
class Column:
    name: str
    values: Array  # nan where a cell is missing or is no number
    missing: Array
    spellings: Sequence[str] = ()  # a cell is spellings[code], unless there are too many
    codes: Array | None = None
    first_word: str = ""  # if there are too many: the first cell that is no number
    is_text: bool = False  # given as Python's strings
    is_verbatim: bool = False  # labels that look like numbers are not numbers

    def only(self, kept: Array) -> "Column":
        codes = None if self.codes is None else self.codes[kept]
        return replace(self, values=self.values[kept], missing=self.missing[kept], codes=codes)

    @property
    def words(self) -> Array:
        return np.asarray(np.isnan(self.values) & ~self.missing)

    @property
    def has_fractions(self) -> bool:
        """Whether it is mostly numbers, and not all of them whole."""
        is_numbers = not self.is_verbatim and 2 * self.words.sum() < np.sum(~self.missing)
        return bool(is_numbers and (np.floor(self.values) < self.values).any())

    def numbers(self, places: Places) -> Array:
        if not (wrong := self.words | (abs(self.values) >= _LARGEST)).any():
            return self.values
        first = int(wrong.argmax())
        word = self.first_word if self.codes is None else self.spellings[self.codes[first]]
        shown, advice = quoted(word), "which is not a number. Correct it, or check the column"
        if not self.words[first]:
            shown = str(self.values[first])
            advice = "which is infinite or too large to measure. Correct that value"
        elif is_number(word):
            marks = f"{option('decimal', ',')} or {option('decimal', '.')}"
            advice = f"which could be a decimal or thousands. Add {marks}"
        elif self.codes is None and first < 3:
            advice = "and too many different values to be labels (the limit is 1,000 classes)"
        raise ReportError(f"{quoted(self.name)} has {shown} on {places.of(first)}, {advice}.")


def as_array(name: str, given: Any) -> Array:
    given = given.tolist() if np.ma.is_masked(given) else given  # with None where it is masked
    array = np.array(given, dtype=object) if isinstance(given, Sequence) else np.asarray(given)
    if array.ndim == 0 or array.size == 0:
        raise ReportError(f"{quoted(name)} holds no cases. Give a list, an array or a series.")
    array = _only_column(array, name) if array.ndim > 1 else array
    require_few_rows(len(array))
    if array.dtype.kind in "biuf":
        return array
    kinds = set(map(type, cells := array.tolist()))
    cells = cells if all(kind.__hash__ for kind in kinds) else map(_unpacked, cells)
    return np.fromiter(cells, float if kinds <= {float, np.float64} else object)


def _unpacked(cell: Any) -> Hashable:
    """A list of one value, as predicting a case at a time gives, is that value."""
    cell = cell.tolist() if isinstance(cell, np.ndarray) else cell
    cell = cell[0] if isinstance(cell, list) and len(cell) == 1 else cell
    return cell if isinstance(cell, Hashable) else str(cell)


def to_columns(
    names: list[str], cells: dict[int, Cells], decimal: str | None, ids: Collection[int] = ()
) -> tuple[dict[int, Column], list[str]]:
    """Each takes the decimal mark that it shows, or else the table's. It empties ``cells``."""
    marks = {i: decimal_marks(_texts(cells[i])) for i in cells if i not in ids}
    shared, columns = set[str]().union(*marks.values()), {}
    notes = ["Took ',' as the decimal mark."] * ("," in shared and not decimal)
    for i in list(cells):
        shown = decimal or "".join(marks.get(i) or shared)
        mark = shown if len(shown) == 1 else None if isinstance(cells[i], Packed) else "."
        if not mark and i in marks and (found := doubtful_point(_texts(cells[i]))):
            notes.append(
                f"Read {quoted(found)} in {quoted(names[i])} as a decimal. If its point marks "
                f"thousands, add {option('decimal', ',')} to say so."
            )
        columns[i] = _column(
            names[i], cells.pop(i), mark, MAX_ROWS if i in ids else _MOST_SPELLINGS
        )
    return columns, notes


def _texts(cells: Cells) -> list[str]:
    if isinstance(cells, Packed):
        return cells.texts
    return ["\0".join(c for c in cells if isinstance(c, str))] if cells.dtype == object else []


def _column(name: str, cells: Cells, mark: str | None, most: int) -> Column:
    if isinstance(cells, Packed) or cells.dtype == object:
        index = defaultdict[Any, int](count().__next__)
        numbered = takewhile(most.__ge__, map(index.__getitem__, cells))
        codes, distinct = np.fromiter(numbered, np.min_scalar_type(most)), list(index)
    # If its start has too many values, so has the whole, which then needs no sorting.
    elif len(np.unique(cells[:20_000])) > most or len(unique := np.unique(cells)) > most:
        return Column(name, cells.astype(float), np.isnan(cells))
    else:
        codes, distinct = np.searchsorted(unique, cells), unique.tolist()
    if len(distinct) <= most:
        values, texts = (
            np.array([number_or_nan(c, mark) for c in distinct]),
            [*map(spelled, distinct)],
        )
        is_text = not isinstance(cells, Packed) and any(isinstance(c, str) for c in distinct)
        missing = np.array([*map(is_missing, texts)])
        return Column(name, values[codes], missing[codes], texts, codes, is_text=is_text)
    if isinstance(cells, Packed):
        values = np.concatenate([parse_numbers(text, mark) for text in cells.texts])
    else:
        values = np.array([number_or_nan(cell, mark) for cell in cells])
    column = Column(name, values, gaps := np.isnan(values))
    for i, cell in zip(np.flatnonzero(gaps), map(spelled, compress(cells, gaps)), strict=False):
        if not is_missing(cell):
            column.missing[i], column.first_word = False, column.first_word or cell
    return column
