"""A report on a user's own predictions: read the table, judge the models, and word the result."""

import os
import sys
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from .._shared.files import write_whole
from .errors import ReportError
from .options import speaking_to
from .read.cases import read_cases
from .read.files import open_table, read_all
from .read.numbers import spelled
from .read.tables import ArrayTable
from .render import as_json, as_text
from .request import Request
from .results import Results
from .tasks.assess import assess


class Report:
    """What `report` returns. It prints as a summary, and shows itself in full in a notebook."""

    def __init__(self, results: Results, source: Path | None = None) -> None:
        self._results = results
        self._source = source and source.resolve()

    def to_dict(self) -> dict[str, Any]:
        """The data that ``edumetrics report --json`` prints."""
        return as_json.as_dict(self._results)

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Write the report as one file that needs no network."""
        from .render.as_html import as_html  # plots are slow to import

        out = Path(path).expanduser()
        require_safe_to_write(out, self._source)
        write_whole(out, as_html(self._results, whole_page=True))

    def __repr__(self) -> str:
        return as_text.as_text(self._results)

    @cached_property
    def _fragment(self) -> str:
        from .render.as_html import as_html

        return as_html(self._results, whole_page=False)

    def _repr_html_(self) -> str:
        return self._fragment


def report(
    data: Any = None,
    *,
    truth: Any = None,
    score: Any = None,
    pred: Any = None,
    positive: str | float | None = None,
    task: str | None = None,
    threshold: float | None = None,
    cost_fp: float | None = None,
    cost_fn: float | None = None,
    drop_missing: bool = False,
    group: Any = None,
    by: Any = None,
    weight: Any = None,
    encoding: str | None = None,
    sep: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
    result: Any = None,
) -> Report:
    """Judge a model: a verdict, metrics with intervals, plots and findings (lesson 15).

    Parameters
    ----------
    data
        The path of a CSV, xlsx, JSON Lines or Parquet file, a data frame, or a dict of columns.
        Leave it out to give arrays instead.
    truth
        The name of the column of true values; with no ``data``, the values themselves.
    score
        The name of a column of scores, or a list of names. With no ``data``, an array of scores,
        or a dict of arrays by the models' names. A table with a column for each class, as
        ``predict_proba`` gives, is one model.
    pred
        The same, for predicted labels or quantities.
    positive
        The class that you are looking for. It may be left out for 0/1, true/false and no/yes.
    task
        ``"binary"``, ``"multiclass"`` or ``"regression"``, where the data leaves it open.
    threshold
        Flag scores from here up. For probabilities it is 0.5 unless given.
    cost_fp, cost_fn
        The price of one false alarm, and of one miss.
    drop_missing
        Leave out the rows that lack a value, and say how many, instead of refusing them.
    group
        The column that says which cases belong together, such as one patient's. Intervals then
        allow for that. With no ``data``, this and the next two are arrays.
    by
        The column of subgroups, each of which gets its own results.
    weight
        The column that says how much each case counts.
    encoding, sep, decimal, sheet
        The file's encoding, separator, decimal mark and sheet, in the place of what is assumed.
    result
        In the place of ``truth`` and predictions: columns that give each question's pass or fail,
        or its score (lesson 20). They are named or given as for ``score``.

    Examples
    --------
    >>> result = report(truth=[0, 0, 1, 1], score=[0.1, 0.6, 0.4, 0.9])
    >>> result.to_dict()["models"]["score"]["metrics"]["roc_auc"]["estimate"]
    0.75
    >>> marked = report(result={"old": [1, 0, 0, 0], "new": [1, 1, 1, 0]})
    >>> marked.to_dict()["differences"][0]["estimate"]
    0.5
    """
    try:
        with speaking_to("python"):
            extras = {"group": group, "by": by, "weight": weight}
            if data is None:
                if result is None:
                    data, truth, score, pred = _named_arrays(truth, score, pred)
                else:
                    data = _named_results(result)
                    result = list(data)
                    # Any of these is refused by its name.
                    truth, score, pred = (None if x is None else "" for x in (truth, score, pred))
                for role in [role for role, given in extras.items() if given is not None]:
                    name = f"the {role}" if role in data else role
                    data[name], extras[role] = extras[role], name
            request = Request(
                truth=_name(truth, "truth"),
                scores=_names(score, "score"),
                preds=_names(pred, "pred"),
                results=_names(result, "result"),
                positive=None if positive is None else spelled(positive),
                task=task,
                threshold=threshold,
                cost_fp=cost_fp,
                cost_fn=cost_fn,
                drop_missing=drop_missing,
                encoding=encoding,
                sep=sep,
                decimal=decimal,
                sheet=sheet,
                group=_name(extras["group"], "group"),
                by=_name(extras["by"], "by"),
                weight=_name(extras["weight"], "weight"),
            )
            if isinstance(data, str | os.PathLike):
                return report_on_file(Path(data).expanduser(), request)
            return Report(assess(read_cases(_array_table(data), request), request))
    except ReportError as error:
        raise ValueError(str(error)) from None


def report_on_file(source: Path | bytes, request: Request, name: str = "") -> Report:
    """``name`` is what to call a file that is given as its bytes."""
    name = source.name if isinstance(source, Path) else name
    cases = read_cases(open_table(source, request, name), request, name)
    return Report(assess(cases, request), source if isinstance(source, Path) else None)


def report_on_standard_input(request: Request) -> Report:
    if sys.stdin is None or sys.stdin.isatty():
        raise ReportError("Nothing comes from standard input. Pipe a table in, or give its path.")
    return report_on_file(read_all(sys.stdin.buffer, "The input"), request, "standard input")


def require_safe_to_write(path: Path, source: Path | None) -> None:
    if not path.exists():
        return
    if source and source.exists() and path.samefile(source):
        raise ReportError(f"{path} is the input, which is never written to. Choose another name.")
    if path.is_dir() or path.suffix.lower() not in (".html", ".htm"):
        raise ReportError(
            f"{path} exists and is no HTML file, so it is left alone. Choose another name."
        )


def _named_arrays(
    truth: Any, score: Any, pred: Any
) -> tuple[dict[str, Any], str, list[str], list[str]]:
    if truth is None or (score is None and pred is None):
        raise ReportError("Give a file, or arrays: report(truth=y_true, score=y_score).")
    scores, preds = (
        {} if given is None else given if isinstance(given, Mapping) else {role: given}
        for role, given in (("score", score), ("pred", pred))
    )
    scores = {k: v for name, given in scores.items() for k, v in _split(str(name), given).items()}
    name = "truth" if "truth" not in {*scores, *preds} else "the truth"
    return {name: truth, **scores, **preds}, name, list(map(str, scores)), list(map(str, preds))


def _named_results(given: Any) -> dict[str, Any]:
    names = list(given) if isinstance(given, Mapping) else getattr(given, "columns", None)
    if names is not None and not len(names):
        raise ReportError("Give a file, or arrays: report(result=passed).")
    return {"result": given} if names is None else {str(name): given[name] for name in names}


def _split(name: str, scores: Any) -> dict[str, Any]:
    """A table of probabilities, as its columns."""
    heads = list(getattr(scores, "columns", []))
    if len(heads) > 1 and heads != list(range(len(heads))):
        return {f"{name}[{head}]": scores[head] for head in heads}
    if hasattr(scores, "iloc") and len(heads) > 1:  # keep its index, to compare with the truth's
        return {f"{name}[:, {i}]": scores[head] for i, head in enumerate(heads)}
    table = np.array(scores, object) if isinstance(scores, list | tuple) else np.asanyarray(scores)
    if table.ndim == 2 and table.shape[1] > 1:
        return {f"{name}[:, {i}]": column for i, column in enumerate(table.T)}
    return {name: scores}


def _name(given: Any, role: str) -> str | None:
    return next(iter(_names(given, role)), None)


def _names(given: Any, role: str) -> list[str]:
    names = [] if given is None else list(given) if isinstance(given, list | tuple) else [given]
    if not all(isinstance(name, str) for name in names) or (
        len(names) > 1 and role not in ("score", "pred", "result")
    ):
        example = "result=passed" if role == "result" else "truth=y_true, score=y_score"
        raise ReportError(
            f"With a file or a table, {role} takes a column's name as text. For arrays, leave the "
            f"first argument out: report({example})."
        )
    return names


def _array_table(data: Any) -> ArrayTable:
    names = list(data) if isinstance(data, Mapping) else getattr(data, "columns", None)
    if names is None:
        raise ReportError(
            "The first argument is a file's path, a data frame or a dict of columns. Give arrays "
            "by name: report(truth=y_true, score=y_score)."
        )
    by_text = {str(name): name for name in names}
    return ArrayTable(list(by_text), lambda name: data[by_text[name]])
