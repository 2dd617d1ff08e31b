"""Writes the JSON Schemas for editors into schemas/."""

import json
from pathlib import Path
from typing import Any

from stopcheck.base.yamlfile import Strict

# Reading the keys' docstrings is slow, and only editors need them. It must precede the models.
Strict.model_config["use_attribute_docstrings"] = True

from stopcheck.config.providers import Provider  # noqa: E402
from stopcheck.spec.case_format import Suite  # noqa: E402
from stopcheck.spec.questions import QUESTIONS  # noqa: E402
from stopcheck.spec.upgrade import OLD_CASE_KEYS, OLD_SUITE_KEYS  # noqa: E402


def _provider_schema() -> dict[str, Any]:
    schema = Provider.model_json_schema()
    # A file that extends another inherits the required keys.
    schema["anyOf"] = [{"required": schema.pop("required")}, {"required": ["extends"]}]
    del schema["$defs"]["Launch"]["required"]  # it may inherit part of a launch too
    answer = schema["$defs"]["Promise"]["properties"]["answer"]
    answer["type"] = ["string", "integer", "boolean"]
    launch = schema["$defs"]["Launch"]["properties"]
    for named in (schema["properties"]["known"], launch["env"], launch["files"]):
        # null removes an inherited one.
        named["additionalProperties"] = {"anyOf": [named["additionalProperties"], {"type": "null"}]}
    for key in ("contract", "reported"):
        schema["properties"][key]["propertyNames"] = {"enum": list(QUESTIONS)}
    return schema


def _suite_schema() -> dict[str, Any]:
    schema = Suite.model_json_schema()
    properties = schema["$defs"]["Spec"]["properties"]
    for key in ("modes", "tags"):
        listed = properties[key]
        properties[key] = {"anyOf": [listed, listed["items"]]}
    for keys, old_keys in ((schema["properties"], OLD_SUITE_KEYS), (properties, OLD_CASE_KEYS)):
        keys |= {key: {"deprecated": True} for key in old_keys}
    return schema


def schema_files() -> dict[str, str]:
    schemas = {"suite.json": _suite_schema(), "provider.json": _provider_schema()}
    return {name: json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()}


if __name__ == "__main__":
    for name, text in schema_files().items():
        Path("schemas", name).write_text(text)
