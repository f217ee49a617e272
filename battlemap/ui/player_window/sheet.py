"""The main window's dialog that steers the player window."""

import re
from functools import partial

import pygame
from pygame import FRect

from battlemap.rules.actions import Setting, Value
from battlemap.rules.display import Tone
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.choices import Choice, draw_rows
from battlemap.ui.dialogs.frame import Buttons, draw_dialog
from battlemap.ui.map.view import length_in_words
from battlemap.ui.player_window.lens import inch_choices
from battlemap.ui.player_window.stage import BAR_SHARE
from battlemap.ui.player_window.window import PlayerWindow
from battlemap.ui.text_field import text_field

_PER_INCH = {"mm": 25.4, "cm": 2.54, "in": 1.0, '"': 1.0, "”": 1.0, "″": 1.0}
_LENGTH = re.compile(r"(\d{1,4}(?:[.,]\d+)?)(?:[ -]+(\d{1,2})/([1-9]\d?))?\s*(mm|cm|in|[\"”″])?[a-z.]*")


def inches_in(text: str) -> float:
    """Raises ValueError.

    >>> inches_in("25,4 cm"), inches_in('9 1/2"'), inches_in("12 Inches")
    (10.0, 9.5, 12.0)
    """
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match or not match[4]:
        raise ValueError("Type the length with its unit, such as 24.5 cm or 9 5/8 in")
    return (float(match[1].replace(",", ".")) + int(match[2] or 0) / int(match[3] or 1)) / _PER_INCH[match[4]]


def _either(no: str, yes: str, refusal: str | None = None) -> tuple[Value, ...]:
    return Value("False", no), Value("True", yes, refusal)


class PlayerSheet:
    """A dialog: `host.dialog = PlayerSheet(window, host.close_dialog)`."""

    def __init__(self, window: PlayerWindow, close: Command) -> None:
        self._window, self._close = window, close
        self._typed: str | None = None  # the bar's length, while it is being measured
        self._verdict = ""

    def __call__(self, canvas: Canvas) -> None:
        if self._typed is not None and self._window.is_open:
            self._draw_calibration(canvas, self._typed)
            return
        window, lines = self._window, self._lines()
        note = "F9 blanks it. Drag its frame on the map to lock it there. Keys 1 to 0 step these settings."
        if not window.is_open:
            note = "Open it to blank it or to calibrate it. It never shows hidden vehicles or your notes."

        def body(room: FRect) -> float:
            return widgets.paragraph(canvas, note, room, draw_rows(canvas, room, lines) + 4)

        buttons: Buttons = [
            ("Calibrate", partial(self._type, "") if window.is_open else None, "c"),
            ("Show again" if window.is_blank else "Blank", window.toggle_blank if window.is_open else None, "b"),
            ("Close window", window.close, "o") if window.is_open else ("Done", self._close, "space"),
            ("Done", self._close, "space") if window.is_open else ("Open window", window.open, "o"),
        ]
        draw_dialog(canvas, "Player window", 760, body, buttons, self._close)

    def _lines(self) -> list[Choice]:
        window, settings = self._window, self._window.settings

        def remembered(key: str, label: str, values: tuple[Value, ...], **also: object) -> Choice:
            def change(value: str) -> None:
                settings.change(**{key: value}, **(also if value == "True" else {}))

            return Setting(key, label, values), str(getattr(settings.now, key)), change

        def set_display(value: str) -> None:
            settings.change(player_display=value, player_full_screen=None)

        def set_full(value: str) -> None:
            window.fill_display(value == "True")

        sizes = pygame.display.get_desktop_sizes()
        displays = tuple(Value(str(i), f"{i + 1}: {width} × {height}") for i, (width, height) in enumerate(sizes))
        scales = tuple(Value(str(each), f"{each:.0%}") for each in (1.0, 1.25, 1.5, 2.0, 2.5, 3.0))
        cameras = Value("follow", "Follows the action"), Value("mirror", "Mirrors mine"), Value("locked", "Locked")
        true_scale = _either("Off", "On") if settings.now.player_pixels_per_inch else None
        lines = [
            (Setting("display", "Display", displays), str(window.place[0]), set_display),
            (Setting("full", "Size", _either("Window", "Full screen")), str(window.place[1]), set_full),
            remembered("player_text_scale", "Text size", scales),
            remembered("player_quarter_turns", "Turned by", tuple(Value(str(n), f"{90 * n}°") for n in range(4))),
            remembered("player_camera", "Camera", cameras),
            remembered("player_conceals", "Enemy figures and odds", _either("Shown", "Concealed")),
            remembered("player_fog", "Fog beyond the players' sight", _either("Off", "On")),
            # Miniatures stand on it, so the map must not slide.
            remembered(
                "player_true_scale",
                "True scale" if true_scale else "True scale (calibrate first)",
                true_scale or _either("Off", "On", "calibrate first"),
                player_camera="locked",
            ),
        ]
        if window.showing:
            state = window.showing.battle.state
            inches = tuple(Value(str(each), length_in_words(each, state)) for each in inch_choices(state)[0])
            sides = (*(Value(side, side) for side in state.sides), Value("", "Every side"))
            lines += [
                (Setting("inch", "An inch at true scale", inches), str(window.inch), self._set_inch),
                (Setting("side", "The players are", sides), window.side or "", self._set_side),
            ]
        return lines

    def _set_inch(self, value: str) -> None:
        self._window.inch = float(value)

    def _set_side(self, value: str) -> None:
        self._window.side = value or None

    def _type(self, text: str | None) -> None:
        self._typed, self._verdict = text, ""

    def _measured(self) -> float:
        """Pixels to an inch. Raises ValueError."""
        inches = inches_in(self._typed or "")
        if not (inches and 10 <= (per_inch := self._window.width * BAR_SHARE / inches) <= 600):
            raise ValueError("No screen makes the bar that long: check the unit")
        return per_inch

    def _calibrate(self) -> None:
        try:
            per_inch = self._measured()
        except ValueError as error:
            self._verdict = str(error)
            return
        self._window.settings.change(player_pixels_per_inch=per_inch, player_true_scale=True, player_camera="locked")
        self._type(None)

    def _draw_calibration(self, canvas: Canvas, typed: str) -> None:
        self._window.is_calibrating, back = True, partial(self._type, None)
        words = (
            "Hold a ruler to the white bar in the player window and type its length. Once is enough for each screen."
        )

        def body(room: FRect) -> float:
            field = FRect(room.left, widgets.paragraph(canvas, words, room, room.top, theme.TEXT) + 14, 260, 40)
            text_field(
                canvas, "bar length", field, typed, self._type, placeholder="24.5 cm or 9 5/8 in", wants_focus=True
            )
            widgets.paragraph(canvas, self._verdict, room, field.bottom + 10, theme.colour_of(Tone.BAD))
            return field.bottom + 32

        buttons: Buttons = [("Cancel", back, ""), ("Use this length", self._calibrate, "")]
        draw_dialog(canvas, "Calibrate true scale", 620, body, buttons, back)
