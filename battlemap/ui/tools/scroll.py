"""A pane that scrolls by the wheel, by dragging, by its bar and by Page Up and Page Down."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot

_BAR = 16
_NOTCH = 60


class Scroll:
    def __init__(self, name: str) -> None:
        self.name = name
        self.offset = 0.0
        self._room = self._length = 0.0
        self._caret: str | None = None

    def by(self, distance: float) -> None:
        self.offset = max(0.0, min(self.offset + distance, self._length - self._room))

    def reveal(self, top: float, bottom: float) -> None:
        """Bring a stretch of the content into view."""
        self.offset = max(0.0, min(top, max(self.offset, bottom - self._room)))

    @contextmanager
    def pane(self, canvas: Canvas, rect: FRect) -> Iterator[FRect]:
        """Gives where the content goes. The caller sets its height to that of what it drew."""
        controls, offset = canvas.controls, self.offset
        content, first = FRect(rect.left, rect.top - offset, rect.width - _BAR, 0), len(controls.hotspots)
        controls.add(Hotspot(self.name, rect))
        with canvas.clipped(rect):
            yield content
        self._room, self._length = rect.height, content.height
        spots, caret = controls.hotspots[first:], controls.caret.name if controls.caret else None
        if caret != self._caret and (field := next((spot.rect for spot in spots if spot.name == caret), None)):
            self.reveal(field.top - content.top - 8, field.bottom - content.top + 8)
        self._caret = caret
        self.by(0)
        controls.stale |= self.offset != offset
        controls.hotspots[first:] = [
            replace(spot, rect=spot.rect.clip(rect), drag=self._drag, wheel=self._wheel)
            for spot in spots
            if spot.rect.colliderect(rect)
        ]
        if self._length > self._room:
            self._draw_bar(canvas, FRect(rect.right - _BAR + 4, rect.top, _BAR - 4, rect.height))

    def _drag(self, step: Point) -> None:
        self.by(-step[1])

    def _wheel(self, notches: float) -> None:
        self.by(-notches * _NOTCH)

    def _draw_bar(self, canvas: Canvas, track: FRect) -> None:
        height = max(36.0, track.height * self._room / self._length)
        pace = (self._length - self._room) / max(1.0, track.height - height)
        thumb = FRect(track.left, track.top + self.offset / pace, track.width, height)
        above, below = FRect(track.topleft, (track.width, thumb.top - track.top)), track.move_to(top=thumb.top)
        for way, part, sign in ("up", above, -1), ("down", below.clip(track), 1):
            page = partial(self.by, sign * self._room * 0.8)
            canvas.controls.add(Hotspot(f"{self.name} {way}", part, page, wheel=self._wheel), f"page {way}")
        grip = Hotspot(f"{self.name} bar", thumb, drag=lambda step: self.by(step[1] * pace), wheel=self._wheel)
        canvas.box(track.inflate(-4, 0), theme.PANEL_OFF, 4)
        canvas.box(thumb.inflate(-4, 0), theme.MUTED if canvas.controls.add(grip) else theme.OUTLINE, 4)
