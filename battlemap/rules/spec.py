"""The parts of scenario and vehicle files that every ruleset shares. Each ruleset extends them."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated, Generic, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from battlemap.board.board import Barrier, Board, Zone
from battlemap.board.collision import convex
from battlemap.board.geometry import Point, ahead
from battlemap.rules.fields import (
    Art,
    Extent,
    Length,
    MisfitError,
    Model,
    Name,
    Number,
    Place,
    Position,
    Prose,
    Whole,
    one_of,
)
from battlemap.rules.missions.spec import ObjectiveSpec
from battlemap.rules.words import slug

HUMAN = "human"
BOT_LEVELS = ("veteran", "ace", "rookie", "random")
MAX_VEHICLES = 500
MAX_SIDES = 6
MAX_OBJECTIVES = 6  # for one side
MAX_SQUARES = 1000  # along either side of the map
MAX_POINTS = 50_000  # of all that is drawn on the map
MAX_WALLS, MAX_OBSTACLES, MAX_ZONES, MAX_PLACES = 20_000, 5000, 1000, 100
_ROUND = 10  # corners of a rough circle


def _convex(outline: tuple[Point, ...]) -> tuple[Point, ...]:
    hull = convex(outline)
    if len(hull) < 3 or max(abs(value) for point in hull for value in point) > 1:
        raise ValueError("an outline encloses some area, with every figure between -1 and 1")
    return hull


class VehicleSpec(Model):
    name: Name
    rules: Name | None = None
    art: Art = "generic"
    # The hull, nose up about its middle, in shares of its longer side.
    outline: Annotated[tuple[Position, ...], Field(min_length=3, max_length=64), AfterValidator(_convex)] | None = None
    notes: Prose = ""
    structure: bool = False


class Area(Model):
    """An outline, or a rough circle."""

    outline: Annotated[tuple[Position, ...], Field(min_length=3, max_length=MAX_POINTS)] | None = None
    at: Position | None = None
    radius: Length | None = None
    height: Length | None = None  # in the ruleset's own unit, even on squares

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if (self.at is None) != (self.radius is None) or (self.outline is None) == (self.at is None):
            raise ValueError("give either 'outline', or both 'at' and 'radius'")
        return self

    def points(self) -> tuple[Point, ...]:
        if self.at is None or self.radius is None:
            return self.outline or ()
        rough = Random(str(self.at)).random  # the same shape in every battle
        step = 360 / _ROUND
        return tuple(ahead(self.at, step * (i + rough() / 2), self.radius * (1 - rough() / 5)) for i in range(_ROUND))


class ObstacleSpec(Area):
    look: Annotated[str, one_of("look", ("rock", "tree", "building"))] = "rock"


class ZoneSpec(Area):
    name: Name | None = None
    terrain: str | None
    look: Annotated[str, one_of("look", ("rough", "thicket", "trail", "water", "smoke"))] = "rough"


class PlaceSpec(Area):
    """Somewhere that an objective names."""

    name: Name


class WallSpec(Model):
    points: Annotated[tuple[Position, ...], Field(min_length=2, max_length=MAX_POINTS)]
    height: Length | None = None
    window: bool = False  # it stops vehicles but not sight


def _wall(value: object) -> object:
    """A wall with no height may be just its points."""
    return value if isinstance(value, dict) else {"points": value}


Z = TypeVar("Z", bound=ZoneSpec)


class MapSpec(Model, Generic[Z]):
    kind: Annotated[str, one_of("kind of map", ("bands", "squares"))]
    size: Extent
    look: Annotated[str, one_of("look", ("snow", "forest", "desert", "space"))] | None = None
    square: Length | None = None
    scale: Annotated[str, one_of("scale", ("character", "starship"))] | None = None  # a ruleset may have no use for it
    picture: Annotated[str, Field(max_length=1000)] | None = None  # a file name
    walls: Annotated[tuple[Annotated[WallSpec, BeforeValidator(_wall)], ...], Field(max_length=MAX_WALLS)] = ()
    obstacles: Annotated[tuple[ObstacleSpec, ...], Field(max_length=MAX_OBSTACLES)] = ()
    zones: Annotated[tuple[Z, ...], Field(max_length=MAX_ZONES)] = ()
    places: Annotated[tuple[PlaceSpec, ...], Field(max_length=MAX_PLACES)] = ()

    @model_validator(mode="after")
    def _has_few_enough_points(self) -> Self:
        areas: list[Area] = [*self.obstacles, *self.zones, *self.places]
        corners = sum(len(area.outline or ()) or _ROUND for area in areas)
        if corners + sum(len(wall.points) for wall in self.walls) > MAX_POINTS:
            raise MisfitError(f"the map has more than the limit of {MAX_POINTS:,} points in its walls and outlines")
        return self

    @model_validator(mode="after")
    def _has_whole_squares(self) -> Self:
        if self.kind == "squares" and any(side % 1 or side > MAX_SQUARES for side in self.size):
            raise MisfitError(f"a map's size in squares is two whole numbers, at most {MAX_SQUARES}", "size")
        return self

    def board(self, *, file_unit: float, unit: str, ground: str, look: str) -> Board:
        """The board, with each length of the file multiplied by `file_unit`. `look` is the default."""

        def scaled(points: Sequence[Point]) -> tuple[Point, ...]:
            return tuple((x * file_unit, y * file_unit) for x, y in points)

        return Board(
            size=scaled([self.size])[0],
            grid=file_unit if self.kind == "squares" else None,
            file_unit=file_unit,
            unit=unit,
            ground=ground,
            look=self.look or look,
            barriers=(
                *(
                    Barrier(scaled(wall.points), height=wall.height or math.inf, window=wall.window)
                    for wall in self.walls
                ),
                *(Barrier(scaled(each.points()), True, each.look, each.height or math.inf) for each in self.obstacles),
            ),
            zones=tuple(
                Zone(scaled(z.points()), z.terrain or ground, z.name or "", z.look, z.height or math.inf)
                for z in sorted(self.zones, key=lambda zone: zone.terrain is not None)  # bare ones hide no terrain
            ),
        )


class PlacementSpec(Model):
    """A vehicle on the map. Subclasses add `type`, which by then holds the vehicle's own keys."""

    id: Name
    name: Name | None = None
    at: Position
    heading: Number = 0
    round: Annotated[Whole, Field(ge=1)] = 1  # in which it arrives
    hidden: bool = False


