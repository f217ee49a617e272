"""Picking a vehicle with two arrows."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.rules.state import AnyState, Vehicle
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas

_ARROW = 30


def draw_chooser(
    canvas: Canvas,
    rect: FRect,
    title: str,
    key: str,
    state: AnyState,
    vehicles: Sequence[Vehicle],
    chosen: Vehicle | None,
    choose: Callable[[str], object],
) -> None:
    hint = f"{title} · {widgets.key_name(key)}" if rect.width > 300 else title
    left = canvas.text(hint, rect.midleft, theme.SMALL, theme.MUTED).right + 8
    rect, ids = FRect(left, rect.top, rect.right - left, rect.height), [each.id for each in vehicles]
    place = ids.index(chosen.id) if chosen else 0
    for x, sign, step, keys in (rect.left, "←", -1, f"shift+{key}"), (rect.right - _ARROW, "→", 1, key):
        click = partial(choose, ids[(place + step) % len(ids)]) if len(ids) > 1 else None
        widgets.button(canvas, FRect(x, rect.top, _ARROW, rect.height), sign, click, keys, name=f"{title} {sign}")
    if not chosen:
        canvas.text("none", rect.center, 15, theme.MUTED, anchor="center")
        return
    livery = theme.livery(state, chosen.side)
    width = min(canvas.width_of(chosen.name, bold=True), rect.width - 2 * _ARROW - 26)
    widgets.emblem(canvas, (rect.centerx - width / 2 - 4, rect.centery), livery)
    canvas.text(chosen.name, (rect.centerx - width / 2 + 9, rect.centery), colour=livery.colour, bold=True, width=width)
