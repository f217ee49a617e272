"""Scenario files, and the bundled ones."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from battlemap.battle.battle import Scenario
from battlemap.board.geometry import placed
from battlemap.data import MAPS
from battlemap.files.document import Document, FileError, lookup, read, spelling
from battlemap.files.pictures import decode, picture_beside
from battlemap.files.validation import validated
from battlemap.files.vehicles.loading import find_vehicle, rules_of, vehicle_from, with_picture
from battlemap.rules.fields import MisfitError, Place
from battlemap.rules.missions.setup import with_mission
from battlemap.rules.neighbours import Neighbours
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.spec import BOT_LEVELS, HUMAN, MAX_VEHICLES
from battlemap.rules.state import AnyState
from battlemap.rules.words import pick, slug

FIRST = "hoth-walkers"
GUIDED = "first-flight"


def bundled() -> dict[str, Path]:
    paths = sorted(MAPS.glob("*.yaml"), key=lambda path: (path.stem != FIRST, path.stem != GUIDED, path))
    return {path.stem: path for path in paths}


class Summary(NamedTuple):
    path: Path
    title: str
    rules: str
    map: str


def summarise(path: Path) -> Summary:
    """A bundled scenario's headings, without the cost of setting it up."""
    data = read(path).data
    return Summary(path, data["name"], data["rules"], data["map"]["kind"])


def locate(file: str) -> Path:
    """A path, or the name of a bundled scenario."""
    path, known = Path(file), bundled()
    cause = "no such file"
    with suppress(OSError):
        if path.is_dir():
            cause = "a folder, not a file"
        elif path.exists():
            return path
    try:
        return known[pick("scenario", file, known)]
    except ValueError as error:
        raise FileError(file, None, cause if len(path.parts) > 1 else f"{cause}, and {error}") from None


def load_scenario(file: str) -> Scenario:
    document = read(locate(file))
    if is_vehicle(document):
        raise document.error((), "this is a vehicle, not a scenario: it has no 'map' or 'sides'")
    return scenario_from(document)


def check_file(file: str) -> str:
    """What the file is, in a few words. Raises FileError."""
    document = read(locate(file))
    if is_vehicle(document):
        return f"vehicle '{vehicle_from(document).name}'"
    scenario = scenario_from(document)
    try:
        check_picture(scenario)
    except ValueError as error:
        raise document.error(("map", "picture"), str(error)) from None
    return f"scenario '{scenario.name}'"


def check_picture(scenario: Scenario) -> None:
    """Loading reads only its header, and a map does without one that turns out damaged. Raises ValueError."""
    try:
        if scenario.picture:
            decode(scenario.picture)
    except ValueError as error:
        raise ValueError(f"the map's picture {error}") from None


def is_vehicle(document: Document) -> bool:
    return isinstance(document.data, dict) and not any(lookup(document.data, key) for key in ("map", "sides"))


def scenario_from(document: Document) -> Scenario:
    rules = rules_of(document)
    _name_sides(document.data)
    _fetch_vehicles(document, rules)
    spec: Any = validated(rules.scenario_spec, document)
    try:
        _check_on_map(spec)
        state = rules.set_up(spec)
        _check_room(state, spec)
        state = with_mission(state, spec)
    except MisfitError as error:
        raise document.error(error.place, str(error)) from None
    players = {side.name: side.player or (BOT_LEVELS[0] if i else HUMAN) for i, side in enumerate(spec.sides)}
    guide = {slug(topic): tip for topic, tip in spec.guide.items()}
    picture = _picture(document, spec.map.picture)
    return Scenario(spec.name, spec.description, rules, state, players, guide, spec.notes, picture)


def _picture(document: Document, name: str | None) -> bytes:
    try:
        return picture_beside(document.path.parent, name) if name else b""
    except ValueError as error:
        raise document.error(("map", "picture"), str(error)) from None


def _name_sides(data: object) -> None:
    sides = lookup(data, "sides")
    for number, side in enumerate(sides if isinstance(sides, list) else (), 1):
        if isinstance(side, dict) and lookup(side, "name") is None:
            side[spelling(side, "name")] = f"Side {number}"


def _placements(data: object) -> Iterator[tuple[Place, dict[str, Any]]]:
    """Whatever looks like a vehicle's entry. Anything malformed is left for the model to report."""
    sides = lookup(data, "sides")
    for s, side in enumerate(sides if isinstance(sides, list) else ()):
        vehicles = lookup(side, "vehicles")
        for v, entry in enumerate(vehicles if isinstance(vehicles, list) else ()):
            if isinstance(entry, dict):
                yield ("sides", s, "vehicles", v), entry


def _fetch_vehicles(document: Document, rules: Ruleset[Any, Any]) -> None:
    """Put the vehicle itself wherever a `type` names one."""
    found: dict[str, Any] = {}
    for count, (place, entry) in enumerate(_placements(document.data)):
        if count >= MAX_VEHICLES:
            raise document.error(place, f"more than the limit of {MAX_VEHICLES} vehicles")
        if isinstance(name := lookup(entry, "type"), str):
            try:
                found[name] = found.get(name) or find_vehicle(name, rules, document.path.parent)
            except FileError:
                raise
            except ValueError as error:
                raise document.error((*place, "type"), str(error)) from None
            entry[spelling(entry, "type")] = found[name]
        elif isinstance(name, dict):
            entry[spelling(entry, "type")] = with_picture(document, name, (*place, "type"))


def _check_on_map(spec: Any) -> None:
    """As the file gives it, before a ruleset fits it to a square."""
    last = [side - (spec.map.kind == "squares") for side in spec.map.size]
    for place, _, each in spec.placements():
        if not all(0 <= at <= most for at, most in zip(each.at, last)):
            cause = "'{}' is off the map, which runs from [0, 0] to [{:.10g}, {:.10g}]".format(each.id, *last)
            raise MisfitError(cause, *place, "at")


def _check_room(state: AnyState, spec: Any) -> None:
    """A ruleset that gives vehicles whole squares has its own idea of what they may share."""
    present = Neighbours(state.vehicles.values())
    for place, _, each in spec.placements():
        if (vehicle := state.vehicles[each.id]).footprint:
            continue
        if state.board.barrier_under(placed(vehicle.hull.outline, vehicle.pose), vehicle.at, vehicle.altitude):
            raise MisfitError(f"'{each.id}' starts inside a wall or an obstacle", *place, "at")
        if each.round == 1:  # a later one finds a free spot
            if other := next(filter(vehicle.touches, present.of(vehicle)), None):
                raise MisfitError(f"'{each.id}' starts on top of '{other.id}'", *place, "at")
            present.add(vehicle)
