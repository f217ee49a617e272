"""Attacks with vehicle, ranged and melee weapons: one gun, all of one kind, or everything that bears."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, islice
from operator import attrgetter
from typing import Any

from battlemap.board.arcs import Arc, spans
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Setting, Worth, refuse
from battlemap.rules.display import Line, Mark, Preview, Row, percent
from battlemap.rules.memo import by_identity
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, rolls, rulings
from battlemap.rules.saga.actions.common import group_of, groups, longest, offer, option, setting
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import range_rings
from battlemap.rules.saga.attacks import grips, strike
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
    together,
)
from battlemap.rules.saga.attacks.targeting import attack, figures_of, modes, target_of, why_not_use
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import STANDARD, Budget, Craft, Stage, State, Weapon, count
from battlemap.rules.saga.rolls import d20
from battlemap.rules.words import slug

VEHICLE_WEAPON, RANGED, MELEE = (f"attack-with-{kind}-weapon" for kind in ("vehicle", "ranged", "melee"))
ALL = "all"
_KEYS = "fgj"
_SEAT = attrgetter("seat")
_ALIKE = attrgetter("posts", "level", "base_attack", "proficient", "feats", "step", "aim", "hurry", "left", "down")


def name_for(weapon: Weapon) -> str:
    return MELEE if weapon.melee else RANGED if weapon.personal else VEHICLE_WEAPON


def cost_of(weapon: Weapon, mode: str, cost: Budget = STANDARD) -> Budget:
    """Switching to or from autofire takes a swift action more."""
    return cost if (mode in AUTOMATIC) == weapon.on_autofire else cost._replace(swift=cost.swift + 1)


def why_not_fire(craft: Craft, weapon: Weapon) -> str | None:
    return why_not_use(craft, weapon) or why_not_pay(craft, weapon.seat, STANDARD)


def why_none_fire(craft: Craft, weapons: Sequence[Weapon]) -> str | None:
    return why_not_fire(craft, weapons[0]) if all(why_not_fire(craft, weapon) for weapon in weapons) else None


def manner_of(action: Action) -> Manner:
    mode = option(action, "mode", (SINGLE, AUTOFIRE, BURST_FIRE, SPREAD))
    return Manner(mode, action.options.get("at", VEHICLE), spot=action.spot)


def _paid_attack(state: State, craft: Craft, weapon: Weapon, target: Craft, manner: Manner) -> Attack:
    refuse(why_not_use(craft, weapon) or why_not_pay(craft, weapon.seat, cost_of(weapon, manner.mode)))
    return attack(state, craft, weapon, target, manner)


@dataclass(frozen=True)
class Volley:
    """Attacks on one target, made one by one for as long as it is worth shooting at."""

    attacks: tuple[Attack, ...]
    manner: Manner

    def preview(self) -> Preview:
        first, *rest = self.attacks
        if not rest:
            return first.preview()
        alike = Counter((each.weapon.name, d20(each.bonus), each.chance) for each in self.attacks)
        rows = [Row(f"{number} × {name}", f"{dice} · {percent(p)}") for (name, dice, p), number in alike.items()]
        shown = first.preview(count(len(self.attacks), "weapon"))
        rows += [
            *figures.rows(rulings.modifier(first.craft)),
            Row("Against Reflex", str(shown.target), strong=True),
            Row("Hits to expect", f"{sum(each.chance for each in self.attacks):.1f}", strong=True),
        ]
        spread = shown.spreads[0]._replace(title="The first shot")
        any_hit = 1 - math.prod(1 - each.chance for each in self.attacks)
        return replace(
            shown, chance=any_hit, rows=(*rows, Row("At least one hit", percent(any_hit))), spreads=(spread,)
        )

    def worth(self) -> Worth:
        return Worth(together(each.gain for each in self.attacks))

    def play(self, scene: Stage) -> Steps[None]:
        aimed_at = self.attacks[0].target.craft
        for index, each in enumerate(self.attacks):
            craft, target = scene[each.craft.id], scene[aimed_at.id]
            if craft.out or target.out != aimed_at.out:
                return
            try:
                # What the earlier shots did may have changed the odds.
                weapon = craft.weapons[each.weapon.index]
                shot = _paid_attack(scene.state, craft, weapon, target, self.manner) if index else each
            except IllegalActionError:
                continue
            scene.put(paid(craft, shot.weapon.seat, cost_of(shot.weapon, shot.mode)))
            yield from strike.fire(scene, shot)


@dataclass(frozen=True)
class Hold:
    """Keeping a tractor beam on what it has caught."""

    craft: Craft
    weapon: Weapon
    target: Craft
    pull: bool

    def preview(self) -> Preview:
        title = f"{'Pull' if self.pull else 'Hold'} → {self.target.name}"
        shown = rolls.shown(title, grips.contest(self.craft, self.weapon, self.target), Row("On a loss", "it is free"))
        return replace(shown, marks=(Line(self.craft.at, self.target.at),))

    def worth(self) -> Worth:
        holds = grips.contest(self.craft, self.weapon, self.target).chance
        return Worth(holds * grips.worth(self.craft, self.target.but(grips=())))

    def play(self, scene: Stage) -> Steps[None]:
        scene.put(self.craft)
        yield from grips.grapple(scene, self.craft.id, self.weapon, self.target.id, self.pull)


def broadside(craft: Craft) -> list[Weapon]:
    """What "fire all" fires. Missiles and beams wait for an order of their own."""
    return [each for each in craft.weapons if not each.personal and not each.grabs and each.ammunition is None]


def _weapons(craft: Craft, action: Action) -> list[Weapon]:
    if slug(action.weapon or "") == ALL and action.name == VEHICLE_WEAPON and broadside(craft):
        return broadside(craft)
    return group_of(action, (each for each in craft.weapons if name_for(each) == action.name), "no such weapon aboard")


def _after(shot: Attack) -> Craft:
    """The vehicle without the aid and the ruling that a shot uses up."""
    craft = figures.without_aids_for(shot.craft, shot.weapon.seat, rolls.ATTACK, shot.target.craft.id)
    return craft.unruled if craft.ruling.modifier or craft.ruling.difficulty is not None else craft


def _volley(state: State, craft: Craft, weapons: list[Weapon], target: Craft, manner: Manner) -> Iterator[Attack]:
    """Each gunner's best shot in turn. Raises IllegalActionError if nobody has one."""
    alike: dict[object, Attack] = {}  # like guns with like gunners are worked out once
    refusal, fired = None, False
    for seat, own in groupby(sorted(weapons, key=_SEAT), _SEAT):
        shots = []
        for weapon in own:
            gunner = seat if weapon.personal or craft.aids or craft.last.early else _ALIKE(craft.crew[seat])
            key = gunner, weapon.name, weapon.on_autofire, weapon.empty
            try:
                shot = alike.get(key) or alike.setdefault(key, _paid_attack(state, craft, weapon, target, manner))
                shots.append(shot if shot.weapon is weapon else shot.but(weapon=weapon))
            except IllegalActionError as error:
                refusal = error if not refusal or not why_not_fire(craft, weapon) else refusal
        if shots:
            yield (best := max(shots, key=attrgetter("gain")) if shots[1:] else shots[0])
            fired, spent = True, _after(best)
            if spent is not craft:
                craft, alike = spent, {}
    if refusal and not fired:
        raise refusal


