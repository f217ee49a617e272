"""What the actions share: reading their options, and building their offers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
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
from battlemap.rules.questions import Steps
from battlemap.rules.ruleset import Plan
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.craft import Craft, Stage, State, Weapon
from battlemap.rules.saga.targeting import is_target
from battlemap.rules.words import spoken

Planner = Callable[[State, Craft, Action], Plan]


def option(action: Action, key: str, values: Iterable[str]) -> str:
    """The option's value; the first is the default."""
    known = list(values)
    return named(f"'{key}'", action.options.get(key, known[0]), known)


def setting(key: str, label: str, values: Mapping[str, str] | Iterable[str]) -> tuple[Setting, ...]:
    """None where there is nothing to choose."""
    labels = values if isinstance(values, Mapping) else {value: spoken(value) for value in values}
    stepper = len(labels) > 4 or sum(map(len, labels.values())) > 32
    return (Setting(key, label, tuple(Value(*each) for each in labels.items()), stepper),) * (len(labels) > 1)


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


def offer(state: State, plan: Planner, action: Action, *, lacking: str = "no target", **looks: Any) -> Offer:
    """An offer, with its settings at their first values, and its refusal and targets found by trying the plan."""
    made, craft = Offer(action=action, **looks), state.vehicles[action.vehicle]
    defaults = {each.key: each.values[0].key for each in made.settings}
    made = replace(made, action=replace(action, options={**defaults, **action.options}))
    if made.refusal or made.need is Need.PATH:
        return made
    if made.need is Need.NOTHING:
        return replace(made, refusal=refusal_of(lambda: plan(state, craft, made.action)))
    ranked, reasons = [], set()
    for other in state.vehicles.values():
        if is_target(craft, other) and not other.out:
            try:
                worth = plan(state, craft, replace(made.action, target=other.id)).worth()
                ranked.append(
                    (not other.crew, worth.risk - worth.gain, arena_of(state).distance(craft, other), other.id)
                )
            except IllegalActionError as error:
                reasons.add(str(error).partition(":")[0])
    # Hazards and missiles come last, and are no reason by themselves to offer an attack.
    ranked = [each for each in ranked if not each[0] or each[1] < 0]
    refusal = None if ranked else reasons.pop() if len(reasons) == 1 else lacking
    return replace(made, targets=tuple(each[-1] for each in sorted(ranked)), refusal=refusal)


@dataclass(frozen=True)
class Change:
    """An action that needs no roll."""

    after: Craft
    title: str
    deed: str
    rows: tuple[Row, ...]
    value: Worth

    def preview(self) -> Preview:
        return Preview(title=self.title, rows=self.rows)

    def worth(self) -> Worth:
        return self.value

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.after)
        scene.tell(
            Event(vehicle=craft.id, text=f"{craft.name} {self.deed}", detail=itemise(self.rows), caption=self.title)
        )
        yield from ()
