"""The four kinds of exercise, and how each marks an answer."""

import copy
import inspect
import re
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from .._shared.integers import widened
from ._compare import Match, is_at_one_decimal, match
from ._forms import is_blank, parts, plain, read, shown, wrong_outline
from ._slips import Failure, failure, ignores_arguments, unused_arguments
from ._verdicts import (
    Verdict,
    accepts,
    by_part,
    left_blank,
    misshapen,
    misshapen_result,
    not_callable_with,
    part_names,
    worked_case,
)

_FEWEST_WORDS = 8  # different ones, for a written answer to count as an attempt


@dataclass(frozen=True)
class Mistake:
    """A usual wrong answer, which `check` names when no other fits.

    Parameters
    ----------
    id
        A short name, by which ``edumetrics progress`` counts it.
    answer
        The wrong answer itself: a value, or a function.
    message
        What to tell the learner.
    belief
        The number of the false `Belief` behind it.
    when
        A test of the learner's answer. An `OpenExercise` has no other way to recognise a mistake.
        Elsewhere it is further evidence, for when another cause would give the same results.
    """

    id: str
    answer: Any
    message: str
    belief: int | None = None
    when: Callable[[Any], bool] | None = None


class NotTried(Exception):
    """For a ``fault`` to raise when the learner's function is still the starter."""


class _SettledError(Exception):
    """Carries a verdict out of a ``fault``."""


_NOT_TRIED = Verdict("not_tried", "Replace the `...` with your answer, and run the cell again.")
_ROUNDED = "You rounded, which is fine here. In your own work, round only what you print."
_TOO_ROUNDED = (
    "That is rounded too far to tell whether it is right. Give more decimals, or leave the "
    "arithmetic to Python."
)


@dataclass(frozen=True, kw_only=True)
class Exercise(ABC):
    id: str
    hints: Sequence[str] = ()
    why: str = ""
    mistakes: Sequence[Mistake] = ()
    minutes: int = 3
    solution: str = ""

    def __post_init__(self) -> None:
        require_list(self.id, "hints", self.hints, str)
        require_list(self.id, "mistakes", self.mistakes, Mistake)

    def _verdict_on(self, answer: Any) -> Verdict:
        # A learner's 0/0 is judged by its result, so numpy's warning about it would be noise.
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            try:
                return _NOT_TRIED if answer is ... else self._judge(answer)
            except NotTried:
                return _NOT_TRIED
            except _SettledError as settled:
                verdict: Verdict = settled.args[0]
                return verdict
            except (Exception, SystemExit) as error:
                failed = failure(error, answer)
                message = f"Trying your answer raised an error. {failed.slip or ''}".strip()
                return Verdict("wrong", message, "exception", failed.description)

    @abstractmethod
    def _judge(self, answer: Any) -> Verdict: ...

    def _recognise(
        self, answer: Any, matches: Callable[[Any], Match], right: Any
    ) -> Verdict | None:
        """The verdict, if the answer can only be the right one, or only one usual mistake."""
        closeness = matches(right)
        if closeness == Match.EXACT:
            return Verdict("right", self.why)
        found = [(matches(m.answer), m) for m in self.mistakes if not m.when or m.when(answer)]
        suspects = [m for how, m in found if how == Match.EXACT]
        if closeness == Match.ROUNDED and not suspects:
            return Verdict("right", self.why, notes=[_ROUNDED])
        # A function's other cases are evidence enough when rounding wipes out one of them.
        least = Match.WIPED_OUT if callable(answer) else Match.ROUNDED
        suspects = suspects or [m for how, m in found if how >= least]
        if closeness != Match.NONE:
            return Verdict("wrong", _TOO_ROUNDED, "rounded")
        return Verdict("wrong", suspects[0].message, suspects[0].id) if len(suspects) == 1 else None