def plan(state: State, craft: Craft, action: Action) -> Volley | Hold:
    weapons, manner = _weapons(craft, action), manner_of(action)
    refuse(why_none_fire(craft, weapons))
    target, only_one = target_of(state, craft, action.target), option(action, "guns", (ALL, "one")) == "one"
    for weapon in weapons if target.grips else ():
        if weapon.family == "tractor" and grips.grip_of(craft, weapon, target):
            pull = option(action, "beam", ("hold", "pull")) == "pull"
            return Hold(paid(craft, weapon.seat, STANDARD), weapon, target, pull)
    if weapons[0].grabs:
        busy = {grip.weapon for other in state.vehicles.values() for grip in other.grips if grip.holder == craft.id}
        weapons = [weapon for weapon in weapons if weapon.index not in busy] or weapons
    return Volley(tuple(islice(_volley(state, craft, weapons, target, manner), 1 if only_one else None)), manner)


def range_marks(state: State, craft: Craft, weapon: Weapon) -> tuple[Mark, ...]:
    arcs = weapon.arcs if state.play.fire_arcs else (Arc.TURRET,)
    return (
        () if weapon.melee else arena_of(state).range_marks(craft, range_rings(weapon), spans(craft.pose.heading, arcs))
    )


def guides(state: State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    return range_marks(state, craft, _weapons(craft, action)[0])


@by_identity(4)
def _sides_with_exposed_crew(vehicles: Mapping[str, Craft]) -> set[str]:
    return {
        craft.side
        for craft in vehicles.values()
        if not craft.out
        for each in craft.crew
        if each.cover is not None and not each.down
    }


def crew_setting(state: State, craft: Craft, weapon: Weapon) -> tuple[Setting, ...]:
    exposed = _sides_with_exposed_crew(state.vehicles) - {craft.side}
    return setting("at", "Aim at", (VEHICLE, CREW) if exposed and not weapon.grabs else ())


def _settings(state: State, craft: Craft, group: Sequence[Weapon]) -> Iterable[Setting]:
    weapon = group[0]
    yield from setting("guns", "Fire", (ALL, "one") if len(group) > 1 else ())
    yield from setting("mode", "Mode", modes(state, craft, weapon))
    yield from setting("beam", "Once held", ("hold", "pull") if weapon.family == "tractor" else ())
    yield from crew_setting(state, craft, weapon)


def _note(craft: Craft, group: Sequence[Weapon]) -> str:
    weapon, ready = group[0], sum(not why_not_fire(craft, each) for each in group)
    if weapon.ammunition is not None:
        return f"{weapon.damage} · {sum(each.ammunition or 0 for each in group)} left"
    return f"{ready} × {figures_of(craft, weapon)}" if len(group) > 1 else figures_of(craft, weapon)


def offers(state: State, craft: Craft) -> list[Offer]:
    looks: dict[str, Any] = {"purpose": Purpose.ATTACK, "need": Need.TARGET, "hint": "pick a target."}
    found = []
    everything = broadside(craft)
    if len(groups(everything)) > 1 and len({each.seat for each in everything}) > 2:
        note = f"{sum(not why_not_fire(craft, each) for each in everything)} ready"
        action, refusal = Action(VEHICLE_WEAPON, craft.id, weapon=ALL), why_none_fire(craft, everything)
        found.append(
            offer(
                state,
                craft,
                plan,
                action,
                label="Fire all",
                note=note,
                key="a",
                refusal=refusal,
                within=longest(everything),
                **looks,
            )
        )
    for index, (name, group) in enumerate(groups(craft.weapons).items()):
        weapon = group[0]
        # The offer keeps the mode that the weapon is in, unless only a switch back is affordable.
        stay = weapon.on_autofire and why_not_pay(craft, weapon.seat, cost_of(weapon, SINGLE))
        options = {"mode": modes(state, craft, weapon)[1]} if stay and modes(state, craft, weapon)[1:] else {}
        if weapon.personal and not why_not_fire(craft, weapon) and _crew_in_reach(state, craft, weapon):
            options["at"] = CREW
        found.append(
            offer(
                state,
                craft,
                plan,
                Action(name_for(weapon), craft.id, weapon=name, options=options),
                label=name,
                note=_note(craft, group),
                key=_KEYS[index : index + 1],
                refusal=why_none_fire(craft, group),
                within=longest(group[:1]),
                settings=tuple(_settings(state, craft, group)),
                **looks,
            )
        )
    return found


def _crew_in_reach(state: State, craft: Craft, weapon: Weapon) -> bool:
    """A hand weapon does more to a rider than to the machine."""
    for enemy in state.enemies_of(craft):
        with suppress(IllegalActionError):
            return bool(attack(state, craft, weapon, enemy, Manner(at=CREW)))
    return False
