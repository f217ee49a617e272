"""The editor's state: the draft, the tool in hand and what is selected. Every change goes through here."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Any

from battlemap.board.geometry import Point, Pose
from battlemap.files.editing.drafts import Draft
from battlemap.files.editing.shapes import written
from battlemap.files.plain import Data, get, items, put
from battlemap.rules.fields import Place
from battlemap.rules.spec import MAX_SIDES, VehicleSpec
from battlemap.rules.state import Vehicle
from battlemap.rules.words import slug
from battlemap.ui.editor import edits
from battlemap.ui.editor.blank import SIDE_NAMES, SQUARES, blank_side
from battlemap.ui.editor.converting import in_new_unit, with_other_kind, with_rules
from battlemap.ui.editor.figures import Figure, keys_of, reshaped, shortest
from battlemap.ui.editor.placing import elbow_room, home, inwards, room_near
from battlemap.ui.editor.sketch import Sketcher, token_id
from battlemap.ui.editor.toolbox import SELECT, VEHICLE, Tool, first_keys

_LARGE = 300  # figures, a vehicle counting ten; a larger scenario is checked only when typing pauses
_PAUSE = 0.4  # seconds


class Tab(Enum):
    LIBRARY = "Library"
    SELECTED = "Selected"
    SIDES = "Sides"
    MAP = "Map"
    SCENARIO = "Scenario"


class Bench:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.sketcher = draft, Sketcher(draft)
        self.sketch = self.sketcher.sketch()
        self.selected: Place | None = None
        self.side = 0  # that new vehicles join
        self.armed: str | None = None  # the library key of the vehicle to place
        self.corners: list[Point] = []  # of the figure being drawn
        self.snap = True
        self.lag = 0.0  # seconds until the sketch catches up with typing
        self.tool, self.tab = (SELECT, Tab.SCENARIO) if self.sketch.pieces else (VEHICLE, Tab.LIBRARY)

    @property
    def data(self) -> Data:
        return self.draft.data

    @property
    def side_names(self) -> list[str]:
        sides = items(self.data, ("sides",))[:MAX_SIDES]
        return [written(get(side, ("name",))) or f"Side {number}" for number, side in enumerate(sides, 1)]

    @property
    def vehicle(self) -> Vehicle | None:
        """The one that is selected."""
        return self.sketch.state.vehicles.get(token_id(self.selected or ()))

    @property
    def figure(self) -> Figure | None:
        return next((each for each in self.sketch.figures if each.place == self.selected), None)

    def refresh(self) -> None:
        self.lag = 0.0
        before, self.sketch = self.sketch, self.sketcher.sketch()
        if before.rules is not self.sketch.rules:
            self.armed = self.selected = None
        if before.state.board.grid != self.sketch.state.board.grid:
            self.corners = []
        self.side = max(0, min(self.side, len(self.side_names) - 1))
        if self.selected and get(self.data, self.selected) is None:
            self.selected = None

    def change(self, edit: Callable[[Data], Data], run: object = None) -> None:
        self.draft.change(edit, run)
        self.refresh()

    def set(self, place: Place, value: Any) -> None:
        """Typing in one field is one step to undo."""
        is_typing = not isinstance(place[-1], int) and not isinstance(value, dict)
        run, unit = place if is_typing else None, self.sketch.state.board.unit
        self.draft.change(lambda data: edits.with_value(data, place, value), run)
        is_large = 10 * len(self.sketch.pieces) + len(self.sketch.figures) > _LARGE
        if is_typing and is_large and place[:-1] != ("map",):
            self.lag = _PAUSE
            return
        self.refresh()
        if self.sketch.state.board.unit != unit:
            fitted = in_new_unit(self.data, self.sketch.state.board)
            self.change(lambda _: fitted, run)

    def wait(self, seconds: float) -> None:
        if self.lag > seconds:
            self.lag -= seconds
        elif self.lag:
            self.refresh()

    def undo(self) -> None:
        self.draft.undo()
        self.refresh()

    def redo(self) -> None:
        self.draft.redo()
        self.refresh()

    def take(self, tool: Tool) -> None:
        self.tool, self.corners = tool, []
        if tool.layer:
            self.selected = None
        if tool is VEHICLE:
            self.tab = Tab.LIBRARY
        elif self.tab is Tab.LIBRARY:
            self.tab = Tab.SELECTED

    def open(self, tab: Tab) -> None:
        if tab is Tab.LIBRARY or self.tool is VEHICLE:
            self.take(VEHICLE if tab is Tab.LIBRARY else SELECT)
        self.tab = tab

    def select(self, place: Place | None) -> None:
        self.take(SELECT)
        self.selected, self.tab = place, Tab.SELECTED if place else self.tab

    def select_next(self, way: int) -> None:
        places = [*self.sketch.pieces.values(), *(figure.place for figure in self.sketch.figures)]
        if places:
            self.select(places[(places.index(self.selected) + way) % len(places) if self.selected in places else 0])

    def arm(self, key: str) -> None:
        self.armed = key
        self.take(VEHICLE)

    def reinforce(self, side: int) -> None:
        self.side = side
        self.take(VEHICLE)

    def use_rules(self, rules: str) -> list[str]:
        """Gives the keys that had to be left out."""
        if rules == self.sketch.rules.name:
            return []
        data, left_out = with_rules(self.data, self.sketch.state.board, rules)
        self.change(lambda _: data)
        return left_out

    def use_kind(self, kind: str) -> None:
        board = self.sketch.state.board
        if (kind == SQUARES) != bool(board.grid):
            self.change(lambda data: with_other_kind(data, board))

    def add_side(self) -> None:
        taken = set(map(slug, self.side_names))
        name = next(name for name in SIDE_NAMES if slug(name) not in taken)
        self.set(edits.next_in(self.data, ("sides",)), blank_side(name))

    def remove(self, place: Place) -> None:
        self.selected = None
        self.change(lambda data: edits.without(data, place))

    def _add(self, series: Place, item: Any, run: object = None) -> None:
        self.selected = place = edits.next_in(self.data, series)
        self.change(lambda data: put(data, place, item), run)

    def place_vehicle(self, fit: Callable[[Vehicle], Point]) -> None:
        """Add the armed vehicle, facing the middle of the map. `fit` says where, once its size is known."""
        spec = self.sketcher.vehicle(self.sketch.rules, self.armed)
        if isinstance(spec, VehicleSpec) and self.side_names:
            entry = {**edits.christened(self.data, f"{spec.name} 1"), "type": self.armed, "at": ["0", "0"]}
            self._add_vehicle(("sides", self.side, "vehicles"), entry, fit, turns=True)

    def _add_vehicle(self, series: Place, entry: Data, fit: Callable[[Vehicle], Point], *, turns: bool) -> None:
        self._add(series, entry, run := object())
        if (vehicle := self.vehicle) and (place := self.selected):
            at = fit(vehicle)
            heading = inwards(self.sketch.state.board, at) if turns else vehicle.pose.heading
            data = self._posed(place, vehicle, Pose(at, heading))
            self.change(lambda _: data, run)

    def deploy(self) -> None:
        state = self.sketch.state
        self.place_vehicle(partial(room_near, state, home(state, self.side)))

    def _posed(self, place: Place, vehicle: Vehicle, pose: Pose) -> Data:
        unit = self.sketch.state.board.file_unit
        step = (pose.at[0] - vehicle.at[0]) / unit, (pose.at[1] - vehicle.at[1]) / unit
        return edits.shifted(self.data, place, step, None if pose.heading == vehicle.pose.heading else pose.heading)

    def move(self, token: str, pose: Pose) -> None:
        data = self._posed(self.sketch.pieces[token], self.sketch.state.vehicles[token], pose)
        self.change(lambda _: data)

    def change_side(self, place: Place, side: int) -> None:
        self.selected = new = edits.next_in(self.data, ("sides", side, "vehicles"))
        self.change(lambda data: put(put(data, new, get(data, place)), place, None))

    def duplicate(self) -> None:
        place, vehicle, figure = self.selected or (), self.vehicle, self.figure
        item = get(self.data, place)
        if vehicle:
            names = edits.christened(self.data, vehicle.name) if place[0] == "sides" else {}
            self._add_vehicle(
                place[:-1], {**names, **item, **names}, partial(room_near, self.sketch.state, vehicle.at), turns=False
            )
        elif figure:
            step = elbow_room(self.sketch.state.board)
            self.draw(figure._replace(grips=tuple((x + step, y + step) for x, y in figure.grips)), keys_of(item))

    def draw(self, figure: Figure, keys: Data | None = None) -> None:
        """Add a figure to its layer: like the last one drawn, unless `keys` are given."""
        series = figure.place[:2]
        if keys is None:
            last = keys_of(get(self.data, self.selected)) if self.selected and self.figure else None
            keys = first_keys(self.tool, self.sketch.shape.at(*series, 0)) if last is None else last
        keys = {key: value for key, value in keys.items() if key not in ("at", "radius", "outline", "points")}
        if series == edits.PLACES:
            taken = (get(each, ("name",)) for each in items(self.data, series))
            keys["name"] = edits.numbered(written(keys.get("name")) or "Place", taken)
        self.corners, self.tab = [], Tab.SELECTED
        self._add(series, shortest(keys | figure.written()))

    def reshape(self, figure: Figure, grips: Sequence[Point]) -> None:
        self.change(lambda data: reshaped(data, figure, grips))
