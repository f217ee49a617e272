"""Blast radius, and where a miss lands."""

import math

from battlemap.board.arcs import arc_of
from battlemap.board.geometry import Point, ahead, bearing, contains, nearest_on, placed, ring_edges
from battlemap.dice import Dice, DieCode, distribution
from battlemap.rules.d6.attack.aim import Aim
from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.harm.blow import Blow
from battlemap.rules.d6.play import D6Scene, D6State, metre, slant
from battlemap.rules.display import Fan, Mark, Ring, Row, Tone, percent
from battlemap.rules.events import Blast
from battlemap.rules.questions import Steps

_SCATTER_DICE = {"medium": 2, "long": 3}  # metres; 1D at any closer range


def _gap(craft: Craft, at: Point, altitude: float) -> float:
    """From a point to the hull."""
    outline = placed(craft.hull.outline, craft.pose)
    flat = 0.0 if contains(outline, at) else min(math.dist(at, nearest_on(edge, at)) for edge in ring_edges(outline))
    return slant(flat, max(0.0, craft.altitude - altitude, altitude - craft.altitude - craft.hull.height))


def _reaching(aim: Aim, state: D6State, craft: Craft, at: Point) -> DieCode | None:
    """The damage that a blast at this point does to that vehicle."""
    altitude, steps = aim.target.altitude, aim.weapon.blast
    if math.dist(craft.at, at) > steps[-1][0] + craft.hull.radius:
        return None
    gap = _gap(craft, at, altitude) if state.board.sees(at, craft.at, (altitude, craft.altitude)) else math.inf
    return next((code for radius, code in steps if gap <= radius + 1e-9), None)


def caught(aim: Aim, state: D6State, at: Point, spared: str | None) -> list[tuple[Craft, Blow]]:
    """Every vehicle, friend or foe, that a blast here would reach."""
    return [
        (craft, aim.on_hull(craft, code, arc_of(craft.pose, at)))
        for craft in state.fighting()
        if craft.id != spared and (code := _reaching(aim, state, craft, at))
    ]


def _landing(aim: Aim, face: int, metres: int) -> Point:
    """A 1 goes long and a 4 falls short."""
    direction = bearing(aim.station.pose.at, aim.target.at) + 60 * (face - 1)
    return ahead(aim.target.at, direction, metres * metre(aim.state))


def _scatter_dice(aim: Aim) -> Dice:
    return Dice(_SCATTER_DICE.get(aim.vantage.band, 1))


def _misses(aim: Aim) -> list[tuple[float, Point]]:
    """The chance of each place where a miss may land."""
    lengths = distribution(_scatter_dice(aim)) if aim.state.play.house.scatter else ()
    return [(chance / 6, _landing(aim, face, far)) for far, chance in lengths for face in range(1, 7)]


def splash(aim: Aim) -> tuple[float, float]:
    """The harm to expect from the blast, besides a hit on the target: to enemies, and to friends."""
    if not aim.weapon.blast:
        return 0.0, 0.0
    missed = 1 - aim.checks(aim.target.dodge)[0].chance
    landings: list[tuple[float, Point, str | None]] = [(1 - missed, aim.target.at, aim.target.id)]
    landings += [(missed * chance, at, None) for chance, at in _misses(aim)]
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
    if strays := sum(chance for chance, at in _misses(aim) if _reaching(aim, aim.state, aim.target, at)):
        rows.append(Row("A miss still catches it", percent(strays)))
    return (Fan(aim.target.at, ((0.0, 360.0),), rings, height=aim.target.altitude),), tuple(rows)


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
