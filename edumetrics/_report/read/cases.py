"""From a table's columns to cases that can be judged: no row is dropped or misread in silence."""

import numpy as np

from ..._shared.types import Array
from ...metrics._internal import MAX_CLASSES
from ..cases import Cases, Places, Predictions
from ..errors import MAX_MODELS, ReportError, listed, quoted
from ..options import option
from ..request import Request
from .columns import Column, to_columns
from .labels import Classes, find_classes, keys_in, says_no_or_yes, words_as_bits
from .names import name_key, names_a_model, names_scores, names_truth
from .numbers import is_missing, is_number
from .per_question import read_results
from .probabilities import Probabilities, find_probabilities
from .roles import Roles, find_roles, which
from .rows import grouping, keep_usable, repeated_ids
from .tables import Table


def read_cases(table: Table, request: Request, source: str = "") -> Cases:
    roles = find_roles(table, request)
    if request.results:
        results, marks, note = read_results(roles, request)
        notes = [note, *roles.notes, *table.notes.values()]
        return _cases(table, roles, source, "per_question", np.empty(0), marks, results, notes)
    kept = keep_usable(roles, request)
    truth, places = roles.columns[roles.truth], roles.places
    given = [roles.columns[i] for i in roles.models]
    possible = [c for c in given if c.name not in request.preds and request.task != "regression"]
    tables = find_probabilities(truth, possible, places)
    if request.scores and request.task != "multiclass":  # two that were each named are two models
        tables = [t for t in tables if len(t.columns) > 2 or "[" in t.columns[0].name]
    columns = [column for column in given if not any(column in t.columns for t in tables)]
    task = request.task or _task(truth, columns, tables, request)
    scored = [column for column in columns if task == "binary" and _is_scores(column, request)]
    labelled = [column for column in columns if column not in scored]
    if not (request.scores or request.preds) and max(len(scored + tables), len(labelled)) > 1:
        raise which(True, [column.name for column in given])
    _require_fitting_options(task, request, columns, len(tables), bool(scored))
    said = [f"truth {quoted(truth.name)}", *(f"probabilities {quoted(t.name)}" for t in tables)]
    said += [f"{'scores' if c in scored else 'predictions'} {quoted(c.name)}" for c in columns]
    notes = [f"Read as a {task} task: {', '.join(said)}.", *roles.notes, *table.notes.values()]

    models, names = list[Predictions](), list[str]()
    if task == "regression":
        models = [Predictions(column.name, column.numbers(places)) for column in columns]
        true = truth.numbers(places)
    else:
        for column in (c for c in labelled if c.has_fractions and not truth.has_fractions):
            place = places.of(int(np.argmax(np.floor(column.values) < column.values)))
            raise ReportError(
                f"{quoted(column.name)} has a fraction on {place}, and so holds no labels. If "
                f"it holds a yes/no model's scores, name it with {option('score')}."
            )
        sources = [truth, *labelled, *(each.labels for each in tables)]
        classes = find_classes(sources)
        names, codes = classes.names, dict(zip(sources, classes.codes, strict=True))
        notes += [each.note for each in tables] + classes.notes
        if task == "binary":
            _require_two_classes(classes, sources, places)
            positive, name = classes.positive(request.positive)
            names = [*([n for i, n in enumerate(names) if i != positive] or ["negative"]), name]
            codes = {column: each == positive for column, each in codes.items()}
            notes.insert(1, f"The positive class is {quoted(name)}.")
            for column in scored if request.threshold is None else []:
                _refuse_a_confidence(column, table, roles, kept, request)
        true = codes[truth]
        for column in scored:
            words_as_bits(column)  # and a finding then says that they are labels
        models = [_from_table(each, codes[each.labels], len(names)) for each in tables]
        models += [
            Predictions(c.name, c.numbers(places) if c in scored else codes[c], c in scored)
            for c in columns
        ]
    return _cases(table, roles, source, task, true, names, models, notes)


def _cases(
    table: Table,
    roles: Roles,
    source: str,
    task: str,
    truth: Array,
    classes: list[str],
    models: list[Predictions],
    notes: list[str],
) -> Cases:
    extras = {role: roles.columns[i] for role, i in roles.extras.items()}
    used = {roles.truth, *roles.models, *roles.extras.values()}
    return Cases(
        task=task,
        truth=truth,
        classes=classes,
        models=models,
        places=roles.places,
        notes=notes,
        source=source,
        unused=[name for i, name in enumerate(table.names) if name and i not in used],
        repeated_ids=repeated_ids([roles.columns[i] for i in roles.ids]),
        weights=extras["weight"].values if "weight" in extras else None,
        groups=grouping(extras["group"], False) if "group" in extras else None,
        subgroups=grouping(extras["by"], True) if "by" in extras else None,
    )


