"""Which rows count and which belong together: missing values, weights, groups and subgroups."""

import numpy as np

from ..._shared.types import Array
from ..cases import Grouping, Places
from ..errors import MAX_SUBGROUPS, ReportError, listed, quoted
from ..options import option
from ..request import Request
from .columns import Column
from .labels import in_order, keys_in, label_key, words_as_bits
from .numbers import is_missing
from .roles import Roles


def keep_usable(roles: Roles, request: Request) -> Array:
    """Leave out the rows that lack a value or weigh nothing, say so, and return which are kept."""
    judged = [roles.columns[i] for i in (roles.truth, *roles.models)]
    used = list(dict.fromkeys([*judged, *(roles.columns[i] for i in roles.extras.values())]))
    classes = {label_key(word) for word in [request.positive] if word and is_missing(word)}
    classes |= {"-"} if {"+", "-"} <= set(map(str.strip, judged[0].spellings)) else set()
    for column in used:
        if column.codes is None and column.first_word:  # it can be neither numbers nor labels
            column.numbers(roles.places)
        is_labels = column in judged and column.spellings and column.name not in request.scores
        if classes and is_labels and not column.has_fractions:
            column.missing &= np.array([label_key(s) not in classes for s in column.spellings])[
                column.codes
            ]
    others = [roles.truth, *roles.models, *(i for r, i in roles.extras.items() if r != "by")]
    if "by" in roles.extras and roles.extras["by"] not in others:
        roles.notes += _keep_names(roles.columns[roles.extras["by"]])
    kept: Array = ~np.logical_or.reduce([column.missing for column in used])
    if not kept.all():
        gaps = "; ".join(
            f"{quoted(column.name)} on {roles.places.of(*np.flatnonzero(column.missing))}"
            for column in used
            if column.missing.any()
        )
        doubts = _doubts(*judged[:2])
        if any(c.missing.mean() >= 0.5 and not c.missing[0] for c in used if c not in judged):
            doubts += " If cells were merged, don't drop them: unmerge them, and fill each one."
        if not kept.any():
            raise ReportError(f"Every row has a missing value: {gaps}. Check the columns.{doubts}")
        if not request.drop_missing:
            raise ReportError(
                f"Values are missing (empty, NA or the like): {gaps}. Fill them in, or use "
                f"{option('drop_missing', True)} to leave those rows out.{doubts}"
            )
        count = f"{np.sum(~kept):,} of {len(kept):,}"
        roles.notes.append(f"Dropped {count} rows for missing values: {gaps}.{doubts}")
    if "weight" in roles.extras:
        words_as_bits(whole := roles.columns[roles.extras["weight"]])
        column = whole.only(kept)
        places = Places(roles.places.word, roles.places.numbers[kept])
        weights = column.numbers(places)
        if weights.min() < 0 or not weights.any():
            raise ReportError(
                f"{quoted(column.name)} has {weights.min():g} on {places.of(int(weights.argmin()))}"
                ". Weights can't be negative, or all 0. Correct them."
            )
        if zeros := np.sum(weights == 0):
            roles.notes.append(f"Left out {zeros:,} row{'s' * int(zeros > 1)} of weight 0.")
        kept[np.flatnonzero(kept)] = weights > 0
    if not kept.all():
        roles.columns = {i: column.only(kept) for i, column in roles.columns.items()}
        roles.places = Places(roles.places.word, roles.places.numbers[kept])
    return kept


def _keep_names(by: Column) -> list[str]:
    """NA may be North America, and None a treatment. If not, they still show as a subgroup."""
    codes = [i for i, text in enumerate(by.spellings) if text.strip() in ("NA", "Na", "na", "None")]
    if by.codes is None or not codes:
        return []
    by.missing &= ~np.isin(by.codes, codes)
    names = listed([by.spellings[code] for code in codes])
    return [f"Read {names} in {quoted(by.name)} as a subgroup, and not as a missing value."]


def _doubts(truth: Column, model: Column) -> str:
    """Signs that dropping the rows would be the wrong cure."""
    alone = int(np.sum(truth.missing & ~model.missing))
    if alone == np.sum(model.missing & ~truth.missing) >= max(5, len(truth.missing) / 10):
        return " Each column has values where the other has none: were they joined on two indexes?"
    if truth.codes is None or not truth.words.any():
        return ""
    marks = sorted({truth.spellings[i].strip() for i in set(truth.codes[truth.missing])} - {""})
    if marks and len(set(keys_in(truth).values())) == 1:
        return (
            f" Without them the truth has only one class, so {listed(marks)} looks like the "
            "other. If so, don't drop it: give it another name in the file."
        )
    if words := list(filter(str.isalpha, marks)):
        return (
            f" If {listed(words)} is a class, add {option('positive', words[0])}, and for more "
            f"than two classes {option('task', 'multiclass')}."
        )
    return ""


def grouping(column: Column, are_subgroups: bool) -> Grouping:
    """Cells are compared as they are written, so 007 and 7 stay apart."""
    cells = [spelling.strip() for spelling in column.spellings]
    used = [] if column.codes is None else np.unique(column.codes).tolist()
    names = sorted({cells[code] for code in used}, key=in_order)
    if not names or (are_subgroups and len(names) > MAX_SUBGROUPS):
        raise ReportError(
            f"{quoted(column.name)} has over {MAX_SUBGROUPS} values, too many for subgroups. Merge "
            f"them into a few, such as bands of age. If they are ids, use {option('group')}."
        )
    order = {name: i for i, name in enumerate(names)}
    codes = np.array([order.get(cell, 0) for cell in cells])[column.codes]
    return Grouping(column.name, codes, names if are_subgroups else [])


def repeated_ids(columns: list[Column]) -> dict[str, int]:
    found = {}
    for column in columns:
        cells = np.sort((column.values if column.codes is None else column.codes)[~column.missing])
        distinct = 1 + int(np.sum(cells[1:] != cells[:-1]))
        if 1 < distinct <= len(cells) / 1.5:
            found[column.name] = distinct
    return found
