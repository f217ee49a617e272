"""The rules that an imported map is played under, and the size of its squares."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from battlemap.files.importers.maps import DEFAULT_RULES, USUAL_SQUARE, ImportedMap
from battlemap.files.importers.text import NUMBER, number
from battlemap.files.vehicles.library import latest_rules
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.actions import Setting, Value
from battlemap.rules.fields import MAX_LENGTH
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.text_field import text_field

ROW = 44
_METRES = {"": 1.0, "m": 1.0, "km": 1000.0, "ft": 0.3048}


def typed_number(text: str, what: str, units: dict[str, float] | None = None) -> float:
    """Raises ValueError."""
    units, match = units or {"": 1.0}, re.fullmatch(rf"({NUMBER}) ?([a-z]*)", text.strip().lower())
    if not match or match[2] not in units or not 0.01 <= (value := number(match[1]) * units[match[2]]) <= MAX_LENGTH:
        raise ValueError(f"type {what}")
    return value


def typed_metres(text: str, what: str) -> float:
    return typed_number(text, f"{what}, such as 30 or 1.5 km", _METRES)


def draw_choice(
    canvas: Canvas, row: FRect, setting: Setting, now: str, pick: Callable[[str], object], key: str
) -> None:
    widgets.setting_row(canvas, row, setting, now, pick)
    canvas.controls.bind(partial(pick, widgets.next_round(setting, now)), key)


def draw_entry(canvas: Canvas, row: FRect, name: str, label: str, text: str, change: Callable[[str], object]) -> None:
    field = FRect(row.right - 120, row.top, 120, widgets.CONTROL_HEIGHT)
    canvas.text(label, (row.left, field.centery), theme.BODY, width=row.width - 130)
    text_field(canvas, name, field, text, change, longest=14)


class MapRules:
    """They start as those of the vehicle that the user added last."""

    def __init__(self, rules: str | None) -> None:
        self._pick(rules or latest_rules(RULESETS) or DEFAULT_RULES)

    def _pick(self, rules: str) -> None:
        self.rules, self._square = rules, f"{USUAL_SQUARE[rules]:g}"

    @property
    def square(self) -> float:
        """In metres. Raises ValueError."""
        return typed_metres(self._square, "the side of a square")

    def scenario(self, imported: ImportedMap) -> dict[str, Any]:
        data = imported.scenario(self.rules)
        if imported.map["kind"] == "squares" and self.square != USUAL_SQUARE[self.rules]:
            data["map"]["square"] = self.square
        return data

    def draw(self, canvas: Canvas, row: FRect, on_squares: bool) -> float:
        """Gives the y just below."""
        setting = Setting("rules", "Rules", tuple(Value(name, ruleset(name).title) for name in RULESETS))
        draw_choice(canvas, row, setting, self.rules, self._pick, "r")
        if on_squares:
            change = partial(setattr, self, "_square")
            draw_entry(canvas, row.move(0, ROW), "square", "Metres a square", self._square, change)
        return row.top + ROW * (1 + on_squares)
