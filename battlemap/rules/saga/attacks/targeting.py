"""Whether a weapon can attack a target, and with which modifiers."""

import math
from bisect import bisect_left

from battlemap.board.arcs import in_arcs
from battlemap.board.geometry import Point
from battlemap.rules.actions import IllegalActionError, named, refuse
from battlemap.rules.display import Line, Tone, signed
from battlemap.rules.saga import figures, rulings
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import neighbours
from battlemap.rules.saga.arena.sight import View, crosses, in_sight, view
from battlemap.rules.saga.attacks import grips
from battlemap.rules.saga.attacks.attack import (
    AUTOFIRE,
    AUTOMATIC,
    BURST_FIRE,
    CREW,
    SINGLE,
    SPREAD,
    VEHICLE,
    Attack,
    Manner,
    Victim,
)
from battlemap.rules.saga.craft import Craft, State, Weapon, count
from battlemap.rules.saga.figures import Terms, terms, total
from battlemap.rules.saga.tables import BANDS, COLOSSAL
from battlemap.rules.state import DESTROYED
from battlemap.rules.words import spoken

_BAND_NAMES = tuple(BANDS)
_SPOKEN = {word: spoken(word) for word in (*BANDS, SINGLE, SPREAD, *AUTOMATIC)}


def why_not_use(craft: Craft, weapon: Weapon) -> str | None:
    """Whatever the target, and whatever its gunner has left to spend."""
    if not weapon.ranges:
        return "character scale only"
    if weapon.personal:
        return craft.barred("in total cover") if craft.crew[weapon.seat].cover is None else None
    if weapon.empty:
        return "no ammunition"
    if craft.now.all_out or craft.now.committed:
        return craft.barred("moving all-out")
    return craft.barred("all-out last turn") if craft.last.all_out and weapon.seat in craft.last.early else None


def modes(state: State, craft: Craft, weapon: Weapon) -> list[str]:
    found = [SINGLE]
    if weapon.autofire:
        found += [AUTOFIRE] * (not state.play.starship) + [BURST_FIRE] * ("burst-fire" in craft.crew[weapon.seat].feats)
    return found + [SPREAD] * (weapon.gunners > 1 and state.play.starship)


def is_target(craft: Craft, other: Craft) -> bool:
    return other.side != craft.side and other.on_map and other.out != DESTROYED


def target_of(state: State, craft: Craft, name: str | None) -> Craft:
    target = state.vehicles[named("target", name, state.vehicles)]
    refuse(
        None if is_target(craft, target) else "not an enemy" if target.side == craft.side else f"already {target.out}"
    )
    return target


def must_see(state: State, craft: Craft, target: Craft) -> None:
    if not in_sight(state, craft, target) and not craft.ruling.allows:
        raise IllegalActionError("no line of sight", Line(craft.at, target.at, tone=Tone.BAD))


def seat_aimed_at(target: Craft, at: str) -> int | None:
    if at == VEHICLE:
        return None
    people = {person.name: seat for seat, person in enumerate(target.crew) if not person.down}
    wanted = named("thing to aim at", at, (VEHICLE, CREW, *people))
    if wanted == VEHICLE:
        return None
    seats = list(people.values()) if wanted == CREW else [people[wanted]]
    exposed = [seat for seat in seats if target.crew[seat].cover is not None]
    refuse(None if exposed else "the crew have total cover")
    return min(exposed, key=lambda seat: target.crew[seat].cover or 0)


def victim(craft: Craft, seat: int | None = None, cover: int = 0, aimed: bool = False) -> Victim:
    if seat is None:
        return Victim(craft, None, figures.reflex(craft) + (("Cover", cover),) * (cover > 0 and not aimed), cover > 0)
    # Cover counts once, however much of it there is.
    cover = max(cover, craft.crew[seat].cover or 0)
    return Victim(craft, seat, figures.own_reflex(craft, craft.crew[seat], cover * (not aimed)), cover > 0)


def _band_of(state: State, craft: Craft, weapon: Weapon, target: Craft) -> tuple[str | None, int]:
    arena, band, reason = arena_of(state), None, None
    distance = arena.distance(craft, target)
    if weapon.melee:
        reason = None if arena.adjacent(craft, target) and craft.design.flies == target.design.flies else "not adjacent"
    else:
        band = _BAND_NAMES[min(bisect_left(weapon.ranges, distance), len(weapon.ranges) - 1)]
        if distance > weapon.ranges[-1]:
            reason = f"out of range: {count(distance)}, at most {weapon.ranges[-1]}"
        elif state.play.fire_arcs and distance and not in_arcs(craft.pose, weapon.arcs, target.at):
            reason = f"outside the {'/'.join(weapon.arcs)} arc"
    if reason := craft.barred(reason):
        raise IllegalActionError(reason, Line(craft.at, target.at, tone=Tone.BAD))
    return band, distance


def _body(state: State, target: Craft) -> Craft:
    """A missile counts as being where its target is."""
    return state.vehicles[target.chase.target] if target.chase else target


def line_of_fire(
    state: State, craft: Craft, weapon: Weapon, target: Craft, in_dogfight: bool = False
) -> tuple[str | None, int]:
    """The range band and the distance. Raises IllegalActionError."""
    if craft.dogfight and not craft.ruling.allows:
        refuse("the pilot must dogfight" if weapon.seat == craft.helm and not in_dogfight else None)
        refuse(None if target.id in craft.dogfight else "outside the dogfight")
    refuse((weapon.grabs and grips.why_not_grab(craft, weapon, target)) or None)
    body = _body(state, target)
    found = _band_of(state, craft, weapon, body)
    must_see(state, craft, body)
    return found


