"""Decide which column is the truth and which are models, where there is one reasonable reading."""

from dataclasses import dataclass

import numpy as np

from ..cases import Places
from ..errors import ReportError, listed, quoted
from ..options import option
from ..request import Request
from .columns import Cells, Column, to_columns
from .labels import keep_texts_apart
from .names import name_key, names_a_model, names_an_id, names_an_index, names_truth
from .numbers import MISSING, spelled
from .probabilities import families
from .tables import Table

_MOST_TO_JUDGE_BY_CONTENT = 6


@dataclass
class Roles:
    columns: dict[int, Column]  # by position, as are the rest
    truth: int  # results have none, and the first of them stands here
    models: list[int]
    extras: dict[str, int]  # for group, by and weight
    ids: list[int]  # unused, and named like ids
    places: Places
    notes: list[str]


def find_roles(table: Table, request: Request) -> Roles:
    """A column that was named keeps the user's spelling."""
    names = table.names
    given = {name: _position(names, name) for name in request.columns}
    named = [request.truth, *request.scores, *request.preds, *request.results, request.weight]
    if len({given[n] for n in named if n is not None}) < len(named) - named.count(None):
        raise ReportError("One column is named twice. Give each column one role.")
    extras = {role: getattr(request, role) for role in ("group", "by", "weight")}
    extras = {role: given[name] for role, name in extras.items() if name is not None}
    free = [i for i, n in enumerate(names) if i not in given.values() and not names_an_index(n)]
    truths = [i for i in free if names_truth(names[i])]
    truths = truths if request.truth is None else [given[request.truth]]
    truths = [given[request.results[0]]] if request.results else truths
    if len(truths) > 1:
        raise which(False, [names[i] for i in truths])
    others = [i for i in free if i not in truths]
    models = [given[name] for name in request.scores + request.preds + request.results]
    models = models or [i for i in others if names_a_model(names[i])]
    if truths and not models and len(others) > 1:
        truth = to_columns(names, table.cells(truths)[0], request.decimal)[0][truths[0]]
        keep_texts_apart([truth])
        family = families(truth, [names[i] for i in others]).get("", {})
        models = [i for i in others if family.get(names[i]) is not None]
    # If names don't settle it, the rest are read too, in case only one of them fits.
    rest = [] if truths and models else [i for i in others if i not in models]
    if len(rest) > _MOST_TO_JUDGE_BY_CONTENT or len(truths + models + rest) < 2:
        raise which(bool(truths), [names[i] for i in rest] or names)

    wanted = [*truths, *models, *rest, *extras.values()]
    ids = [] if "group" in extras else [i for i, name in enumerate(names) if names_an_id(name)]
    dividers = {extras[role] for role in extras if role != "weight"} - {*truths, *models}
    cells, places = table.cells(wanted, ids)
    hashed = {i: _hashed(names[i], cells.pop(i)) for i in ids if i not in wanted}
    read, notes = to_columns(names, cells, request.decimal, dividers)
    keep_texts_apart([column for i, column in read.items() if i not in dividers])
    for name, position in given.items():
        read[position].name = name
    if not truths or not models:
        rest = [i for i in rest if not read[i].missing.all() and not _counts_rows(read[i])]
        if not truths and not models and len(rest) == 2:
            rest.sort(key=lambda i: read[i].has_fractions)
            if _is_labels(read[rest[0]]) and read[rest[1]].has_fractions:
                truths, rest = rest[:1], rest[1:]
        if len(rest) != 1 or not (truths or models):
            raise which(bool(truths), [names[i] for i in sorted(rest)] or names)
        truths, models = truths or rest, models or rest
    ids = [i for i in ids if i not in (*truths, *models, *extras.values())]
    return Roles(read | hashed, truths[0], models, extras, ids, places, notes)


def which(truth_is_known: bool, names: list[str]) -> ReportError:
    models = f"{option('score')} or {option('pred')}"
    advice = (
        f"{models}, once for each model" if truth_is_known else f"{option('truth')}, and {models}"
    )
    marked = f" If there is no truth, only each row's pass, fail or score, use {option('result')}."
    return ReportError(
        f"Which column holds the {'predictions' if truth_is_known else 'truth'}? The candidates "
        f"are {listed([name for name in names if name], 40)}. Add {advice}."
        f"{'' if truth_is_known else marked}"
    )


def _position(names: list[str], wanted: str) -> int:
    keys = name_key(wanted), name_key(f"column {wanted}")
    found = [i for i, name in enumerate(names) if name == wanted]
    found = found or [i for i, name in enumerate(names) if name_key(name) in keys]
    if len(found) > 1:
        raise ReportError(f"{len(found)} columns are called {quoted(wanted)}. Rename all but one.")
    if not found:
        named = listed([name for name in names if name], 40)
        raise ReportError(f"There is no column {quoted(wanted)}. The columns are {named}.")
    return found[0]


def _hashed(name: str, cells: Cells) -> Column:
    """To see which ids repeat, a number for each is enough, and takes far less memory."""
    texts = map(spelled, cells) if isinstance(cells, np.ndarray) else cells
    hashes = np.fromiter((np.nan if t.lower() in MISSING else hash(t) for t in texts), float)
    return Column(name, hashes, np.isnan(hashes))


def _counts_rows(column: Column) -> bool:
    values = np.sort(column.values)
    return bool(len(values) > 2 and values[0] in (0, 1) and (np.diff(values) == 1).all())


def _is_labels(column: Column) -> bool:
    if column.words.any():
        return column.codes is not None
    return len(np.unique(column.values[~column.missing])) <= 2 and not column.has_fractions
