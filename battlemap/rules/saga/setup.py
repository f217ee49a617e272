"""From a scenario file to the state before the first round."""

from dataclasses import replace
from typing import Any

from battlemap.board.board import Board
from battlemap.board.geometry import Point, Pose
from battlemap.board.hull import Hull
from battlemap.rules.fields import MisfitError, Place
from battlemap.rules.neighbours import Neighbours
from battlemap.rules.saga import figures
from battlemap.rules.saga.arena import arena_for
from battlemap.rules.saga.arena.base import Arena
from battlemap.rules.saga.arena.squares import SquareArena, box_of
from battlemap.rules.saga.craft import Craft, Design, Play, Quirks, Stance, State
from battlemap.rules.saga.seating import given, seat_crew
from battlemap.rules.saga.spec import CraftSpec, HazardSpec, SagaPlacement, SagaScenario
from battlemap.rules.saga.tables import FLIERS, QUALITIES, SIZES, SPACECRAFT, Size, modifier
from battlemap.rules.state import NEUTRAL

CHARACTER_SQUARE, STARSHIP_SQUARE = 1.5, 225.0  # metres, where a map without a grid does not say
_ALTITUDE = 4.0  # squares, of a flier at character scale
_FILL = 0.9  # how much of its space a hull takes up


def set_up(scenario: SagaScenario) -> State:
    spec = scenario.map
    spacecraft = [each.type.category in SPACECRAFT for _, _, each in scenario.placements()]
    too_big = any(not SIZES[each.type.size].character_space for _, _, each in scenario.placements())
    starship = spec.scale == "starship" if spec.scale else all(spacecraft) or too_big
    square = spec.square or (STARSHIP_SQUARE if starship else CHARACTER_SQUARE)
    unit = 1.0 if spec.kind == "squares" else 1 / square
    board = spec.board(file_unit=unit, unit="squares", ground=spec.ground, look="space" if starship else "desert")
    arena = arena_for(board, starship)
    crafts = {place: craft_from(board, starship, side, each, place) for place, side, each in scenario.placements()}
    for index, hazard in enumerate(spec.hazards):
        name = f"hazard-{index + 1}"
        while any(craft.id == name for craft in crafts.values()):
            name += "b"
        crafts["map", "hazards", index] = _hazard(board, starship, name, hazard, ("map", "hazards", index))
    _check_room(arena, crafts, {each.id for _, _, each in scenario.placements() if each.round > 1})
    return State(
        board=board,
        sides=tuple(side.name for side in scenario.sides),
        vehicles={craft.id: craft for craft in crafts.values()},
        round_limit=scenario.round_limit,
        play=Play(starship=starship, fire_arcs=scenario.house_rules.fire_arcs),
    )


def _space(size: Size, starship: bool, own: tuple[int, int] | None, place: Place) -> Point:
    side = size.starship_space if starship else size.character_space
    if not own and not side:
        raise MisfitError(f"a {size.name} is too big for character scale; set the map's 'scale: starship'", *place)
    return own or (side, side)


def _body(board: Board, at: Point, heading: float, space: Point, shape: tuple[Point, ...] = ()) -> dict[str, Any]:
    """Where a vehicle is, and how much room it takes."""
    x, y = (value * board.file_unit + (side / 2 if board.grid else 0) for value, side in zip(at, space))
    length = max(space) * _FILL
    return {
        "pose": Pose((x, y), heading % 360),
        "footprint": space if board.grid else None,
        "hull": Hull(length, min(length * 0.7, min(space) * _FILL), shape=shape),
    }


def _speed(spec: CraftSpec, starship: bool) -> int:
    if not starship or not spec.speed:
        return (spec.starship_speed if starship else spec.speed) or 0
    return given(spec.starship_speed, 1 + (spec.speed >= 12) + (spec.speed >= 16))


