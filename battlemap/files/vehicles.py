"""Vehicle files, and the bundled library of them."""

from pathlib import Path
from typing import Any

from battlemap.data import ASSETS
from battlemap.files.document import Document, lookup, read
from battlemap.files.validation import validated
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.spec import VehicleSpec
from battlemap.rules.words import pick

_RULES_ALIASES = {"reup": "d6", "saga-edition": "saga", "swse": "saga"}


def rules_of(document: Document) -> Ruleset[Any, Any]:
    if not isinstance(document.data, dict):
        raise document.error((), "expected keys with values, such as 'name: ...'")
    name = lookup(document.data, "rules")
    if name is None:
        raise document.error((), f"'rules' is missing; add 'rules: {RULESETS[0]}'")
    try:
        return ruleset(pick("ruleset", str(name), RULESETS, _RULES_ALIASES))
    except ValueError as error:
        raise document.error(("rules",), str(error)) from None


def library(rules: Ruleset[Any, Any]) -> dict[str, Path]:
    return {path.stem: path for path in sorted((ASSETS / "vehicles" / rules.name).glob("*.yaml"))}


def vehicle_from(document: Document) -> VehicleSpec:
    spec: VehicleSpec = validated(rules_of(document).vehicle_spec, document)
    return spec


def find_vehicle(name: str, rules: Ruleset[Any, Any], folder: Path) -> VehicleSpec:
    """A library vehicle, or a file relative to `folder`. Raises ValueError, or FileError for what is in the file."""
    if name.lower().endswith((".yaml", ".yml")):
        path = folder / name.replace("\\", "/")
        if not path.is_file():
            raise ValueError(f"there is no vehicle file at {path}")
    else:
        known = library(rules)
        path = known[pick(f"{rules.title} vehicle", name, known)]
    document = read(path)
    if (own := rules_of(document)) is not rules:
        raise ValueError(f"{path} is a {own.title} vehicle, but this is a {rules.title} scenario")
    return vehicle_from(document)
