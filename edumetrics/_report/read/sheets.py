"""Delimited text, as rows of cells, and the separator that makes a table of it."""

import contextlib
import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from itertools import compress, islice
from typing import Any, TypeAlias

import numpy as np

from ..._shared.types import Array
from ..errors import ReportError
from .numbers import is_number

Row: TypeAlias = list[str]
BATCH_CELLS = 1000  # with more rows at a time, the garbage collector slows the reading


@dataclass(eq=False)
class Sheet:
    data: bytes  # in UTF-8
    sep: str = ","
    quote: str | None = '"'
    name: str = ""  # only in a workbook
    word: str = "line"  # a workbook has rows
    uncalculated: Collection[int] = ()  # columns of formulas that have no results
    notes: dict[str, str] = field(default_factory=dict)  # what was assumed, by subject

    def reader(self) -> Any:
        csv.field_size_limit(2**31 - 1)  # for the whole process; a cell may hold a long text
        text = io.TextIOWrapper(io.BytesIO(self.data), "utf-8", newline="")
        lines = (line.strip() + "\n" for line in text) if self.sep == " " else text
        return csv.reader(
            lines, delimiter=self.sep, quotechar=self.quote, skipinitialspace=True, strict=True
        )

    def batches(self, after: int) -> Iterator[tuple[Array, list[Row]]]:
        """The rows that start after that line, and the line on which each starts."""
        # A loop over single rows is shorter, but makes the whole reading half as slow again.
        reader, size = self.reader(), 1
        while reader.line_num < after:
            next(reader)
        while True:
            first, rows = reader.line_num + 1, list[Row]()
            try:
                rows.extend(islice(reader, size))
            except csv.Error as error:
                raise ReportError(
                    f"Line {first + sum(map(_height, rows))} can't be split into cells ({error}). "
                    "Look there for a quotation mark that is stray or never closed."
                ) from error
            if not rows:
                return
            lines = np.arange(first, reader.line_num + 2, dtype=np.int32)
            if len(lines) > len(rows) + 1:
                lines = np.cumsum([first, *map(_height, rows)], dtype=np.int32)
                line = lines[np.argmax(np.diff(lines) > 1)]
                note = f"Quotation marks join line {line} and the next into one row."
                self.notes.setdefault("joined", note)
            size = 1 + BATCH_CELLS // max(2, len(rows[-1]))
            yield lines[:-1], rows

    def rows(self, after: int = 0) -> Iterator[tuple[int, Row]]:
        for lines, rows in self.batches(after):
            yield from compress(zip(lines.tolist(), rows, strict=True), map(is_filled, rows))


def is_filled(row: Row) -> bool:
    return bool("".join(row).strip())


def _height(row: Row) -> int:
    """How many lines a row takes: a quoted cell may hold line ends."""
    return 1 + len(re.findall(r"\r\n|\r|\n", "\0".join(row)))


def text_sheet(data: bytes, sep: str | None) -> Sheet:
    declared = re.match(rb'\s*"?sep=([,;\t| ])"?[\r\n]', data)  # as Excel understands it
    seps = sep or (declared[1].decode() if declared else "\t;|, ")
    sheets = [Sheet(data, each) for each in seps if each.encode() in data] or [Sheet(data)]
    # Tabs and bars are often written with no quoting.
    sheets += [Sheet(data, s.sep, None) for s in sheets if s.sep in "\t|" and b'"' in data]
    sheet = _most_even(sheets) if len(sheets) > 1 else sheets[0]
    if sheet.sep != "," and not sep:
        sheet.notes["sep"] = f"Took {sheet.sep!r} as the separator."
    if not sheet.quote:
        sheet.notes["quote"] = "Quotation marks were read as part of the text."
    return sheet


def _most_even(sheets: list[Sheet]) -> Sheet:
    """The one with the most rows of one width, unless commas win only as decimal marks."""
    counts = {sheet: _even_rows(sheet) for sheet in sheets}
    best = max(sheets, key=lambda s: counts[s] / (2 if s.sep == " " else 1))  # words have spaces
    half = counts.pop(best) / 2
    rivals = [sheet for sheet in counts if best.sep == "," and counts[sheet] > half]
    return next((s for s in rivals if _even_rows(s, _commas_are_decimal) > half), best)


def _commas_are_decimal(row: Row) -> bool:
    return all(cell[-1] != "," and is_number(cell) for cell in row if "," in cell)


def _even_rows(sheet: Sheet, counts: Callable[[Row], bool] | None = None) -> int:
    widths = Counter[int]()
    with contextlib.suppress(csv.Error):  # the wrong separator fails at the first quoted cell
        widths.update(map(len, filter(counts, sheet.reader())))
    return max((rows for width, rows in widths.items() if width > 1), default=0)