@dataclass(frozen=True, kw_only=True)
class ValueExercise(Exercise):
    """The answer is a number, a word, or a list, tuple, dict or `Counts` of them.

    Parameters
    ----------
    id
        The name that the notebook gives to `check`. Begin it with the lesson's number.
    answer
        The right answer.
    hints
        A list, in which each gives away more than the one before.
    why
        What the right answer teaches. It is shown with that answer, and with the solution.
    mistakes
        A list of each usual `Mistake`.
    minutes
        An estimate, for the run sheets.
    solution
        The code that `solution` shows, if no cell of the notebook solves the exercise.
    nudge
        What to say of an answer that is wrong in no usual way.
    tolerance
        For a method that is approximate. A rounded answer needs none.
    choices, synonyms
        The words that are allowed, and a dict from other names to those words or to parts.
    """

    answer: Any
    nudge: str = "Go through your working again, one step at a time."
    tolerance: float = 1e-6
    choices: Sequence[str] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def _judge(self, answer: Any) -> Verdict:
        got = read(answer, self.answer, (), self.synonyms)
        if is_blank(got):
            return _NOT_TRIED
        verdict = self._recognise(got, lambda other: match(got, other, self.tolerance), self.answer)
        verdict = verdict or misshapen(got, self.answer, self.choices) or self._unrecognised(got)
        if verdict.outcome == "right" or wrong_outline(got, self.answer):
            return verdict
        given = parts(got)
        right = {
            name: match(given[name], part, self.tolerance) >= Match.ROUNDED
            for name, part in parts(self.answer).items()
            if given[name] is not ...
        }
        return replace(verdict, notes=by_part(right))

    def _unrecognised(self, got: Any) -> Verdict:
        is_share = isinstance(self.answer, float) and 0 < self.answer <= 1
        if is_share and match(got / 100, self.answer, self.tolerance) >= Match.ROUNDED:
            return Verdict("wrong", "That is a percentage. Give it from 0 to 1.", "percentage")
        return Verdict("wrong", self.nudge, evidence=f"You gave {shown(got)}")


@dataclass(frozen=True, kw_only=True)
class FunctionExercise(Exercise):
    """The answer is a function, which is tried on every case.

    Parameters
    ----------
    reference
        A right answer.
    cases
        A list of dicts, the simplest first. Each has the arguments by name, in order. A list is
        passed as a numpy array.
    returns
        The name of each part, if the function returns several.
    id, hints, why, mistakes, minutes, solution, tolerance, synonyms
        As for `ValueExercise`.
    """

    reference: Callable[..., Any]
    cases: Sequence[dict[str, Any]]
    tolerance: float = 1e-6
    returns: Sequence[str] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_list(self.id, "cases", self.cases or None, dict)

    def _judge(self, answer: Any) -> Verdict:
        if problem := not_callable_with(answer, list(self.cases[0])):
            return problem
        got, expected = self._results(answer), self._results(self.reference)
        if is_blank(got):
            return left_blank(answer)
        verdict = self._recognise(
            answer, lambda other: match(got, self._results(other), self.tolerance), self.reference
        )
        if verdict and verdict.outcome == "right":
            return verdict
        if not verdict and is_at_one_decimal(got, expected):
            verdict = Verdict("wrong", _TOO_ROUNDED, "rounded")

        failed = [i for i, yours in enumerate(got) if not self._is_right(yours, expected[i])]
        first = next((i for i in failed if isinstance(got[i], Failure)), failed[0] if failed else 0)
        verdict = verdict or self._unrecognised(answer, got[first], expected[first], len(failed))
        right = {}
        if not any(map(wrong_outline, got, expected)):
            right = {
                name: self._is_right([x[i] for x in got], [x[i] for x in expected])
                for i, name in enumerate(self.returns)
            }
        evidence = worked_case(self.cases[first], got[first], expected[first])
        return replace(verdict, evidence=evidence, notes=by_part(right))

    def _unrecognised(self, function: Any, yours: Any, right: Any, failures: int) -> Verdict:
        if isinstance(yours, Failure):
            message = f"Your function raised an error here. {yours.slip or ''}".strip()
            return Verdict("wrong", message, "exception")
        if problem := misshapen_result(function, yours, right):
            return problem
        if ignores_arguments(function):
            message = (
                "Your function uses none of its arguments, so it gives the same result for every "
                "input. Work from them, and not from fixed numbers or the lesson's own variables."
            )
            return Verdict("wrong", message, "constant")
        said = [f"It passes {len(self.cases) - failures} of {len(self.cases)} cases."]
        if unused := unused_arguments(function):
            said.append(f"It never uses {part_names(unused)}.")
        return Verdict("wrong", " ".join([*said, "Work through this one by hand."]))

    def _is_right(self, got: Any, expected: Any) -> bool:
        return match(got, expected, self.tolerance) >= Match.ROUNDED

    def _results(self, function: Callable[..., Any]) -> list[Any]:
        like = self.reference(*_arguments(self.cases[0]).values())
        by_name = accepts(function, **self.cases[0]) and _has_names(function, self.cases[0])
        results: list[Any] = []
        for given in map(_arguments, self.cases):
            try:
                result = function(**given) if by_name else function(*given.values())
                results.append(read(result, like, self.returns, self.synonyms))
            except (Exception, SystemExit) as error:
                results.append(failure(error, function))
        return results


