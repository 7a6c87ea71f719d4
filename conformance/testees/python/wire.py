"""The game's primitives. Each reader takes its bytes off the front of a bytearray."""

import itertools
import math
import struct
from typing import Any

CODES = {"u8": "B", "i8": "b", "u16": "H", "i16": "h", "u32": "I", "i32": "i"}
CODES |= {"u64": "Q", "i64": "q", "f32": "f", "f64": "d", "bool": "?", "Entity": "i"}


def take(size: int, data: bytearray) -> bytearray:
    if size > len(data):
        raise ValueError(f"{size} bytes are needed, and {len(data)} are left")
    taken = data[:size]
    del data[:size]
    return taken


def read(kind: str, data: bytearray) -> Any:
    """One value, in savegate's JSON form, which keeps the bits of a NaN."""
    if kind == "string":
        return read_string(data)
    if kind == "Hash128":
        return "".join(f"{read('u32', data):08x}" for _ in range(4))
    raw = take(struct.calcsize(CODES[kind]), data)
    (value,) = struct.unpack("<" + CODES[kind], raw)
    if math.isnan(value):
        return f"NaN(0x{raw[::-1].hex()})"
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return None if kind == "Entity" and value == -1 else value


def write(kind: str, value: Any) -> bytes:
    if kind == "string":
        return write_string(value)
    if kind == "Hash128":
        return b"".join(
            bytes.fromhex(value[at : at + 8])[::-1] for at in (0, 8, 16, 24)
        )
    if isinstance(value, str) and value.startswith("NaN"):
        return bytes.fromhex(value[6:-1])[::-1]
    if kind in ("f32", "f64"):
        return struct.pack("<" + CODES[kind], float(value))
    size, number = struct.calcsize(CODES[kind]), -1 if value is None else int(value)
    return int(number % 256**size).to_bytes(size, "little")


def read_count(data: bytearray) -> int:
    count: int = read("i32", data)
    if count < 0:
        raise ValueError("a count is negative")
    return count


def read_block(data: bytearray) -> bytearray:
    return take(read_count(data), data)


def read_string(data: bytearray) -> str:
    """A count of UTF-16 code units, then each unit alone in the UTF-8 bit pattern."""
    raw = bytearray()
    for _ in range(read_count(data)):
        lead = take(1, data)
        raw += lead + take((lead[0] >= 0xC0) + (lead[0] >= 0xE0), data)
    units = raw.decode("utf-8", "surrogatepass")
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def write_string(text: str) -> bytes:
    units = struct.iter_unpack("<H", text.encode("utf-16-le", "surrogatepass"))
    encoded = [chr(unit).encode("utf-8", "surrogatepass") for (unit,) in units]
    return write("i32", len(encoded)) + b"".join(encoded)


def unfilter(data: bytearray, stride: int) -> bytearray:
    """Takes the running sum, and turns the planes back into rows. A part of a row stays."""
    sums = bytes(total & 0xFF for total in itertools.accumulate(data))
    rows, plain = len(data) // stride, bytearray(data)
    for plane in range(stride):
        plain[plane : rows * stride : stride] = sums[plane * rows : (plane + 1) * rows]
    return plain


def apply_filter(data: bytes, stride: int) -> bytes:
    end = len(data) - len(data) % stride
    planes = b"".join(data[plane:end:stride] for plane in range(stride))
    differences = (b - a & 0xFF for a, b in itertools.pairwise(b"\0" + planes))
    return bytes(differences) + data[end:]
