"""Asking the table for a roll: what to pick up, and a field for what it shows."""

from functools import partial

from pygame import FRect

from battlemap.battle.moment import ROLL_FOR_ME
from battlemap.battle.real_dice import read_dice, to_pick_up
from battlemap.rules.display import Tone
from battlemap.rules.questions import Roll
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.director import Director
from battlemap.ui.text_field import text_field
from battlemap.ui.widgets import Button

_KEYPAD = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Space", "Erase")


class DicePrompt:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._typed: tuple[object, str] = None, ""  # for which moment, and what

    def draw(self, canvas: Canvas, rect: FRect, roll: Roll) -> FRect:
        """Gives the keypad, which stands over the map."""
        director, moment = self._director, self._director.battle.now
        text = self._typed[1] if self._typed[0] is moment else ""
        reading = read_dice(roll.dice, text)

        def change(to: str) -> None:
            self._typed = moment, to

        handful = canvas.text(to_pick_up(roll.dice), (rect.left, rect.top + 17), 22, theme.ACCENT, bold=True)
        canvas.text(roll.label, (handful.right + 14, rect.top + 18), 17, width=rect.right - handful.right - 14)
        field = FRect(rect.left, rect.top + 38, 200, 42)
        text_field(canvas, "dice", field, text, change, wants_focus=True, size=22, longest=200)
        enter = partial(director.decide, reading.decision) if reading.decision else None
        buttons = [
            Button("Enter", enter, "return", enter is not None),
            Button("Roll it for me · Ctrl+R", partial(director.decide, ROLL_FOR_ME), "ctrl+r"),
        ]
        widgets.button_row(canvas, FRect(field.right + 10, field.top, 340, field.height), buttons)
        if not enter and text.strip() and not reading.is_wrong:
            canvas.controls.bind(partial(self._ask_for_more, canvas), "return")
        tone = Tone.BAD if reading.is_wrong else Tone.GOOD if reading.decision else Tone.MUTED
        canvas.text(reading.message, (rect.left, rect.top + 98), 15, theme.colour_of(tone), width=rect.width)
        edits = {"Space": text + " ", "Erase": text[:-1]}
        keys = [Button(key, partial(change, edits.get(key, text + key))) for key in _KEYPAD]
        keypad = FRect(rect.left - 8, rect.top - 62, 600, 46)
        canvas.box(keypad, theme.GLASS, 10, theme.OUTLINE)
        widgets.button_row(canvas, keypad.inflate(-10, -10), keys, gap=4)
        return keypad

    def _ask_for_more(self, canvas: Canvas) -> None:
        """Enter after each number does as well as a space."""
        if canvas.controls.caret:
            canvas.controls.caret.insert(" ")
