"""A cell as results.json has it: the fields of all its parts side by side, in one object."""

from collections.abc import Mapping
from typing import Any

from stopcheck.results.cell import Asked, Cell, Diagnosis, Got, Source, Wanted, Written

_PARTS: dict[str, type[Source | Asked | Written | Wanted | Got | Diagnosis]] = {
    "source": Source,
    "asked": Asked,
    "written": Written,
    "wanted": Wanted,
    "got": Got,
    "diagnosis": Diagnosis,
}
_RENAMED = {"texts": "wanted", "finishes": "wanted_finish"}
_KEYS = {
    name: {_RENAMED.get(field, field): field for field in part._fields}
    for name, part in _PARTS.items()
}
_OWN_KEYS = [name for name in Cell.__slots__ if name not in _PARTS and name != "detail"]
_ALWAYS = frozenset({"findings", "text", "finish"})


def flattened(cell: Cell) -> dict[str, Any]:
    """Without the keys that do not apply to it."""
    record = {key: getattr(cell, key) for key in _OWN_KEYS}
    record["reason"] = cell.reason
    if cell.findings:
        record["detail"] = cell.detail  # in any other cell it is the whole reason
    for name, keys in _KEYS.items():
        record.update(zip(keys, getattr(cell, name), strict=True))
    return {key: value for key, value in record.items() if value or value == "" or key in _ALWAYS}


def in_parts(record: Mapping[str, Any]) -> dict[str, Any]:
    """The fields of a `Cell`, yet to be validated."""
    fields = {key: record[key] for key in _OWN_KEYS if key in record}
    fields["detail"] = record.get("detail", record.get("reason", ""))
    for name, keys in _KEYS.items():
        if part := {field: record[key] for key, field in keys.items() if key in record}:
            fields[name] = part
    return fields
