"""Dice pools that remember where each die came from."""

from typing import NamedTuple

from battlemap.dice import Dice, DieCode
from battlemap.rules.check import Check, itemise
from battlemap.rules.d6.craft import PILOT, Craft, D6Scene, D6State
from battlemap.rules.display import Row, signed
from battlemap.rules.questions import Steps
from battlemap.rules.words import spoken

_SKILL_NAMES = {"gunnery": "Vehicle blasters", "missiles": "Missile weapons"}


class Pool(NamedTuple):
    code: DieCode
    rows: tuple[Row, ...]

    @classmethod
    def of(cls, label: str, code: DieCode) -> "Pool":
        return cls(code, (Row(label, str(code)),))

    def plus(self, label: str, code: DieCode) -> "Pool":
        return Pool(self.code + code, (*self.rows, Row(label, signed(code)))) if code else self

    def minus(self, label: str, code: DieCode) -> "Pool":
        return Pool(self.code - code, (*self.rows, Row(label, signed(code, negative=True)))) if code else self

    def dice(self, state: D6State) -> Dice:
        return self.code.pool(state.play.house.wild_one)

    def check(self, state: D6State, number: int, reasons: tuple[Row, ...], added: tuple[Dice, ...] = ()) -> Check:
        return Check(self.dice(state), self.rows, number, reasons, added)


def multiple_action_penalty(actions: int | None) -> DieCode:
    return DieCode(max(0, (actions or 0) - 1))


def attribute_of(skill: str) -> str:
    return {"operation": "mechanical", "perception": "perception"}.get(skill, "dexterity")


def own_pool(state: D6State, craft: Craft, place: int, skill: str) -> Pool:
    """A person's own dice after penalties. Under 1D they cannot act."""
    person = craft.crew[place]
    if skill in person.skills:
        pool = Pool.of(_SKILL_NAMES.get(skill) or spoken(skill), person.skills[skill])
    else:
        attribute = attribute_of(skill)
        pool = Pool.of(f"{spoken(attribute)} (untrained)", person.skills[attribute])
    pool = pool.minus(f"{person.declared} actions", multiple_action_penalty(person.declared))
    slipped = sum(slip.dice for slip in craft.slips if slip.round == state.round) if place == PILOT else 0
    return pool.minus("Slip", DieCode(slipped))


def with_vehicle_dice(pool: Pool, craft: Craft, label: str, code: DieCode) -> Pool:
    """Add maneuverability or fire control, which ionization wears down to 0D at worst."""
    left = code - DieCode(len(craft.ionized))
    return pool.plus(label, code).minus("Controls ionized", code - left)


def can_pilot(state: D6State, craft: Craft) -> bool:
    return own_pool(state, craft, PILOT, "operation").code.dice > 0


def piloting_pool(state: D6State, craft: Craft) -> Pool:
    own = own_pool(state, craft, PILOT, "operation")
    if not own.code.dice:
        own = Pool.of("No skill left", DieCode())
    return with_vehicle_dice(own, craft, "Maneuverability", craft.maneuverability)


class Attempt(NamedTuple):
    total: int
    needed: int
    story: str  # for the log

    @property
    def succeeded(self) -> bool:
        return self.total >= self.needed


def attempt(scene: D6Scene, craft: Craft, label: str, check: Check) -> Steps[Attempt]:
    """Roll whatever is added to the difficulty, then the check itself."""
    needed, reasons = check.number, itemise(check.reasons)
    for dice in check.added:
        extra = (yield from scene.roll(craft, "added difficulty", dice)).total
        needed, reasons = needed + extra, f"{reasons} rolls {extra}"
    total = (yield from scene.roll(craft, label, check.dice)).total
    return Attempt(total, needed, f"{check.dice} ({itemise(check.terms)}) rolls {total} against {needed} ({reasons})")
