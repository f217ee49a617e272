"""A new scenario, and a scenario turned to other rules or the other kind of map."""

from collections import Counter
from functools import cache
from typing import Any

from battlemap.files.packing import placements
from battlemap.files.plain import Data, get, items, numeral, put
from battlemap.files.scenarios import bundled, summarise
from battlemap.files.shapes import problems
from battlemap.rules import ruleset
from battlemap.rules.spec import BOT_LEVELS, HUMAN, MAX_SQUARES
from battlemap.ui.editor.figures import LAYERS, figures, points_in, reshaped

SQUARES, BANDS = "squares", "bands"
SIDE_NAMES = ("Rebels", "Empire", "Pirates", "Smugglers", "Mercenaries", "Locals")
_SQUARE = 50  # metres
_SIZE = (48, 30)  # squares


@cache
def usual_kind(rules: str) -> str:
    """The kind of map that most of a ruleset's bundled scenarios use."""
    kinds = Counter(each.map for each in map(summarise, bundled().values()) if each.rules == rules)
    return max((BANDS, SQUARES), key=kinds.__getitem__)


def _blank_map(kind: str) -> Data:
    return {
        "kind": kind,
        "size": [str(side * (1 if kind == SQUARES else _SQUARE)) for side in _SIZE],
        "square": str(_SQUARE),
    }


def blank_side(name: str, player: str = BOT_LEVELS[0]) -> Data:
    return {"name": name, "player": player, "vehicles": []}


def blank(rules: str) -> Data:
    sides = [blank_side(SIDE_NAMES[0], HUMAN), blank_side(SIDE_NAMES[1])]
    return {"name": "New battle", "rules": rules, "map": _blank_map(usual_kind(rules)), "sides": sides}


def with_kind(data: Data, kind: str, square: float | None) -> Data:
    """Everything keeps its place. `square` is in metres, if the map has such a thing yet."""
    size = points_in([get(data, ("map", "size"))]) or [_SIZE]
    square = square or (max(size[0]) / _SIZE[0] if kind == SQUARES else _SQUARE)
    square = max(square, max(size[0]) / MAX_SQUARES * (kind == SQUARES))
    factor = 1 / square if kind == SQUARES else square
    for figure in figures(data):
        data = reshaped(data, figure, [(x * factor, y * factor) for x, y in figure.grips])
    for place in (*placements(data), *markers(data)):
        for point in points_in([get(data, (*place, "at"))]):
            at = [value * factor // 1 if kind == SQUARES else (value + 0.5) * factor for value in point]
            data = put(data, (*place, "at"), list(map(numeral, at)))
    sides = [numeral(max(1, round(side * factor)) if kind == SQUARES else side * factor) for side in size[0]]
    for key, value in ("kind", kind), ("size", sides), ("square", numeral(square)):
        data = put(data, ("map", key), value)
    return data


def markers(data: Data) -> list[tuple[str, str, int]]:
    """What a ruleset puts at a point of the map besides vehicles, such as moving hazards."""
    area = get(data, ("map",))
    keys = [key for key in (area if isinstance(area, dict) else ()) if key not in LAYERS]
    return [("map", key, i) for key in keys for i, each in enumerate(items(area, (key,))) if get(each, ("at",))]


def with_rules(data: Data, rules: str) -> Data:
    """Vehicles carry over by their library names. Values that the new rules refuse are left out."""
    is_bare = not any(placements(data)) and data.get("map") in (_blank_map(BANDS), _blank_map(SQUARES))
    data = {**data, "rules": rules, **({"map": _blank_map(usual_kind(rules))} if is_bare else {})}
    needed = {"type", "vehicles", "name", "id", "at", "size", "outline", "points", "radius"}

    def is_spare(place: Any) -> bool:
        is_key = bool(place) and isinstance(place[-1], str) and place[-1] not in needed
        return is_key and "type" not in place and len(place) > 1 and get(data, place) is not None

    while spare := list(filter(is_spare, problems(ruleset(rules).scenario_spec, data))):
        for place in spare:
            data = put(data, place, None)
    return data
