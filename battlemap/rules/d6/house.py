"""House rules as the start menu shows and changes them."""

from dataclasses import replace

from battlemap.dice import Wild
from battlemap.rules.actions import Setting, Value
from battlemap.rules.d6.craft import HouseRules

_WILD_ONE = Setting("wild_one", "A wild 1", (Value("removes", "Removes the best die"), Value("adds", "Just adds")))


def settings(house: HouseRules) -> tuple[tuple[Setting, str], ...]:
    return ((_WILD_ONE, house.wild_one.value),)


def changed(house: HouseRules, key: str, value: str) -> HouseRules:
    return replace(house, wild_one=Wild(value))
