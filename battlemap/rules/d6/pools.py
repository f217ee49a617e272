"""Dice pools and difficulties that remember where each part came from."""

from functools import cache, lru_cache
from typing import NamedTuple

from battlemap.dice import Dice, DieCode
from battlemap.rules.check import Check
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.play import D6State, is_acting
from battlemap.rules.d6.tables import Difficulty
from battlemap.rules.display import Row, signed
from battlemap.rules.words import spoken

_SKILL_NAMES = {"gunnery": "Vehicle blasters", "missiles": "Missile weapons"}
_ATTRIBUTES = {"operation": "mechanical", "shields": "mechanical", "tactics": "perception", "command": "perception"}
_UNTRAINED = 5


class Pool(NamedTuple):
    code: DieCode
    rows: tuple[Row, ...]
    is_untrained: bool = False

    # The same few pools are built for every shot that is weighed, so each step is remembered.
    @staticmethod
    @lru_cache(maxsize=1024)
    def of(label: str, code: DieCode) -> "Pool":
        return Pool(code, (Row(label, str(code)),))

    def plus(self, label: str, code: DieCode) -> "Pool":
        return _changed(self, label, code, "+") if code.dice or code.pips else self

    def minus(self, label: str, code: DieCode) -> "Pool":
        return _changed(self, label, code, "−") if code.dice or code.pips else self

    def dice(self, state: D6State) -> Dice:
        return self.code.pool(state.play.house.wild)


def brief(code: DieCode) -> str:
    """Pips alone need no 0D before them."""
    return str(code if code.dice else code.pips)


@lru_cache(maxsize=4096)
def _changed(pool: Pool, label: str, code: DieCode, sign: str) -> Pool:
    total = pool.code + code if sign == "+" else pool.code - code
    return Pool(total, (*pool.rows, Row(label, f"{sign}{brief(code)}")), pool.is_untrained)


class Hurdle(NamedTuple):
    """A difficulty: a number, and dice to be rolled onto it or off it."""

    number: int = 0
    rows: tuple[Row, ...] = ()
    added: tuple[Dice, ...] = ()
    eased: tuple[Dice, ...] = ()

    @classmethod
    def of(cls, state: D6State, label: str, level: Difficulty) -> "Hurdle":
        if dice := state.play.house.rolled(level):
            return cls.opposed(label, dice)
        number = state.play.house.number(level)
        return cls(number, (Row(label, str(number)),))

    @classmethod
    def opposed(cls, label: str, dice: Dice) -> "Hurdle":
        return cls(0, (Row(label, str(dice)),), (dice,))

    def plus(self, label: str, number: int) -> "Hurdle":
        return Hurdle(self.number + number, (*self.rows, Row(label, signed(number))), *self[2:]) if number else self

    def plus_code(self, label: str, code: DieCode) -> "Hurdle":
        row = Row(label, f"+{code}")
        return Hurdle(self.number, (*self.rows, row), (*self.added, code.pool(None)), self.eased) if code else self

    def plus_dice(self, label: str, dice: int) -> "Hurdle":
        if dice >= 0:
            return self.plus_code(label, DieCode(dice)) if dice else self
        return self._replace(rows=(*self.rows, Row(label, f"−{-dice}D")), eased=(*self.eased, Dice(-dice)))


def ruling_rows(state: D6State) -> tuple[Row, ...]:
    ruling = state.ruling
    return (Row(ruling.label or "Game master", signed(ruling.modifier)),) if ruling and ruling.modifier else ()


def check_of(state: D6State, craft: Craft, pool: Pool, hurdle: Hurdle) -> Check:
    """Every check is made here, so that none escapes a ruling."""
    dice, terms = pool.dice(state), pool.rows
    if pool.is_untrained and state.play.house.untrained_penalty:
        hurdle = hurdle.plus("Untrained", _UNTRAINED)
    if (ruling := state.ruling) and is_acting(state, craft):
        if ruling.modifier:
            dice = dice._replace(bonus=dice.bonus + ruling.modifier)
            terms += ruling_rows(state)
        if ruling.difficulty is not None:
            label = ruling.label if ruling.label and not ruling.modifier else "Set by the game master"
            hurdle = Hurdle(ruling.difficulty, (Row(label, str(ruling.difficulty)),))
    return Check(dice, terms, *hurdle)


@cache
def multiple_action_penalty(actions: int | None) -> DieCode:
    return DieCode(max(0, (actions or 0) - 1))


def attribute_of(skill: str, is_starship: bool) -> str:
    if is_starship and skill == "gunnery":
        return "mechanical"
    return skill if skill in ("perception", "strength", "armor") else _ATTRIBUTES.get(skill, "dexterity")


def skill_pool(craft: Craft, place: int, skill: str) -> Pool:
    """The skill, or else the attribute that it falls under."""
    skills, is_starship_gun = craft.crew[place].skills, craft.design.is_starship and skill == "gunnery"
    if skill in skills:
        return _skill("Starship gunnery" if is_starship_gun else skill, skills[skill], True)
    attribute = attribute_of(skill, craft.design.is_starship)
    return _skill(f"{attribute} (untrained)", skills[attribute], False)


@lru_cache(maxsize=1024)
def _skill(name: str, code: DieCode, is_trained: bool) -> Pool:
    return Pool.of(_SKILL_NAMES.get(name) or spoken(name), code)._replace(is_untrained=not is_trained)


def own_pool(state: D6State, craft: Craft, place: int, skill: str, *, free: bool = False) -> Pool:
    """A person's own dice after penalties. Under 1D they cannot act. A `free` roll is not an action."""
    person, now = craft.crew[place], state.round
    if not person.is_able:
        return Pool.of(spoken(person.wound.key), DieCode())
    pool, actions = skill_pool(craft, place, skill), 1 if free else person.declared or 1
    if person.force_in == now:
        pool = pool.plus("Force Point", pool.code)
    if actions > 1:
        pool = pool.minus(f"{actions} actions", multiple_action_penalty(actions))
    if person.wound or person.stuns:
        pool = pool.minus(spoken(person.wound.key), DieCode(int(person.wound)))
        pool = pool.minus("Stunned", DieCode(sum(now <= then + 1 for then in person.stuns)))
    if craft.slips and place == PILOT:
        pool = pool.minus("Slip", DieCode(sum(slip.dice for slip in craft.slips if slip.round == now)))
    return pool


def with_vehicle_dice(pool: Pool, craft: Craft, label: str, code: DieCode) -> Pool:
    """Add maneuverability, fire control or shields, which ionization wears down to 0D at worst."""
    pool = pool.plus(label, code)
    return pool.minus("Controls ionized", code - (code - DieCode(len(craft.ionized)))) if craft.ionized else pool


def with_skeleton_crew(hurdle: Hurdle, craft: Craft) -> Hurdle:
    skeleton = craft.design.skeleton
    return hurdle.plus("Skeleton crew", skeleton.penalty) if skeleton and craft.on_duty < craft.design.crew else hurdle


def can_use(state: D6State, craft: Craft, place: int, skill: str) -> bool:
    """Whether they have a die left, and have not just been wounded."""
    return craft.crew[place].wounded_in < state.round and own_pool(state, craft, place, skill).code.dice > 0


def can_pilot(state: D6State, craft: Craft) -> bool:
    return can_use(state, craft, PILOT, "operation")


def piloting_pool(state: D6State, craft: Craft) -> Pool:
    own = own_pool(state, craft, PILOT, "operation")
    if not own.code.dice:
        own = Pool.of("No skill left", DieCode())
    return with_vehicle_dice(own, craft, "Maneuverability", craft.maneuverability)
