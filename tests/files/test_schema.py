import json

import pytest
import yaml
from jsonschema import Draft7Validator

from battlemap.files.editing.schema import SHIPPED, schema
from battlemap.files.plain import put
from battlemap.files.scenarios import bundled
from battlemap.files.vehicles.library import bundled_vehicles
from battlemap.rules import RULESETS

VALIDATOR = Draft7Validator(schema())
FILES = [*bundled().values(), *(path for rules in RULESETS for path in bundled_vehicles(rules).values())]


def typed(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def test_the_shipped_schema_is_current():
    Draft7Validator.check_schema(schema())
    assert json.loads(SHIPPED.read_bytes()) == schema(), "run: python -m battlemap.files.editing.schema"


def test_every_bundled_file_meets_it():
    assert [(path.name, e.json_path, e.message) for path in FILES for e in VALIDATOR.iter_errors(typed(path))] == []


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("rules",), "chess"),
        (("round_limit",), 0),
        (("map", "size"), [100]),
        (("map", "colour"), "red"),
        (("sides", 0, "vehicles", 0, "at"), None),
        (("sides", 0, "vehicles", 0, "type"), {"name": "No figures"}),
    ],
)
def test_it_refuses(place, value):
    assert not VALIDATOR.is_valid(put(typed(bundled()["hoth-walkers"]), place, value))


def test_it_offers_a_models_choices():
    assert "walker" in schema()["definitions"]["d6.Craft"]["properties"]["scale"]["examples"]
