"""From a scenario file to the state before the first round."""

import math
from collections.abc import Sequence

from battlemap.board.arcs import QUARTERS, Arc
from battlemap.board.board import Board
from battlemap.board.geometry import Pose
from battlemap.board.hull import Hull
from battlemap.rules.d6.craft import Craft, Design
from battlemap.rules.d6.figures import Altitude
from battlemap.rules.d6.harm.results import sentence
from battlemap.rules.d6.outfit import crew_of, weapons_for
from battlemap.rules.d6.people import Person
from battlemap.rules.d6.play import (
    Conditions,
    D6State,
    HouseRules,
    Play,
    Shelter,
    Smoke,
    Thicket,
    TowCable,
    WeakPoint,
    on_board,
)
from battlemap.rules.d6.spec import CraftSpec, D6Map, D6Placement, D6Scenario, D6Zone, HouseRulesSpec
from battlemap.rules.d6.tables import DIFFICULTY_NUMBERS, Difficulty, Scale, Speed
from battlemap.rules.fields import MisfitError, Place
from battlemap.rules.spec import distinct
from battlemap.rules.words import pick

DEFAULT_SQUARE = 25.0
_LENGTHS = {Scale.CHARACTER: 2, Scale.SPEEDER: 6, Scale.WALKER: 12, Scale.STARFIGHTER: 12}
_STARSHIP_CEILING = 100_000.0  # metres


def set_up(scenario: D6Scenario) -> D6State:
    spec, sides = scenario.map, tuple(side.name for side in scenario.sides)
    in_space = spec.look == "space" if spec.space is None else spec.space
    board = spec.model_copy(update={"zones": tuple(map(_labelled, spec.zones))}).board(
        file_unit=(spec.square or (1.0 if in_space else DEFAULT_SQUARE)) if spec.kind == "squares" else 1.0,
        unit="units" if in_space else "m",
        ground=spec.ground or ("very-easy" if in_space else "easy"),
        look="space" if in_space else "desert",
    )
    try:
        ambush = scenario.ambush and pick("side", scenario.ambush, sides)
    except ValueError as error:
        raise MisfitError(str(error), "ambush") from None
    house, conditions = _house_rules(scenario.house_rules), _conditions(spec, board, in_space)
    return D6State(
        board=board,
        sides=sides,
        vehicles={each.id: muster(board, conditions, side, each, place) for place, side, each in scenario.placements()},
        round_limit=scenario.round_limit,
        play=Play(house=house, conditions=conditions, ambush=ambush, lesson=scenario.lesson),
    )


def _labelled(zone: D6Zone) -> D6Zone:
    """Its name on the map says what it does to a shot."""
    effects = [f"{zone.smoke} smoke".replace("-", " ")] * bool(zone.smoke) + [f"{zone.cover} cover"] * bool(zone.cover)
    return (
        zone.model_copy(update={"name": sentence(" · ".join(filter(None, [zone.name, *effects])))}) if effects else zone
    )


def _house_rules(spec: HouseRulesSpec) -> HouseRules:
    return HouseRules(
        wild_one=spec.wild_one,
        difficulties=tuple(spec.difficulties.get(level, DIFFICULTY_NUMBERS[level]) for level in Difficulty),
        weak_point=WeakPoint(spec.weak_point.difficulty, spec.weak_point.body) if spec.weak_point else None,
        tow_cable=TowCable(spec.tow_cable.wins) if spec.tow_cable else None,
        **{key: value for key, value in spec if isinstance(value, bool)},
    )


def _conditions(spec: D6Map, board: Board, in_space: bool) -> Conditions:
    unit = board.file_unit
    areas = [
        (zone, tuple((x * unit, y * unit) for x, y in zone.points()), zone.height or math.inf) for zone in spec.zones
    ]
    return Conditions(
        in_space=in_space,
        light=spec.light,
        gravity=spec.gravity,
        smoke=tuple(Smoke(outline, height, zone.smoke) for zone, outline, height in areas if zone.smoke),
        shelters=tuple(Shelter(outline, height, z.cover, z.protection) for z, outline, height in areas if z.cover),
        thickets=tuple(Thicket(outline, zone.yielding.dice) for zone, outline, _ in areas if zone.yielding),
    )


