"""An action's settings, along the bottom of the map."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.rules.actions import Setting
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot

_HEIGHT, _GAP, _ENTRY = 44, 8, 35
_WIDEST_STEPPER, _WIDEST_LABEL, _WIDEST_VALUE = 200, 150.0, 240.0


def _label_width(canvas: Canvas, setting: Setting) -> float:
    return min(_WIDEST_LABEL, canvas.width_of(setting.label, theme.SMALL, True))


def _value_width(canvas: Canvas, label: str) -> float:
    return min(_WIDEST_VALUE, canvas.width_of(label, theme.SMALL, True)) + 24


class SettingsStrip:
    """A setting that is too wide to show whole folds into one button, which opens a list."""

    def __init__(self) -> None:
        self._current = 0  # the one that the keyboard changes
        self._open: Setting | None = None

    def draw(
        self, canvas: Canvas, area: FRect, settings: Sequence[tuple[Setting, str]], change: Callable[[str, str], object]
    ) -> list[FRect]:
        """`area` is the map. Gives where the settings are."""
        room, rects = area.inflate(-24, -20), list[FRect]()
        folded = self._folded(canvas, room.width, settings)
        x, bottom, opened = room.left, room.bottom, None
        for index, (setting, value) in enumerate(settings):
            width, pick = self._width(canvas, setting, value, index in folded), partial(change, setting.key)
            if x + width > room.right and rects:
                x, bottom = room.left, bottom - _HEIGHT - 6
            rects.append(rect := FRect(x, bottom - _HEIGHT, width, _HEIGHT))
            label, is_current = _label_width(canvas, setting), index == self._current % len(settings)
            canvas.controls.add(Hotspot(f"setting {setting.key}", rect))
            canvas.box(rect, theme.GLASS, 10, theme.OUTLINE)
            colour = theme.TEXT if is_current and settings[1:] else theme.MUTED
            canvas.text(setting.label, (x + 12, rect.centery), theme.SMALL, colour, bold=True, width=label)
            place = FRect(x + label + 22, rect.top + 6, width - label - 28, widgets.CONTROL_HEIGHT)
            if index in folded:
                words, unfold = f"{widgets.label_of(setting, value)} ▲", partial(setattr, self, "_open", setting)
                widgets.button(canvas, place, words, unfold, name=f"{setting.key} list", size=theme.SMALL)
                opened = (place, setting, value, pick) if setting == self._open else opened
            else:
                widgets.picker(canvas, place.topleft, setting, value, pick, setting.stepper)
            if is_current:
                widgets.bind_steps(canvas, setting, value, pick, "[]")
                canvas.controls.bind(partial(setattr, self, "_current", index + 1), "o")
            x += width + _GAP
        if opened:
            self._draw_list(canvas, room, *opened)
        else:
            self._open = None
        return rects

    def _width(self, canvas: Canvas, setting: Setting, value: str, is_folded: bool) -> float:
        folded = _value_width(canvas, widgets.label_of(setting, value)) + 14
        whole = widgets.picker_width(canvas, setting, setting.stepper)
        return _label_width(canvas, setting) + 26 + (folded if is_folded else whole)

    def _folded(self, canvas: Canvas, room: float, settings: Sequence[tuple[Setting, str]]) -> set[int]:
        """Steppers with long words, and then the widest of the rest until one row holds them all."""
        whole = [widgets.picker_width(canvas, setting, setting.stepper) for setting, _ in settings]
        folded = {index for index, (each, _) in enumerate(settings) if each.stepper and whole[index] > _WIDEST_STEPPER}
        for widest in sorted(range(len(settings)), key=lambda index: -whole[index]):
            if sum(self._width(canvas, *each, i in folded) + _GAP for i, each in enumerate(settings)) > room + _GAP:
                folded.add(widest)
        return folded

    def _draw_list(
        self, canvas: Canvas, room: FRect, button: FRect, setting: Setting, current: str, pick: Callable[[str], object]
    ) -> None:
        def choose(key: str) -> None:
            self._open = None
            pick(key)

        rows = max(1, min(len(setting.values), int((button.top - room.top - 20) // _ENTRY)))
        columns = (len(setting.values) - 1) // rows + 1
        step = min(max(_value_width(canvas, each.label) for each in setting.values) + 3, (room.width - 9) / columns)
        rect = FRect(0, 0, columns * step + 9, rows * _ENTRY + 9).move_to(bottomleft=(button.left - 6, button.top - 10))
        rect.clamp_ip(room)
        canvas.controls.add(Hotspot("outside", canvas.rect, partial(setattr, self, "_open", None)))
        canvas.box(rect, theme.BACKGROUND, 12, theme.OUTLINE)
        for index, value in enumerate(setting.values):
            place = FRect(rect.left + 6 + index // rows * step, rect.top + 6 + index % rows * _ENTRY, step - 3, 32)
            click, lit = (
                None if value.refusal else partial(choose, value.key),
                theme.MUTED if value.key == current else None,
            )
            name = f"{setting.key}: {value.label}"
            widgets.button(canvas, place, value.label, click, lit=lit, name=name, size=theme.SMALL)
