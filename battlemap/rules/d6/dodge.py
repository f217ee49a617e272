"""The vehicle dodge and the full dodge."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from battlemap.dice import Dice
from battlemap.rules.actions import Action
from battlemap.rules.check import itemise
from battlemap.rules.d6.budget import actions_owed, immobility
from battlemap.rules.d6.craft import PILOT, Craft, D6Scene, D6State, Dodge, is_frozen
from battlemap.rules.d6.intent import sensible_actions
from battlemap.rules.d6.pools import can_pilot, piloting_pool
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Preview, Row, percent, signed
from battlemap.rules.events import Declared, Event
from battlemap.rules.questions import Choice, Option, Steps

NO_DODGE = "none"
_WORTH_DODGING = 0.02  # the share of a kill that a dodge must save to be suggested


class Way(NamedTuple):
    """One way to pay for a dodge, and the vehicle once it has paid."""

    key: str
    label: str
    craft: Craft
    full: bool = False

    def unrolled(self, state: D6State) -> Dodge:
        return Dodge(self.full, unrolled=piloting_pool(state, self.craft).dice(state))


class DodgeTerms(NamedTuple):
    number: int
    rows: tuple[Row, ...]
    added: tuple[Dice, ...]


def dodge_terms(dodge: Dodge, scale_dice: int) -> DodgeTerms:
    """What a dodge is worth against an attacker that is `scale_dice` larger."""
    value = str(dodge.unrolled or dodge.total)
    rows = [Row("Full dodge", signed(value)) if dodge.full else Row("Dodge", value)]
    added = [dodge.unrolled] if dodge.unrolled else []
    bonus = dodge.scale_rolls.get(scale_dice)
    if scale_dice:
        rows.append(Row("Smaller scale", signed(f"{scale_dice}D" if bonus is None else bonus)))
        added += [Dice(scale_dice)] * (bonus is None)
    return DodgeTerms(dodge.total + (bonus or 0), tuple(rows), tuple(added))


def why_not_dodge(state: D6State, craft: Craft) -> str | None:
    if craft.dodge:
        return "already dodged"
    if is_frozen(state, craft):
        return "controls frozen"
    if craft.speed is Speed.ALL_OUT:
        return "going all-out"
    return "immobile" if craft.structure or craft.top_speed is Speed.STOPPED else None


def full_dodge(craft: Craft) -> Way:
    return Way("full-dodge", "Full dodge", replace(craft.with_person(PILOT, declared=1, left=0), moved=True), True)


def ways_to_dodge(state: D6State, craft: Craft) -> list[Way]:
    """The usual way first. A pilot who has yet to declare does so now, counting the dodge."""
    if why_not_dodge(state, craft):
        return []
    pilot, owed = craft.pilot, actions_owed(state, craft)
    if pilot.declared is None:
        usual = sensible_actions(state, craft, PILOT)
        fewest = 0 if immobility(state, craft) else int(craft.speed >= Speed.CRUISING)
        ways = [_declaring("dodge", craft, usual)]
        ways += [_declaring("dodge-light", craft, fewest)] * (fewest < usual)
        ways.append(full_dodge(craft))
    else:
        ways = [Way("dodge", "Dodge", craft.with_person(PILOT, declared=pilot.declared + 1))]
        if pilot.left > owed:
            ways.append(Way("dodge-instead", "Dodge, lose action", craft.with_person(PILOT, left=pilot.left - 1)))
    return [way for way in ways if can_pilot(state, way.craft)]


def _declaring(key: str, craft: Craft, others: int) -> Way:
    label = f"Dodge + {others} action{'s' * (others > 1)}" if others else "Only dodge"
    return Way(key, label, craft.with_person(PILOT, declared=others + 1, left=others))


def if_it_dodges(state: D6State, target: Craft, chance: Callable[[Dodge], float]) -> tuple[Row, ...]:
    ways = ways_to_dodge(state, target)
    return (Row("If it dodges", percent(chance(ways[0].unrolled(state)))),) if ways else ()


def roll_dodge(scene: D6Scene, way: Way) -> Steps[None]:
    craft = scene.put(way.craft)
    pool = piloting_pool(scene.state, craft)
    total = (yield from scene.roll(craft, "full dodge" if way.full else "dodge", pool.dice(scene.state))).total
    scene.change(craft.id, dodge=Dodge(way.full, total))
    effect = "added to every difficulty" if way.full else "the difficulty to hit it"
    detail = f"{pool.code} ({itemise(pool.rows)}) rolls {total}, {effect} this round"
    text = f"{craft.name} {'makes a full dodge' if way.full else 'dodges'}"
    scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption=f"Dodge {total}"))


def react(
    scene: D6Scene, target: Craft, threat: str, harm: float, scale_dice: int, preview: Callable[[Dodge | None], Preview]
) -> Steps[Dodge | None]:
    """Let the target of an attack dodge. Gives its dodge for this round, with any scale dice rolled."""
    if ways := ways_to_dodge(scene.state, target):
        answer = yield _question(scene.state, target, threat, harm, ways, preview)
        if way := next((way for way in ways if way.key == answer), None):
            scene.tell(Declared(vehicle=target.id, action=Action("full-dodge" if way.full else "dodge", target.id)))
            yield from roll_dodge(scene, way)
    dodge = scene[target.id].dodge
    if dodge and scale_dice and scale_dice not in dodge.scale_rolls:
        bonus = (yield from scene.roll(target, "scale dice for the dodge", Dice(scale_dice))).total
        dodge = replace(dodge, scale_rolls={**dodge.scale_rolls, scale_dice: bonus})
        scene.change(target.id, dodge=dodge)
    return dodge


def _question(
    state: D6State, target: Craft, threat: str, harm: float, ways: list[Way], preview: Callable[[Dodge | None], Preview]
) -> Choice:
    def option(key: str, label: str, dodge: Dodge | None, habit: str) -> Option:
        shown = preview(dodge)
        roll = f"{dodge.unrolled} · " if dodge else ""
        return Option(key, label, f"{roll}hit {percent(shown.chance or 0)}", shown, habit)

    options = [option(way.key, way.label, way.unrolled(state), "always" * (way is ways[0])) for way in ways]
    options.append(option(NO_DODGE, "No dodge", None, "never"))
    dodging, still = ((each.preview and each.preview.chance) or 0.0 for each in (options[0], options[-1]))
    suggested = options[0 if (still - dodging) * harm >= _WORTH_DODGING and not ways[0].full else -1].key
    return Choice("dodge", target.side, target.id, f"{threat}. Does it dodge?", tuple(options), suggested)
