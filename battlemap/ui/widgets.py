"""Buttons and rows, drawn and made clickable in one call."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.rules.actions import Setting, Value
from battlemap.rules.display import Row, Tone
from battlemap.rules.spec import BOT_LEVELS, HUMAN
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.map import sprites
from battlemap.ui.theme import Colour, Livery

CONTROL_HEIGHT, MAIN_HEIGHT = 32, 52
_EASIEST_FIRST = sorted(BOT_LEVELS, key=lambda level: level != "rookie")
PLAYERS = tuple(Value(player, player.capitalize()) for player in (HUMAN, *_EASIEST_FIRST))
_ARROW = 30
_KEY_NAMES = {"return": "Enter", "escape": "Esc", "left": "←", "right": "→"}


class Button(NamedTuple):
    label: str
    click: Command | None
    keys: str = ""  # with commas between
    is_lit: bool = False
    shows_key: bool = False  # after the label, where there is room
    name: str = ""  # if the label changes


def face(
    canvas: Canvas, name: str, rect: FRect, click: Command | None, keys: Sequence[str], lit: Colour | None
) -> Colour:
    """A button's background. Gives the colour for its text."""
    hovered = canvas.controls.add(Hotspot(name, rect, click), *keys) and click is not None
    if lit:
        canvas.box(rect, theme.mix(lit, theme.TEXT, 0.25 * hovered), 9)
        return theme.INK
    canvas.box(rect, theme.HOVER if hovered else theme.PANEL if click else theme.PANEL_OFF, 9)
    return theme.TEXT if click else theme.MUTED


def button(
    canvas: Canvas,
    rect: FRect,
    label: str,
    click: Command | None,
    *keys: str,
    lit: Colour | None = None,
    name: str = "",
    size: float = 15,
) -> None:
    """Greyed out if `click` is None."""
    colour = face(canvas, name or label, rect, click, keys, lit)
    canvas.text(label, rect.center, size, colour, bold=click is not None, anchor="center", width=rect.width - 8)


def main_button(canvas: Canvas, room: FRect, label: str, click: Command | None, key: str = "return") -> None:
    """A screen's way onward, along the bottom of `room`."""
    rect, lit = FRect(room.left, room.bottom - MAIN_HEIGHT, room.width, MAIN_HEIGHT), theme.ACCENT if click else None
    button(canvas, rect, label, click, key, lit=lit, size=theme.LARGE)


def meter(canvas: Canvas, rect: FRect, share: float, colour: Colour = theme.ACCENT) -> None:
    """A bar, filled from the left."""
    canvas.box(rect, theme.PANEL, 6)
    if rect.width * share >= 1:
        canvas.box(rect.move_to(width=rect.width * share), colour, 6)


def paragraph(
    canvas: Canvas, text: str, room: FRect, top: float, colour: Colour = theme.MUTED, size: float = 15
) -> float:
    """Gives the y just below it."""
    return canvas.lines(canvas.wrap(text, room.width, size), (room.left, top), size, colour)


def emblem(canvas: Canvas, centre: Point, livery: Livery, colour: Colour | None = None, radius: float = 7) -> None:
    canvas.picture(sprites.badge(livery._replace(colour=colour or livery.colour), canvas.px(radius)), centre)


def draw_row(canvas: Canvas, rect: FRect, row: Row, size: float = 15) -> None:
    """A label on the left and its value on the right. A long label gives way first."""
    label_width = min(canvas.width_of(row.label, size), rect.width * 0.36)
    colour = theme.colour_of(row.tone)
    value = canvas.text(
        row.value, rect.midright, size, colour, bold=True, anchor="midright", width=rect.width - label_width - 8
    )
    label = theme.TEXT if row.strong else colour if not row.value and row.tone is not Tone.PLAIN else theme.MUTED
    canvas.text(row.label, rect.midleft, size, label, bold=row.strong, width=rect.width - value.width - 8)


def _widths(canvas: Canvas, setting: Setting, stepper: bool) -> list[float]:
    widths = [canvas.width_of(value.label, theme.SMALL, True) + 20 for value in setting.values]
    return [_ARROW, min(190, max(widths, default=0)) + 2, _ARROW] if stepper else widths


def picker_width(canvas: Canvas, setting: Setting, stepper: bool) -> float:
    return sum(width + 3 for width in _widths(canvas, setting, stepper))


def label_of(setting: Setting, key: str) -> str:
    return next((value.label for value in setting.values if value.key == key), key)


