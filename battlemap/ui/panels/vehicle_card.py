"""One vehicle's picture and figures."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.rules.display import Card, Row
from battlemap.rules.state import AnyState, Vehicle
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.map import sprites
from battlemap.ui.widgets import draw_row, emblem

_HEADER = 84
_ROOMY, _TIGHT = 26.0, 20.0


class VehicleCard:
    """A card too long for its room scrolls."""

    def __init__(self) -> None:
        self._vehicle, self._scrolled = "", 0.0

    def draw(
        self,
        canvas: Canvas,
        room: FRect,
        state: AnyState,
        vehicle: Vehicle,
        card: Card,
        links: Sequence[tuple[Row, Command]],
    ) -> FRect:
        """`links` are further rows that can be clicked. Gives the space that it took."""
        rows: list[tuple[Row, Command | None]] = [*((row, None) for row in card.rows), *links]
        step = max(_TIGHT, min(_ROOMY, (room.height - _HEADER - 10) / len(rows)))
        rect = FRect(room.left, room.top, room.width, min(room.height, _HEADER + 10 + step * len(rows)))
        body = FRect(rect.left, rect.top + _HEADER, rect.width, rect.height - _HEADER - 10)
        hidden = max(0.0, step * len(rows) - body.height)
        self._scrolled = min(hidden, max(0.0, self._scrolled)) if vehicle.id == self._vehicle else 0.0
        self._vehicle = vehicle.id
        canvas.box(rect, theme.PANEL, 12)
        canvas.controls.add(
            Hotspot("card", rect, drag=lambda by: self._scroll(by[1]), wheel=lambda by: self._scroll(by * 40))
        )
        canvas.picture(sprites.vehicle(vehicle.art, canvas.px(62)), (rect.left + 48, rect.top + 44))
        left, width = rect.left + 92, rect.width - 104
        canvas.text(vehicle.name, (left, rect.top + 32), theme.TITLE, bold=True, width=width - 24)
        canvas.text(card.subtitle, (left, rect.top + 59), theme.SMALL, theme.MUTED, width=width)
        emblem(canvas, (rect.right - 23, rect.top + 32), theme.livery(state, vehicle.side), radius=7)
        with canvas.clipped(body):
            for index, (row, click) in enumerate(rows):
                line = FRect(body.left + 16, body.top + index * step - self._scrolled, body.width - 32, step)
                if click and body.colliderect(line) and canvas.controls.add(Hotspot(f"link {row.label}", line, click)):
                    canvas.box(line.inflate(12, 0), theme.HOVER, 6)
                draw_row(canvas, line, row)
        if hidden > 1:
            thumb = body.height * body.height / (body.height + hidden)
            top = body.top + (body.height - thumb) * self._scrolled / hidden
            canvas.box(FRect(rect.right - 8, top, 4, thumb), theme.MUTED, 2)
        return rect

    def _scroll(self, by: float) -> None:
        self._scrolled -= by
