"""Read an answer in whatever form it comes, and say so when that form can't be right."""

import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence, ValuesView
from itertools import islice
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np

from ..metrics import Counts

_LONGEST_QUOTE = 200
_LONGEST_ITERATOR = 10_000  # it may never end


class Problem(NamedTuple):
    id: str
    message: str  # continues "Your answer ..."


def read(value: Any, like: Any, names: Sequence[str], synonyms: Mapping[str, str]) -> Any:
    """The value in plain Python, and in the form of ``like`` if it can be put in that form.

    ``names`` are those of a sequence's parts, which may then be given by name.
    """
    meanings = {word(other): word(ours) for other, ours in synonyms.items()}
    like, wanted = plain(like), parts(like, names)
    given = {meanings.get(word(key), word(key)): part for key, part in _fields(value).items()}
    if wanted and len(_fields(value)) == len(wanted) and set(given) == set(map(word, wanted)):
        found = [read(given[word(name)], part, (), synonyms) for name, part in wanted.items()]
        return dict(zip(like, found, strict=True)) if isinstance(like, dict) else found
    if _fields(value) and isinstance(value, tuple) and not isinstance(like, list | tuple):
        return value  # so that `wrong_form` can name its fields

    value = plain(value)
    if isinstance(like, list | tuple):
        if isinstance(value, str) and "," in value and isinstance(like[0], str):
            value = value.split(",")
        if isinstance(value, list | tuple) and len(value) == len(like):
            return [read(a, b, (), synonyms) for a, b in zip(value, like, strict=True)]
    if isinstance(value, list) and len(value) == 1:
        return read(value[0], like, names, synonyms)
    return meanings.get(word(value), value) if isinstance(value, str) else value


def plain(value: Any) -> Any:
    """Python's own number, list, tuple or dict in place of any other."""
    if isinstance(value, Counts | Mapping):
        return {key: plain(part) for key, part in _fields(value).items()}
    if isinstance(value, type):
        return value
    if hasattr(value, "__array__"):
        value = np.asarray(value).tolist()
    if isinstance(value, Iterator | range | ValuesView):
        value = list(islice(value, _LONGEST_ITERATOR))
    if isinstance(value, list | tuple):
        return tuple(map(plain, value)) if isinstance(value, tuple) else list(map(plain, value))
    return float(value) if hasattr(value, "__float__") and not isinstance(value, int) else value


def parts(value: Any, names: Sequence[str] = ()) -> dict[str, Any]:
    """An answer's parts by name or by number, and nothing if it is a single value."""
    value = plain(value)
    if isinstance(value, list | tuple):
        numbers = [str(number) for number in range(1, len(value) + 1)]
        return dict(zip(names if len(names) == len(value) else numbers, value, strict=True))
    return value if isinstance(value, dict) else {}


def word(text: Any) -> str:
    """The same for "Log-loss" and "logloss", "F1" and "f1_score", and "B" and "model b"."""
    letters = "".join(filter(str.isalnum, str(text).casefold()))
    return re.sub("^(the|model|team)+|(model|team|score)+$", "", letters) or letters


def is_blank(answer: Any) -> bool:
    """Whether the answer, or every part of it, is still the starter's ``...``."""
    return all(map(is_blank, inner.values())) if (inner := parts(answer)) else answer is ...


def wrong_form(got: Any, expected: Any, choices: Sequence[str] = ()) -> Problem | None:
    """What is wrong with the type or shape of an answer that was read, whatever its values."""
    options = ", ".join(f'`"{choice}"`' for choice in choices)
    if problem := wrong_outline(got, expected):
        if choices and isinstance(expected, str) and got is not ...:
            return Problem(problem.id, f"{problem.message} The choices are {options}.")
        return problem
    if isinstance(got, str) and choices and word(got) not in map(word, choices):
        return Problem("not-a-choice", f"is not among the choices: {options}.")
    for yours, right in zip(parts(got).values(), parts(expected).values(), strict=True):
        if part := wrong_form(yours, right, choices):
            return part if yours is ... else Problem(part.id, f"has a part that {part.message}")
    return None


