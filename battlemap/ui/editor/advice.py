"""What to tell the user: what to do next, and what keeps the scenario from being played."""

from functools import partial
from typing import NamedTuple

from battlemap.files.editing.shapes import written
from battlemap.files.plain import get, items
from battlemap.rules.fields import Place
from battlemap.rules.words import slug, spoken
from battlemap.ui.controls import Command
from battlemap.ui.editor.bench import Bench, Tab
from battlemap.ui.editor.figures import LAYERS
from battlemap.ui.editor.toolbox import VEHICLE, WALL


class Fault(NamedTuple):
    text: str
    remedy: str
    go: Command  # to where it can be put right


def first_fault(bench: Bench) -> Fault | None:
    """An empty side comes last: it is only unfinished."""
    places = sorted(bench.sketch.problems, key=lambda place: place[2:] == ("vehicles",))
    return _fault(bench, places[0], bench.sketch.problems[places[0]]) if places else None


def _fault(bench: Bench, place: Place, cause: str) -> Fault:
    is_sides = place[:1] == ("sides",)
    if (
        is_sides
        and place[2:] == ("vehicles",)
        and not items(bench.data, place)
        and int(place[1]) < len(bench.side_names)
    ):
        side = int(place[1])
        return Fault(f"{bench.side_names[side]}: no vehicle yet.", "Add one", partial(bench.reinforce, side))
    tab = Tab.SIDES if is_sides else Tab.MAP if place[:1] == ("map",) else Tab.SCENARIO
    subject, go = tab.value, partial(bench.open, tab)
    for owner in place[:4], place[:3]:
        if owner in bench.sketch.pieces.values() or (len(owner) == 3 and owner[0] == "map" and owner[1] in LAYERS):
            name = get(bench.data, (*owner, "name")) or get(bench.data, (*owner, "id"))
            subject, go = written(name) or spoken(str(owner[1]).removesuffix("s")), partial(bench.select, owner)
    key = next((step for step in reversed(place) if isinstance(step, str)), "")
    where = "" if cause.startswith("'") or key in ("", "type", "at") else f", {spoken(slug(key)).lower()}"
    return Fault(f"{subject}{where}: {cause}", "Show me", go)


def next_step(bench: Bench, boxes: bool) -> str:
    if bench.corners:
        return "Click the next corner, or the last one again to finish."
    if bench.tool is WALL:
        return "Drag a straight wall, or click its corners one by one."
    if bench.tool.layer:
        return f"Drag out {'a box' if boxes else 'a circle from its middle'}, or click corners one by one."
    if bench.tool is VEHICLE and bench.armed and bench.side_names:
        return f"Click the map to place it for {bench.side_names[bench.side]}, or pick it again to have it placed."
    if bench.tool is VEHICLE:
        return "Pick a vehicle from the library on the right."
    if bench.vehicle:
        return "Drag it to move it, and its knob to turn it. Keys: arrows, [ and ]."
    if bench.figure:
        return "Drag it to move it, or drag a grip to reshape it."
    return "Click anything to select it (N: the next). Drag the ground to pan."
