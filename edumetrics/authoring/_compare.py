"""How close an answer is to a right one, or to a usual mistake."""

import math
from enum import IntEnum
from typing import Any

from ._forms import parts, plain, word
from ._slips import Failure


class Match(IntEnum):
    NONE = 0
    WIPED_OUT = 1  # rounded until its first digit is lost, as from 0.006 to 0.01
    ROUNDED = 2
    EXACT = 3


def match(got: Any, expected: Any, tolerance: float = 1e-6) -> Match:
    """An answer in parts matches as well as its worst part does."""
    got, expected = plain(got), plain(expected)
    if isinstance(got, int | float) and isinstance(expected, int | float):
        return _match_numbers(got, expected, tolerance)
    if wanted := parts(expected):
        given = parts(got)
        if given.keys() != wanted.keys():
            return Match.NONE
        return min(match(given[name], wanted[name], tolerance) for name in wanted)
    if isinstance(expected, Failure):
        # Very different slips raise the same type of error, so the type is no evidence.
        same = isinstance(got, Failure) and got.slip is not None and got.slip == expected.slip
    elif isinstance(expected, str):
        same = isinstance(got, str) and word(got) == word(expected)
    else:
        same = got is expected
    return Match.EXACT if same else Match.NONE


def is_at_one_decimal(got: Any, expected: Any) -> bool:
    """Whether every number is the right one, rounded to one decimal."""
    return match(got, _at_one_decimal(expected)) == Match.EXACT


def _at_one_decimal(value: Any) -> Any:
    if inner := parts(value):
        return {name: _at_one_decimal(part) for name, part in inner.items()}
    return round(value, 1) if isinstance(value, float) else value


def _match_numbers(got: float, expected: float, tolerance: float) -> Match:
    if math.isclose(got, expected, abs_tol=tolerance) or (math.isnan(got) and math.isnan(expected)):
        return Match.EXACT
    for decimals in (5, 4, 3, 2):
        steps_away = abs(got - expected) * 10**decimals
        # Copying only the first digits rounds down, which is harmless from three decimals on.
        cut_short = decimals > 2 and abs(got) < abs(expected) and steps_away < 0.999
        has_no_more = math.isclose(got, round(got, decimals), rel_tol=1e-7)  # allows for float32
        if has_no_more and (steps_away < 0.5001 or cut_short):
            return Match.ROUNDED if abs(expected) * 10**decimals >= 1 else Match.WIPED_OUT
    return Match.NONE
