"""What `check` says of an answer that is unfinished, misshapen or partly right."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from ._forms import parts, shown, wrong_form, wrong_outline
from ._slips import Failure, ignores_arguments, missing_return

Outcome: TypeAlias = Literal["not_tried", "right", "done", "wrong", "unknown"]


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    message: str
    mistake: str | None = None
    evidence: str = ""  # shown exactly as it is, since it quotes the learner
    notes: Sequence[str] = ()  # a paragraph each, such as the verdict on each part


def misshapen(got: Any, expected: Any, choices: Sequence[str] = ()) -> Verdict | None:
    """What is wrong with the answer's form, or with the form of each of its parts."""
    if not (problem := wrong_form(got, expected, choices)):
        return None
    said = [f"Your answer {problem.message}"]
    if parts(expected) and not wrong_outline(got, expected):
        given = parts(got)
        left = [name for name, part in given.items() if part is ...]
        said = [f"Still to fill in: {part_names(left)}."] if left else []
        sharing: dict[str, list[str]] = {}
        for name, part in parts(expected).items():
            if name not in left and (own := wrong_form(given[name], part, choices)):
                sharing.setdefault(own.message, []).append(name)
        for message, (first, *others) in sharing.items():
            said.append(f"Your {part_names([first])} {message}")
            if others:
                said.append(f"The same goes for {part_names(others)}.")
    return Verdict("wrong", " ".join(said), problem.id, f"You gave {shown(got)}")


def misshapen_result(function: Any, result: Any, expected: Any) -> Verdict | None:
    if result is None:
        message = f"Your function gave back `None`. {missing_return(function)}"
        return Verdict("wrong", message, "none")
    problem = wrong_form(result, expected)
    return (
        Verdict("wrong", f"Your function's result {problem.message}", problem.id)
        if problem
        else None
    )


def left_blank(function: Any) -> Verdict:
    if ignores_arguments(function) or not inspect.isfunction(function):
        message = "Replace the `...` in the function with your code, and run the cell again."
        return Verdict("not_tried", message)
    message = "Your function still gives back `...`. Put your result in its place, after `return`."
    return Verdict("wrong", message, "unfinished")


def by_part(right: Mapping[str, bool]) -> list[str]:
    groups = {
        "✓ Correct": [name for name in right if right[name]],
        "✗ Look again at": [name for name in right if not right[name]],
    }
    return [f"{title}: {part_names(names)}." for title, names in groups.items() if names]


def part_names(names: Sequence[str]) -> str:
    return ", ".join(f"part {name}" if str(name).isdigit() else f"`{name}`" for name in names)


def worked_case(case: Mapping[str, Any], yours: Any, right: Any) -> str:
    lines = [
        f"{name} = np.array({shown(v)})" if isinstance(v, list) else f"{name} = {shown(v)}"
        for name, v in case.items()
    ]
    raised = isinstance(yours, Failure)
    last = f"raised   {yours.description}" if raised else f"got      {shown(yours)}"
    return "\n".join([*lines, f"expected {shown(right)}", last])


def not_callable_with(answer: Any, names: list[str]) -> Verdict | None:
    if not callable(answer):
        message = "This check needs the function itself. Pass its name, with no brackets after it."
        return Verdict("wrong", message, "wrong-type", f"You gave {shown(answer)}")
    if not accepts(answer, *names):
        message = f"Your function must take these arguments, in order: `{', '.join(names)}`."
        return Verdict("wrong", message, "arguments")
    return None


def accepts(function: Any, /, *values: Any, **named: Any) -> bool:
    try:
        inspect.signature(function).bind(*values, **named)
    except TypeError:
        return False
    except ValueError:  # some built-in functions have no signature, and calling them will tell
        return not named
    return True
