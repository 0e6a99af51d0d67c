"""A sheet or a set of arrays, as a table that gives the cells of some columns."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, TypeAlias

import numpy as np

from ..._shared.progress import progress
from ...metrics._internal import _require_one_order
from ..cases import Places
from ..errors import ReportError, listed, quoted, require_few_rows
from ..options import option
from ..request import Request
from .columns import Cells, Packed, as_array
from .header import find_header
from .names import name_key, names_truth
from .sheets import Row, Sheet, is_filled

_TOTAL = re.compile(r"(?i)(?:(grand )?totals?|sum|(?P<may_be_a_class>average|mean)):?")
Read: TypeAlias = tuple[dict[int, Cells], Places]


class SheetTable:
    def __init__(self, sheets: list[Sheet], request: Request) -> None:
        self._sheet, (self.names, self._after) = _only_sheet(sheets, request)
        self.notes = self._sheet.notes
        if len(sheets) > 1:
            self.notes["sheet"] = f"Read the sheet {quoted(self._sheet.name)}."

    def cells(self, positions: Collection[int], unused: Collection[int] = ()) -> Read:
        if stale := [self.names[i] for i in positions if i in self._sheet.uncalculated]:
            raise ReportError(
                f"The formulas in {listed(stale)} were never calculated. Open the workbook in a "
                "spreadsheet, recalculate it, and save it."
            )
        columns, numbers = {i: Packed([]) for i in (*positions, *unused)}, []
        width, named = len(self.names), next(i for i, name in enumerate(self.names) if name)
        total = 1 + self._sheet.data.count(b"\n")
        with progress("Reading") as show:
            for lines, rows in self._sheet.batches(self._after):
                # An empty row or a repeated header shows in any one column.
                probe = map(str.strip, map(itemgetter(named), rows))
                if set(map(len, rows)) != {width} or not {"", self.names[named]}.isdisjoint(probe):
                    kept = [i for i, row in enumerate(rows) if is_filled(row)]
                    lines, rows = lines[kept], [self._fitted(rows[i], lines[i]) for i in kept]
                if rows:
                    for i, column in columns.items():
                        column.texts.append("\0".join(map(itemgetter(i), rows)))
                    numbers.append(lines)
                    last = rows[-1]
                    show(lines[-1] / total)
        if not numbers:
            raise ReportError("The table has a header but no rows. Add the cases below it.")
        require_few_rows(sum(map(len, numbers)))
        self._refuse_totals(last, numbers[-1][-1], positions)
        return {**columns}, Places(self._sheet.word, np.concatenate(numbers))

    def _fitted(self, row: Row, line: int) -> Row:
        width, place = len(self.names), f"{self._sheet.word.title()} {line}"
        # A workbook's cells can't slip into another column. In text, any could be the absent one.
        if not self._sheet.name and ("".join(row[width:]).strip() or any(self.names[len(row) :])):
            raise ReportError(
                f"{place} has {len(row)} cells, but the table has {width} columns. "
                "Correct or remove it; a value that holds the separator needs quotation marks."
            )
        row = (row + [""] * width)[:width]
        if [cell.strip() for cell in row] == self.names:
            raise ReportError(f"{place} repeats the header, as when files are joined. Remove it.")
        return row

    def _refuse_totals(self, last: Row, line: int, used: Collection[int]) -> None:
        i, cell = next(((i, cell) for i, cell in enumerate(last) if cell.strip()), (0, ""))
        mark = _TOTAL.fullmatch(cell.strip())
        if not mark or (mark["may_be_a_class"] and i in used):
            return
        if sum(row[i : i + 1] == [cell] for _, row in self._sheet.rows(self._after)) == 1:
            raise ReportError(
                f"{self._sheet.word.title()} {line} is marked {quoted(cell)}, and so is no case. "
                "Remove it, or move it up if it is one."
            )


def _only_sheet(sheets: list[Sheet], request: Request) -> tuple[Sheet, tuple[Row, int]]:
    asked, keys, headers = name_key(request.sheet or ""), set(map(name_key, request.columns)), {}
    refusal = ReportError(f"No such sheet is visible. Try {listed([s.name for s in sheets])}.")
    for sheet in (sheet for sheet in sheets if asked in ("", name_key(sheet.name))):
        try:
            headers[sheet] = find_header(sheet, request.columns)
        except ReportError as error:
            refusal = error

    def fits(names: Row) -> bool:
        return keys <= set(map(name_key, names)) if keys else any(map(names_truth, names))

    best = [sheet for sheet in headers if fits(headers[sheet][0])] or list(headers)
    if len(best) != 1:
        several = f"Several sheets could hold the predictions: {listed([s.name for s in best])}."
        raise ReportError(f"{several} Add {option('sheet', best[0].name)}.") if best else refusal
    return best[0], headers[best[0]]


@dataclass
class ArrayTable:
    """Columns whose values already have their types."""

    names: Row
    values_of: Callable[[str], Any]
    places: Places | None = None
    notes: dict[str, str] = field(default_factory=dict)

    def cells(self, positions: Collection[int], unused: Collection[int] = ()) -> Read:
        given = {i: self.values_of(self.names[i]) for i in (*positions, *unused)}
        arrays = {i: as_array(self.names[i], values) for i, values in given.items()}
        lengths = {self.names[i]: len(array) for i, array in arrays.items()}
        if len(set(lengths.values())) > 1:
            raise ReportError(f"The columns differ in length: {lengths}. Give each case a value.")
        indexed = [(self.names[i], given[i]) for i in positions if hasattr(given[i], "iloc")]
        for other in indexed[1:]:
            _require_one_order(indexed[0], other)
        return {**arrays}, self.places or Places("position", np.arange(max(lengths.values())))


Table: TypeAlias = SheetTable | ArrayTable
