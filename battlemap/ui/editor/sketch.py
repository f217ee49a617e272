"""What a draft looks like on the map, finished or not, and what keeps it from being played."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from battlemap.battle.battle import Scenario
from battlemap.board.board import Board
from battlemap.board.geometry import Pose
from battlemap.board.hull import Hull
from battlemap.files.document import Document, FileError
from battlemap.files.editing.drafts import Draft
from battlemap.files.editing.packing import placements
from battlemap.files.editing.shapes import Shape, problems, shape_of, written
from battlemap.files.plain import Data, get, items, put
from battlemap.files.scenarios import scenario_from
from battlemap.files.vehicles.loading import find_vehicle, rules_of, with_picture
from battlemap.rules.fields import MisfitError, Place
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.spec import MAX_SIDES, VehicleSpec
from battlemap.rules.state import NEUTRAL, AnyState, Vehicle
from battlemap.ui.editor.blank import SQUARES, blank_map
from battlemap.ui.editor.figures import LAYERS, Figure, figures, markers, points_in

_APART = {True: 40, False: 30_000}  # on squares, and in metres: more than any vehicle's length


def token_id(place: Place) -> str:
    """Ids in the file may be missing or alike while they are typed."""
    return " ".join(map(str, place))


@dataclass(frozen=True)
class Sketch:
    rules: Ruleset[Any, Any]
    shape: Shape
    state: AnyState  # to be drawn, not played: every vehicle is on the map, and sides go by their number
    pieces: dict[str, Place]  # by token id
    figures: list[Figure]
    problems: dict[Place, str]
    scenario: Scenario | None


class _Map(NamedTuple):
    data: object
    spec: Any  # without whatever is wrong in it
    is_sound: bool
    figures: list[Figure]


class Sketcher:
    """An edit copies only what it changes, so what was worked out from the other parts is kept."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._document = Document(draft.folder / "scenario.yaml", None)
        self._types: dict[object, tuple[object, Any]] = {}
        self._map: _Map | None = None
        self._last: Sketch | None = None

    def forget_library(self) -> None:
        self._types.clear()

    def sketch(self) -> Sketch:
        data = self._draft.data
        rules = rules_of(replace(self._document, data=data))
        shape = shape_of(rules.scenario_spec)
        if self._last and self._last.rules is not rules:
            self._types, self._map = {}, None
        area = self._area(rules, shape, data)
        types = {place: self.vehicle(rules, get(data, (*place, "type"))) for place in placements(data)}
        found, scenario = self._check(rules, data, area, types)
        state = _apart(rules, shape, data, area.spec, types)
        basics = {key: getattr(state.board, key) for key in ("file_unit", "unit", "ground", "look")}
        board = scenario.state.board if scenario else area.spec.board(**basics)
        if self._last and self._last.state.board == board:
            board = self._last.state.board  # its picture is kept
        pieces = {token_id(place): place for place in (*types, *markers(data))}
        tokens = (_token(data, place, board, state.vehicles.get(name)) for name, place in pieces.items())
        state = replace(state, board=board, vehicles={token.id: token for token in tokens if token})
        self._last = Sketch(rules, shape, state, pieces, area.figures, found, scenario)
        return self._last

    def vehicle(self, rules: Ruleset[Any, Any], kind: Any) -> VehicleSpec | ValueError:
        """What a `type` stands for."""
        key = kind if isinstance(kind, str) else id(kind)
        if key not in self._types:
            try:
                if isinstance(kind, str):
                    self._types[key] = kind, find_vehicle(kind, rules, self._draft.folder)
                else:
                    self._types[key] = kind, rules.vehicle_spec.model_validate(with_picture(self._document, kind))
            except ValueError as error:
                self._types[key] = kind, error
        found: VehicleSpec | ValueError = self._types[key][1]
        return found

    def _area(self, rules: Ruleset[Any, Any], shape: Shape, data: Data) -> _Map:
        """If its size or kind is wrong, it is drawn as it last was."""
        model: Any = shape.at("map").model
        if not self._map or self._map.data is not data.get("map"):
            area = data.get("map")
            while faults := {_culprit(area, place) for place in problems(model, area)}:
                if () in faults:
                    area = self._map.spec if self._map else blank_map(rules.name)
                    break
                for place in sorted(faults, key=lambda place: (place[0], len(place), place[1:2]), reverse=True):
                    area = put(area, place, None)
            self._map = _Map(data.get("map"), model.model_validate(area), area is data.get("map"), figures(data))
        return self._map

    def _check(
        self, rules: Ruleset[Any, Any], data: Data, area: _Map, types: dict[Place, VehicleSpec | ValueError]
    ) -> tuple[dict[Place, str], Scenario | None]:
        picture = self._draft.picture if get(data, ("map", "picture")) else b""
        if area.is_sound:  # the loader is handed each part that is checked already
            data = {**data, "map": area.spec.model_copy(update={"picture": None} if picture else {})}
        unknown = {}
        for place, vehicle in types.items():
            if isinstance(vehicle, VehicleSpec):
                data = put(data, (*place, "type"), vehicle)
            elif isinstance(vehicle, FileError) or isinstance(get(data, (*place, "type")), str):
                unknown[*place, "type"] = str(vehicle)
        if found := problems(rules.scenario_spec, data) | unknown:
            return found, None
        try:
            return {}, replace(scenario_from(replace(self._document, data=data)), picture=picture)
        except FileError as error:
            return {error.place: error.cause}, None