@dataclass(frozen=True, kw_only=True)
class OpenExercise(Exercise):
    """Many answers are right, such as any counterexample to a claim.

    Parameters
    ----------
    example
        One right answer, whose form every answer must have.
    fault
        A function that says what an answer fails to do, or returns ``None`` if it is right.
    any_order
        Whether a set will do for a list.
    id, hints, why, mistakes, minutes, solution
        As for `ValueExercise`.
    """

    example: Any
    fault: Callable[[Any], str | None]
    any_order: bool = False

    def _judge(self, answer: Any) -> Verdict:
        if callable(self.example):
            problem = not_callable_with(answer, list(inspect.signature(self.example).parameters))
        else:
            is_set = self.any_order and isinstance(answer, set | frozenset)
            answer = read(list(answer) if is_set else answer, self.example, (), {})
            problem = _NOT_TRIED if is_blank(answer) else misshapen(answer, self.example)
        if problem:
            return problem
        if (fault := self.fault(answer)) is None:
            return Verdict("right", self.why)
        for mistake in self.mistakes:
            if mistake.when and mistake.when(answer):
                return Verdict("wrong", f"{fault} {mistake.message}", mistake.id)
        return Verdict("wrong", fault)


@dataclass(frozen=True, kw_only=True)
class WrittenExercise(Exercise):
    """The answer is prose. No program can mark that, so the learner compares it with a model.

    Parameters
    ----------
    model_answer, checklist
        A good answer, and a list of questions to ask of one's own.
    id, hints, why, mistakes, minutes, solution
        As for `ValueExercise`.
    """

    model_answer: str
    checklist: Sequence[str] = ()

    def _judge(self, answer: Any) -> Verdict:
        text = plain(answer)
        if isinstance(text, list | tuple) and text and all(isinstance(x, str) for x in text):
            text = " ".join(text)
        if problem := misshapen(text, self.model_answer):
            return problem
        # Thai, Japanese and Chinese have no spaces between words, so each sign counts as one.
        words = re.findall(r"[^\W\u0e00-\u0e7f\u3040-\u9fff]+|\w", text.casefold())
        if len(set(words)) < _FEWEST_WORDS:
            return Verdict("not_tried", "Write your answer in full sentences, and run it again.")
        message = "A program can't mark writing, so compare yours with this one."
        questions = [f"☐ {question}" for question in self.checklist]
        notes = [f"**A model answer.** {self.model_answer}", *questions, self.why]
        return Verdict("done", message, notes=notes)


def require_list(owner: str, name: str, items: Any, kind: type) -> None:
    """A lone string would otherwise be read as a list of its letters."""
    if not isinstance(items, list | tuple) or not all(isinstance(item, kind) for item in items):
        raise TypeError(f"in {owner}, {name} must be a list, with a {kind.__name__} for each item")


def number_from(function: Any, *arguments: Any) -> float:
    """For a ``fault`` to call the learner's function with. Anything but a number ends the check."""
    result = read(function(*arguments), 0, (), {})
    if problem := left_blank(function) if result is ... else misshapen_result(function, result, 0):
        raise _SettledError(problem)
    return float(result)


def _arguments(case: Mapping[str, Any]) -> dict[str, Any]:
    """Fresh copies, so that a function which changes its input can't spoil the next check."""
    return {
        name: widened(np.array(v)) if isinstance(v, list) else copy.copy(v)
        for name, v in case.items()
    }


def _has_names(function: Any, names: Mapping[str, Any]) -> bool:
    """Whether it has the task's own names for its arguments, perhaps in another order."""
    return names.keys() <= inspect.signature(function).parameters.keys()
