"""Columns that are named after the classes, and together are one model's probabilities."""

import re
from dataclasses import dataclass

import numpy as np

from ..._shared.types import Array
from ...metrics._internal import MAX_CLASSES
from ..cases import Places
from ..errors import ReportError, listed
from .columns import Column
from .labels import find_classes, keys_in


@dataclass(frozen=True)
class Probabilities:
    name: str
    columns: list[Column]
    labels: Column  # the class of each column
    values: Array
    note: str


def families(truth: Column, names: list[str]) -> dict[str, dict[str, str | None]]:
    """By each prefix that comes with every class: its columns, and their classes if any."""
    fewest = 1 if any("[:, " in name for name in names) else 2
    if len(names) < 2 or not fewest <= len(keys_in(truth)) <= MAX_CLASSES:
        return {}
    classes, found = find_classes([truth]), dict[str, dict[str, str | None]]()

    def class_of(name: str, start: int) -> str | None:
        place = classes.find(name[start:])
        place = classes.find(name[start:-1]) if place is None and name[-1] in ")]" else place
        return None if place is None else classes.names[place]

    for name in names:
        if unnamed := re.fullmatch(r"(.*\[:, )0\]", name):  # a 2-D array, in scikit-learn's order
            order = sorted(classes.names) if truth.is_text else classes.names
            members = [other for other in names if other.startswith(unnamed[1])]
            if len(members) != len(order):
                raise ReportError(
                    f"The table of probabilities has {len(members)} columns, but the truth has "
                    f"{len(order)} classes. Give a data frame whose columns are named by class."
                )
            found[unnamed[1]] = dict(zip(members, order, strict=True))
        for i in range(len(name) if len(name) < 200 and "[:, " not in name else 0):
            if class_of(name, i) == classes.names[0]:
                family = {n: class_of(n, i) for n in names if n.startswith(name[:i])}
                if len(set(family.values()) - {None}) == len(classes.names):
                    found[name[:i]] = family
                    break
    return found


def find_probabilities(truth: Column, columns: list[Column], places: Places) -> list[Probabilities]:
    numeric = {c.name: c for c in columns if not (np.isnan(c.values) | (c.values > 1.01)).any()}
    tables = []
    for prefix, family in families(truth, [column.name for column in columns]).items():
        named = {name: label for name, label in family.items() if label is not None}
        absent = {n: n[len(prefix) :].rstrip(")]") for n in family if n in numeric}
        # A class that the truth happens to lack has its column too.
        for labels in (named, absent | named):
            members = [column for column in columns if column.name in labels]
            values = np.column_stack([column.values for column in members])
            if not (wrong := _improper(values)).any():
                break
        else:
            if len(set(named.values())) == 2 and "[:, " not in prefix:
                continue  # separate models, such as model_0 and model_1
            first = int(wrong.argmax())
            total = sum(column.numbers(places)[first] for column in members)
            raise ReportError(
                f"Probabilities lie from 0 to 1, and each row sums to 1. On {places.of(first)}, "
                f"{listed(list(labels))} sum to {total:g}. Give a probability for every class."
            )
        name = prefix.partition("[")[0].strip(" _.:(-") or "probabilities"
        classes = [labels[column.name] for column in members]
        note = f"Read {listed([c.name for c in members])} as the probabilities of {listed(classes)}"
        note += ", the classes in sorted order." if "[:, " in prefix else "."
        none = np.zeros(len(classes), bool)
        heads = Column(name, np.empty(0), none, classes, np.arange(len(classes)))
        heads.is_verbatim = truth.is_verbatim
        tables.append(Probabilities(name, members, heads, values, note))
    return tables


def _improper(values: Array) -> Array:
    """The rows that are further from a sum of 1 than rounding explains."""
    most = values.max(axis=1)  # it has the fewest decimals, if digits are what was limited
    fits = (d for d in range(1, 5) if np.allclose(most, most.round(d), rtol=0, atol=1e-7))
    slack = values.shape[1] * 0.5 * 10.0 ** -next(fits, 5) + 1e-7
    slack += 2**-9 * all(map(_is_float16, np.unique(most)))  # twice that type's precision
    return np.asarray(~(abs(values.sum(axis=1) - 1) <= slack) | (values.min(axis=1) < 0))


def _is_float16(value: float) -> bool:
    """Whether it is one exactly, or as one is written."""
    return 0 <= value <= 1 and value in (float(half := np.float16(value)), float(str(half)))
