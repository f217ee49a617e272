"""The planner's controls for the sketch: whose it is and at what above the map, and how it moves below."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.planning.planner import Planner
from battlemap.rules.actions import Setting
from battlemap.rules.state import AnyState, Vehicle
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas

_CHOOSER = 250


def draw_chooser(
    canvas: Canvas,
    left: float,
    title: str,
    key: str,
    state: AnyState,
    vehicles: Sequence[Vehicle],
    chosen: Vehicle | None,
    choose: Callable[[str], object],
) -> float:
    """A vehicle between two arrows. Gives its right edge."""
    hint = f"{title} · {key.capitalize()}"
    rect = FRect(canvas.text(hint, (left, 28), theme.SMALL, theme.MUTED).right + 10, 12, _CHOOSER, 32)
    ids = [each.id for each in vehicles]
    place = ids.index(chosen.id) if chosen else 0
    for x, sign, step, keys in (rect.left, "←", -1, f"shift+{key}"), (rect.right - 34, "→", 1, key):
        click = partial(choose, ids[(place + step) % len(ids)]) if len(ids) > 1 else None
        widgets.button(canvas, FRect(x, rect.top, 34, 32), sign, click, keys, name=f"{title} {sign}")
    if not chosen:
        canvas.text("none", rect.center, 15, theme.MUTED, anchor="center")
        return rect.right
    livery, width = theme.livery(state, chosen.side), min(canvas.width_of(chosen.name, bold=True), _CHOOSER - 100)
    widgets.emblem(canvas, (rect.centerx - width / 2 - 4, rect.centery), livery)
    canvas.text(chosen.name, (rect.centerx - width / 2 + 9, rect.centery), colour=livery.colour, bold=True, width=width)
    return rect.right


def draw_ways(canvas: Canvas, row: FRect, planner: Planner, side: theme.Colour, pick: Callable[[str], object]) -> None:
    x = row.left
    for number, (name, offer) in enumerate(planner.outset.ways.items(), 1):
        label = f"{offer.label} · {number}"
        rect = FRect(x, row.top, max(110, canvas.width_of(label, 15, True) + 28), row.height)
        lit = side if name == planner.draft.name else None
        widgets.button(canvas, rect, label, partial(pick, name), str(number), lit=lit, name=offer.label)
        x = rect.right + 8


class SettingsRow:
    def __init__(self) -> None:
        self._current = 0  # the one that the keyboard changes

    def _next(self) -> None:
        self._current += 1

    def draw(self, canvas: Canvas, row: FRect, planner: Planner) -> None:
        settings = planner.settings()

        def width(setting: Setting, stepper: bool) -> float:
            return canvas.width_of(setting.label, theme.SMALL) + widgets.picker_width(canvas, setting, stepper) + 28

        is_tight = sum(width(setting, setting.stepper) for setting, _ in settings) > row.width
        self._current %= len(settings) or 1
        canvas.controls.bind(self._next, "o")
        # Where even steppers do not all fit, the row begins at the keyboard's one.
        overflows = sum(width(setting, is_tight or setting.stepper) for setting, _ in settings) > row.width
        x, first = row.left, self._current if overflows else 0
        if overflows:
            widgets.button(canvas, FRect(row.right - 96, row.top, 96, row.height), "More · O", self._next, name="More")
        for index in ((first + step) % len(settings) for step in range(len(settings))):
            (setting, value), is_current = settings[index], index == self._current
            stepper, pick = is_tight or setting.stepper, partial(planner.set_option, setting.key)
            if x + width(setting, stepper) - 20 > row.right - 104 * overflows:
                break
            label = canvas.text(setting.label, (x, row.centery), theme.SMALL, theme.TEXT if is_current else theme.MUTED)
            widgets.picker(canvas, (label.right + 8, row.top), setting, value, pick, stepper)
            x += width(setting, stepper)
            for key, step in ("[", -1), ("]", 1):
                if is_current and (other := widgets.neighbour(setting, value, step)) is not None:
                    canvas.controls.bind(partial(pick, other), key)
