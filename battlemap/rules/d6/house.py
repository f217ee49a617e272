"""House rules as the start menu shows and changes them."""

from dataclasses import replace
from typing import Any

from battlemap.rules.actions import Setting, Value
from battlemap.rules.d6.play import HouseRules, TowCable, WeakPoint
from battlemap.rules.d6.tables import Difficulty

_WILD_ONE = Setting(
    "wild_one",
    "A wild 1",
    (
        Value("removes", "Removes the best die"),
        Value("adds", "Just adds"),
        Value("complication", "Adds a complication"),
    ),
    stepper=True,
)
_ON_OFF = Value("off", "Off"), Value("on", "On")
_SWITCHES = {
    "weak_point": "Walkers have a weak point",
    "tow_cable": "Tow cables topple walkers",
    "scatter": "A blast that misses scatters",
    "occupant_damage": "All damage hurts the occupants",
    "scale_without_dodge": "Small targets are hard to hit without dodging",
    "from_behind": "Shots from behind are 4D easier",
    "untrained_penalty": "Untrained rolls are +5 difficulty",
    "particle_shields": "Launching a missile costs 2D of hull",
    "rolled_difficulty": "Difficulty numbers are rolled",
}
_FIGURES = {"weak_point": WeakPoint(), "tow_cable": TowCable()}
_SPANS = (1, 5), (6, 10), (11, 15), (16, 20), (21, 30), (31, 39), (40, 49), (50, 59)  # the book's, for each level


def settings(house: HouseRules) -> tuple[tuple[Setting, str], ...]:
    found = [(_WILD_ONE, house.wild_one)]
    found += [(Setting(key, text, _ON_OFF), "on" if getattr(house, key) else "off") for key, text in _SWITCHES.items()]
    for level, (least, most) in zip(Difficulty, _SPANS):
        numbers = sorted({*range(least, most + 1), house.number(level)})
        values = tuple(Value(str(number), str(number)) for number in numbers)
        found.append((Setting(level.key, str(level), values, stepper=True), str(house.number(level))))
    return tuple(found)


def changed(house: HouseRules, key: str, value: str) -> HouseRules:
    if key == _WILD_ONE.key:
        return replace(house, wild_one=value)
    if key in _SWITCHES:
        on = getattr(house, key) or _FIGURES.get(key, True)
        switched: dict[str, Any] = {key: on if value == "on" else None if key in _FIGURES else False}
        return replace(house, **switched)
    numbers = (int(value) if level.key == key else house.number(level) for level in Difficulty)
    return replace(house, difficulties=tuple(numbers))
