"""The library tab: which side, and which vehicle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.rules.spec import VehicleSpec
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.editor.bench import Bench
from battlemap.ui.tools.inputs import ROW, Chip, chips
from battlemap.ui.tools.library_picker import LibraryPicker


class LibraryTab:
    """`edit` opens the vehicle form on a library key, or on a new vehicle."""

    def __init__(self, bench: Bench, edit: Callable[[str | None], object], paste: Command) -> None:
        self._bench, self._edit, self._paste = bench, edit, paste
        self.reload()

    def reload(self) -> None:
        self._picker = LibraryPicker(self._bench.sketch.rules, self._picked)
        if self._bench.armed:
            self._picker.current = self._bench.armed

    def _picked(self, key: str, _: VehicleSpec) -> None:
        if key == self._bench.armed:
            self._bench.deploy()
        else:
            self._bench.arm(key)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        bench = self._bench
        if self._picker.rules is not bench.sketch.rules:
            self.reload()
        sides = [
            Chip(name, partial(bench.reinforce, side), theme.LIVERIES[side].colour if side == bench.side else None)
            for side, name in enumerate(bench.side_names)
        ]
        canvas.text("For", (rect.left, rect.top + ROW / 2), 15, theme.MUTED)
        top = chips(canvas, "for", (rect.left + 36, rect.top), rect.width - 36, sides) + 3
        self._picker.draw(canvas, FRect(rect.left, top, rect.width, rect.bottom - top - ROW - 8))
        actions = [
            Chip("Paste a stat block", self._paste),
            Chip("New vehicle", partial(self._edit, None)),
            Chip("Edit stats", partial(self._edit, bench.armed) if bench.armed else None),
        ]
        chips(canvas, "vehicles", (rect.left, rect.bottom - ROW), rect.width, actions)