L = TypeVar("L", bound=PlacementSpec)


class SideSpec(Model, Generic[L]):
    name: Name
    player: Annotated[str, one_of("player", (HUMAN, *BOT_LEVELS))] | None = None
    vehicles: Annotated[tuple[L, ...], Field(min_length=1)]
    objectives: Annotated[tuple[ObjectiveSpec, ...], Field(max_length=MAX_OBJECTIVES)] = ()


class ScenarioSpec(Model, Generic[L]):
    """Subclasses add `map`."""

    name: Name
    rules: Name
    description: Prose = ""
    notes: Prose = ""  # for the game master alone
    guide: dict[Name, Prose] = Field(default_factory=dict)
    round_limit: Annotated[Whole, Field(ge=1, le=1000)] = 30
    sides: Annotated[tuple[SideSpec[L], ...], Field(min_length=1, max_length=MAX_SIDES)]

    def placements(self) -> Iterator[tuple[Place, str, L]]:
        """Each vehicle, with its place in the file and its side."""
        for s, side in enumerate(self.sides):
            for v, placement in enumerate(side.vehicles):
                yield ("sides", s, "vehicles", v), side.name, placement

    @model_validator(mode="after")
    def _has_distinct_names(self) -> Self:
        distinct("side", [(side.name, ("sides", s, "name")) for s, side in enumerate(self.sides)])
        distinct("vehicle", [(each.id, (*place, "id")) for place, _, each in self.placements()])
        return self


def distinct(what: str, names: Sequence[tuple[str, Place]]) -> None:
    seen = set()
    for name, place in names:
        if slug(name) in seen:
            raise MisfitError(f"another {what} is already called '{name}'", *place)
        seen.add(slug(name))
