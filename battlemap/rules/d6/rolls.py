"""A person's own rolls, and the Force Points and Character Points that they may put into them."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from battlemap.dice import Dice, DieCode, Distribution, Wild, distribution
from battlemap.rules.actions import Action
from battlemap.rules.check import Check, itemise
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.play import D6Scene, is_acting
from battlemap.rules.d6.pools import skill_pool
from battlemap.rules.display import Row, Tone, percent, signed
from battlemap.rules.events import Declared, Event
from battlemap.rules.questions import Choice, Option, Steps
from battlemap.rules.state import Ruling
from battlemap.rules.words import counted

SKILL_POINTS, DEFENCE_POINTS = 2, 5  # the most Character Points on one roll
_POINT_DIE = Dice(1, wild=Wild.ADDS)
# A point is offered if it raises the chance of a better result by this much, and suggested if it gains so many kills.
_POINT_ASKS, _POINT_COSTS = 0.05, 0.04
_FORCE_ASKS, _FORCE_COSTS = 0.2, 0.12


class Roller(NamedTuple):
    craft: str
    place: int
    skill: str | None  # what a Force Point would double


class Stakes(NamedTuple):
    """What hangs on a roll."""

    outcome: str  # such as "success"
    chance: Callable[[int], float]  # of that outcome, given the total
    worth: float  # in kills
    most_points: int = SKILL_POINTS

    def expected(self, totals: Distribution, bonus: int = 0) -> float:
        return sum(weight * self.chance(total + bonus) for total, weight in totals if weight > 1e-7)


class Thrown(NamedTuple):
    total: int
    working: str  # where its dice came from


@lru_cache(maxsize=1024)
def _listed(rows: tuple[Row, ...]) -> str:
    """A label's own comma would read as the start of the next item."""
    return itemise(tuple(Row(f"{r.label.replace(', ', ' (', 1)})", r.value) if ", " in r.label else r for r in rows))


def working(dice: object, terms: tuple[Row, ...]) -> str:
    return _listed(terms) + f" = {dice}" * (len(terms) > 1)


def throw(scene: D6Scene, who: Roller, label: str, dice: Dice, terms: tuple[Row, ...], stakes: Stakes) -> Steps[Thrown]:
    person = scene[who.craft].crew[who.place]
    if person.force_points and (doubled := (yield from _force_point(scene, who, label, dice, stakes))):
        dice, terms = _with(dice, doubled), (*terms, Row("Force Point", signed(doubled)))
    rolled = yield from scene.roll(scene[who.craft], label, dice)
    total, story = rolled.total, working(dice, terms)
    if rolled.wild_faces == (1,) and scene.state.play.house.wild_one == "complication":
        text, detail = f"A complication for {person.name}", "The wild die shows a 1: the game master says what happens"
        scene.tell(Event(vehicle=who.craft, text=text, detail=detail, tone=Tone.WARNING))
    for allowed in range(stakes.most_points if person.character_points else 0, 0, -1):
        if not (extra := (yield from _character_point(scene, who, label, total, allowed, stakes))):
            break
        total, story = total + extra, f"{story}, Character Point +{extra}"
    return Thrown(total, story)


def _with(dice: Dice, code: DieCode) -> Dice:
    return dice._replace(number=dice.number + code.dice, bonus=dice.bonus + code.pips)


def _stock(count: int, kind: str) -> str:
    return counted(count, f"{kind} Point")


def _ask(scene: D6Scene, who: Roller, topic: str, prompt: str, notes: tuple[str, str], is_wise: bool) -> Steps[bool]:
    options = (
        Option("spend", "Spend one", notes[0]),
        Option("keep", "Keep it", notes[1], habit="never"),
    )
    craft = scene[who.craft]
    answer = yield Choice(topic, craft.side, craft.id, prompt, options, "spend" if is_wise else "keep")
    if answer == "spend":
        scene.tell(Declared(vehicle=craft.id, action=Action(topic, craft.id)))
    return bool(answer == "spend")


