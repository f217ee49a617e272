"""The vehicle dodge and the full dodge."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from propcache.api import cached_property

from battlemap.dice import Dice
from battlemap.rules.actions import Action
from battlemap.rules.d6.budget import actions_owed, immobility
from battlemap.rules.d6.craft import PILOT, Craft, Dodge
from battlemap.rules.d6.intent import with_extra_action
from battlemap.rules.d6.play import D6Scene, D6State, is_frozen
from battlemap.rules.d6.pools import Hurdle, can_pilot, piloting_pool
from battlemap.rules.d6.rolls import DEFENCE_POINTS, Stakes, pilot_of, throw
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Preview, Row, Tone, percent, signed
from battlemap.rules.events import Declared, Event
from battlemap.rules.memo import by_identity
from battlemap.rules.questions import Choice, Option, Steps
from battlemap.rules.words import counted

NO_DODGE = "none"
# What a way of dodging is taken to cost, in kills: 1D off the actions to come, an action given up, and the whole turn.
_DIE_COSTS, _ACTION_COSTS, _TURN_COSTS, _LEAST_COST = 0.02, 0.12, 0.3, 0.002


class Way(NamedTuple):
    """One way to pay for a dodge, and the vehicle once it has paid."""

    key: str
    label: str
    craft: Craft
    cost: float
    full: bool = False

    def unrolled(self, state: D6State) -> Dodge:
        return Dodge(self.full, unrolled=piloting_pool(state, self.craft).dice(state))


@dataclass(frozen=True)
class Threat:
    """An attack, as its target weighs it."""

    state: D6State
    target: Craft
    text: str
    harm: float  # of a hit
    scale_dice: int
    surprises: bool  # nobody can react to it
    chance: Callable[[Dodge | None], float]
    preview: Callable[[Dodge | None], Preview]

    @cached_property
    def ways(self) -> dict[str, Way]:
        return {} if self.surprises else {way.key: way for way in ways_to_dodge(self.state, self.target)}

    @property
    def rows(self) -> tuple[Row, ...]:
        """What the attacker should expect of it."""
        if self.surprises and not self.target.dodge:
            return (Row("Surprise", "it cannot dodge", Tone.GOOD),)
        usual = next(iter(self.ways.values()), None)
        return (Row("If it dodges", percent(self.chance(usual.unrolled(self.state)))),) if usual else ()

    @cached_property
    def question(self) -> Choice:
        options, costs = list[Option](), {}
        for way in self.ways.values():
            dodge = way.unrolled(self.state)
            chance = (shown := self.preview(dodge)).chance or 0.0
            note, habit = f"{dodge.unrolled} · hit {percent(chance)}", "" if options else "always"
            options.append(Option(way.key, way.label, note, shown, habit))
            costs[way.key] = chance * self.harm + max(way.cost, _LEAST_COST)
        chance = (shown := self.preview(None)).chance or 0.0
        options.append(Option(NO_DODGE, "No dodge", f"hit {percent(chance)}", shown, "never"))
        costs[NO_DODGE] = chance * self.harm
        prompt, suggested = f"{self.text}. Does it dodge?", min(costs, key=costs.__getitem__)
        return Choice("dodge", self.target.side, self.target.id, prompt, tuple(options), suggested)


def with_dodge(hurdle: Hurdle, dodge: Dodge, scale_dice: int) -> Hurdle:
    """Add what a dodge is worth against an attacker that is `scale_dice` larger."""
    value = str(dodge.unrolled or dodge.total)
    row = Row("Full dodge", signed(value)) if dodge.full else Row("Dodge", value)
    added = (*hurdle.added, dodge.unrolled) if dodge.unrolled else hurdle.added
    hurdle = Hurdle(hurdle.number + dodge.total, (*hurdle.rows, row), added, hurdle.eased)
    if scale_dice in dodge.scale_rolls:
        return hurdle.plus("Smaller scale", dodge.scale_rolls[scale_dice])
    return hurdle.plus_dice("Smaller scale", scale_dice)


def why_not_dodge(state: D6State, craft: Craft) -> str | None:
    if craft.dodge:
        return "already dodged"
    if is_frozen(state, craft):
        return "controls frozen"
    if craft.speed is Speed.ALL_OUT:
        return "going all-out"
    if craft.lacks_crew:
        return "too few crew"
    return "immobile" if craft.structure or craft.held or craft.top_speed is Speed.STOPPED else None


def full_dodge(craft: Craft) -> Way:
    still = craft.with_person(PILOT, declared=1, left=0, aiming=None).but(moved=True)
    return Way("full-dodge", "Full dodge", still, _TURN_COSTS, True)


def _ways(state: D6State, craft: Craft) -> Iterator[Way]:
    pilot, extra = craft.pilot, with_extra_action(state, craft, PILOT)
    left = extra.pilot.left
    yield Way("dodge", "Dodge" if pilot.declared is not None else _label(left), extra, _DIE_COSTS * bool(left))
    if pilot.declared is None:
        fewest = 0 if immobility(state, craft) else int(craft.speed >= Speed.CRUISING)
        if fewest < left:
            light = craft.with_person(PILOT, declared=fewest + 1, left=fewest, aiming=None)
            yield Way("dodge-light", _label(fewest), light, _ACTION_COSTS)
        yield full_dodge(craft)
    elif pilot.left > actions_owed(state, craft):
        instead = craft.with_person(PILOT, left=pilot.left - 1, aiming=None)
        yield Way("dodge-instead", "Dodge, lose action", instead, _ACTION_COSTS)


def _label(others: int) -> str:
    return f"Dodge + {counted(others, 'action')}" if others else "Only dodge"


def ways_to_dodge(state: D6State, craft: Craft) -> Iterator[Way]:
    """The usual way first. A pilot who has yet to declare does so now, counting the dodge."""
    return (way for way in (() if why_not_dodge(state, craft) else _ways(state, craft)) if can_pilot(state, way.craft))


@by_identity(16)
def usual_dodge(state: D6State, craft: Craft) -> Dodge | None:
    way = next(ways_to_dodge(state, craft), None)
    return way.unrolled(state) if way else None


def roll_dodge(scene: D6Scene, way: Way, threat: Threat | None = None) -> Steps[None]:
    craft = scene.put(way.craft)
    pool = piloting_pool(scene.state, craft)

    @cache
    def missed(total: int) -> float:
        return 1 - threat.chance(Dodge(way.full, total)) if threat else 1.0

    stakes = Stakes("missed", missed, threat.harm if threat else 0.0, DEFENCE_POINTS)
    label = "full dodge" if way.full else "dodge"
    total, story = yield from throw(scene, pilot_of(craft), label, pool.dice(scene.state), pool.rows, stakes)
    scene.change(craft.id, dodge=Dodge(way.full, total))
    detail = f"{'+' * way.full}{total} to hit it this round: {story}"
    text = f"{craft.name} {'makes a full dodge' if way.full else 'dodges'}"
    scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption=f"Dodge {total}"))


def react(scene: D6Scene, threat: Threat) -> Steps[Dodge | None]:
    """Let the target of an attack dodge. Gives its dodge for this round, with any scale dice rolled."""
    target = threat.target
    if threat.ways and (way := threat.ways.get((yield threat.question))):
        scene.tell(Declared(vehicle=target.id, action=Action("full-dodge" if way.full else "dodge", target.id)))
        yield from roll_dodge(scene, way, threat)
    dodge, scale_dice = scene[target.id].dodge, threat.scale_dice
    if dodge and scale_dice and scale_dice not in dodge.scale_rolls:
        bonus = (yield from scene.roll(target, "scale dice for the dodge", Dice(scale_dice))).total
        dodge = replace(dodge, scale_rolls={**dodge.scale_rolls, scale_dice: bonus})
        scene.change(target.id, dodge=dodge)
    return dodge