def wrong_outline(got: Any, expected: Any) -> Problem | None:
    """As `wrong_form`, without looking inside the parts."""
    expected = plain(expected)
    if got is ...:
        return Problem("unfinished", "still has a `...` to fill in.")
    if got is None:
        return Problem("none", f"is `None`, where {_form(expected)} is needed.")
    if _form(got) != _form(expected) and {type(got), type(expected)} != {dict}:
        is_shape = isinstance(got, list | tuple) or (
            isinstance(got, int | float) and isinstance(expected, list | tuple)
        )
        message = f"is {_form(got)}, where {_form(expected)} is needed. {_remedy(got, expected)}"
        return Problem("wrong-shape" if is_shape else "wrong-type", message.strip())
    if isinstance(expected, dict) and got.keys() != expected.keys():
        return Problem("wrong-shape", f"needs exactly these keys: {_listed(expected)}.")
    return None


def shown(value: Any) -> str:
    """A short form of any value, which doesn't vary with numpy's version."""
    value = plain(value)
    if isinstance(value, list | tuple):
        items = ", ".join(map(shown, value[:_LONGEST_QUOTE]))
        text = f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    elif isinstance(value, dict):
        text = "{" + ", ".join(f"{key!r}: {shown(item)}" for key, item in value.items()) + "}"
    elif callable(value):
        text = f"the function {getattr(value, '__name__', '')}"
    elif value is ...:
        text = "..."
    else:
        text = f"{value:.6g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def _fields(value: Any) -> dict[Any, Any]:
    """The parts of anything that names them: a dict, a pandas object, a named tuple, `Counts`."""
    if isinstance(value, type):
        return {}
    if hasattr(value, "items"):
        return dict(value.items())
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return vars(value) if isinstance(value, SimpleNamespace) else {}


def _form(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"a sequence of {len(value)} value{'' if len(value) == 1 else 's'}"
    if isinstance(value, dict) and value.keys() == {"tp", "fp", "fn", "tn"}:
        return "four counts"
    for kind, name in ((int | float, "one number"), (str, "text"), (dict, "a dict")):
        if isinstance(value, kind):
            return name
    return "a function" if callable(value) else f"of type `{type(value).__name__}`"


def _remedy(got: Any, expected: Any) -> str:
    """Advice for the usual ways of typing a value in the wrong form."""
    if isinstance(got, tuple) and len(got) == 1 and _form(got[0]) == _form(expected):
        return "Look for a stray comma: `x = 5,` makes the tuple `(5,)`, and `x = 5` a number."
    if isinstance(got, str) and re.fullmatch(r"[-−\d\s.,/%\[\]()]*\d[\s%\])]*", got):
        percent = " Write a share from 0 to 1, with no `%`." if "%" in got else ""
        return f"Quotes or formatting make text of a number. Give it without them.{percent}"
    if isinstance(expected, str):
        are_words = isinstance(got, list | tuple) and all(isinstance(x, str) for x in got)
        return "Give just one." if are_words else "Put words in quotes."
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple) and parts(expected[0]):
        return "Each value is a list itself, as in `[[1, 2], [3, 4]]`."
    if isinstance(got, set) and isinstance(expected, list | tuple):
        return "Curly brackets make a set, which has no order. Use square ones."
    if callable(got):
        return "To call a function or a method, put brackets after its name, as in `x.mean()`."
    if _fields(got) and not isinstance(got, dict) and not parts(expected):
        return f"Its parts are {_listed(_fields(got))}. Take one, with a dot before its name."
    if isinstance(got, tuple) and [type(n) for n in got] == [int, int] and not parts(expected):
        return "A comma separates two values. One number is written `0.75` or `1900`."
    return ""


def _listed(names: Mapping[Any, Any]) -> str:
    return ", ".join(f"`{name}`" for name in names)