def _design(spec: CraftSpec, in_space: bool, place: Place) -> Design:
    move = (spec.space if in_space else spec.move) if spec.move or spec.space else 0.0
    if move is None:
        lack = (
            "no 'space' figure, so it cannot fly in space" if in_space else "no 'move', so it cannot enter atmosphere"
        )
        raise MisfitError(f"{spec.name} has {lack}", *place, "type")
    usual = Altitude(0.0, _STARSHIP_CEILING if spec.space else 0.0)
    return Design(
        name=spec.name,
        scale=spec.scale,
        move=move,
        in_space=in_space,
        is_starship=spec.space is not None,
        altitude=Altitude() if in_space else spec.altitude or usual,
        maneuverability=spec.maneuverability,
        body=spec.body,
        rear_body=spec.rear_body,
        shields=spec.shields,
        cover=spec.cover,
        crew=spec.crew,
        skeleton=spec.skeleton,
        passengers=spec.passengers,
        has_legs=spec.scale is Scale.WALKER and bool(move) if spec.legs is None else spec.legs,
        has_head=spec.head,
    )


def _hull(spec: CraftSpec, in_space: bool) -> Hull:
    length = spec.length or _LENGTHS.get(spec.scale, 150)
    height = spec.height or length * (1.0 if spec.scale is Scale.WALKER else 0.3)
    length, width, height = (on_board(side, in_space) for side in (length, spec.width or length * 0.6, height))
    return Hull(length, width, height, spec.outline or ())


def _check(placement: D6Placement, design: Design, crew: Sequence[Person], place: Place) -> None:
    distinct("crew member", [(person.name, (*place, "crew")) for person in crew])
    span = design.altitude
    if placement.altitude is not None and span.clamp(placement.altitude) != placement.altitude:
        raise MisfitError(f"here {design.name} has an altitude range of {span} m", *place, "altitude")
    if (placement.crew_aboard or 0) > design.crew:
        raise MisfitError(f"the full crew of {design.name} is {design.crew}", *place, "crew_aboard")
    if design.passengers is not None and sum(person.post == "passenger" for person in crew) > design.passengers:
        raise MisfitError(f"{design.name} has room for {design.passengers} passengers", *place, "crew")


def muster(board: Board, conditions: Conditions, side: str, placement: D6Placement, place: Place = ()) -> Craft:
    spec, in_space = placement.type, conditions.in_space
    x, y = ((value + (0.5 if board.grid else 0)) * board.file_unit for value in placement.at)
    design, crew = _design(spec, in_space, place), crew_of(spec, placement.crew)
    weapons = weapons_for(spec, crew, in_space=in_space)
    _check(placement, design, crew, place)
    distinct("weapon", [(weapon.name, (*place, "type")) for weapon in weapons])
    speed = placement.speed if design.move else Speed.STOPPED
    covered = QUARTERS if Arc.TURRET in placement.shields else placement.shields
    return Craft(
        id=placement.id,
        name=placement.name or placement.id,
        side=side,
        art=spec.art,
        structure=spec.structure,
        hidden=placement.hidden,
        blind=placement.blind,
        hull=_hull(spec, in_space),
        pose=board.snapped(Pose((x, y), placement.heading % 360)),
        altitude=design.altitude.clamp(placement.altitude or 0.0),
        design=design,
        crew=crew,
        absent=spec.crew - (placement.crew_aboard or spec.crew),
        weapons=weapons,
        speed=speed,
        last_move=design.longest(speed),
        shield_arcs=covered if spec.shields else (),
    )
