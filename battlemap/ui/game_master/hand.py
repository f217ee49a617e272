"""The game master's tools, which take over the map and the bar under it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from battlemap.battle.game_master import ClearDrawings, Draw, Override, RestartTurn
from battlemap.battle.moment import Stroke
from battlemap.battle.overrides import Add, Place, SkipTurn
from battlemap.board.geometry import Point, Pose, bearing
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.display import Tone
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Controls, Hotspot
from battlemap.ui.director import Director
from battlemap.ui.game_master.forms import AddForm, RulingForm, VehicleForm, draw_heading
from battlemap.ui.map.view import MapView
from battlemap.ui.panels.tiles import Tile, draw_tiles
from battlemap.ui.player_window.overlays import draw_strokes
from battlemap.ui.tools.handles import Handles
from battlemap.ui.tools.scroll import Scroll


class Tool(Enum):
    """Each with its tile's note, and what to do with it."""

    VEHICLES = "edit, hide", "Click a vehicle to edit it, drag it to move it, and drag its knob to turn it."
    ADD = "a vehicle", "Pick a vehicle on the right, then click the map."
    RULING = "on a check", "Name a modifier, set a difficulty, or allow an action that the rules refuse."
    DRAW = "on the map", "Drag to draw, or click to ping. The players see both."


class Hand:
    def __init__(self, director: Director, view: MapView, ping: Callable[[Point], object], close: Command) -> None:
        self._director, self._view, self._ping, self._close = director, view, ping, close
        self.tool = Tool.VEHICLES
        self.selected: str | None = None
        self._refusal = ""
        self._stroke: list[Point] = []
        self._handles = Handles(lambda vehicle, pose: self._overrule(Place(vehicle, pose)), self._select)
        self._vehicle = VehicleForm(director.battle, self._overrule)
        self._adding = AddForm(director.battle)
        self._ruling = RulingForm(director.battle, self._overrule, close)
        self._notes = Scroll("notes")

    def _overrule(self, override: Override) -> bool:
        try:
            self._director.overrule(override)
            self._refusal = ""
        except IllegalActionError as error:
            self._refusal = f"Not possible: {error}."
        return not self._refusal

    def _select(self, vehicle: str | None) -> None:
        self.selected, self._refusal = vehicle, ""

    def _select_next(self) -> None:
        ids = [each for each, vehicle in self._director.battle.state.vehicles.items() if vehicle.on_map]
        self._select(ids[(ids.index(self.selected) + 1) % len(ids) if self.selected in ids else 0] if ids else None)

    def _take(self, tool: Tool) -> None:
        self.tool, self._refusal = tool, ""

    def click(self, at: Point) -> None:
        board = self._director.battle.state.board
        if self.tool is Tool.DRAW:
            self._ping(at)
        elif self.tool is Tool.ADD and (vehicle := self._adding.vehicle):
            pose = Pose(at, bearing(at, (board.size[0] / 2, board.size[1] / 2)))
            if self._overrule(Add(self._adding.side, vehicle, pose, bool(self._adding.hidden))):
                self.tool, self.selected = Tool.VEHICLES, list(self._director.battle.state.vehicles)[-1]
        else:
            self._select(None)

    def draw_on_map(self, canvas: Canvas, map_spot: Hotspot) -> None:
        controls, camera = canvas.controls, self._view.camera
        if self.tool is Tool.VEHICLES:
            self._handles.draw(canvas, camera, self._director.playback.state, self._view.tokens, self.selected)
            controls.bind(self._select_next, "tab")
        elif self.tool is Tool.DRAW:
            extend = partial(self._extend, controls)
            controls.add(replace(map_spot, press=partial(self._begin, controls), drag=extend, release=self._finish))
            if controls.dragging and self._stroke:
                draw_strokes(canvas, camera, [Stroke(tuple(self._stroke))])

    def _begin(self, controls: Controls) -> None:
        self._stroke = []
        self._extend(controls)

    def _extend(self, controls: Controls, _: object = None) -> None:
        if controls.pointer:
            self._stroke.append(self._view.camera.to_board(controls.pointer))

    def _finish(self) -> None:
        stroke, self._stroke = Stroke(tuple(self._stroke)), []
        self._overrule(Draw(stroke))

    def draw_bar(self, canvas: Canvas, prompt: FRect, row: FRect) -> None:
        colour = theme.colour_of(Tone.BAD if self._refusal else Tone.PLAIN)
        canvas.text(self._refusal or self.tool.value[1], prompt.midleft, 17, colour, width=prompt.width)
        clear = partial(self._overrule, ClearDrawings()) if self._director.battle.now.drawings else None
        tiles = [
            *(
                Tile(each.name.capitalize(), each.value[0], partial(self._take, each), lit=each is self.tool)
                for each in Tool
            ),
            Tile("Wipe", "drawings" if clear else "none yet", clear),
            Tile("Skip turn", "to the next", partial(self._overrule, SkipTurn())),
            Tile("Restart", "this turn", partial(self._overrule, RestartTurn())),
            Tile("Done", "play on", self._close, "escape"),
        ]
        draw_tiles(canvas, row, tiles, theme.colour_of(Tone.WARNING))

    def draw_side(self, canvas: Canvas, rect: FRect) -> None:
        battle = self._director.battle
        vehicle = battle.state.vehicles.get(self.selected or "")
        if self.tool is Tool.ADD:
            self._adding.draw(canvas, rect)
        elif self.tool is Tool.RULING:
            self._ruling.draw(canvas, rect)
        elif self.tool is Tool.VEHICLES and vehicle:
            self._vehicle.draw(canvas, rect, vehicle)
        else:
            notes = battle.scenario.notes or "Every change is logged, and Undo takes it back. The computer waits."
            with self._notes.pane(canvas, rect) as room:
                room.height = draw_heading(canvas, room, "Game master", notes).top - room.top
