"""The panel beside the map: the library, and forms for what is selected, the sides, the map and the scenario."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.files.editing.packing import placements
from battlemap.files.editing.shapes import Kind, written
from battlemap.files.plain import get, items, numeral
from battlemap.rules.fields import Place
from battlemap.rules.spec import MAX_SIDES, VehicleSpec
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.editor.bench import Bench, Tab
from battlemap.ui.editor.blank import SQUARES
from battlemap.ui.editor.edits import PLACE_KEYS, PLACES
from battlemap.ui.editor.figures import LAYERS, keys_of
from battlemap.ui.tools.form import as_marks, vehicle_hints
from battlemap.ui.tools.form_rows import Folds, Hints, Rows
from battlemap.ui.tools.inputs import Chip, small_button
from battlemap.ui.tools.scroll import Scroll

_LABELS = {
    "at": "Position",
    "round": "Arrives in round",
    "hidden": "Hidden from players",
    "notes": "Notes, for the game master alone",
    "guide": "Tips for players",
    "hold": "Hold, in rounds",
    "count": "How many",
    "height": "Height, if limited",
    "id": "Id, in the file",
}


class Panel:
    """Every tab but the library's. `edit_vehicle` opens the vehicle form on a vehicle of the scenario."""

    def __init__(self, bench: Bench, edit_vehicle: Callable[[Place], object]) -> None:
        self._bench, self._edit_vehicle = bench, edit_vehicle
        self._folds = Folds(opened={("house_rules",)})
        self._scrolls: dict[Tab, Scroll] = defaultdict(partial(Scroll, "form"))
        self._art = vehicle_hints().choices

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        bench = self._bench
        pages = {Tab.SELECTED: self._selected, Tab.SIDES: self._sides, Tab.MAP: self._map, Tab.SCENARIO: self._scenario}
        with self._scrolls[bench.tab].pane(canvas, rect) as content:
            hints = Hints(choices=self._art, labels=_LABELS)
            pages[bench.tab](Rows(canvas, content, self._folds, bench.set, as_marks(bench.sketch.problems), hints))

    def _group(self, rows: Rows, place: Place, *skip: str, always: int = 7) -> None:
        data = get(self._bench.data, place)
        rows.hints = rows.hints._replace(skip=skip)
        data = keys_of(data) if place[:2] == ("map", "walls") else data
        rows.group(self._bench.sketch.shape.at(*place), data, place, always=always)

    def _selected(self, rows: Rows) -> None:
        bench, place = self._bench, self._bench.selected
        if not place:
            rows.note(
                "What you draw appears here." if bench.tool.layer else "Click a vehicle or anything else on the map."
            )
            return
        copy = bench.duplicate if bench.vehicle or bench.figure else None
        actions = [Chip("Duplicate · D", copy), Chip("Delete · Del", partial(bench.remove, place))]
        if place[0] == "map":
            rows.heading(str(place[1]).removesuffix("s").capitalize())
            rows.chips("selected", actions)
            self._group(rows, place, *("at", "radius") * bool(bench.figure and not bench.figure.is_round), always=20)
            return
        kind = bench.sketcher.vehicle(bench.sketch.rules, get(bench.data, (*place, "type")))
        rows.heading(
            kind.name if isinstance(kind, VehicleSpec) else "Vehicle", theme.LIVERIES[int(place[1]) % MAX_SIDES].colour
        )
        rows.chips("selected", [*actions, Chip("Edit stats · F", partial(self._edit_vehicle, place))])
        rows.show_marks((*place, "type"))
        sides = [
            Chip(
                name,
                partial(bench.change_side, place, s) if s != place[1] else lambda: None,
                theme.LIVERIES[s].colour if s == place[1] else None,
            )
            for s, name in enumerate(bench.side_names)
        ]
        rows.chips("side", sides, "Side")
        self._group(rows, place, "type")

    def _sides(self, rows: Rows) -> None:
        bench = self._bench
        rows.note("With no objectives, the last side in the fight wins.")
        rows.show_marks(("sides",), inner=False)
        for side, name in enumerate(bench.side_names):
            head, remove = rows.heading(name, theme.LIVERIES[side].colour), partial(bench.remove, ("sides", side))
            button, click = (
                FRect(head.right - 90, head.top, 90, head.height),
                remove if len(bench.side_names) > 2 else None,
            )
            small_button(rows.canvas, f"sides {side} remove", button, Chip("Remove", click))
            own = [place for place in placements(bench.data) if place[1] == side]
            force = [Chip(self._name(place), partial(bench.select, place)) for place in own]
            rows.chips(f"sides {side}", [*force, Chip("+ Vehicle", partial(bench.reinforce, side))])
            rows.hints = self._objective_hints(rows.hints, side)
            self._group(rows, ("sides", side), "vehicles")
            rows.canvas.fill(rows.row(10).inflate(0, -9), theme.OUTLINE)
        if not items(bench.data, PLACES):
            rows.note("Reach and Escape need a place: draw one with the Place tool.")
        rows.chips("sides", [Chip("Add a side", bench.add_side if len(bench.side_names) < MAX_SIDES else None)])

    def _name(self, place: Place) -> str:
        return written(get(self._bench.data, (*place, "name")) or get(self._bench.data, (*place, "id")))

    def _objective_hints(self, hints: Hints, side: int) -> Hints:
        data = self._bench.data
        ours, theirs = (
            {
                written(get(data, (*each, "id"))): self._name(each)
                for each in placements(data)
                if (each[1] == side) == own
            }
            for own in (True, False)
        )
        places = {name: name for each in items(data, PLACES) if (name := written(get(each, ("name",))))}
        place = next(iter(places), None)
        starters: dict[str, object] = {
            "Destroy": theirs and {"destroy": [*theirs][:1]},
            "Protect": ours and {"protect": [*ours][:1]},
            "Reach": place and {"reach": place},
            "Escape": place and {"escape": place},
            "Hold": {"hold": "5", **({"place": place} if place else {})},
        }
        choices = {"destroy": theirs, "protect": ours, "vehicles": ours, **dict.fromkeys(PLACE_KEYS, places)}
        return hints._replace(choices=choices, starters={"objectives": starters})

    def _map(self, rows: Rows) -> None:
        bench, board = self._bench, self._bench.sketch.state.board
        middle = {"at": [numeral(side / board.file_unit // 2) for side in board.size]}
        lists = (key for key, each in bench.sketch.shape.at("map").fields.items() if each.kind is Kind.LIST)
        starters = {key: {key.removesuffix("s").capitalize(): middle} for key in lists}
        unit = "metres" if board.unit in ("m", SQUARES) else board.unit
        labels = {"size": f"Size, in {SQUARES if board.grid else unit}", "square": f"{unit.capitalize()} a square"}
        rows.hints = rows.hints._replace(starters=starters, labels=_LABELS | labels)
        self._group(rows, ("map",), "kind", "picture", *LAYERS, always=20)
        for key in "kind", "picture", *LAYERS:
            rows.show_marks(("map", key))
        if get(bench.data, ("map", "picture")):
            rows.chips("picture", [Chip("Remove the picture", partial(bench.set, ("map", "picture"), None))])
        else:
            rows.note("To start from a picture of a map, drop its file on the window.")

    def _scenario(self, rows: Rows) -> None:
        self._group(rows, (), "rules", "map", "sides")
