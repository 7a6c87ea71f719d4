"""Reads a save: its package, its tables, and the rows of any type or system.

To decompress it needs Python 3.14, or the `zstandard` package, or the `zstd` program.
"""

import functools
import importlib
import io
import json
import re
import shutil
import struct
import subprocess
import zipfile
from typing import Any, NamedTuple

import records
from wire import read, read_block, read_count, read_string, take, unfilter

TAG, BUFFER, SHARED, ENABLEABLE, FILTERED = 1, 4, 8, 16, 32


def read_name(data: bytearray) -> dict[str, Any]:
    # The commas of a generic type's arguments lie inside brackets.
    name, assembly, *_ = re.split(r", (?!.*\])", read_string(data))
    return {"name": name, "assembly": assembly, "bytes": 0}


def current_name(stored: dict[str, Any]) -> str:
    return str(records.FORMER_NAMES.get(stored["name"], stored["name"]))


@functools.lru_cache(maxsize=1024)
def decompress(frame: bytes) -> bytes:
    for name in ("compression.zstd", "zstandard"):
        try:
            module = importlib.import_module(name)
        except ImportError:
            continue
        try:
            return bytes(module.open(io.BytesIO(frame), "rb").read())
        except (module.ZstdError, EOFError) as error:
            raise ValueError(str(error)) from error
    if not shutil.which("zstd"):
        raise NotImplementedError("zstd is not installed")
    result = subprocess.run(
        ["zstd", "-d"], input=frame, capture_output=True, check=False
    )
    if result.returncode != 0:
        raise ValueError("a buffer does not decompress")
    return result.stdout


def read_package(path: str) -> tuple[str | None, bytearray]:
    """The city's or the map's name, and the entity stream."""
    with open(path, "rb") as file:
        if file.read(2) != b"PK":
            file.seek(0)
            return None, bytearray(file.read())
        package = zipfile.ZipFile(file)
        entries = {it.rpartition(".")[2]: it for it in package.namelist()}
        for asset, key in (("SaveGame", "cityName"), ("Map", "displayName")):
            if asset + "Data" in entries:
                metadata = package.read(entries[asset + "Metadata"])
                name = json.loads(metadata.decode("utf-8-sig")).get(key)
                return name, bytearray(package.read(entries[asset + "Data"]))
    raise ValueError("the package has no entity stream")


class Column(NamedTuple):
    type: dict[str, Any]
    entities: range
    data: bytearray


class Save:
    def __init__(self, path: str) -> None:
        self.name, self.stream = read_package(path)
        header = read_block(self.stream)
        stamp = take(13, header)
        (self.version,) = struct.unpack_from("<q", stamp, 1)
        self.has_one_system_buffer = not header
        self.buffer_format = read("u8", header) if header else 0
        tag_count = read("u16", header) if header else 0
        self.tags = [read_string(header) for _ in range(tag_count)]
        self.context = records.Context(self.version, self.tags)
        self.types = [
            {"kind": read("u8", it), "entities": 0, **read_name(it)}
            for it in self.read_table()
        ]
        self.systems = [read_name(it) for it in self.read_table()]
        self.archetypes: list[dict[str, Any]] = [
            {
                "entities": read_count(it),
                "types": [read_count(it) for _ in range(read_count(it))],
            }
            for it in self.read_table()
        ]
        self.entities = 0
        self.columns: list[Column] = []
        for archetype in self.archetypes:
            self.read_archetype(archetype)
        shared = self.read_buffer() if self.has_one_system_buffer else None
        self.blocks: dict[str, bytearray] = {}
        for system in self.systems:
            buffer = self.read_buffer() if shared is None else shared
            self.blocks[current_name(system)] = block = read_block(buffer)
            system["bytes"] = len(block)

    def read_buffer(self) -> bytearray:
        if self.buffer_format == 0:
            return read_block(self.stream)
        if self.buffer_format != 2:
            raise ValueError("the buffer format is not known")
        size, frame = read_count(self.stream), read_block(self.stream)
        plain = decompress(bytes(frame)) if frame else b""
        if len(plain) != size:
            raise ValueError("a buffer does not hold what it declares")
        return bytearray(plain)

    def read_table(self) -> list[bytearray]:
        buffer = self.read_buffer()
        return [read_block(buffer) for _ in range(read_count(buffer))]

    def read_archetype(self, archetype: dict[str, Any]) -> None:
        buffer = self.read_buffer()
        entities = range(self.entities, self.entities + archetype["entities"])
        self.entities += len(entities)
        for index in archetype["types"]:
            stored = self.types[index]
            data = bytearray() if stored["kind"] == TAG else read_block(buffer)
            stored["entities"] += len(entities)
            stored["bytes"] += len(data)
            self.columns.append(Column(stored, entities, data))

    def tables(self) -> dict[str, Any]:
        keys = ("name", "tags", "entities", "types", "systems", "archetypes")
        return {"version": str(self.version), **{it: getattr(self, it) for it in keys}}

    def rows(self, name: str) -> list[dict[str, Any]]:
        if name not in records.TYPES:
            raise NotImplementedError("the game has no such type")
        if name in self.blocks:
            (record,) = records.decode(name, self.context, self.blocks[name])
            return [{"entity": None, **record}]
        rows = []
        for column in self.columns:
            if current_name(column.type) == name:
                rows += self.read_column(name, column)
        return rows

    def read_column(self, name: str, column: Column) -> list[dict[str, Any]]:
        kind, data, entities = column.type["kind"], column.data, list(column.entities)
        if kind & ENABLEABLE:
            mask = take((len(entities) + 7) // 8, data)
            entities = [e for i, e in enumerate(entities) if mask[i // 8] >> i % 8 & 1]
        lengths = data
        if kind & FILTERED:
            if kind & BUFFER:
                lengths = unfilter(take(4 * len(entities), data), 4)
            data = unfilter(data, records.filter_stride(name, self.context))

        definition = records.TYPES[name]["definition"]
        record = (
            dict
            if kind & TAG
            else functools.partial(records.read, definition, self.context, data)
        )
        cells: list[dict[str, Any]] = []
        while len(cells) < len(entities):
            if kind & BUFFER:
                cells.append({"items": [record() for _ in range(read_count(lengths))]})
            elif kind & SHARED:
                cells += [record()] * min(read_count(data), len(entities) - len(cells))
            else:
                cells.append(record())
        if data:
            raise ValueError("a column has bytes left over")
        return [{"entity": e, **cell} for e, cell in zip(entities, cells, strict=True)]
