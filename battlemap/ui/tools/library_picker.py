"""The vehicle library as a list with art, searched by typing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from battlemap.files.vehicles.library import Entry, index, search
from battlemap.files.vehicles.loading import find_vehicle
from battlemap.rules.display import Tone
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.spec import VehicleSpec
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.caret import Caret
from battlemap.ui.map import sprites
from battlemap.ui.text_field import text_field
from battlemap.ui.tools.scroll import Scroll

_ROW = 54


class LibraryPicker:
    """`picked` is told the key that a scenario's `type` takes, and the vehicle. Up, Down and Enter pick too."""

    def __init__(self, rules: Ruleset[Any, Any], picked: Callable[[str, VehicleSpec], object]) -> None:
        self.rules = rules
        self.current: str | None = None  # the key of the row that is lit
        self._picked = picked
        self._entries = index(rules.name)
        self._loaded: dict[str, VehicleSpec | str] = {}
        self._scroll = Scroll("library")
        self._caret: Caret | None = None
        self._search("")

    def _search(self, query: str) -> None:
        self._query, self._found, self._scroll.offset = query, search(self._entries, query), 0
        if query and self._found:
            self.current = self._found[0].key

    def _vehicle(self, key: str) -> VehicleSpec | str:
        """Or what is wrong with its file. Only rows in view are loaded."""
        if key not in self._loaded:
            try:
                self._loaded[key] = find_vehicle(key, self.rules, Path())
            except ValueError as error:
                self._loaded[key] = getattr(error, "cause", str(error))
        return self._loaded[key]

    def pick(self, key: str) -> None:
        self.current, self._caret = key, None
        if isinstance(vehicle := self._vehicle(key), VehicleSpec):
            self._picked(key, vehicle)

    def _step(self, way: int) -> None:
        keys = [entry.key for entry in self._found]
        at = (keys.index(self.current) + way) % len(keys) if self.current in keys else 0
        self.current = keys[at]
        self._scroll.reveal(at * _ROW, (at + 1) * _ROW)

    def draw(self, canvas: Canvas, rect: FRect, *, wants_focus: bool = True) -> None:
        box, prompt = FRect(rect.topleft, (rect.width, 36)), f"Search {len(self._entries):,} vehicles"
        text_field(canvas, "search", box, self._query, self._search, placeholder=prompt, wants_focus=wants_focus)
        if (caret := canvas.controls.caret) and caret.name == "search" and caret is not self._caret:
            self._caret, caret.all_selected = caret, True  # after a pick or a click elsewhere, typing starts afresh
            canvas.controls.stale = True
        if not self._found:
            canvas.text("No vehicle matches", (rect.centerx, rect.top + 80), colour=theme.MUTED, anchor="center")
            return
        canvas.controls.bind(partial(self._step, -1), "up")
        canvas.controls.bind(partial(self._step, 1), "down")
        canvas.controls.bind(partial(self.pick, self.current or self._found[0].key), "return")
        first = int(self._scroll.offset // _ROW)
        with self._scroll.pane(canvas, FRect(rect.left, rect.top + 44, rect.width, rect.height - 44)) as content:
            content.height = len(self._found) * _ROW
            for at, entry in enumerate(self._found[first : first + int(rect.height // _ROW) + 2], first):
                self._draw_row(canvas, FRect(content.left, content.top + at * _ROW, content.width, _ROW - 4), entry)

    def _draw_row(self, canvas: Canvas, rect: FRect, entry: Entry) -> None:
        vehicle, width = self._vehicle(entry.key), rect.width - 72
        widgets.face(canvas, f"library: {entry.key}", rect, partial(self.pick, entry.key), (), None)
        if entry.key == self.current:
            canvas.box(rect, theme.HOVER, 9, theme.ACCENT)
        if isinstance(vehicle, VehicleSpec):
            canvas.picture(sprites.vehicle(vehicle.art, canvas.px(40)), (rect.left + 32, rect.centery))
            detail, tone = " · ".join(filter(None, [entry.kind, "yours" * entry.own])), Tone.MUTED
        else:
            detail, tone = f"⚠ {entry.path.name}: {vehicle}", Tone.BAD
        canvas.text(entry.name, (rect.left + 64, rect.top + 16), bold=True, width=width)
        canvas.text(detail, (rect.left + 64, rect.top + 36), theme.SMALL, theme.colour_of(tone), width=width)
