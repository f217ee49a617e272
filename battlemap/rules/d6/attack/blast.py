"""Blast radius, and where a miss lands."""

import math

from battlemap.board.arcs import arc_of
from battlemap.board.geometry import Point, ahead, bearing, contains, nearest_on, placed, ring_edges
from battlemap.dice import Dice, DieCode, distribution
from battlemap.rules.d6.attack.aim import Aim
from battlemap.rules.d6.craft import Craft, Weapon
from battlemap.rules.d6.harm.blow import Blow
from battlemap.rules.d6.play import D6Scene, D6State, metre, slant
from battlemap.rules.display import Fan, Mark, Ring, Row, Tone
from battlemap.rules.events import Blast
from battlemap.rules.questions import Steps

_SCATTER_DICE = {"medium": 2, "long": 3}  # metres; 1D at any closer range


def _damage_at(weapon: Weapon, distance: float) -> DieCode | None:
    return next((code for radius, code in weapon.blast if distance <= radius + 1e-9), None)


def _gap(craft: Craft, at: Point, altitude: float) -> float:
    """From a point to the hull."""
    outline = placed(craft.hull.outline, craft.pose)
    flat = 0.0 if contains(outline, at) else min(math.dist(at, nearest_on(edge, at)) for edge in ring_edges(outline))
    return slant(flat, max(0.0, craft.altitude - altitude, altitude - craft.altitude - craft.hull.height))


def caught(aim: Aim, state: D6State, at: Point, spared: str | None) -> list[tuple[Craft, Blow]]:
    """Every vehicle, friend or foe, that a blast here would reach."""
    radius = aim.weapon.blast[-1][0]
    return [
        (craft, aim.on_hull(craft, code, arc_of(craft.pose, at)))
        for craft in state.fighting()
        if craft.id != spared and math.dist(craft.at, at) <= radius + craft.hull.radius
        if (code := _damage_at(aim.weapon, _gap(craft, at, aim.target.altitude)))
        and state.board.sees(at, craft.at, (aim.target.altitude, craft.altitude))
    ]


def _landing(aim: Aim, face: int, metres: int) -> Point:
    """A 1 goes long and a 4 falls short."""
    direction = bearing(aim.station.pose.at, aim.target.at) + 60 * (face - 1)
    return ahead(aim.target.at, direction, metres * metre(aim.state))


def _scatter_dice(aim: Aim) -> Dice:
    return Dice(_SCATTER_DICE.get(aim.vantage.band, 1))


def splash(aim: Aim) -> tuple[float, float]:
    """The harm to expect from the blast, besides a hit on the target: to enemies, and to friends."""
    if not aim.weapon.blast:
        return 0.0, 0.0
    landings: list[tuple[float, Point, str | None]] = [(aim.chance, aim.target.at, aim.target.id)]
    if aim.state.play.house.scatter:
        missed = 1 - aim.checks(aim.target.dodge)[0].chance
        lengths = list(distribution(_scatter_dice(aim)))
        landings += [(missed * p / 6, _landing(aim, face, far), None) for face in range(1, 7) for far, p in lengths]
    harm = [0.0, 0.0]
    for chance, at, spared in landings:
        for craft, blow in caught(aim, aim.state, at, spared):
            harm[craft.side == aim.craft.side] += chance * blow.harm
    return harm[0], harm[1]


def template(aim: Aim) -> tuple[tuple[Mark, ...], tuple[Row, ...]]:
    """The blast round the target, and who else is in it."""
    if not aim.weapon.blast:
        return (), ()
    radii = [0.0, *(radius for radius, _ in aim.weapon.blast)]
    rings = tuple(Ring(inner, outer, str(code), Tone.BAD) for inner, (outer, code) in zip(radii, aim.weapon.blast))
    rows = [Row("Blast radius", f"{radii[-1] / metre(aim.state):g} m")]
    for craft, blow in caught(aim, aim.state, aim.target.at, aim.target.id):
        tone = Tone.BAD if craft.side == aim.craft.side else Tone.GOOD
        rows.append(blow.row(f"Also {craft.name}")._replace(tone=tone))
    return (Fan(aim.target.at, ((0.0, 360.0),), rings),), tuple(rows)


def scatter(scene: D6Scene, aim: Aim) -> Steps[tuple[Point, str]]:
    """Where a miss lands, and that in words."""
    face = (yield from scene.roll(aim.craft, "scatter direction", Dice(1))).total
    metres = (yield from scene.roll(aim.craft, "scatter distance", _scatter_dice(aim))).total
    way = ("long", "long and right", "short and right", "short", "short and left", "long and left")[face - 1]
    return _landing(aim, face, metres), f". It lands {metres} m {way}"


def explode(scene: D6Scene, aim: Aim, at: Point, struck: Blow | None) -> Steps[None]:
    scene.tell(Blast(vehicle=aim.craft.id, at=at, radius=aim.weapon.blast[-1][0]))
    others = caught(aim, scene.state, at, aim.target.id if struck else None)
    for blow in [*([struck] if struck else []), *(blow for _, blow in others)]:
        yield from blow.land(scene, aim.craft)
