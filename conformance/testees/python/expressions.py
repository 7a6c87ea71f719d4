"""The catalogue's expressions, which define its conditions, conversions and repairs."""

import ctypes
import functools
import math
import operator
import re
import struct
from collections.abc import Callable
from typing import Any

import wire


def path_keys(path: str) -> list[str | int]:
    """The keys that lead to a value such as `m_Area.position[1]`."""
    return [int(key) if key.isdigit() else key for key in re.findall(r"[$\w]+", path)]


def value_at(path: str, scope: dict[str, Any]) -> Any:
    value: Any = scope
    for key in path_keys(path):
        value = value[key]
    return value


def number(value: Any) -> Any:
    """The number that a value in JSON stands for."""
    if isinstance(value, str):
        return struct.unpack("<f", wire.write("f32", value))[0]
    return -1 if value is None else value


def rounded(value: Any) -> Any:
    """A float as the nearest f32, in its JSON form. Anything else stays."""
    if not isinstance(value, float):
        return value
    return wire.read("f32", bytearray(ctypes.c_float(value)))


def arithmetic(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: rounded(function(*map(number, values)))


def divide(dividend: float, divisor: float) -> float:
    return (
        dividend / divisor if divisor else dividend * math.copysign(math.inf, divisor)
    )


def cross(a: list[Any], b: list[Any]) -> Any:
    def lane(i: int, j: int) -> list[Any]:
        return ["sub", ["mul", f"a[{i}]", f"b[{j}]"], ["mul", f"a[{j}]", f"b[{i}]"]]

    return evaluate(["vec", lane(1, 2), lane(2, 0), lane(0, 1)], {"a": a, "b": b})


def piece(text: str, index: int) -> str:
    pieces = text.split(":")
    if index >= len(pieces):
        raise ValueError("an id has no colon")
    return pieces[index]


# These apply to each lane of an array.
BY_LANE: dict[str, Callable[..., Any]] = {
    "add": arithmetic(operator.add),
    "sub": arithmetic(operator.sub),
    "mul": arithmetic(operator.mul),
    "div": arithmetic(divide),
    "abs": arithmetic(abs),
    "sqrt": arithmetic(math.sqrt),
    "and": arithmetic(operator.and_),
    "or": arithmetic(operator.or_),
    "shl": arithmetic(operator.lshift),
    "shr": arithmetic(operator.rshift),
    "log2": arithmetic(lambda value: value.bit_length() - 1),
    "eq": arithmetic(operator.eq),
    "lt": arithmetic(operator.lt),
    "le": arithmetic(operator.le),
    "finite": arithmetic(math.isfinite),
    "sign": arithmetic(lambda value: math.copysign(1, value) < 0),
    "not": operator.not_,
    "all": lambda *tests: all(tests),
    "if": lambda test, then, otherwise: then if test else otherwise,
}
# These take their arguments whole.
WHOLE: dict[str, Callable[..., Any]] = {
    "vec": lambda *lanes: list(lanes),
    "every": all,
    "sum": lambda lanes: functools.reduce(BY_LANE["add"], lanes),
    "cross": cross,
    "same": operator.eq,
    "piece": piece,
    "join": lambda *texts: ":".join(texts),
}


def evaluate(expression: Any, scope: dict[str, Any]) -> Any:
    if isinstance(expression, str):
        return value_at(expression, scope)
    if not isinstance(expression, list):
        return rounded(expression)
    name, *arguments = expression
    if name == "text":
        return arguments[0]
    values = [evaluate(argument, scope) for argument in arguments]
    if name in WHOLE:
        return WHOLE[name](*values)
    lanes = max((len(value) for value in values if isinstance(value, list)), default=0)
    if not lanes:
        return BY_LANE[name](*values)
    spread = (value if isinstance(value, list) else [value] * lanes for value in values)
    return list(map(BY_LANE[name], *spread))
