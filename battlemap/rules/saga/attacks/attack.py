"""One attack roll, worked out: who it may hit, with which modifiers, and how likely each result is."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from propcache.api import cached_property

from battlemap.board.geometry import Point
from battlemap.dice import Dice
from battlemap.rules.display import Line, Mark, Pin, Preview, Row, Tone
from battlemap.rules.saga import damage, figures
from battlemap.rules.saga.attacks import grips, odds
from battlemap.rules.saga.attacks.odds import Blow
from battlemap.rules.saga.craft import Craft, Weapon
from battlemap.rules.saga.damage import Forecast
from battlemap.rules.saga.figures import Terms, rows, total
from battlemap.rules.saga.rolls import d20
from battlemap.rules.state import Record

SINGLE, AUTOFIRE, BURST_FIRE, SPREAD, STRAFE = "single", "autofire", "burst-fire", "spread", "strafe"
AUTOMATIC = (AUTOFIRE, BURST_FIRE, STRAFE)
VEHICLE, CREW = "vehicle", "crew"
SECOND_PASS = -5
_THRIFT = 0.9  # a missile must do that much better than a gun to be worth firing


class Manner(NamedTuple):
    """How a weapon is used."""

    mode: str = SINGLE
    at: str = VEHICLE  # or CREW, or someone's name
    extra: Terms = ()
    spot: Point | None = None  # the middle of an area
    strip: tuple[Point, Point] | None = None  # what a strafing run covers
    aim: str | None = None  # what the gunner was aiming at before paying for the action
    in_dogfight: bool = False  # a shot that the pilot has won


class Victim(NamedTuple):
    craft: Craft
    seat: int | None
    reflex: Terms
    covered: bool = False
    splashed: bool = False

    @property
    def name(self) -> str:
        return self.craft.name if self.seat is None else self.craft.who(self.seat)


@dataclass(frozen=True)
class Attack(Record):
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

    @property
    def dice(self) -> Dice:
        weapon, person = self.weapon, self.craft.crew[self.weapon.seat]
        strength = person.strength * (2 if weapon.two_handed and person.strength > 0 else 1) * weapon.melee
        number, sides, bonus, times, _ = weapon.damage
        return Dice(number + 2 * (self.mode == BURST_FIRE), sides, bonus + person.level // 2 + strength, times)

    def blow(self, victim: Victim) -> Blow:
        weapon, (craft, seat, reflex, covered, splashed) = self.weapon, victim
        spare = 0 if self.mode == SPREAD else weapon.gunners - 1
        return Blow(
            total(self.bonus),
            total(reflex),
            damage.defences(craft, seat, weapon.family == "ion", weapon.penetration),
            self.dice,
            spare,
            spare and total(self.target.reflex),
            self.area,
            splashed + (seat is not None and "evasion" in craft.crew[seat].feats),
            covered or self.lock_on,  # a missile that will come round again does not go off on a miss
        )

    @property
    def chance(self) -> float:
        blow = self.blow(self.target)
        return odds.chance_to_hit(blow.bonus, blow.needs)

    def forecast(self, victim: Victim) -> Forecast:
        if self.weapon.grabs:
            held = self.chance * grips.contest(self.craft.unruled, self.weapon, victim.craft).chance
            return Forecast(((damage.MISS, 1 - held), ("Held", held)), held * grips.worth(self.craft, victim.craft))
        return odds.forecast(self.blow(victim))

    def _stake(self, victim: Victim) -> float:
        """What putting the victim out of the fight would be worth."""
        craft = victim.craft
        if craft.chase:
            return craft.chase.threat * (craft.chase.side != self.craft.side)
        if craft.out or not craft.crew:
            return 0.0
        able = 1 if victim.seat is None else sum(not person.down for person in craft.crew)
        return (-1.5 if craft.side == self.craft.side else 1.0) / able**2

    @cached_property
    def gain(self) -> float:
        harm = sum(self._stake(each) * self.forecast(each).harm for each in self.victims)
        if self.lock_on:
            again = self.but(lock_on=False).blow(self.target)
            again = again._replace(bonus=again.bonus + SECOND_PASS)
            harm += (1 - self.chance) * self._stake(self.target) * odds.forecast(again).harm
        return harm if self.weapon.ammunition is None else harm * _THRIFT

    def preview(self, title: str = "", *marks: Mark) -> Preview:
        target, weapon = self.target, self.weapon
        reflex = total(target.reflex)
        shown = [
            *rows(self.bonus),
            Row("Roll", str(d20(self.bonus)), strong=True),
            *rows(figures.unusual(target.reflex)),
        ]
        shown.append(Row("Against Reflex", str(reflex), strong=True))
        if weapon.grabs:
            shown.append(grips.contest(self.craft.unruled, weapon, target.craft).row("Then a grapple"))
        else:
            more = ", +1 die per 3 over" * (weapon.gunners > 1 and self.mode != SPREAD)
            more += ", half on a miss" * self.blow(target).grazes
            shown.append(Row("Damage", f"{self.dice}{more}"))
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


def together(gains: Iterable[float]) -> float:
    """The worth of several attacks on one target, which can be destroyed only once."""
    return 1 - math.prod(1 - min(1.0, gain) for gain in gains)
