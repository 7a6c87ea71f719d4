"""A testee in plain Python: savegate conform --testee "python testee.py"

To test code of your own, keep `main`, and have `answer` call your decoder and encoder.
"""

import json
import math
import struct
import sys
from typing import Any, NamedTuple


class Field(NamedTuple):
    name: str  # empty if the bytes are read and dropped
    kind: str  # f float, e entity, B byte, I uint; or how many floats a vector has
    since: int = 0
    before: int = 2**63
    absent: Any = 0


TYPES: dict[str, list[Field]] = {
    "Game.Areas.Extractor": [
        Field("m_ResourceAmount", "f"),
        Field("m_MaxConcentration", "f", since=54061891807558016),
        Field("m_ExtractedAmount", "f", since=45037113216098157),
        Field("m_WorkAmount", "f", since=49628665206955845),
        Field("m_HarvestedAmount", "f", since=49628665206955845),
        Field("m_WorkType", "I", since=49628665206955845),
        Field("m_TotalExtracted", "f", since=58600675817259492),
    ],
    "Game.Buildings.TransportDepot": [
        Field("m_TargetRequest", "e", since=288232584095623640, absent=None),
        Field("m_Flags", "B"),
        Field("m_AvailableVehicles", "B", since=49558292154051845),
        Field("m_MaintenanceRequirement", "f", since=49558292153721137),
    ],
    "Game.Objects.UnderConstruction": [
        Field("m_NewPrefab", "e"),
        Field("m_Progress", "B", since=288232584100537393, absent=255),
        Field("m_Speed", "B", since=292772463337422165, absent=50),
    ],
    "Game.Events.WeatherPhenomenon": [
        Field("m_PhenomenonPosition", "3"),
        Field("m_HotspotPosition", "3"),
        Field("m_HotspotVelocity", "3"),
        Field("m_PhenomenonRadius", "f"),
        Field("m_HotspotRadius", "f"),
        Field("m_Intensity", "f"),
        Field("", "f", since=288232579797709209, before=288232584093260954),
        Field("m_LightningTimer", "f", since=288232579797709209),
    ],
    "Game.Vehicles.Hearse": [
        Field("m_State", "I"),
        Field("m_TargetCorpse", "e"),
        Field("m_TargetRequest", "e", since=288232584095687964, absent=None),
        Field("m_PathElementTime", "f"),
    ],
    "Game.Prefabs.PrefabRef": [Field("m_Prefab", "e")],
    "Game.Net.Node": [Field("m_Position", "3"), Field("m_Rotation", "4")],
    "Game.Net.Curve": [Field("m_Bezier", "43")],  # four vectors of three
}


def read(kind: str, data: bytearray) -> Any:
    """Takes one value off the front of `data`; raises struct.error if it is cut."""
    if kind.isdigit():
        return [read(kind[1:] or "f", data) for _ in range(int(kind[0]))]
    code = "<i" if kind == "e" else "<" + kind
    raw = data[: struct.calcsize(code)]
    del data[: len(raw)]
    (value,) = struct.unpack(code, raw)
    if math.isnan(value):
        return f"NaN(0x{raw[::-1].hex()})"
    if math.isinf(value):
        return "Infinity" if value > 0 else "-Infinity"
    return None if kind == "e" and value == -1 else value


def write(kind: str, value: Any) -> bytes:
    if kind.isdigit():
        return b"".join(write(kind[1:] or "f", item) for item in value)
    if kind == "e":
        return struct.pack("<i", -1 if value is None else value)
    if isinstance(value, str) and value.startswith("NaN"):
        return struct.pack("<I", int(value[4:-1], 16))
    return struct.pack("<" + kind, float(value) if kind == "f" else value)


def decode(fields: list[Field], version: int, data: bytearray) -> list[dict[str, Any]]:
    records = []
    while data:
        record = {
            f.name: read(f.kind, data) if f.since <= version < f.before else f.absent
            for f in fields
        }
        record.pop("", None)
        records.append(record)
    return records


def encode(fields: list[Field], version: int, records: list[dict[str, Any]]) -> bytes:
    stored = [f for f in fields if f.since <= version < f.before]
    return b"".join(write(f.kind, r.get(f.name, 0)) for r in records for f in stored)


def answer(request: dict[str, Any]) -> dict[str, Any]:
    fields, version = TYPES.get(request["type"]), int(request["version"])
    if fields is None:
        return {"skip": "unknown type"}
    if request["op"] == "encode":
        return {"hex": encode(fields, version, request["records"]).hex()}
    try:
        return {"records": decode(fields, version, bytearray.fromhex(request["hex"]))}
    except struct.error as error:
        return {"error": str(error)}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **answer(request)}), flush=True)


if __name__ == "__main__":
    main()
