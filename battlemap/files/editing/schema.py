"""The JSON Schema of scenario and vehicle files, for completion in text editors.

`python -m battlemap.files.editing.schema` remakes the shipped one. It has the usual spelling of each key and
word; the loader also takes others.
"""

import json
from typing import Any

from pydantic import BaseModel

from battlemap.data import ASSETS
from battlemap.files.editing.shapes import Kind, Shape, shape_of, written
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.spec import VehicleSpec

SHIPPED = ASSETS / "schema" / "battlemap.schema.json"

Schema = dict[str, Any]

_NUMBER_LIMITS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum", "lt": "exclusiveMaximum"}
_LIMITS = {
    Kind.NUMBER: _NUMBER_LIMITS,
    Kind.WHOLE: _NUMBER_LIMITS,
    Kind.TEXT: {"min_length": "minLength", "max_length": "maxLength"},
    Kind.LIST: {"min_length": "minItems", "max_length": "maxItems"},
}
# YAML 1.2, which editors follow, reads these words as text.
_SWITCH: Schema = {"enum": [True, False, "on", "off", "yes", "no"]}


def schema() -> Schema:
    """A file is checked under the ruleset that it names: until it has a map or sides, it may be a vehicle."""
    definitions: Schema = {}
    cases = []
    for name in RULESETS:
        scenario, vehicle = (
            _group(model, name, definitions) for model in (ruleset(name).scenario_spec, ruleset(name).vehicle_spec)
        )
        is_scenario = {"anyOf": [{"required": ["map"]}, {"required": ["sides"]}]}
        either = {"if": is_scenario, "then": scenario, "else": {"anyOf": [vehicle, scenario]}}
        cases.append({"if": {"properties": {"rules": {"const": name}}, "required": ["rules"]}, "then": either})
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A battlemap scenario or vehicle",
        "type": "object",
        "required": ["name", "rules"],
        "properties": {"rules": {"enum": list(RULESETS)}},
        "allOf": cases,
        "definitions": definitions,
    }


def _group(model: type[BaseModel], rules: str, definitions: Schema) -> Schema:
    name = f"{rules}.{model.__name__.partition('[')[0].removesuffix('Spec')}"
    if name not in definitions:
        fields = shape_of(model).fields
        definitions[name] = {
            "type": "object",
            "properties": {key: _value(each, rules, definitions) for key, each in fields.items()},
            "required": [key for key, each in fields.items() if each.required],
            "additionalProperties": False,
        }
    return {"$ref": f"#/definitions/{name}"}


def _value(shape: Shape, rules: str, definitions: Schema) -> Schema:
    parts = [_value(part, rules, definitions) for part in shape.parts]
    found = _group(shape.model, rules, definitions) if shape.model else _plain(shape, parts)
    found = found | {
        word: shape.limits[key] for key, word in _LIMITS.get(shape.kind, {}).items() if key in shape.limits
    }
    if shape.model and issubclass(shape.model, VehicleSpec):
        return {"anyOf": [{"type": "string", "description": "A library name, or a vehicle file"}, found]}
    if shape.has_shorthand and shape.model:
        # A group may be just the value of its one required key; a group that has none is a switch.
        needed = [_value(each, rules, definitions) for each in shape.fields.values() if each.required]
        return {"anyOf": [found, *(needed or [_SWITCH])]}
    if shape.has_shorthand and (
        shape.kind is Kind.LIST or (shape.kind is Kind.PAIR and shape.parts[0].kind is Kind.WHOLE)
    ):
        return {"anyOf": [found, parts[0], {"type": "string"}]}
    usual = "" if shape.model or shape.parts else written(shape.default)
    return found | ({"description": f"By default: {usual}"} if usual else {})


def _plain(shape: Shape, parts: list[Schema]) -> Schema:
    match shape.kind:
        case Kind.SWITCH:
            return _SWITCH
        case Kind.NUMBER | Kind.WHOLE:
            return {"type": "number" if shape.kind is Kind.NUMBER else "integer"}
        case Kind.PAIR:
            return {"type": "array", "items": parts[0], "minItems": 2, "maxItems": 2}
        case Kind.LIST:
            return {"type": "array", "items": parts[0]}
        case Kind.TABLE:
            return {
                "type": "object",
                "properties": dict.fromkeys(shape.parts[0].choices, parts[1]),
                "additionalProperties": parts[1],
            }
    # Choices are offered and not enforced, because the loader takes any case, and other names for many of them.
    return {"type": ["string", "number"]} | ({"examples": list(shape.choices)} if shape.choices else {})


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


if __name__ == "__main__":
    SHIPPED.parent.mkdir(exist_ok=True)
    SHIPPED.write_text(schema_text(), encoding="utf-8")
