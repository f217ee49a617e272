"""What a vehicle's guns could do from anywhere, worked out by the same `Attack` as a real shot."""

from collections.abc import Hashable
from operator import attrgetter

from battlemap.board.arcs import spans
from battlemap.board.board import Barrier
from battlemap.board.geometry import Point
from battlemap.rules.lookout import ALL_ROUND, Band, Floats, Gun, Mobility
from battlemap.rules.memo import Kept, by_identity, kind_of
from battlemap.rules.saga import damage, figures
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.attacks import grips
from battlemap.rules.saga.attacks.attack import CREW, Attack
from battlemap.rules.saga.attacks.targeting import bonus_at, seat_aimed_at, victim, why_not_use
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import MOVE, NO_RULING, STANDARD, Craft, Stance, State, Weapon, count
from battlemap.rules.saga.tables import BANDS
from battlemap.rules.words import spoken

_MOST_CRAFT = 1024
_GUNNERY = attrgetter(
    *("name", "posts", "level", "base_attack", "trained_pilot", "proficient"),
    *("strength", "dexterity", "feats", "cover", "step", "down"),
)
_known: Kept[Hashable, tuple[Gun, ...]] = Kept(20_000)


@by_identity(_MOST_CRAFT)
def _as_attacker(craft: Craft) -> object:
    return kind_of(craft.design, craft.side, craft.step, *map(_GUNNERY, craft.crew), craft.weapons)


@by_identity(_MOST_CRAFT)
def _as_target(craft: Craft) -> object:
    exposed = (
        (damage.defences(craft, seat), person.reflex, person.cover, person.feats) if person.cover is not None else None
        for seat, person in enumerate(craft.crew)
        if not person.down
    )
    defences = damage.defences(craft), figures.total(figures.reflex(craft)), figures.total(figures.grapple(craft))
    return kind_of(craft.design, craft.side, craft.out, craft.chase, craft.held, defences, *exposed)


def _bands(craft: Craft, weapon: Weapon, target: Craft) -> tuple[Band, ...]:
    victims = [victim(target)]
    if not weapon.grabs and any(person.cover is not None and not person.down for person in target.crew):
        victims.append(victim(target, seat_aimed_at(target, CREW)))
    found, area = [], bool(weapon.splash or weapon.burst)
    for band, outer in zip([None] if weapon.melee else BANDS, weapon.ranges):
        bonuses = (bonus_at(craft, weapon, target, band, outer, each.seat is not None) for each in victims)
        shots = (Attack(craft, weapon, bonus, (each,), band, area=area) for each, bonus in zip(victims, bonuses))
        shot = max(shots, key=attrgetter("gain"))
        found.append(Band(outer, spoken(band or "adjacent"), shot.chance, shot.gain))
    return tuple(found)


def guns(craft: Craft, target: Craft, fire_arcs: bool = False) -> tuple[Gun, ...]:
    key = _as_attacker(craft), _as_target(target), grips.has_hold(craft, target), fire_arcs
    if (known := _known.get(key)) is not None:
        return known
    craft, found = craft.but(now=Stance(), last=Stance(), ruling=NO_RULING), dict[Hashable, Gun]()
    for weapon in craft.weapons:
        person = craft.crew[weapon.seat]
        if person.down or why_not_use(craft, weapon) or (weapon.grabs and grips.why_not_grab(craft, weapon, target)):
            continue
        # Like guns count as one only where each gunner has no other.
        alone = sum(each.seat == weapon.seat for each in craft.weapons) == 1
        kind = weapon.name, alone or weapon.index + 2, person.level, bonus_at(craft, weapon, target, None, 0)
        if kind in found:
            found[kind] = found[kind]._replace(number=found[kind].number + 1)
        else:
            bears = spans(0, weapon.arcs) if fire_arcs and not weapon.melee else ALL_ROUND
            found[kind] = Gun(weapon.name, person.name, bears, _bands(craft, weapon, target))
    return _known.keep(key, tuple(found.values()))


class SagaLookout:
    def guns(self, state: State, attacker: Craft, target: Craft) -> tuple[Gun, ...]:
        return guns(attacker, target, state.play.fire_arcs)

    def has_shot_left(self, vehicle: Craft) -> bool:
        if not vehicle.now.free_move and not why_not_pay(vehicle, vehicle.helm, MOVE):
            vehicle = paid(vehicle, vehicle.helm, MOVE)
        return any(not why_not_pay(vehicle, weapon.seat, STANDARD) for weapon in vehicle.weapons)

    def ranges(self, state: State, mover: Craft, spots: Floats, other: Craft) -> Floats:
        return arena_of(state).distances(mover, spots, other)

    def blinds(self, state: State, one: Craft, other: Craft) -> tuple[Barrier, ...]:
        arena = arena_of(state)
        return (arena.sky if one.design.flies or other.design.flies else arena.land).barriers

    def mobility(self, state: State, vehicle: Craft) -> Mobility:
        return Mobility(0.0, 0.0) if vehicle.dogfight or vehicle.held else Mobility(figures.speed(vehicle), 180.0)

    def measure(self, state: State, start: Point, end: Point) -> str:
        return count(arena_of(state).span(start, end))
