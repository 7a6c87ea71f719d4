"""Decodes and encodes every type of the game, by following catalogue.json.

That file is the output of `savegate layout --format json`. docs/catalogue.md describes it.
"""

import json
import math
import operator
from pathlib import Path
from typing import Any, NamedTuple

import wire
from expressions import evaluate, path_keys, value_at

Json = dict[str, Any]

CATALOGUE: list[Json] = json.loads(
    Path(__file__).with_name("catalogue.json").read_bytes()
)
TYPES = {entry["name"]: entry for entry in CATALOGUE}
FORMER_NAMES = {
    old: entry["name"] for entry in CATALOGUE for old in entry["former_names"]
}
VERSION_TESTS = {
    ">=": operator.ge,
    ">": operator.gt,
    "<": operator.lt,
    "<=": operator.le,
}


class Context(NamedTuple):
    """A save's version and format tags, which decide the steps that apply."""

    version: int
    tags: list[str]

    def holds(self, condition: Json, direction: str) -> bool:
        test = condition["test"]
        if test in VERSION_TESTS:
            return bool(VERSION_TESTS[test](self.version, int(condition["version"])))
        if test in ("with", "without"):
            return bool((condition["tag"] in self.tags) == (test == "with"))
        return bool(test == direction)

    def steps(self, struct: Json, direction: str) -> list[Json]:
        return [
            step
            for step in struct["steps"]
            if all(
                self.holds(condition, direction) for condition in step.get("when", ())
            )
        ]

    def fields(self, struct: Json) -> list[Json]:
        tags = [None, *self.tags]
        return [field for field in struct["fields"] if field.get("only_with") in tags]


def decode(name: str, context: Context, data: bytearray) -> list[Json]:
    """The records that fill `data`. A system's block holds exactly one."""
    entry, records = TYPES[name], []
    if entry["kind"] == "system":
        records.append(read(entry["definition"], context, data))
    while entry["kind"] != "system" and (left := len(data)):
        records.append(read(entry["definition"], context, data))
        if len(data) == left:
            break
    if data:
        raise ValueError(f"{len(data)} bytes are left over")
    return records


def encode(name: str, context: Context, records: list[Json]) -> bytes:
    return b"".join(
        write(TYPES[name]["definition"], context, record) for record in records
    )


def filter_stride(name: str, context: Context) -> int:
    """The stride of the filter that a save applies to this type's columns."""
    steps = context.steps(TYPES[name]["definition"], "reading")
    return int([step["stride"] for step in steps if step["do"] == "filter"][-1])


def blank(type_: Json, context: Context) -> Any:
    match type_["kind"]:
        case "struct":
            fields = [
                field for field in context.fields(type_) if field["name"][0] != "$"
            ]
            return {field["name"]: blank(field["type"], context) for field in fields}
        case "array":
            return [blank(type_["item"], context)] * type_["length"]
        case "list":
            return []
        case "Entity":
            return None
        case kind:
            return wire.read(kind, bytearray(16))


class Record:
    """A struct's values while its steps run. Those named with a `$` are dropped at the end."""

    def __init__(self, struct: Json, context: Context) -> None:
        self.struct = struct
        self.values = {
            field["name"]: field.get("default", blank(field["type"], context))
            for field in context.fields(struct)
        }

    def type_at(self, path: str) -> Json:
        type_ = self.struct
        for key in path_keys(path):
            fields = {field["name"]: field["type"] for field in type_.get("fields", ())}
            type_ = type_["item"] if isinstance(key, int) else fields[key]
        return type_

    def set(self, path: str, value: Any) -> None:
        *parents, last = path_keys(path)
        holder: Any = self.values
        for key in parents:
            # A copy, since the catalogue or the caller may own it.
            holder[key] = holder[key].copy()
            holder = holder[key]
        holder[last] = value

    def run(self, rule: Json, half: str) -> None:
        """Runs the `load` or the `store` of a conversion or a repair."""
        if half not in rule:
            raise NotImplementedError("no build is known to write this old layout")
        operands = dict(zip("abc", rule["operands"], strict=False))
        scope = {name: value_at(path, self.values) for name, path in operands.items()}
        for name, expression in rule[half]:
            scope[name] = evaluate(expression, scope)
            if name in operands:
                scope[name] = cast(self.type_at(operands[name]), scope[name])
                self.set(operands[name], scope[name])


