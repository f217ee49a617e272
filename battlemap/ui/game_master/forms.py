"""What stands beside the map for each of the game master's tools."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.battle.game_master import Override
from battlemap.battle.overrides import GiveTurn, Hide, Remove, SetDial, SetRuling
from battlemap.rules.actions import Setting, Value
from battlemap.rules.display import signed
from battlemap.rules.spec import VehicleSpec
from battlemap.rules.state import Ruling, Vehicle
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.text_field import text_field
from battlemap.ui.tools.library_picker import LibraryPicker
from battlemap.ui.tools.scroll import Scroll
from battlemap.ui.widgets import Button

Overrule = Callable[[Override], object]

_ROW = 40
_MOST_STEPS = 20
_MODIFIER = Setting(
    "modifier", "Modifier", tuple(Value(str(n), signed(n) if n else "none") for n in range(-30, 31)), True
)
_DIFFICULTY = Setting(
    "difficulty", "Difficulty", tuple(Value(str(n), str(n or "by the rules")) for n in range(61)), True
)
_ALLOWS = Setting("allows", "Refused actions", (Value("", "Refuse"), Value("yes", "Allow one")))
_HIDDEN = Setting("hidden", "Players", (Value("", "See it"), Value("yes", "Do not")))


def draw_heading(canvas: Canvas, rect: FRect, title: str, text: str = "") -> FRect:
    """Gives the room that is left."""
    canvas.text(title, (rect.left, rect.top + 16), theme.LARGE, bold=True, width=rect.width)
    below = widgets.paragraph(canvas, text, rect, rect.top + 36) + 8
    return FRect(rect.left, below, rect.width, max(0, rect.bottom - below))


class Rows:
    """Settings, one under another. A long run of numbers can be typed as well as stepped through."""

    def __init__(self, waits_for_enter: bool) -> None:
        self._waits_for_enter = waits_for_enter
        self._typed = "", ""  # the setting's key, and the text

    def draw(self, canvas: Canvas, row: FRect, setting: Setting, now: str, pick: Callable[[str], object]) -> None:
        widgets.setting_row(canvas, row, setting, now, pick, theme.SMALL)
        if len(setting.values) <= _MOST_STEPS:
            return
        keys = {word: value.key for value in setting.values for word in (value.label, value.key, f"+{value.key}")}

        def change(text: str) -> None:
            self._typed = setting.key, text
            if not self._waits_for_enter and text.strip() in keys:
                pick(keys[text.strip()])

        def enter() -> None:
            canvas.controls.caret = None
            pick(keys.get(text.strip(), text))

        has_caret = canvas.controls.caret is not None and canvas.controls.caret.name == setting.key
        if not has_caret and self._typed[0] == setting.key:
            self._typed = "", ""
        label = widgets.label_of(setting, now)
        text, width = (
            self._typed[1] if self._typed[0] == setting.key else label,
            widgets.picker_width(canvas, setting, True),
        )
        field = FRect(row.right - width + 31, row.top, width - 65, widgets.CONTROL_HEIGHT)
        text_field(canvas, setting.key, field, text, change, size=theme.SMALL, longest=12)
        if has_caret and self._waits_for_enter:
            canvas.controls.bind(enter, "return")


class VehicleForm:
    def __init__(self, battle: Battle, overrule: Overrule) -> None:
        self._battle, self._overrule, self._scroll = battle, overrule, Scroll("dials")
        self._rows = Rows(waits_for_enter=True)
        self._lit = 0  # the dial that the keyboard changes

    def draw(self, canvas: Canvas, rect: FRect, vehicle: Vehicle) -> None:
        rect, overrule = draw_heading(canvas, rect, vehicle.name), self._overrule
        buttons = [
            Button(
                "Reveal" if vehicle.hidden else "Hide", partial(overrule, Hide(vehicle.id, not vehicle.hidden)), "v"
            ),
            Button("Give the turn", partial(overrule, GiveTurn(vehicle.id)), "g"),
            Button("Remove", partial(overrule, Remove(vehicle.id)), "delete"),
        ]
        widgets.button_row(canvas, FRect(rect.topleft, (rect.width, 34)), buttons, theme.SMALL, 6)
        dials = self._battle.rules.referee.dials(self._battle.state, vehicle.id)
        with self._scroll.pane(
            canvas, FRect(rect.left, rect.top + 46, rect.width + 12, max(1, rect.height - 46))
        ) as room:
            room.height = len(dials) * _ROW
            for index, (dial, value) in enumerate(dials):
                row, turn = (
                    FRect(room.left, room.top + index * _ROW, room.width, _ROW),
                    partial(self._turn, vehicle, dial),
                )
                if index == self._lit % len(dials):
                    canvas.fill(FRect(row.left, row.top + 31, 40, 2), theme.ACCENT)
                    widgets.bind_steps(canvas, dial, value, turn, ",.")
                self._rows.draw(canvas, row, dial, value, turn)
        canvas.controls.bind(partial(self._light_next, len(dials)), "o")

    def _turn(self, vehicle: Vehicle, dial: Setting, value: str) -> None:
        self._overrule(SetDial(vehicle.id, dial.key, value))

    def _light_next(self, dials: int) -> None:
        self._lit = (self._lit + 1) % max(1, dials)
        self._scroll.reveal(self._lit * _ROW, (self._lit + 1) * _ROW)


class AddForm:
    def __init__(self, battle: Battle) -> None:
        self.side, self.hidden = battle.state.sides[-1], ""
        self.vehicle: VehicleSpec | None = None
        self._sides = Setting("side", "Side", tuple(Value(side, side) for side in battle.state.sides))
        self._library = LibraryPicker(battle.rules, lambda _, vehicle: setattr(self, "vehicle", vehicle))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        rect = draw_heading(canvas, rect, "Add a vehicle")
        for index, setting in enumerate((self._sides, _HIDDEN)):
            row, now = FRect(rect.left, rect.top + index * _ROW, rect.width, _ROW), getattr(self, setting.key)
            widgets.setting_row(canvas, row, setting, now, pick := partial(setattr, self, setting.key))
            canvas.controls.bind(partial(pick, widgets.next_round(setting, now)), f"ctrl+{index + 1}")
        self._library.draw(
            canvas,
            FRect(rect.left, rect.top + 2 * _ROW, rect.width, max(100, rect.height - 2 * _ROW)),
            wants_focus=False,
        )


class RulingForm:
    def __init__(self, battle: Battle, overrule: Overrule, done: Command) -> None:
        self._battle, self._overrule, self._done = battle, overrule, done
        self._rows = Rows(waits_for_enter=False)
        self.label, self.modifier, self.difficulty, self.allows = "", "0", "0", ""

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        rect = draw_heading(canvas, rect, "A ruling", "On the next check that is rolled.")
        field, rename = FRect(rect.topleft, (rect.width, 36)), partial(setattr, self, "label")
        text_field(
            canvas, "modifier's name", field, self.label, rename, placeholder="Its name, such as Sun glare", longest=40
        )
        for index, setting in enumerate((_MODIFIER, _DIFFICULTY, _ALLOWS)):
            row, now = FRect(rect.left, rect.top + 46 + index * _ROW, rect.width, _ROW), getattr(self, setting.key)
            self._rows.draw(canvas, row, setting, now, pick := partial(setattr, self, setting.key))
            widgets.bind_steps(canvas, setting, now, pick, (("down", "up"), ("left", "right"), ",.")[index])
        ruling = Ruling(
            self.label.strip() or "Ruling", int(self.modifier), int(self.difficulty) or None, bool(self.allows)
        )
        is_made = bool(ruling.modifier or ruling.difficulty or ruling.allows)
        buttons = [
            Button("Take it back", partial(self._rule, None) if self._battle.state.ruling else None, "backspace"),
            Button("Rule so", partial(self._rule, ruling) if is_made else None, "return", is_made),
        ]
        widgets.button_row(canvas, FRect(rect.left, rect.top + 52 + 3 * _ROW, rect.width, 40), buttons)

    def _rule(self, ruling: Ruling | None) -> None:
        if self._overrule(SetRuling(ruling)):
            self.label, self.modifier, self.difficulty, self.allows = "", "0", "0", ""
            self._done()