def _force_point(scene: D6Scene, who: Roller, label: str, dice: Dice, stakes: Stakes) -> Steps[DieCode | None]:
    craft, now = scene[who.craft], scene.state.round
    person = craft.crew[who.place]
    if not who.skill or not person.is_able or now in (person.force_in, person.points_in):
        return None
    code = skill_pool(craft, who.place, who.skill).code
    before, after = (stakes.expected(distribution(each)) for each in (dice, _with(dice, code)))
    if after - before < _FORCE_ASKS:
        return None
    prompt = f"{person.name} is about to roll {dice} ({label}), and has {_stock(person.force_points, 'Force')}."
    notes = f"{stakes.outcome} {percent(after)}", f"{stakes.outcome} {percent(before)}"
    if not (yield from _ask(scene, who, "force-point", prompt, notes, (after - before) * stakes.worth >= _FORCE_COSTS)):
        return None
    scene.put(craft.with_person(who.place, force_points=person.force_points - 1, force_in=now))
    text, detail = f"{person.name} spends a Force Point", "Skills and attributes are doubled for the rest of the round"
    scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption="Force Point", tone=Tone.GOOD))
    return code


def _character_point(scene: D6Scene, who: Roller, label: str, total: int, allowed: int, stakes: Stakes) -> Steps[int]:
    craft, now = scene[who.craft], scene.state.round
    person = craft.crew[who.place]
    if not person.character_points or person.force_in == now:
        return 0
    sums = accumulate([distribution(_POINT_DIE)] * min(allowed, person.character_points))
    before, afters = stakes.chance(total), [stakes.expected(each, total) for each in sums]
    if afters[-1] - before < _POINT_ASKS:
        return 0
    is_wise = any((after - before) * stakes.worth >= _POINT_COSTS * count for count, after in enumerate(afters, 1))
    prompt = f"{person.name} rolls {total} ({label}), and has {_stock(person.character_points, 'Character')}."
    more = f", with {len(afters)} {percent(afters[-1])}" * (len(afters) > 1)
    notes = f"{stakes.outcome} {percent(afters[0])}{more}", f"{stakes.outcome} {percent(before)}"
    if not (yield from _ask(scene, who, "character-point", prompt, notes, is_wise)):
        return 0
    scene.put(craft.with_person(who.place, character_points=person.character_points - 1, points_in=now))
    return (yield from scene.roll(craft, "Character Point", _POINT_DIE)).total


class Attempt(NamedTuple):
    total: int
    needed: int
    added: tuple[int, ...]  # what each of the check's added dice showed
    story: str  # for the log

    @property
    def succeeded(self) -> bool:
        return self.total >= self.needed


def attempt(
    scene: D6Scene,
    who: Roller,
    label: str,
    check: Check,
    worth: float,
    rival: Craft | None = None,
    goal: Callable[[int], int] | None = None,
) -> Steps[Attempt]:
    """Roll whatever changes the difficulty, then the check. `goal` turns that into a higher total to try for."""
    craft, shown = scene[who.craft], []
    if (ruling := scene.state.ruling) and is_acting(scene.state, craft):
        scene.state = replace(scene.state, ruling=Ruling(allows=True) if ruling.allows else None)
    for dice in check.added:
        shown.append((yield from scene.roll(rival or craft, "opposing" if rival else "added difficulty", dice)).total)
    needed = check.number + sum(shown)
    for dice in check.eased:
        needed -= (yield from scene.roll(craft, "eased difficulty", dice)).total
    wanted = goal(needed) if goal else needed
    stakes = Stakes("success", lambda total: float(total >= wanted), worth)
    total, story = yield from throw(scene, who, label, check.dice, check.terms, stakes)
    story = f"rolls {total} against {needed}: {story}; {_listed(check.reasons)}"
    return Attempt(total, needed, tuple(shown), story)


def pilot_of(craft: Craft) -> Roller:
    return Roller(craft.id, PILOT, "operation")