def craft_from(board: Board, starship: bool, side: str, placement: SagaPlacement, place: Place) -> Craft:
    spec = placement.type
    design = Design(
        name=spec.name,
        size=SIZES[spec.size],
        category=spec.category,
        strength=modifier(spec.strength),
        dexterity=modifier(spec.dexterity),
        intelligence=modifier(spec.intelligence),
        armor=spec.armor,
        hit_points=spec.hit_points,
        damage_reduction=spec.damage_reduction,
        shield_rating=spec.shield_rating,
        recharge=10 if spec.regenerating_shields else 5,
        speed=_speed(spec, starship),
        max_velocity=spec.max_velocity,
        flies=spec.category in FLIERS and not starship,
    )
    if board.grid and any(value % 1 for value in placement.at):
        raise MisfitError("on squares, 'at' is a square: two whole numbers", *place, "at")
    space = _space(design.size, starship, spec.starship_space if starship else spec.space, (*place, "type"))
    crew, weapons = seat_crew(placement, starship)
    stopped = placement.speed == "stopped"
    return Craft(
        id=placement.id,
        name=placement.name or placement.id,
        side=side,
        art=spec.art,
        altitude=_ALTITUDE * design.flies,
        design=replace(design, quirks=_quirks(spec, design)),
        hp=min(spec.hit_points, given(placement.damage.hit_points, spec.hit_points)),
        sr=min(spec.shield_rating, given(placement.damage.shield_rating, spec.shield_rating)),
        step=placement.damage.condition,
        crew=crew,
        weapons=weapons,
        stopped=stopped,
        now=Stance(moved=not stopped, flat_footed=placement.flat_footed),
        structure=spec.structure,
        hidden=placement.hidden,
        **_body(board, placement.at, placement.heading, space, spec.outline or ()),
    )


def _quirks(spec: CraftSpec, design: Design) -> Quirks:
    """Printed figures are kept as differences, so that damage and a better crew still move them."""
    quality = QUALITIES[spec.crew_quality]
    bare = Craft(id="", name="", side="", art="", hull=Hull(1, 1), pose=Pose((0, 0)), design=design, hp=1)
    formulas = {
        "reflex": figures.total(figures.reflex(bare)),
        "fortitude": figures.fortitude(bare),
        "threshold": given(spec.fortitude, figures.fortitude(bare)) + design.size.threshold,
        "initiative": quality.skill + design.dexterity + design.size.modifier,
        "grapple": quality.attack + figures.total(figures.grapple(bare)),
    }
    return Quirks(**{name: given(getattr(spec, name), value) - value for name, value in formulas.items()})


def _hazard(board: Board, starship: bool, name: str, spec: HazardSpec, place: Place) -> Craft:
    design = Design(
        name="Moving hazard",
        size=SIZES[spec.size],
        category="hazard",
        strength=modifier(spec.strength),
        hit_points=spec.hit_points,
        damage_reduction=spec.damage_reduction,
        speed=spec.speed,
    )
    at = (spec.at[0] // 1, spec.at[1] // 1) if board.grid else spec.at
    body = _body(board, at, spec.heading, _space(design.size, starship, None, (*place, "size")))
    return Craft(id=name, name=spec.name, side=NEUTRAL, art=spec.art, design=design, hp=spec.hit_points, **body)


def _check_room(arena: Arena, crafts: dict[Place, Craft], later: set[str]) -> None:
    """Those that come `later` find a free spot as they arrive."""
    placed = Neighbours(crafts.values())
    for place, craft in crafts.items():
        problem = None
        if not all(map(arena.board.holds, arena.outline(craft) if craft.footprint else [craft.at])):
            width, height = (f"{side / arena.board.file_unit:g}" for side in arena.board.size)
            problem = f"is off the map, which is {width} by {height}"
        elif isinstance(arena, SquareArena) and not arena.ground(craft).fits(box_of(craft).cell):
            problem = "starts inside a wall or an obstacle"
        elif craft.id in later:
            continue
        elif other := next((other for other in placed.of(craft) if arena.overlaps(craft, craft.pose, other)), None):
            problem = f"starts on top of '{other.id}'"
        if problem:
            space = ", with its space of {:g} by {:g},".format(*craft.footprint) if craft.footprint else ""
            raise MisfitError(f"'{craft.id}'{space} {problem}", *place, "at")
        placed.add(craft)
