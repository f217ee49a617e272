"""What the replay and the planner share: a map to look round."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.files.settings import SettingsFile
from battlemap.rules.state import AnyState
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Controls, Hotspot
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.view import Focus, MapView, opening_camera
from battlemap.ui.panels.map_tools import MapTools

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def new_playback(state: AnyState, settings: SettingsFile) -> Playback:
    return Playback(state, reduced_motion=settings.now.reduced_motion, volume=settings.now.volume)


class Stage:
    def __init__(self, battle: Battle, rect: FRect, state: AnyState) -> None:
        self.view = MapView(battle.rules, opening_camera(rect, state), picture=battle.scenario.picture)
        self.tools = MapTools(self.view, state)

    @property
    def rect(self) -> FRect:
        return FRect(self.view.camera.view)

    def listen(self, controls: Controls, rect: FRect, click: Command | None = None) -> None:
        def press() -> None:
            if self.tools.is_measuring and controls.pointer:
                self.tools.measure_to(self.view.camera.to_board(controls.pointer))
            elif click:
                click()

        self.tools.resize(rect)
        controls.add(Hotspot("map", rect, press, self.tools.pan, lambda by: self.tools.zoom(controls.pointer, by)))
        for key, (x, y) in ARROWS.items():
            controls.bind(partial(self.tools.pan, (-80 * x, -80 * y)), f"shift+{key}")

    @contextmanager
    def drawing(self, canvas: Canvas, playback: Playback, focus: Focus) -> Iterator[tuple[MarkPainter, list[FRect]]]:
        with self.view.drawing(canvas, playback, focus) as (painter, taken):
            yield painter, taken
            painter.draw(self.tools.ruler_marks(playback.state, canvas.controls.pointer))
            self.tools.draw(canvas, playback.state)
            taken.append(self.tools.rect)
