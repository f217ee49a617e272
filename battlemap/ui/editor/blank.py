"""A new scenario."""

from collections import Counter
from functools import cache

from battlemap.files.plain import Data
from battlemap.files.scenarios import bundled, summarise
from battlemap.rules.spec import BOT_LEVELS, HUMAN

SQUARES, BANDS = "squares", "bands"
SIDE_NAMES = ("Rebels", "Empire", "Pirates", "Smugglers", "Mercenaries", "Locals")
SQUARE = 50  # metres, where nothing says otherwise
SIZE = (48, 30)  # squares


@cache
def usual_kind(rules: str) -> str:
    """The kind of map that most of a ruleset's bundled scenarios use."""
    kinds = Counter(each.map for each in map(summarise, bundled().values()) if each.rules == rules)
    return max((BANDS, SQUARES), key=kinds.__getitem__)


def blank_map(rules: str) -> Data:
    kind = usual_kind(rules)
    return {"kind": kind, "size": [str(side * (1 if kind == SQUARES else SQUARE)) for side in SIZE]}


def blank_side(name: str, player: str = BOT_LEVELS[0]) -> Data:
    return {"name": name, "player": player, "vehicles": []}


def blank(rules: str) -> Data:
    sides = [blank_side(SIDE_NAMES[0], HUMAN), blank_side(SIDE_NAMES[1])]
    return {"name": "New battle", "rules": rules, "map": blank_map(rules), "sides": sides}
