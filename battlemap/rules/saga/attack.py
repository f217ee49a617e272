"""One attack roll, worked out: who it may hit, with which modifiers, and how likely each result is."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from battlemap.board.arcs import in_arcs
from battlemap.board.geometry import Point, contains
from battlemap.dice import Dice
from battlemap.rules.actions import IllegalActionError, named, refuse
from battlemap.rules.display import Line, Mark, Pin, Preview, Row, Tone, signed
from battlemap.rules.saga import damage, figures, grips
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import neighbours
from battlemap.rules.saga.arena.open import gap
from battlemap.rules.saga.craft import Craft, State, Weapon, count
from battlemap.rules.saga.damage import DOUBLE, FULL, HALF, NONE, Defences, Forecast
from battlemap.rules.saga.figures import Terms, rows, terms, total
from battlemap.rules.saga.rolls import d20
from battlemap.rules.saga.sight import View, crosses, view
from battlemap.rules.saga.tables import BANDS, COLOSSAL
from battlemap.rules.state import DESTROYED
from battlemap.rules.words import spoken

SINGLE, AUTOFIRE, BURST_FIRE, SPREAD, STRAFE = "single", "autofire", "burst-fire", "spread", "strafe"
AUTOMATIC = (AUTOFIRE, BURST_FIRE, STRAFE)
VEHICLE, CREW = "vehicle", "crew"
_FACES = range(1, 21)
_AREA_MINIMUM = 10  # an area attack with a lower total does nothing


class Manner(NamedTuple):
    """How a weapon is used."""

    mode: str = SINGLE
    at: str = VEHICLE  # or CREW, or someone's name
    extra: Terms = ()
    spot: Point | None = None  # the middle of an area
    strip: tuple[Point, Point] | None = None  # what a strafing run covers
    in_dogfight: bool = False  # a shot that the pilot has won


class Victim(NamedTuple):
    craft: Craft
    seat: int | None
    reflex: Terms
    covered: bool = False
    splashed: bool = False

    @property
    def name(self) -> str:
        return self.craft.name if self.seat is None else f"{self.craft.crew[self.seat].name} of {self.craft.name}"


@dataclass(frozen=True)
class Attack:
    craft: Craft
    weapon: Weapon
    bonus: Terms
    victims: tuple[Victim, ...]  # the target first
    band: str | None = None
    mode: str = SINGLE
    area: bool = False
    lock_on: bool = False

    @property
    def target(self) -> Victim:
        return self.victims[0]

    def hits(self, victim: Victim, natural: int, result: int) -> bool:
        enough = max(total(victim.reflex), _AREA_MINIMUM) if self.area else total(victim.reflex)
        return natural == 20 or (natural != 1 and result >= enough)

    def quarters(self, victim: Victim, hit: bool, natural: int, result: int) -> int:
        """How much of the damage roll lands."""
        if not self.area:
            return NONE if not hit else DOUBLE if natural == 20 else FULL
        evades = victim.seat is not None and "evasion" in victim.craft.crew[victim.seat].feats
        if hit:
            return FULL >> (victim.splashed + evades)
        return NONE if result < _AREA_MINIMUM or victim.covered or victim.splashed or evades else HALF

    def dice(self, result: int = 0) -> Dice:
        weapon, person = self.weapon, self.craft.crew[self.weapon.seat]
        extra = 2 * (self.mode == BURST_FIRE)
        if self.mode != SPREAD:
            extra += max(0, min(weapon.gunners - 1, (result - total(self.target.reflex)) // 3))
        strength = person.strength * (2 if weapon.two_handed and person.strength > 0 else 1) * weapon.melee
        number, sides, bonus, times, _ = weapon.damage
        return Dice(number + extra, sides, bonus + person.level // 2 + strength, times)

    def defences(self, craft: Craft, seat: int | None) -> Defences:
        return damage.defences(craft, seat, self.weapon.family == "ion", self.weapon.penetration)

    @cached_property
    def chance(self) -> float:
        bonus = total(self.bonus)
        return sum(self.hits(self.target, face, face + bonus) for face in _FACES) / len(_FACES)

    def forecast(self, victim: Victim) -> Forecast:
        if self.weapon.grabs:
            held = self.chance * grips.contest(self.craft, self.weapon, victim.craft).chance
            return Forecast(((damage.MISS, 1 - held), ("Held", held)), held * grips.worth(self.craft, victim.craft))
        bonus, cases = total(self.bonus), dict[tuple[int, int], float]()
        for face in _FACES:
            result = face + bonus
            quarters = self.quarters(victim, self.hits(victim, face, result), face, result)
            case = quarters, result if quarters and self.weapon.gunners > 1 else 0
            cases[case] = cases.get(case, 0.0) + 1 / len(_FACES)
        target = self.defences(victim.craft, victim.seat)
        return damage.blend(
            (chance, damage.forecast(target, self.dice(result), quarters) if quarters else damage.certain(damage.MISS))
            for (quarters, result), chance in cases.items()
        )

    @cached_property
    def gain(self) -> float:
        def weight(craft: Craft) -> float:
            if craft.chase:
                return 0.3 if craft.chase.launcher != self.craft.id else 0.0
            return 0.0 if craft.out or not craft.crew else -1.5 if craft.side == self.craft.side else 1.0

        # A missile is kept for a target that is worth one.
        price = 0.2 * (self.weapon.ammunition is not None)
        return sum(weight(each.craft) * self.forecast(each).harm for each in self.victims) - price

    def preview(self, title: str = "", *marks: Mark) -> Preview:
        target, weapon = self.target, self.weapon
        reflex = total(target.reflex)
        unusual = tuple(part for part in target.reflex if part.label not in figures.USUAL)
        shown = [*rows(self.bonus), Row("Roll", str(d20(self.bonus)), strong=True), *rows(unusual)]
        shown.append(Row("Against Reflex", str(reflex), strong=True))
        if weapon.grabs:
            shown.append(grips.contest(self.craft, weapon, target.craft).row("Then a grapple"))
        else:
            more = ", +1 die per 3 over" * (weapon.gunners > 1 and self.mode != SPREAD)
            shown.append(Row("Damage", f"{self.dice()}{more}{', half on a miss' * (self.area and not target.covered)}"))
        shown += [Row("On a miss", "it tries again next turn", Tone.INFO)] * self.lock_on
        if target.seat is None and can_evade(target.craft):
            shown.append(Row("Vehicular Combat", "may cancel a hit", Tone.WARNING))
        others = self.victims[1:]
        shown += [Row("Also in the area", each.name, Tone.WARNING) for each in others[:4]]
        pins = (Pin(each.craft.at, tone=Tone.WARNING) for each in others)
        return Preview(
            title=f"{title or weapon.name} → {target.name}",
            chance=self.chance,
            rows=tuple(shown),
            spreads=(self.forecast(target).spread(),),
            marks=(*marks, Line(self.craft.at, target.craft.at), *pins),
            band=self.band,
            roll=str(d20(self.bonus)),
            target=reflex,
        )


def can_evade(craft: Craft) -> bool:
    """With Vehicular Combat."""
    if craft.out or craft.seat_of("pilot") is None or craft.now.used_vehicular_combat:
        return False
    return craft.pilot.trained_pilot and "vehicular-combat" in craft.pilot.feats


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


def _seat(target: Craft, at: str) -> int | None:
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


def circumstances(craft: Craft, weapon: Weapon) -> Terms:
    """What weighs on this person's attack rolls, whatever the target."""
    person, gunner = craft.crew[weapon.seat], weapon.seat != craft.helm
    return figures.condition(craft, person) + terms(
        ("Flying defensively", craft.now.gunnery),
        ("Pilot outflown", -5 * (craft.now.outflown and gunner)),
        ("Full attack", person.hurry),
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
    bonus = figures.attack_bonus(craft, weapon) + terms(
        *manner.extra,
        (f"{spoken(band)} range, {count(distance)}", BANDS[band]) if band else ("", 0),
        ("Small target", -20 * (weapon.heavy and target.design.size.rank < COLOSSAL.rank)),
        (spoken(mode), -5 * (mode in (AUTOFIRE, BURST_FIRE, SPREAD))),
        ("Concealment", seen.concealment),
        ("Into a dogfight", -5 * (bool(target.dogfight) and craft.id not in target.dogfight and not precise)),
        ("Into melee", -5 * (in_melee and not precise)),
        ("Suppressed", -2 * craft.suppressed),
        *circumstances(craft, weapon),
        *figures.aided(figures.aids_for(craft, weapon.seat, "attack", target.id)),
    )
    victims = [victim(target, None if weapon.grabs else _seat(target, manner.at), seen.cover, aimed and caught is None)]
    for other in caught or ():
        shelter = view(state, craft, other)
        victims.append(victim(other, None, shelter.cover if shelter else 10)._replace(splashed=bool(weapon.splash)))
    lock_on = aimed and weapon.family == "missile" and not target.chase
    return Attack(craft, weapon, bonus, tuple(victims), band, mode, caught is not None, lock_on)


def figures_of(craft: Craft, weapon: Weapon) -> str:
    """As a stat block has it."""
    bonus = signed(total(figures.attack_bonus(craft, weapon)))
    return bonus if weapon.grabs else f"{bonus} · {weapon.damage}"
