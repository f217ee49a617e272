"""Changes to a scenario's data. Each gives new data and leaves the old for undo."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from battlemap.board.geometry import Point
from battlemap.files.editing.packing import placements
from battlemap.files.editing.shapes import written
from battlemap.files.plain import Data, get, items, numeral, put
from battlemap.files.writing import safe_stem
from battlemap.rules.fields import Place, listed
from battlemap.rules.missions.objectives import Goal
from battlemap.rules.words import slug
from battlemap.ui.editor.figures import keys_of, points_in, shortest

# The keys of an objective that name vehicles, and those that name places.
VEHICLE_KEYS, PLACE_KEYS = (
    (Goal.DESTROY.value, Goal.PROTECT.value, "vehicles"),
    (Goal.REACH.value, Goal.ESCAPE.value, "place"),
)
PLACES: Place = ("map", "places")


def next_in(data: Data, series: Place) -> Place:
    return *series, len(items(data, series))


def numbered(name: str, taken: Iterable[Any]) -> str:
    """The name with the lowest number that is free.

    >>> numbered("Rogue 2", ["Rogue 1", "rogue-2"]), numbered("T-16", [])
    ('Rogue 3', 'T-16 1')
    """
    stem, used = re.sub(r" \d+$", "", name)[:70], {safe_stem(written(each)) for each in taken}
    return next(each for number in count(1) if safe_stem(each := f"{stem[:50]} {number}") not in used)


def christened(data: Data, name: str) -> Data:
    """An id and a name that no vehicle has yet."""
    name = numbered(name, (get(data, (*place, key)) for place in placements(data) for key in ("id", "name")))
    return {"id": safe_stem(name), "name": name}


def shifted(data: Data, place: Place, step: Point, heading: float | None = None) -> Data:
    """A vehicle moved by a step in the file's units, and perhaps turned."""
    for x, y in points_in([get(data, (*place, "at"))]) * any(step):
        data = put(data, (*place, "at"), [numeral(x + step[0]), numeral(y + step[1])])
    return data if heading is None else put(data, (*place, "heading"), numeral(heading))


def with_value(data: Data, place: Place, value: Any) -> Data:
    """As `put`; but objectives follow a vehicle or a place to its new name."""
    if place[:2] == ("map", "walls") and len(place) > 3:
        wall = put(keys_of(get(data, place[:3])), place[3:], value)
        return put(data, place[:3], shortest(wall))
    is_id, is_place = len(place) == 5 and place[2::2] == ("vehicles", "id"), place[:2] + place[3:] == (*PLACES, "name")
    if value and (is_id or is_place):
        data = _renamed(data, VEHICLE_KEYS if is_id else PLACE_KEYS, get(data, place), value)
    return put(data, place, value)


def without(data: Data, place: Place) -> Data:
    """A side, vehicle or figure taken out, along with what objectives say of it."""
    for each in placements(data):
        if each[: len(place)] == place:
            data = _renamed(data, VEHICLE_KEYS, get(data, (*each, "id")), None)
    if place[:2] == PLACES:
        data = _renamed(data, PLACE_KEYS, get(data, (*place, "name")), None)
    data = put(data, place, None)
    return data if place[0] == "sides" or items(data, place[:-1]) else put(data, place[:-1], None)


def _objectives(data: Data) -> Iterator[Place]:
    """Last first, so that each may be taken out."""
    for side in range(len(items(data, ("sides",)))):
        for index in reversed(range(len(items(data, ("sides", side, "objectives"))))):
            yield "sides", side, "objectives", index


def _renamed(data: Data, keys: tuple[str, ...], old: Any, new: str | None) -> Data:
    """An objective that is left with nothing to name goes too."""
    for place in list(_objectives(data)):
        for key in keys:
            value = get(data, (*place, key))
            names = items(listed(value), ()) if keys is VEHICLE_KEYS else [value] * bool(value)
            changed = [new if slug(written(name)) == slug(written(old)) else name for name in names]
            if changed == names:
                continue
            if not (kept := list(filter(None, changed))):
                data = put(data, place, None)
                break
            data = put(data, (*place, key), kept if keys is VEHICLE_KEYS else kept[0])
    return data