def _culprit(area: Any, place: Place) -> Place:
    """What to leave out of a map: a wrong value, or else the item that lacks one."""
    keyed = place[:3] if len(place) > 2 and isinstance(place[2], str) else place[:2]
    choices = (keyed, keyed[:2]) if place[:1] != ("size",) else ()
    return next((each for each in choices if get(area, each) is not None), ())


def _apart(rules: Ruleset[Any, Any], shape: Shape, data: Data, area: Any, types: dict[Place, Any]) -> AnyState:
    """The vehicles set up far apart on a bare map, where no position can be refused, then each moved to the origin."""
    pieces = {
        place: {"id": token_id(place), "type": kind} for place, kind in types.items() if isinstance(kind, VehicleSpec)
    }
    pieces |= {place: get(data, place) for place in markers(data) if place[1] in shape.at("map").fields}
    step, across = _APART[area.kind == SQUARES], math.isqrt(len(pieces)) + 1
    spots = {place: (i % across * step, i // across * step) for i, place in enumerate(pieces)}
    specs = {}
    for place, keys in pieces.items():
        model: Any = shape.at(*place).model
        with suppress(ValueError):
            specs[place] = model.model_validate({**keys, "at": spots[place]})
    side_model: Any = shape.at("sides", 0).model

    def under(*start: str | int) -> list[Place]:
        return [place for place in specs if place[:-1] == start]

    while True:
        lists = {key: tuple(map(specs.get, under("map", key))) for key in (*LAYERS, *(m[1] for m in markers(data)))}
        sides = [
            side_model.model_construct(name=str(s), vehicles=tuple(map(specs.get, under("sides", s, "vehicles"))))
            for s in range(min(MAX_SIDES, len(items(data, ("sides",)))))
        ]
        bare = area.model_copy(update={**lists, "size": (across * step, across * step)})
        try:
            state = rules.set_up(rules.scenario_spec.model_construct(name="", rules="", map=bare, sides=tuple(sides)))
            break
        except MisfitError as error:
            depth = 3 if error.place[:1] == ("sides",) else 2
            culprits = under(*error.place[:depth])
            if not culprits:
                raise
            del specs[culprits[int(error.place[depth])]]
    neutral = (vehicle for vehicle in state.vehicles.values() if vehicle.side == NEUTRAL)
    bodies = {place: state.vehicles.get(token_id(place)) for place in specs}
    bodies |= dict(zip((place for place in specs if place[0] == "map"), neutral))
    unit, moved = state.board.file_unit, {}
    for place, body in bodies.items():
        if body:
            at = body.at[0] - spots[place][0] * unit, body.at[1] - spots[place][1] * unit
            moved[token_id(place)] = replace(body, pose=Pose(at))
    return replace(state, vehicles=moved)


def _token(data: Data, place: Place, board: Board, body: Vehicle | None) -> Vehicle | None:
    """One that the rules cannot set up gets a plain body."""
    entry, unit = get(data, place), board.file_unit
    if not (spot := points_in([entry.get("at")])):
        return None
    middle = (board.grid or 0) / 2
    side = str(place[1]) if place[0] == "sides" else NEUTRAL
    body = body or Vehicle(
        id="", name="?", side=side, art="generic", hull=Hull(unit, unit), pose=Pose((middle, middle))
    )
    heading, _ = (points_in([[entry.get("heading"), 0]]) or [(0, 0)])[0]
    pose = Pose((body.at[0] + spot[0][0] * unit, body.at[1] + spot[0][1] * unit), heading % 360)
    return replace(body, id=token_id(place), name=written(entry.get("name") or entry.get("id")) or body.name, pose=pose)