def neighbour(setting: Setting, current: str, step: int) -> str | None:
    """The next value that can be picked, in either direction."""
    keys = [value.key for value in setting.values if not value.refusal or value.key == current]
    index = keys.index(current) + step if current in keys else 0
    return keys[index] if 0 <= index < len(keys) else None


def bind_steps(
    canvas: Canvas, setting: Setting, current: str, pick: Callable[[str], object], keys: Sequence[str]
) -> None:
    """One key for the value before, and one for the value after."""
    for key, step in zip(keys, (-1, 1)):
        if (value := neighbour(setting, current, step)) is not None:
            canvas.controls.bind(partial(pick, value), key)


def next_round(setting: Setting, current: str) -> str:
    """The next value, or after the last the first."""
    return neighbour(setting, current, 1) or setting.values[0].key


def picker(
    canvas: Canvas, corner: Point, setting: Setting, current: str, pick: Callable[[str], object], stepper: bool
) -> None:
    """A setting's values in a row, or one of them between two arrows."""
    rects, x = [], corner[0]
    for width in _widths(canvas, setting, stepper):
        rects.append(FRect(x, corner[1], width, CONTROL_HEIGHT))
        x += width + 3
    if stepper:
        step_picker(canvas, rects[0].union(rects[2]), setting, current, pick)
        return
    for rect, value in zip(rects, setting.values):
        lit = theme.MUTED if value.key == current else None
        click = None if value.refusal else partial(pick, value.key)
        button(canvas, rect, value.label, click, lit=lit, name=f"{setting.key}: {value.label}", size=theme.SMALL)


def step_picker(
    canvas: Canvas, rect: FRect, setting: Setting, current: str, pick: Callable[[str], object], signs: str = "−+"
) -> None:
    for left, sign, step in zip((rect.left, rect.right - _ARROW), signs, (-1, 1)):
        key, arrow = neighbour(setting, current, step), FRect(left, rect.top, _ARROW, rect.height)
        button(canvas, arrow, sign, None if key is None else partial(pick, key), name=f"{setting.key} {sign}", size=18)
    label = label_of(setting, current)
    canvas.text(label, rect.center, theme.SMALL, bold=True, anchor="center", width=rect.width - 2 * _ARROW - 6)


def setting_row(
    canvas: Canvas, rect: FRect, setting: Setting, current: str, pick: Callable[[str], object], size: float = theme.BODY
) -> None:
    """Its label on the left, and its picker on the right."""
    stepper = setting.stepper or picker_width(canvas, setting, False) > rect.width - 12 - canvas.width_of(
        setting.label, size
    )
    taken = picker_width(canvas, setting, stepper)
    canvas.text(setting.label, (rect.left, rect.top + CONTROL_HEIGHT / 2), size, width=rect.width - taken - 12)
    picker(canvas, (rect.right - taken, rect.top), setting, current, pick, stepper)


def player_picker(
    canvas: Canvas, corner: Point, name: str, current: str, pick: Callable[[str], object], key: str
) -> None:
    setting = Setting(name, name, PLAYERS)
    picker(canvas, corner, setting, current, pick, False)
    canvas.controls.bind(partial(pick, next_round(setting, current)), key)


def dice_switch(canvas: Canvas, top_right: Point, side: str, is_on: bool, toggle: Command, key: str) -> None:
    rect, label = FRect(0, 0, 112, 28).move_to(topright=top_right), "✓ " * is_on + "Real dice"
    button(canvas, rect, label, toggle, key, lit=theme.MUTED if is_on else None, name=f"{side}: real dice", size=13)


def button_row(
    canvas: Canvas, rect: FRect, buttons: Sequence[Button], size: float = 15, gap: float = 8, lit: Colour = theme.ACCENT
) -> None:
    """They share the width in proportion to their labels."""
    room = rect.width - gap * (len(buttons) - 1)
    labels = [f"{each.label} · {key_name(each.keys)}" if each.shows_key else each.label for each in buttons]
    if sum(canvas.width_of(label, size, True) + 18 for label in labels) > room:
        labels = [each.label for each in buttons]
    widths = [canvas.width_of(label, size, True) for label in labels]
    padding = min(30, max(8, (room - sum(widths)) / len(widths)))
    stretch, x = room / (sum(widths) + padding * len(widths)), rect.left
    for each, label, width in zip(buttons, labels, widths):
        place, fill = FRect(x, rect.top, (width + padding) * stretch, rect.height), lit if each.is_lit else None
        button(
            canvas, place, label, each.click, *each.keys.split(","), lit=fill, name=each.name or each.label, size=size
        )
        x = place.right + gap


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key.capitalize())
