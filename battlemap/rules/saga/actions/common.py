"""What the actions share: reading their options, and building their offers."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from battlemap.rules.actions import (
    Action,
    IllegalActionError,
    Need,
    Offer,
    Setting,
    Value,
    Worth,
    named,
    refusal_of,
    refuse,
)
from battlemap.rules.check import itemise
from battlemap.rules.display import Preview, Row
from battlemap.rules.events import Event
from battlemap.rules.memo import planned
from battlemap.rules.questions import Steps
from battlemap.rules.ruleset import Plan
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.attacks.targeting import line_of_fire
from battlemap.rules.saga.craft import Craft, Stage, State, Weapon
from battlemap.rules.saga.prospects import firepower
from battlemap.rules.saga.spec import MAX_SPACE
from battlemap.rules.words import spoken

Score = Callable[[Craft], float]  # raises IllegalActionError
Planner = Callable[[State, Craft, Action], Plan]


def option(action: Action, key: str, values: Iterable[str]) -> str:
    """The option's value; the first is the default."""
    known = list(values)
    return named(f"'{key}'", action.options[key], known) if key in action.options else known[0]


def setting(key: str, label: str, values: dict[str, str] | Iterable[str]) -> tuple[Setting, ...]:
    """None where there is nothing to choose."""
    return _setting(key, label, tuple(values.items() if isinstance(values, dict) else values))


@lru_cache(maxsize=1024)
def _setting(key: str, label: str, values: tuple[str | tuple[str, str], ...]) -> tuple[Setting, ...]:
    known = tuple(Value(each, spoken(each)) if isinstance(each, str) else Value(*each) for each in values)
    stepper = len(known) > 4 or sum(len(each.label) for each in known) > 32
    return (Setting(key, label, known, stepper),) * (len(known) > 1)


def groups(weapons: Iterable[Weapon]) -> dict[str, list[Weapon]]:
    found: dict[str, list[Weapon]] = {}
    for weapon in weapons:
        found.setdefault(weapon.name, []).append(weapon)
    return found


def group_of(action: Action, weapons: Iterable[Weapon], lacking: str = "no such weapon") -> list[Weapon]:
    """The identical weapons that the action names; by default the first."""
    known = groups(weapons)
    refuse(None if known else lacking)
    return known[named("weapon", action.options.get("weapon") or action.weapon or next(iter(known)), known)]


def weapon_setting(weapons: Iterable[Weapon]) -> tuple[Setting, ...]:
    return setting("weapon", "Weapon", {name: name for name in groups(weapons)})


def rank_targets(state: State, craft: Craft, score: Score, within: float) -> tuple[tuple[str, ...], set[str]]:
    """The legal targets, best first, and why the others are not."""
    arena, at = arena_of(state), craft.pose.at
    ranked, reasons = [], set()
    for other in state.vehicles.values():
        if other.out or other.side == craft.side:
            continue
        if not other.chase and not craft.ruling.allows and arena.distance(craft, other) > within:
            reasons.add("")
            continue
        try:
            value = score(other)
        except IllegalActionError as error:
            reasons.add(str(error).partition(":")[0])
            continue
        # Hazards and missiles come last, and are no reason by themselves to offer an attack.
        if other.crew or value > 0:
            ranked.append((not other.crew, -value, math.dist(at, other.pose.at), other.id))
    return tuple(each[-1] for each in sorted(ranked)), reasons


def offer(
    state: State,
    craft: Craft,
    plan: Planner,
    action: Action,
    *,
    refusal: str | None = None,
    settings: tuple[Setting, ...] = (),
    score: Score | None = None,
    within: float = math.inf,
    lacking: str = "no target in range",
    **looks: Any,
) -> Offer:
    """An offer, with its settings at their first values. Its refusal and its targets come from trying the plan.

    `score` is a quicker way to try a target, and none is tried beyond `within`.
    """
    if settings:
        action = replace(action, options={each.key: each.values[0].key for each in settings} | dict(action.options))

    def net(other: Craft) -> float:
        worth = planned(plan, state, craft, replace(action, target=other.id)).worth()
        return worth.gain - worth.risk

    targets: tuple[str, ...] = ()
    if not refusal and looks.get("need") is Need.TARGET:
        targets, reasons = rank_targets(state, craft, score or net, within)
        refusal = None if targets else (len(reasons) == 1 and reasons.pop()) or lacking
    elif not refusal:
        refusal = refusal_of(lambda: planned(plan, state, craft, action))
    return Offer(action=action, refusal=refusal, settings=settings, targets=targets, **looks)


def in_sights(state: State, craft: Craft, weapon: Weapon) -> Score:
    """Ranks what a weapon can attack by the vehicle's firepower."""
    return lambda other: firepower(craft, other, line_of_fire(state, craft, weapon, other)[1])


def longest(weapons: Iterable[Weapon]) -> int:
    """A diagonal neighbour is two squares away, and on the open map range is from the centres."""
    return max((MAX_SPACE if each.melee else each.ranges[-1] for each in weapons if each.ranges), default=0)


@dataclass(frozen=True)
class Change:
    """An action that needs no roll."""

    after: Craft
    title: str
    deed: str
    rows: tuple[Row, ...]
    value: Callable[[], Worth]

    def preview(self) -> Preview:
        return Preview(title=self.title, rows=self.rows)

    def worth(self) -> Worth:
        return self.value()

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.after)
        scene.tell(
            Event(vehicle=craft.id, text=f"{craft.name} {self.deed}", detail=itemise(self.rows), caption=self.title)
        )
        yield from ()
