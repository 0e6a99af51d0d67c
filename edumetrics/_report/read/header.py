"""Which row is the header. Names settle it where they can, and otherwise every row has a say."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise

import numpy as np

from ..errors import MAX_COLUMNS, ReportError
from .names import is_usual_name, name_key, names_a_model, names_truth
from .numbers import is_missing, is_number
from .sheets import Row, Sheet

_MOST_TITLES = 50


def find_header(sheet: Sheet, wanted: Sequence[str]) -> tuple[Row, int]:
    """The names, and the line after which the cases start. The user named the ``wanted``."""
    top = dict(islice(sheet.rows(), _MOST_TITLES + 1))
    if any(len(row) > MAX_COLUMNS for row in top.values()):
        raise ReportError(f"A line has over {MAX_COLUMNS:,} cells. Give each case its own line.")
    line, width = _by_names(sheet, top, wanted) or _by_shape(sheet, top)
    if n := list(top).index(line):
        sheet.notes["titles"] = f"Skipped {n} title {sheet.word}{'s' * (n > 1)} above the table."
    if width:
        sheet.notes["header"] = "There is no header, so the first row was read as a case."
        return [f"column {i + 1}" for i in range(width)], line - 1
    names, first = _names(top[line]), next((row for _, row in sheet.rows(line)), [])
    alike = [row for i, row in top.items() if i < line and _shape(row) == _shape(first)]
    if len(alike) > 1 and not any(_is_fresh(sheet, line, row) for row in alike[-2:]):
        raise ReportError(
            f"{sheet.word.title()} {line} looks like the header, but has cases above it, as when "
            "a file is sorted or joined. Move it to the top."
        )
    named = max(i for i, name in enumerate(names, 1) if name)
    if len(first) > named and any(any(row[named:]) for _, row in sheet.rows(line)):
        if _has_row_names(sheet, line, names, first, wanted):
            sheet.notes["header"] = "The first column has no name, and was read as row names."
            return ["", *names], line
        sheet.notes["header"] = "Left out the cells to the right of the last name."
    is_marked = names[0] == "#" and len(names) == len(first) + 1 and not sheet.name
    return names[1:] if is_marked else names, line


def _has_row_names(sheet: Sheet, line: int, names: Row, first: Row, wanted: Sequence[str]) -> bool:
    """R writes no name above its row names. They never repeat, unlike a first column of cases."""
    if sheet.name or len(first) != len(names) + 1:
        # A spreadsheet pads a short header. Then the sign is a name that doesn't suit its cells.
        starts = enumerate(row[0] for _, row in sheet.rows(line))
        are_ids = (cell in (str(i), str(i + 1)) or _kind(cell) == "w" for i, cell in starts)
        is_used = names[0] in wanted or names_truth(names[0]) or names_a_model(names[0])
        if not (is_used and _size(first[_size(names) :]) == 1 and all(are_ids)):
            return False
    hashes = np.fromiter((hash(row[0]) for _, row in sheet.rows(line)), np.int64)
    return bool(np.diff(np.sort(hashes)).all())


def _names(row: Row) -> Row:
    return [cell.strip() for cell in (row[0].removeprefix("# "), *row[1:])]  # numpy writes "# "


def _by_names(sheet: Sheet, top: dict[int, Row], wanted: Sequence[str]) -> tuple[int, int] | None:
    keys, fits = {name_key(name) for name in wanted if not is_number(name)}, {}
    for line, (row, below) in zip(top, pairwise([*top.values(), []]), strict=True):
        names, is_words = set(_names(row)), not any(map(is_number, row))
        known = [name for name in names if name_key(name) in keys or is_usual_name(name)]
        if known and _size(row) > 1 and (keys <= set(map(name_key, names)) if keys else is_words):
            fits[line] = is_words, len(row) == len(below), len(known)
    if not (best := max(fits, key=fits.__getitem__, default=0)):
        return None
    models = [name for name in top[best] if is_usual_name(name) and names_a_model(name)]
    is_plain = models and (best == min(top) or _is_fresh(sheet, best, models))
    return (best, 0) if keys or is_plain or _is_fresh(sheet, best, top[best]) else None


def _is_fresh(sheet: Sheet, line: int, row: Row, heads: Sequence[str] = ()) -> bool:
    """Whether most of its words never come again, as labels would, or are ``heads`` of numbers."""
    words = [cell for cell in row if _kind(cell) == "w"]
    below = (cell for _, other in sheet.rows(line) if other != row for cell in other)
    again = set(words).intersection(below if words else []).difference(heads)
    return 2 * sum(word in again for word in words) < len(words)


def _kind(cell: str) -> str:
    return "n" if is_number(cell) else " " if not cell.strip() else "-" if is_missing(cell) else "w"


def _shape(row: Row) -> str:
    return "".join(map(_kind, row))


def _size(row: Sequence[str]) -> int:
    return sum(map(bool, map(str.strip, row)))


def _by_shape(sheet: Sheet, top: dict[int, Row]) -> tuple[int, int]:
    """The table's first line and, if that is no header, the table's width."""
    shapes = Counter(_shape(row) for _, row in sheet.rows())
    usual = max(shapes, key=lambda s: (_size(s) > 1, shapes[s], s.count("n"), _size(s)), default="")

    def heads(row: Row) -> Row:
        return [cell for cell, kind in zip(row, usual, strict=False) if _kind(cell) + kind == "wn"]

    def is_header(line: int, row: Row) -> bool:
        if [cell for cell in row if cell.strip()] == [str(i) for i in range(_size(row))]:
            # pandas numbers its columns, but "0,1" could be a case. No case below is written so.
            return not row[0] or all("." in "".join(other) for _, other in sheet.rows(line))
        if any(map(is_number, row)):
            return _is_fresh(sheet, line, heads(row) + list(filter(is_usual_name, row)))
        return _is_fresh(sheet, line, row, heads(row))

    wide = [(line, row) for line, row in top.items() if _size(row) >= max(2, _size(usual) - 1)]
    for (line, row), (_, below) in pairwise([*wide, (0, [])]):
        if not is_header(line, row):
            return line, max(len(row), len(usual))
        is_comment = row[0].startswith("#") and _size(row) - (row[0] == "#") != _size(usual)
        if not (below and is_comment) and (any(map(is_number, below)) or not heads(below)):
            return line, 0
    raise ReportError(
        "There is no table here. It needs a column of true values and one of predictions, "
        "separated by commas, semicolons, tabs or spaces."
    )