def cast(type_: Json, value: Any) -> Any:
    if type_["kind"] == "array":
        return [cast(type_["item"], lane) for lane in value]
    return wire.read(type_["kind"], bytearray(wire.write(type_["kind"], value)))


def read(type_: Json, context: Context, data: bytearray) -> Any:
    if type_["kind"] == "array":
        return [read(type_["item"], context, data) for _ in range(type_["length"])]
    if type_["kind"] != "struct":
        return wire.read(type_["kind"], data)

    record, steps = Record(type_, context), context.steps(type_, "reading")
    for step in steps:
        if step["do"] == "unknown":
            raise NotImplementedError(step["reason"])
        if step["do"] == "copy":
            record.set(step["to"], value_at(step["from"], record.values))
        if step["do"] == "read" and evaluate(step.get("if", True), record.values):
            stored = step.get("wire") or record.type_at(step["to"])
            if stored["kind"] == "list":
                value = read_list(step, stored["item"], record, context, data)
            else:
                value = read(stored, context, data)
            if step["to"]:
                is_narrowed = "wire" in step
                record.set(
                    step["to"],
                    cast(record.type_at(step["to"]), value) if is_narrowed else value,
                )
    for step in steps:
        if step["do"] in ("convert", "repair"):
            record.run(step, "load")
    return {name: value for name, value in record.values.items() if name[0] != "$"}


def write(type_: Json, context: Context, value: Any) -> bytes:
    if type_["kind"] == "array":
        return b"".join(write(type_["item"], context, lane) for lane in value)
    if type_["kind"] != "struct":
        return wire.write(type_["kind"], value)

    record, steps = Record(type_, context), context.steps(type_, "writing")
    record.values |= value
    for step in reversed(steps):
        if step["do"] == "convert":
            record.run(step, "store")
        # A `$` value that alone gives a list's length is taken from the first such list.
        match step:
            case {"to": str(path), "count": {"factors": [str(count)], "divisors": []}}:
                if count[0] == "$":
                    record.set(count, len(value_at(path, record.values)))

    output = b""
    for step in steps:
        if step["do"] == "read" and evaluate(step.get("if", True), record.values):
            stored = step.get("wire") or record.type_at(step["to"])
            path = step["to"]
            part = value_at(path, record.values) if path else blank(stored, context)
            if stored["kind"] == "list":
                written = write_list(step, stored["item"], record, context, part)
            else:
                written = write(stored, context, part)
            # A retired value is written as zeros.
            output += written if path else bytes(len(written))
    return output


def product(count: Json, record: Record) -> int:
    factors = [evaluate(factor, record.values) for factor in count["factors"]]
    divisors = [evaluate(divisor, record.values) for divisor in count["divisors"]]
    if any(divisor < 1 for divisor in divisors):
        return 0
    return int(math.prod(factors) / math.prod(divisors))


def size_of(cell: Json, context: Context) -> int:
    zeros = bytearray(1024)
    read(cell, context, zeros)
    return 1024 - len(zeros)


def read_list(
    step: Json, item: Json, record: Record, context: Context, data: bytearray
) -> list[Any]:
    form, stride = step.get("count", "i32"), step.get("filter")
    if form != "signed":
        count = (
            wire.read(form, data) if isinstance(form, str) else product(form, record)
        )
    elif (count := -wire.read("i32", data)) <= 0:
        count, stride = -count, None
    elif wire.read("i32", data) != count * size_of(item, context):
        raise ValueError("a map states the wrong size")
    if count < 0:
        raise ValueError("a count is negative")
    if stride:
        data = wire.unfilter(wire.take(count * size_of(item, context), data), stride)
    return [read(item, context, data) for _ in range(count)]


def write_list(
    step: Json, item: Json, record: Record, context: Context, items: list[Any]
) -> bytes:
    form = step.get("count", "i32")
    if not step["to"] and isinstance(form, dict):
        items = [blank(item, context)] * product(form, record)
    body = b"".join(write(item, context, value) for value in items)
    if "filter" in step:
        body = wire.apply_filter(body, step["filter"])
    if form == "signed":
        size = wire.write("i32", len(body)) if items else b""
        return wire.write("i32", -len(items)) + size + body
    return (wire.write(form, len(items)) if isinstance(form, str) else b"") + body
