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

_TITLE_WIDTH, _MORE = 215, 44
_WIDEST, _PADDING, _GAP = 230, 42, 6


def _in_view(widths: list[float], room: float, acting: int) -> range:
    """As many whole names as fit: the acting one, the one before it, then those after, then earlier ones."""
    if sum(widths) <= room:
        return range(len(widths))
    shown = range(acting, min(acting + 1, len(widths)))
    for index in acting - 1, *range(acting + 1, len(widths)), *range(acting - 2, -1, -1):
        wider = range(min(shown.start, index), max(shown.stop, index + 1))
        if index >= 0 and len(wider) == len(shown) + 1 and sum(widths[wider.start : wider.stop]) <= room - _MORE:
            shown = wider
    return shown


def draw_turn_bar(
    canvas: Canvas, rect: FRect, state: AnyState, order: Order, acting: str | None, inspect: Callable[[str], None]
) -> None:
    title = canvas.text(order.title, (rect.left + 20, rect.centery), theme.LARGE, bold=True, width=_TITLE_WIDTH - 28)
    x, ids = rect.left + (_TITLE_WIDTH if title.width > 120 else 130), [each for each, _ in order.vehicles]
    at, most = ids.index(acting) if acting in ids else 0, int(rect.width / _PADDING) + 1
    near = order.vehicles[max(0, at - most) : at + most]  # no more could fit, so a crowd need not be measured
    widths = [min(_WIDEST, canvas.width_of(state.vehicles[each].name, 15, True) + _PADDING) + _GAP for each, _ in near]
    shown = _in_view(widths, rect.right - x, min(at, most))
    for index in shown:
        (each, done), step = near[index], widths[index]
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
    if len(shown) < len(ids):
        canvas.text(f"+{len(ids) - len(shown)}", (x + 4, rect.centery), 15, theme.MUTED, bold=True)