def _task(
    truth: Column, columns: list[Column], tables: list[Probabilities], request: Request
) -> str:
    if tables:
        return "binary" if all(len(each.columns) == 2 for each in tables) else "multiclass"
    if request.positive is not None or request.scores:
        return "binary"
    if truth.has_fractions or truth.codes is None:
        return "regression"
    found, words = set(keys_in(truth).values()), truth.words
    if len(found) <= 2 or says_no_or_yes(found):
        return "binary"
    if any(is_number(truth.spellings[code]) for code in np.unique(truth.codes[words])):
        return "regression"  # which asks for the decimal mark
    is_varied = max(20, len(words) / 2) < len(found)
    if is_varied and not words.any() and (np.floor(truth.values) < truth.values).any():
        return "regression"  # quantities that were given as text
    # A few words among many numbers may be slips, and words that never repeat may have units.
    if words.mean() > 0.5 and not (is_varied and len(found) <= MAX_CLASSES):
        return "multiclass"
    if any(column.has_fractions for column in columns):
        are_scores = all(names_scores(c.name) and _lies_in(c, 0, 1) for c in columns)
        return "binary" if are_scores else "regression"
    raise ReportError(
        f"{quoted(truth.name)} holds {len(found):,} different values, which could be classes or "
        f"quantities. Add {option('task', 'multiclass')} or {option('task', 'regression')}."
    )


def _lies_in(column: Column, low: float, high: float) -> bool:
    return bool(low <= column.values.min() and column.values.max() <= high)


def _is_scores(column: Column, request: Request) -> bool:
    if column.name in request.scores or column.name in request.preds:
        return column.name in request.scores
    if names_scores(column.name) or column.codes is None or column.has_fractions:
        return True
    return len(np.unique(column.values)) > 3 and not column.words.any()


def _require_fitting_options(
    task: str, request: Request, columns: list[Column], tables: int, has_scores: bool
) -> None:
    if len(columns) + tables > MAX_MODELS:
        raise ReportError(f"The limit is {MAX_MODELS} models in one report. Name fewer.")
    binary_only = {
        "score": any(column.name in request.scores for column in columns),
        "positive": not is_missing(request.positive or ""),  # any task may have a class "None"
        "cost_fp": request.costs,
    }
    for name in (name for name, value in binary_only.items() if value and task != "binary"):
        raise ReportError(
            f"This task is {task}, and {option(name)} is for yes/no tasks. Leave it out, and give "
            f"the predictions with {option('pred')}, or a column of probabilities for each class."
        )
    if request.threshold is not None and not (has_scores or (tables and task == "binary")):
        raise ReportError(f"A threshold needs scores. Leave it out, or use {option('score')}.")


def _require_two_classes(classes: Classes, columns: list[Column], places: Places) -> None:
    if len(classes.names) > 2:  # the slip is most likely the class that the truth has least of
        stray = int(np.bincount(classes.codes[0], minlength=len(classes.names)).argmin())
        column, codes = next(p for p in zip(columns, classes.codes, strict=True) if stray in p[1])
        place = f" on {places.of(int(np.argmax(codes == stray)))}" if column.values.size else ""
        raise ReportError(
            f"A yes/no task has two classes, but these are {listed(classes.names)}: "
            f"{quoted(column.name)} has {quoted(classes.names[stray])}{place}. Correct the labels. "
            "Or, if there really are more, give each case's predicted class with "
            f"{option('task', 'multiclass')}, or a column of probabilities named after each class."
        )


def _refuse_a_confidence(
    scores: Column, table: Table, roles: Roles, kept: Array, request: Request
) -> None:
    """Some programs give the probability of whichever class they predict, so never under half."""
    if not (_lies_in(scores, 0.5, 1) or _lies_in(scores, 50, 100)):
        return
    truth = roles.columns[roles.truth]
    may_be_predicted = request.truth is None and name_key(truth.name) in ("label", "class")
    others = [i for i, name in enumerate(table.names) if name and i != roles.truth]
    columns, _ = to_columns(table.names, table.cells(others)[0], request.decimal)
    for other in (column.only(kept) for column in columns.values()):
        if len(set(keys_in(other).values())) != 2:
            continue
        if len((both := find_classes([other, truth])).names) != 2:
            continue
        if may_be_predicted and not names_a_model(other.name):
            raise which(False, [other.name, truth.name])
        first, second = (scores.values[both.codes[0] == side] for side in (0, 1))
        if not (first.size and second.size):
            continue
        overlap = first.max() > second.min() and second.max() > first.min()
        if overlap and (names_a_model(other.name) or names_truth(other.name)):
            raise ReportError(
                f"{quoted(scores.name)} is never below half, so it looks like the confidence in "
                f"the class that {quoted(other.name)} predicts. Save the positive class's "
                f"probability, or use {option('pred', other.name)} alone. If it is that "
                f"probability already, give {option('threshold')}."
            )


def _from_table(table: Probabilities, codes: Array, classes: int) -> Predictions:
    """``codes`` gives each column's class or, in a yes/no task, whether it is the positive one."""
    if codes.dtype == bool:
        return Predictions(table.name, table.values[:, codes.argmax()].copy(), are_scores=True)
    values = np.zeros((len(table.values), classes))
    values[:, codes] = table.values / table.values.sum(axis=1, keepdims=True)
    return Predictions(table.name, values.argmax(axis=1).astype(np.int16), probabilities=values)
