"""Plain words for beginners' usual slips in Python.

Advice is given only when the error, or the piece of code that raised it, shows the slip.
"""

import ast
import dis
import inspect
import linecache
import re
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType, TracebackType
from typing import Any

_LONGEST_ERROR = 400
_FUNCTION = (
    "(builtin_function_or_method|method|function|numpy._ArrayFunctionDispatcher|numpy.ufunc)"
)
_NUMBER = r"(numpy\.)?(int|float|bool)\w*"

_BRACKETS = (
    "Python works out `&` and `|` before a comparison. Put each comparison in its own brackets: "
    "`(a == 1) & (b == 0)`."
)
_AND = (
    "`and` and `or` take one `True` or `False`, and not an array. For arrays, use `&` and `|`, "
    "with each comparison in brackets: `(a == 1) & (b == 0)`."
)
_CHAINED = "`a <= b <= c` doesn't work on arrays. Write `(a <= b) & (b <= c)`."
_NOT = "`not` takes one `True` or `False`, and not an array. Use `a == 0`, or `~` on a comparison."
_IF = (
    "`if` needs one `True` or `False`, and it got a whole array. Test one case at a time in a "
    "loop, or count the `True`s with `np.sum`."
)
_MIN_MAX = "`np.min` and `np.max` take one array. For two numbers, use `min(a, b)` or `max(a, b)`."
_SUM_MEAN = "`np.sum` and `np.mean` take one array. Put several values in a list: `[a, b]`."

# What the error's own words show, whatever the code.
_BY_MESSAGE = {
    r"NameError: name '(\w+)'": "Python doesn't know the name `{0}`. Check its spelling, and that "
    "the line which defines or imports it has been run. If you meant a word, put it in quotes.",
    r"UnboundLocalError: .*?'(\w+)'": "`{0}` is used before the function gives it a value.",
    "ZeroDivisionError": "It divides by zero. Decide what the result should be then, and test for "
    "that case first.",
    r"bitwise_xor|for \^": "In Python, `^` is not a power. Write `x ** 2`.",
    "'ellipsis'": "There is still a `...` to fill in.",
    f"'{_FUNCTION}' object is not subscriptable": "A function is called with round brackets, "
    "and not square ones.",
    f"(operand|not supported between|of type).*'{_FUNCTION}'"
    f"|'{_FUNCTION}' object is not iterable": "A function or a method is used without "
    "being called. Put brackets after its name, as in `x.sum()`.",
    f"'({_NUMBER}|numpy.ndarray)' object is not callable": "A number or an array is called, as if "
    "it were a function. Where a function is wanted, pass `f` and not `f(x)`. Otherwise use `*` to "
    "multiply and `[i]` to pick an item. A value such as `counts.tp` takes no brackets, and a "
    "variable named `sum` hides the function.",
    f"'{_NUMBER}' object is not subscriptable|invalid index to scalar": "Square brackets follow "
    "a single number, which has no items to pick. Use the number as it is.",
    f"'{_NUMBER}' object is not iterable": "A single number is used where several values are "
    "needed. To repeat something `n` times, loop over `range(n)`.",
    r"(operand|not supported between).*'list'|can't multiply sequence|only concatenate list"
    r"|'list' object has no attribute '(mean|sum|min|max|argmin|argmax|size|shape)'": "A list is "
    "used as if it were an array. Turn it into one first, with `np.array(...)`.",
    "'numpy.ndarray' object has no attribute '(append|count|index)'": "`.{0}` belongs to lists, "
    "and this is an array. `list(...)` makes a list of it.",
    "IndexError: .*out of (bounds|range)": "A position is past the end. Positions start at 0, so "
    "the last of `n` items is at `n - 1`.",
    "operands could not be broadcast": "Arrays are combined place by place, and these have "
    "different lengths or shapes.",
    "arrays can be converted to Python scalars": "Something that takes one number got a whole "
    "array. numpy's own functions, such as `np.sqrt` and `np.abs`, work on arrays.",
    "'NoneType'": "A value is `None`. That is what `print` gives back, and so does a function "
    "without a `return`, unless you passed `None` yourself.",
}


@dataclass(frozen=True)
class Failure:
    """An error raised by a learner's function."""

    description: str  # the error, and the line of their code that led to it
    slip: str | None  # its cause in plain words, if that is certain


def failure(error: BaseException, function: Any) -> Failure:
    text = f"{type(error).__name__}: {error}"[:_LONGEST_ERROR]
    own, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_globals is getattr(function, "__globals__", None):
            own = trace
        trace = trace.tb_next
    slip = _slip_in_code(text, own) if own else None
    for pattern, advice in _BY_MESSAGE.items():
        if not slip and (found := re.search(pattern, text)):
            slip = advice.format(*found.groups())
    line = traceback.extract_tb(own, limit=1)[0].line if own else None
    return Failure(f"{text}\nat       {line}" if line else text, slip)


def missing_return(function: Any) -> str:
    if uses(function, "print"):
        return "`print` only shows a value. To give it back, use `return`."
    return "Does it end with `return`?"


def uses(function: Any, *words: str) -> bool:
    """Whether the function's code has any of these names or operators."""
    code = getattr(function, "__code__", None)
    return code is not None and not set(words).isdisjoint(_words(code))


def unused_arguments(function: Any) -> list[str]:
    """The names of the arguments that the function's code never reads."""
    if not inspect.isfunction(function):
        return []
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    return [name for name in names if not uses(function, name)]


def ignores_arguments(function: Any) -> bool:
    unused = unused_arguments(function)
    return bool(unused) and len(unused) == function.__code__.co_argcount


def _words(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            yield from _words(step.argval)
        elif not step.opname.startswith("STORE") or "LOAD" in step.opname:
            yield from re.findall(r"\w+|[^\w\s]+", step.argrepr)


def _slip_in_code(error: str, trace: TracebackType) -> str | None:
    nodes = _nodes_around(trace)
    match nodes:
        case [ast.BinOp(op=ast.BitAnd() | ast.BitOr()), ast.Compare(), *_] if "TypeError" in error:
            return _BRACKETS
        case [ast.Call(func=ast.Attribute(ast.Name("np" | "numpy"), name), args=[_, _, *_]), *_]:
            advice = {"min": _MIN_MAX, "max": _MIN_MAX, "sum": _SUM_MEAN, "mean": _SUM_MEAN}
            return advice.get(name) if re.search("AxisError|integer", error) else None
    if "truth value of an array" not in error or trace.tb_next:
        return None
    for node in nodes:
        match node:
            case ast.Compare(ops=[_, _, *_]):
                joins = [x.op for x in node.comparators if isinstance(x, ast.BinOp)]
                joined = any(isinstance(op, ast.BitAnd | ast.BitOr) for op in joins)
                return _BRACKETS if joined else _CHAINED
            case ast.BoolOp():
                return _AND
            case ast.UnaryOp(op=ast.Not()):
                return _NOT
            case ast.If() | ast.IfExp():
                return _IF
            case ast.Call() | ast.stmt():
                break
    return None


def _nodes_around(trace: TracebackType) -> list[ast.expr | ast.stmt]:
    """The piece of code that failed, and then each larger piece that holds it."""
    at = traceback.extract_tb(trace, limit=1)[0]
    if at.colno is None:
        return []
    try:
        tree = ast.parse("".join(linecache.getlines(at.filename)))
    except SyntaxError:  # the file has changed since it was run
        return []
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.expr | ast.stmt)
        and (node.lineno, node.col_offset) <= (at.lineno, at.colno)
        and (node.end_lineno, node.end_col_offset) >= (at.end_lineno, at.end_colno)
    ][::-1]
