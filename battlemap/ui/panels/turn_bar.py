"""The round, and who acts in what order."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.rules.display import Order
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.widgets import emblem

_TITLE_WIDTH = 215
_NARROWEST, _WIDEST, _GAP = 104, 140, 6


def draw_turn_bar(
    canvas: Canvas, rect: FRect, state: AnyState, order: Order, acting: str | None, inspect: Callable[[str], None]
) -> None:
    canvas.text(order.title, (rect.left + 20, rect.centery), theme.LARGE, bold=True, width=_TITLE_WIDTH - 28)
    room, ids = rect.width - _TITLE_WIDTH, [each for each, _ in order.vehicles]
    fits = len(ids) if len(ids) * _NARROWEST <= room else max(1, int((room - 50) // _NARROWEST))
    first = max(0, min(ids.index(acting) - 1 if acting in ids else 0, len(ids) - fits))
    step = min(_WIDEST, (room - 50 * (fits < len(ids))) / max(1, fits))
    x = rect.left + _TITLE_WIDTH
    for each, done in order.vehicles[first : first + fits]:
        vehicle, chip = state.vehicles[each], FRect(x, rect.centery - 16, step - _GAP, 32)
        livery, lit = theme.livery(state, vehicle.side), each == acting
        hovered = canvas.controls.add(Hotspot(f"chip {each}", chip, partial(inspect, each)))
        canvas.box(chip, livery.colour if lit else theme.HOVER if hovered else theme.PANEL, 16)
        colour = theme.INK if lit else theme.MUTED if done else livery.colour
        width = min(canvas.width_of(vehicle.name, 15, True), chip.width - 32)
        left = chip.centerx - (width + 18) / 2
        if done and not lit:
            canvas.text("✓", (left + 6, chip.centery), theme.SMALL, colour, anchor="center")
        else:
            emblem(canvas, (left + 6, chip.centery), livery, colour)
        canvas.text(vehicle.name, (left + 18, chip.centery), 15, colour, bold=True, width=width)
        x += step
    if fits < len(ids):
        canvas.text(f"+{len(ids) - fits}", (x + 4, rect.centery), 15, theme.MUTED, bold=True)
