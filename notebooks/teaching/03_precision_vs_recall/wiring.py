"""Lesson 03's wiring exercise, judged with stand-ins for widgets, which need no ipywidgets."""

import inspect
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from edumetrics import (
    Counts,
)
from edumetrics.authoring import (
    Mistake,
    NotTried,
    OpenExercise,
    uses,
)

_START, _MOVES = 0.5, (0.8, 0.2, 0.65, 1.0, 0.5)


class _MiswiredError(Exception):
    """Its arguments are an id, and what was seen to go wrong."""


class _Change(dict[str, Any]):
    """As in traitlets, ``change["new"]`` is also ``change.new``."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        vars(self).update(fields)


class _Slider:
    min, max, step = 0.0, 1.0, 0.01

    def __init__(self, value: float) -> None:
        self.value = value
        self._observers: list[tuple[Callable[[_Change], object], Any]] = []

    def observe(self, handler: Any, names: Any = None, type: str = "change") -> None:
        if not callable(handler):
            raise _MiswiredError("called", "`observe` was given something that is not a function.")
        try:
            inspect.signature(handler).bind("change")
        except TypeError:
            raise _MiswiredError("no-argument", "The slider can't call your function.") from None
        self._observers.append((handler, [names] if isinstance(names, str) else names))

    def drag(self, value: float) -> None:
        # A real slider reports its own housekeeping too, to whoever observes everything.
        self._report("_property_lock", {}, {"value": value})
        old, self.value = self.value, value
        self._report("value", old, value)

    def _report(self, name: str, old: Any, new: Any) -> None:
        for handler, names in self._observers:
            if names is None or name in names:
                handler(_Change(name=name, old=old, new=new, owner=self, type="change"))


def _writes_something(wire: Any) -> bool:
    """Whether the first gap is filled. Until the second is, only the code can show that."""
    inner = getattr(getattr(wire, "__code__", None), "co_cellvars", ())
    return "label" in inner or uses(wire, "print")


def _texts(wire: Any, start: float, *moves: float, ill: int = 200) -> list[str]:
    """What the label says once it is wired, and after each move."""
    slider, label, asked = _Slider(start), SimpleNamespace(value=""), []

    def counts_at(threshold: Any) -> Counts:
        if isinstance(threshold, dict | _Slider):
            raise _MiswiredError("not-a-number", "`counts_at` was not given a number.")
        asked.append(threshold)
        power = ill / 100  # so that another clinic has other rates too
        tp, fp = round(ill * (1 - threshold**power)), round(370 * (1 - threshold) ** power)
        return Counts(tp=tp, fp=fp, fn=ill - tp, tn=370 - fp)

    def read(fault: str) -> str:
        if not isinstance(label.value, str):
            raise _MiswiredError("not-text", "`label.value` was set to something that isn't text.")
        if not label.value or slider.value not in asked:
            seen = f"With the slider at {slider.value}, the label doesn't show the counts there."
            raise _MiswiredError(fault, seen)
        return label.value

    pair = wire(slider, label, counts_at)
    untouched = not (asked or label.value or slider._observers)
    if untouched and pair is not None and _writes_something(wire):
        raise _MiswiredError("second-gap", "The second gap is still to fill.")
    if pair is ... or (untouched and pair == (slider, label)):
        raise NotTried
    if label.value and slider._observers and not asked:
        slider.drag(start / 2)
        if not asked:
            advice = "Begin `update` with `counts = counts_at(slider.value)`."
            raise _MiswiredError("no-counts", f"Your function never calls `counts_at`. {advice}")
        slider.value = start
    if label.value == "" and (asked or slider._observers):
        slider.drag(start / 2)
        if asked and label.value == "":
            raise _MiswiredError("first-gap", "Your function runs, but the label stays empty.")
        slider.value, label.value = start, ""
    texts = [read("blank")]
    for value in moves:
        slider.drag(value)
        texts.append(read("stuck"))
    if not isinstance(pair, list | tuple) or list(pair) != [slider, label]:
        raise _MiswiredError("no-pair", "The wiring works. Now end with `return slider, label`.")
    return texts


def _diagnosis(wire: Any) -> tuple[str | None, str | None]:
    try:
        moved = _texts(wire, _START, *_MOVES)
        fresh = [_texts(wire, value)[0] for value in (_START, *_MOVES)]
        elsewhere = _texts(wire, _START, *_MOVES, ill=310)
    except _MiswiredError as error:
        return error.args[0], error.args[1]
    except ZeroDivisionError:
        return "divides-by-zero", "Your metric divided by zero as the slider moved."
    if len(set(moved)) == 1:
        advice = (
            "Put an `f` before the quotes." if "{" in moved[0] else "It must follow the slider."
        )
        return "constant", f"The label always says `{moved[0][:80]}`. {advice}"
    if moved == elsewhere:
        return "no-counts", "The label follows the slider, but shows nothing from the counts."
    if moved != fresh:
        return "history", "The label says different things at the same threshold."
    return None, None


def _fault(wire: Any) -> str | None:
    """Any metric passes, if the label always shows it for the slider's present value."""
    return _diagnosis(wire)[1]