def _caught(state: State, craft: Craft, weapon: Weapon, target: Craft, manner: Manner) -> list[Craft] | None:
    """Who else is in the area; None if the attack has no area."""
    radius = weapon.burst or (manner.mode == AUTOFIRE)
    if not (manner.strip or weapon.splash or radius):
        return [] if manner.mode == SPREAD else None
    arena, spread = arena_of(state), 2 * (math.dist(*manner.strip) if manner.strip else weapon.splash + 2 * radius)
    others = [other for other in neighbours(state, target, spread) if other.id != craft.id]
    if manner.strip:
        return [other for other in others if not other.design.flies and crosses(arena.outline(other), *manner.strip)]
    if weapon.splash:
        return splashed(state, weapon, target, craft.id)

    def within(point: Point, among: list[Craft]) -> list[Craft]:
        return [each for each in among if arena.gap(each, point) < radius]

    def haul(point: Point) -> int:
        return sum(-2 if each.side == craft.side else 1 for each in within(point, [craft, *others]))

    spot = manner.spot
    if spot and arena.board.grid:
        spot = math.floor(spot[0]), math.floor(spot[1])
    refuse("the area misses the target" if spot and not within(spot, [target]) else None)
    return within(spot or max(arena.outline(target), key=haul), [craft, *others])


def splashed(state: State, weapon: Weapon, target: Craft, spared: str) -> list[Craft]:
    near = (each for each in neighbours(state, target, weapon.splash) if weapon.splash and each.id != spared)
    return [each for each in near if arena_of(state).distance(target, each) <= weapon.splash]


def bonus_at(craft: Craft, weapon: Weapon, target: Craft, band: str | None, distance: int, crew: bool = False) -> Terms:
    """The attack bonus at a range, in the open, against a vehicle or someone aboard it."""
    return figures.attack_bonus(craft, weapon) + terms(
        (f"{_SPOKEN[band]} range, {count(distance)}", BANDS[band]) if band else ("", 0),
        ("Small target", -20 * (weapon.heavy and (crew or target.design.size.rank < COLOSSAL.rank))),
        *figures.condition(craft, craft.crew[weapon.seat]),
    )


def _hampered(craft: Craft, weapon: Weapon) -> Terms:
    """By the pilot's flying. A passenger's hand weapon is not."""
    stances, at_helm = craft.stances_on(weapon.seat), weapon.seat == craft.helm
    if weapon.personal and not at_helm:
        return ()
    outflown = not at_helm and any(each.outflown for each in stances)
    return ("Flying defensively", min(each.gunnery for each in stances)), ("Pilot outflown", -5 * outflown)


def attack(state: State, craft: Craft, weapon: Weapon, target: Craft, manner: Manner = Manner()) -> Attack:  # noqa: B008
    """Raises IllegalActionError. What the attack costs is the action's business."""
    refuse(why_not_use(craft, weapon))
    arena, person, mode = arena_of(state), craft.crew[weapon.seat], manner.mode
    refuse(None if mode in modes(state, craft, weapon) or manner.strip else f"{weapon.name} cannot use {mode}")
    band, distance = line_of_fire(state, craft, weapon, target, manner.in_dogfight)
    body = _body(state, target)
    seen, caught = view(state, craft, body) or View(), _caught(state, craft, weapon, body, manner)
    aimed, precise = target.id in (person.aim, manner.aim), "precise-shot" in person.feats or weapon.melee
    in_melee = (
        not state.play.starship
        and caught is None
        and any(
            each.side == craft.side and each.id != craft.id and not each.out and arena.adjacent(each, body)
            for each in neighbours(state, body, 2)
        )
    )
    seat = None if weapon.grabs else seat_aimed_at(target, manner.at)
    bonus = bonus_at(craft, weapon, target, band, distance, seat is not None) + terms(
        *manner.extra,
        (_SPOKEN[mode], -5 * (mode in (AUTOFIRE, BURST_FIRE, SPREAD))),
        ("Concealment", seen.concealment),
        ("Into a dogfight", -5 * (bool(target.dogfight) and craft.id not in target.dogfight and not precise)),
        ("Into melee", -5 * (in_melee and not precise)),
        *_hampered(craft, weapon),
        ("Full attack", person.hurry),
        *figures.aided(figures.aids_for(craft, weapon.seat, "attack", target.id)),
        *rulings.modifier(craft),
    )
    victims = [victim(target, seat, seen.cover, aimed and caught is None)]
    if craft.ruling.difficulty is not None:
        victims[0] = victims[0]._replace(reflex=((rulings.SET_DIFFICULTY, craft.ruling.difficulty),))
    for other in caught or ():
        shelter = view(state, craft, other)
        victims.append(victim(other, None, shelter.cover if shelter else 10)._replace(splashed=bool(weapon.splash)))
    lock_on = aimed and weapon.family == "missile" and not target.chase
    return Attack(craft, weapon, bonus, tuple(victims), band, mode, caught is not None, lock_on)


def figures_of(craft: Craft, weapon: Weapon) -> str:
    """As a stat block has it."""
    bonus = signed(total(figures.attack_bonus(craft, weapon)))
    return bonus if weapon.grabs else f"{bonus} · {weapon.damage}"
