"""Vehicle files."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from battlemap.files import pictures
from battlemap.files.document import Document, FileError, is_inside, lookup, read, spelling
from battlemap.files.validation import validated
from battlemap.files.vehicles.library import all_vehicles, bundled_vehicles, own_folder
from battlemap.files.writing import fresh_path, to_yaml, write_atomically
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.fields import Place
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
    return all_vehicles(rules.name)


def with_picture(document: Document, vehicle: Any, place: Place = ()) -> Any:
    """A vehicle's keys, with the picture itself where `art` names a file, and its outline unless one is given."""
    art = lookup(vehicle, "art")
    if not isinstance(art, str) or not art.lower().endswith(pictures.SUFFIXES):
        return vehicle
    from battlemap.files.vehicles.tokens import token

    try:
        data = pictures.picture_beside(document.path.parent, art)
    except ValueError as error:
        raise document.error((*place, "art"), str(error)) from None
    try:
        png, outline = token(data)
    except ValueError as error:
        raise document.error((*place, "art"), f"the picture {art} {error}") from None
    shape = lookup(vehicle, "outline") or outline
    return {**vehicle, spelling(vehicle, "art"): pictures.embedded(png), spelling(vehicle, "outline"): shape}


def vehicle_from(document: Document) -> VehicleSpec:
    spec: VehicleSpec = validated(rules_of(document).vehicle_spec, document, with_picture(document, document.data))
    return spec


def vehicle_file(name: str, rules: Ruleset[Any, Any], folder: Path) -> Path:
    """Of a library vehicle, or relative to `folder`. Raises ValueError."""
    if name.lower().endswith((".yaml", ".yml")):
        path = folder / name.replace("\\", "/")
        if not os.path.isfile(path):  # noqa: PTH113 (pathlib raises for a name that is too long)
            raise ValueError(f"there is no vehicle file at {path}")
        return path
    known = bundled_vehicles(rules.name)
    known = known if name in known else library(rules)
    return known[pick(f"{rules.title} vehicle", name, known)]


def read_vehicle(name: str, rules: Ruleset[Any, Any], folder: Path) -> Document:
    """Raises ValueError, or FileError for what is in the file.

    Someone else's scenario can name any file, so nothing is quoted from one that does not say it is a vehicle.
    """
    path, document = vehicle_file(name, rules, folder), None
    try:
        own = rules_of(document := read(path))
    except FileError:
        if not document and any(is_inside(path, each) for each in (folder, own_folder(rules.name))):
            raise
        raise ValueError(f"{path} is not a vehicle file with 'rules: {rules.name}'; `battlemap check` it") from None
    if own is not rules:
        raise ValueError(f"{path} is a {own.title} vehicle, but this is a {rules.title} scenario")
    return document


def find_vehicle(name: str, rules: Ruleset[Any, Any], folder: Path) -> VehicleSpec:
    """Raises as `read_vehicle` does."""
    return vehicle_from(read_vehicle(name, rules, folder))


def save_vehicle(data: Mapping[str, Any], path: Path | None = None) -> Path:
    """Add a vehicle to the user's library, where the file's stem is its key, or else write it over `path`.

    An embedded picture becomes a file beside it. Raises FileError, having written nothing, if the vehicle is not valid.
    """
    document = Document(path or Path("vehicle"), dict(data))
    rules = rules_of(document)
    spec: VehicleSpec = validated(rules.vehicle_spec, document)
    path = path or fresh_path(own_folder(rules.name), spec.name, ".yaml", library(rules))
    if spec.art.startswith(pictures.EMBEDDED):
        picture = fresh_path(path.parent, path.stem, ".png")
        write_atomically(picture, pictures.unembedded(spec.art))
        document.data[spelling(document.data, "art")] = picture.name
    write_atomically(path, to_yaml(document.data))
    return path