def _wiring(slip: str | None = None) -> Callable[[Any, Any, Any], Any]:
    """A right answer, or one with the named slip."""

    def wire(slider: Any, label: Any, counts_at: Any) -> Any:
        def update(change: Any = None) -> None:
            counts = counts_at(slider if slip == "not-a-number" else slider.value)
            number = counts.fp / counts.tp if slip == "divides-by-zero" else counts.recall
            if slip != "first-gap":
                label.value = number if slip == "not-text" else f"{number:.2f}"

        handlers = {"called": None, "no-argument": lambda: update()}
        if slip not in ("stuck", "second-gap"):
            slider.observe(handlers.get(slip or "", update), names="value")
        if slip not in ("blank", "second-gap"):
            update()
        return slider, label

    return wire


def _slip(name: str, message: str) -> Mistake:
    return Mistake(name, _wiring(name), message, when=lambda wire: _diagnosis(wire)[0] == name)


_MISTAKES = [
    _slip("first-gap", "That is the first gap: inside `update`, set `label.value` to your text."),
    _slip(
        "second-gap",
        "Nothing calls `update` yet. Register it with the slider, and call it once yourself.",
    ),
    _slip(
        "blank",
        "Nothing has moved yet, so call your update function once yourself. It must get its "
        "counts from `counts_at`, and set `label.value`.",
    ),
    _slip(
        "stuck",
        'Register your function with `slider.observe(update, names="value")`, and read '
        "`slider.value` inside it, so that it is read afresh on each move.",
    ),
    _slip(
        "divides-by-zero",
        "At 1 nothing is flagged, so TP and FP are 0. Test for that with `if`, or build on "
        "`counts.precision`, which gives `nan` there.",
    ),
    _slip("called", "Pass `update` itself. With brackets after it, you pass what it returns."),
    _slip("no-argument", "It passes one argument, which describes the move: `def update(change)`."),
    _slip("not-text", 'A label holds a string. Format your number, as in `f"{number:.2f}"`.'),
    _slip(
        "not-a-number",
        'Give it `slider.value`. If you use `change["new"]`, observe with `names="value"`, or '
        "you will hear of other changes too.",
    ),
]

WIRE_A_SLIDER = OpenExercise(
    id="03-wire-a-slider",
    minutes=4,
    example=_wiring(),
    fault=_fault,
    mistakes=_MISTAKES,
    hints=[
        'The first gap is one line, such as `label.value = f"{counts.fn} cancers missed"`.',
        'The second is two lines: `slider.observe(update, names="value")`, and then '
        "`update(None)` to fill the label at the start.",
    ],
    why="Any function of the four counts can be watched like this. In Jupyter, explorers are "
    'widgets too, so `explorer.observe(update, names="threshold")` works in the same way.',
)
