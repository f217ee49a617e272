"""Whether a weapon can attack a target, and with which modifiers."""

import math

from battlemap.board.arcs import in_arcs
from battlemap.board.geometry import Point, contains
from battlemap.rules.actions import IllegalActionError, named, refuse
from battlemap.rules.display import Line, Tone, signed
from battlemap.rules.saga import figures, grips
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import neighbours
from battlemap.rules.saga.arena.open import gap
from battlemap.rules.saga.attack import (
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
from battlemap.rules.saga.sight import View, crosses, view
from battlemap.rules.saga.tables import BANDS, COLOSSAL
from battlemap.rules.state import DESTROYED
from battlemap.rules.words import spoken

_SPOKEN = {word: spoken(word) for word in (*BANDS, SINGLE, SPREAD, *AUTOMATIC)}


def why_not_use(craft: Craft, weapon: Weapon) -> str | None:
    """Whatever the target, and whatever its gunner has left to spend."""
    if not weapon.ranges:
        return "character scale only"
    if weapon.personal:
        return "in total cover" if craft.crew[weapon.seat].cover is None else None
    if weapon.empty:
        return "no ammunition"
    if craft.now.all_out or craft.now.committed:
        return "moving all-out"
    return None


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


def sight_of(state: State, craft: Craft, target: Craft) -> View:
    if (seen := view(state, craft, target)) is None:
        raise IllegalActionError("no line of sight", Line(craft.at, target.at, tone=Tone.BAD))
    return seen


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
        return Victim(craft, None, figures.reflex(craft) + terms(("Cover", cover * (not aimed))), cover > 0)
    # Cover counts once, however much of it there is.
    cover = max(cover, craft.crew[seat].cover or 0)
    return Victim(craft, seat, figures.own_reflex(craft, craft.crew[seat], cover * (not aimed)), cover > 0)


def band_of(state: State, craft: Craft, weapon: Weapon, target: Craft) -> tuple[str | None, int]:
    arena, line = arena_of(state), Line(craft.at, target.at, tone=Tone.BAD)
    distance = arena.distance(craft, target)
    if weapon.melee:
        if not arena.adjacent(craft, target):
            raise IllegalActionError("not adjacent", line)
        return None, distance
    band = next((name for name, limit in zip(BANDS, weapon.ranges) if distance <= limit), None)
    if band is None:
        raise IllegalActionError(f"out of range: {count(distance)}, at most {weapon.ranges[-1]}", line)
    if state.play.fire_arcs and distance and not in_arcs(craft.pose, weapon.arcs, target.at):
        raise IllegalActionError(f"outside the {'/'.join(weapon.arcs)} arc", line)
    return band, distance


def _caught(state: State, craft: Craft, weapon: Weapon, target: Craft, manner: Manner) -> list[Craft] | None:
    """Who else is in the area; None if the attack has no area."""
    arena = arena_of(state)
    others = [other for other in neighbours(state, craft) if other.id != target.id]
    if manner.strip:
        return [other for other in others if not other.design.flies and crosses(arena.outline(other), *manner.strip)]
    if weapon.splash:
        return [other for other in others if arena.distance(target, other) <= weapon.splash]
    if radius := weapon.burst or (manner.mode == AUTOFIRE):

        def within(point: Point, among: list[Craft]) -> list[Craft]:
            outlines = ((each, arena.outline(each)) for each in among)
            return [each for each, outline in outlines if gap(outline, point) < radius or contains(outline, point)]

        def haul(point: Point) -> int:
            return sum(-2 if each.side == craft.side else 1 for each in within(point, [craft, *others]))

        spot = manner.spot and (
            (math.floor(manner.spot[0]), math.floor(manner.spot[1])) if arena.board.grid else manner.spot
        )
        refuse("the area misses the target" if spot and not within(spot, [target]) else None)
        return within(spot or max(arena.outline(target), key=haul), [craft, *others])
    return [] if manner.mode == SPREAD else None


def bonus_at(craft: Craft, weapon: Weapon, target: Craft, band: str | None, distance: int) -> Terms:
    """The attack bonus at a range, in the open."""
    return figures.attack_bonus(craft, weapon) + terms(
        (f"{_SPOKEN[band]} range, {count(distance)}", BANDS[band]) if band else ("", 0),
        ("Small target", -20 * (weapon.heavy and target.design.size.rank < COLOSSAL.rank)),
        *figures.condition(craft, craft.crew[weapon.seat]),
    )


def attack(state: State, craft: Craft, weapon: Weapon, target: Craft, manner: Manner = Manner()) -> Attack:  # noqa: B008
    """Raises IllegalActionError. What the attack costs is the action's business."""
    refuse(why_not_use(craft, weapon))
    arena, person, mode = arena_of(state), craft.crew[weapon.seat], manner.mode
    refuse(None if mode in modes(state, craft, weapon) or manner.strip else f"{weapon.name} cannot use {mode}")
    # A missile counts as being where its target is.
    body = state.vehicles[target.chase.target] if target.chase else target
    if craft.dogfight:
        refuse("the pilot must dogfight" if weapon.seat == craft.helm and not manner.in_dogfight else None)
        refuse(None if target.id in craft.dogfight else "outside the dogfight")
    refuse((weapon.grabs and grips.why_not_grab(craft, weapon, target)) or None)
    band, distance = band_of(state, craft, weapon, body)
    seen, caught = sight_of(state, craft, body), _caught(state, craft, weapon, body, manner)
    aimed, precise = person.aim == target.id, "precise-shot" in person.feats or weapon.melee
    allies = (each for each in state.fighting() if each.side == craft.side and each.id != craft.id)
    in_melee = not state.play.starship and caught is None and any(arena.adjacent(each, body) for each in allies)
    bonus = bonus_at(craft, weapon, target, band, distance) + terms(
        *manner.extra,
        (_SPOKEN[mode], -5 * (mode in (AUTOFIRE, BURST_FIRE, SPREAD))),
        ("Concealment", seen.concealment),
        ("Into a dogfight", -5 * (bool(target.dogfight) and craft.id not in target.dogfight and not precise)),
        ("Into melee", -5 * (in_melee and not precise)),
        ("Suppressed", -2 * craft.suppressed),
        ("Flying defensively", craft.now.gunnery),
        ("Pilot outflown", -5 * (craft.now.outflown and weapon.seat != craft.helm)),
        ("Full attack", person.hurry),
        *figures.aided(figures.aids_for(craft, weapon.seat, "attack", target.id)),
    )
    victims = [
        victim(target, None if weapon.grabs else seat_aimed_at(target, manner.at), seen.cover, aimed and caught is None)
    ]
    for other in caught or ():
        shelter = view(state, craft, other)
        victims.append(victim(other, None, shelter.cover if shelter else 10)._replace(splashed=bool(weapon.splash)))
    lock_on = aimed and weapon.family == "missile" and not target.chase
    return Attack(craft, weapon, bonus, tuple(victims), band, mode, caught is not None, lock_on)


def figures_of(craft: Craft, weapon: Weapon) -> str:
    """As a stat block has it."""
    bonus = signed(total(figures.attack_bonus(craft, weapon)))
    return bonus if weapon.grabs else f"{bonus} · {weapon.damage}"
