"""Numbers and missing values, as spreadsheets and libraries in different countries write them."""

import math
import re
from numbers import Real

from ..._shared.types import Array

MISSING = {"", "na", "n/a", "n.a.", "nan", "-nan", "null", "<na>", "nat", "?", "-", ".", "#n/a"}
_SPREADSHEET_ERROR = re.compile(r"#([¡¿]?[^\W\d_]+(/0)?[!?]|NV|N/[DB]|Н/Д)")  # in many languages
_NUMBER = re.compile(r"(?a)([+-]?)(?:[$€£¥] ?)?([\d.,' ]*\d[.,]?)(?:[eE]([+-]?\d{1,4}))? ?(%?)")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d*)?")
_PLAIN = re.compile(r"\d*(?:([.,])\d*)?")
_EITHER = re.compile(r"(?<![^\0])[ +−$€£¥-]*([1-9]\d{0,2}[.,]\d{3})[ %$€£¥]*(?![^\0])")
_LOOKALIKES = str.maketrans({"−": "-", "\u00a0": " ", "\u202f": " ", "’": "'"})


def is_missing(cell: str) -> bool:
    text = cell.strip()
    is_error = bool(_SPREADSHEET_ERROR.fullmatch(text)) and text.isupper()
    return text.casefold() in MISSING or is_error or text == "None"  # "none" is a usual class


def is_number(cell: str) -> bool:
    return (cell.isascii() and cell.replace(".", "", 1).isdigit()) or bool(_readings(cell))


def spelled(value: object) -> str:
    """What to call a value. With a further 0, 1.234 can't be taken for thousands."""
    if isinstance(value, float):
        text = str(int(value)) if value.is_integer() else str(value)
        return text + "0" * (text[-4:-3] == ".")
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    return "" if value is None else str(value)


def number_or_nan(cell: object, decimal_mark: str | None) -> float:
    """With no decimal mark, 1,234 is no number: it may be a little over one, or over a thousand."""
    if isinstance(cell, Real) and len(str(cell)) < 300:
        return float(cell)
    if len(readings := _readings(text := spelled(cell))) == 1:
        return next(iter(readings.values()))
    return readings.get(decimal_mark or ("" if "," in text else "."), math.nan)


def parse_numbers(text: str, decimal_mark: str | None) -> Array | list[float]:
    """The same for many cells, with a NUL between them."""
    from fastnumbers import try_array  # ten times as fast as float()

    if not text.isascii() or (decimal_mark == "," and "." in text):
        return [number_or_nan(cell, decimal_mark) for cell in text.split("\0")]
    cells = (text.replace(",", ".") if decimal_mark == "," else text).split("\0")
    return try_array(cells, on_fail=lambda cell: number_or_nan(cell, decimal_mark and "."))


def decimal_marks(texts: list[str]) -> set[str]:
    """The marks that some cell can't be read without. A NUL stands between cells."""
    marks = set()
    for mark, thousands in ((".", r",\d{3},"), (",", r"\.\d{3}\.")):
        likely = (t for t in texts if mark in t or (thousands[-1] in t and re.search(thousands, t)))
        cells = (cell for text in likely for cell in set(_EITHER.sub("", text).split("\0")))
        if any(_readings(cell).keys() == {mark} for cell in cells):
            marks.add(mark)
    return marks


def doubtful_point(texts: list[str]) -> str:
    """A cell like 1.234, which in much of Europe is over a thousand."""
    return min((c for t in texts if "." in t for c in _EITHER.findall(t) if "." in c), default="")


def _readings(cell: str) -> dict[str, float]:
    """The value under each decimal mark that makes sense of the cell; under "" if it shows none."""
    text = cell.translate(_LOOKALIKES).strip()
    if text.lstrip("+-").casefold() in ("inf", "infinity") and len(text) < 10:
        return {"": -math.inf if text[0] == "-" else math.inf}
    if len(text) >= 400 or not (parts := _NUMBER.fullmatch(text.strip("$€£¥ "))):
        return {}
    sign, digits, exponent, percent = parts.groups()
    # Shifting the exponent keeps 35% at exactly 0.35, which dividing by 100 might not.
    power, readings = int(exponent or 0) - 2 * bool(percent), {}
    if plain := _PLAIN.fullmatch(digits):
        readings[plain[1] or ""] = digits.replace(",", ".")
    if not exponent and (grouped := _GROUPED.fullmatch(digits)):
        mark = grouped[2] or {".": ",", ",": "."}.get(grouped[1], "")
        readings[mark] = digits.replace(grouped[1], "").replace(",", ".")
    return {mark: float(f"{sign}{number}e{power}") for mark, number in readings.items()}
