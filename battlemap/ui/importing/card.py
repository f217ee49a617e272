"""An imported vehicle as an editable card, beside the text that it came from."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL.Image import Image
from pygame import FRect

from battlemap.files import pictures
from battlemap.files.importers.draft import Doubt, Draft, title_of
from battlemap.files.importers.text import plain
from battlemap.files.vehicles import tokens
from battlemap.files.vehicles.loading import save_vehicle
from battlemap.rules import ruleset
from battlemap.rules.display import Tone
from battlemap.rules.fields import Place
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_list
from battlemap.ui.importing import Saved
from battlemap.ui.importing.token_panel import TokenPanel
from battlemap.ui.importing.waiting import WaitingScreen, naming_picture
from battlemap.ui.screens.frame import GAP, NARROW_PAGE, PANEL, draw_frame
from battlemap.ui.screens.screen import Host
from battlemap.ui.tools.form import Mark, ModelForm, vehicle_hints
from battlemap.ui.tools.scroll import Scroll
from battlemap.ui.widgets import MAIN_HEIGHT, main_button

_FORM, _LINE = 560, 21
_STACKED = 1440  # the height of the three columns, one under another
_TONES = {Doubt.UNREADABLE: Tone.BAD, Doubt.MISSING: Tone.SERIOUS, Doubt.ASSUMED: Tone.WARNING, Doubt.NOTE: Tone.INFO}
_TALLIES = {Tone.BAD: "unreadable", Tone.SERIOUS: "missing", Tone.WARNING: "assumed", Tone.INFO: "noted"}


def _marks(draft: Draft) -> dict[Place, Mark]:
    """A field with several notes takes the colour of the gravest."""
    marks: dict[Place, Mark] = {}
    for note in draft.gravest_first():
        first = marks.get(note.place)
        marks[note.place] = (
            Mark(f"{first.text}; {note.text}", first.tone) if first else Mark(note.text, _TONES[note.doubt])
        )
    return marks


class CardScreen:
    is_busy = False

    def __init__(self, host: Host, draft: Draft, text: str, then: Saved | None, back: Command) -> None:
        self._host, self._then, self._back = host, then, back
        self._rules, self._text, self._scroll = ruleset(draft.data["rules"]), plain(text), Scroll("pasted")
        hints = vehicle_hints()._replace(skip=("rules", "art"))
        self.form = ModelForm(self._rules.vehicle_spec, draft.data, _marks(draft), hints=hints)
        self._as_read = self.form.data
        self._token = TokenPanel(partial(self.form.edit, ("art",)))

    def update(self, seconds: float) -> None:
        pass

    def _drop(self, file: str) -> None:
        path, again = Path(file), partial(self._host.show, self)

        def cut_out() -> Image:
            with naming_picture(path):
                return tokens.cut_out(pictures.read_picture(path))

        def take(image: Image) -> None:
            self._token.take(image)
            again()

        self._host.show(WaitingScreen(self._host, f"Opening {path.name}", cut_out, take, again))

    def _leave(self) -> None:
        if self.form.data == self._as_read:
            self._back()
            return
        close = self._host.close_dialog
        choices = [("Keep editing", close, "return"), ("Discard it", self._back, "d")]
        self._host.dialog = lambda canvas: draw_list(canvas, "Leave?", "This vehicle is not saved.", choices, close)

    def _save(self, then: Callable[[str], object]) -> None:
        try:
            key = save_vehicle(self.form.data).stem
        except ValueError as error:
            self._host.tell(str(error), "The vehicle was not saved")
        else:
            then(key)

    def _place(self, key: str) -> None:
        if self._then:
            self._then(self._rules.name, key)
        else:
            from battlemap.ui.editor import open_new

            open_new(self._host, self._rules.name, key)

    def _tell_saved(self, key: str) -> None:
        self._back()
        self._host.tell(f"It is in your {self._rules.title} library as '{key}'.", "Saved")

    def draw(self, canvas: Canvas) -> None:
        form = self.form
        note = f"Read as a {self._rules.title} stat block. Check it, and change whatever you like."
        body = draw_frame(canvas, str(form.data.get("name") or "Vehicle"), note, self._leave)
        canvas.controls.drop = self._drop
        panel = FRect(body.right - PANEL, body.top, PANEL, body.height)
        card = FRect(panel.left - GAP - _FORM, body.top, _FORM, body.height)
        text = body.move_to(width=card.left - GAP - body.left)
        canvas.least = NARROW_PAGE
        if body.width < _FORM + PANEL + 300:
            canvas.least, text = (NARROW_PAGE[0], _STACKED), body.move_to(height=200)
            card = FRect(body.left, text.bottom + GAP, body.width, 400)
            panel = FRect(body.centerx - PANEL / 2, card.bottom + GAP, PANEL, max(1, body.bottom - card.bottom - GAP))
        self._draw_text(canvas, text)
        self._draw_tallies(canvas, card)
        form.draw(canvas, FRect(card.left, card.top + 36, card.width, card.height - 36))
        self._token.draw(canvas, panel, str(form.data.get("art") or ""))
        faults, keep = len(form.problems), FRect(panel.left, panel.bottom - MAIN_HEIGHT - 48, PANEL, 40)
        if faults:
            why = f"First put right: {title_of(form.data, next(iter(form.problems)))}"
            why += f", and {faults - 1} more" * (faults > 1)
            canvas.text(why, (panel.left, keep.top - 16), 15, theme.colour_of(Tone.BAD), width=PANEL)
        widgets.button(
            canvas, keep, "Just save it", None if faults else partial(self._save, self._tell_saved), "ctrl+s"
        )
        main_button(canvas, panel, "Save and place it", None if faults else partial(self._save, self._place))

    def _draw_tallies(self, canvas: Canvas, card: FRect) -> None:
        counts, x, y = Counter(mark.tone for mark in self.form.marks.values()), card.left, card.top + 12
        for tone, word in _TALLIES.items():
            if counts[tone]:
                canvas.dot((x + 5, y), 5, theme.colour_of(tone))
                x = canvas.text(f"{counts[tone]} {word}", (x + 16, y), 15, bold=True).right + 20
        if not counts:
            canvas.text("✓ Nothing is in doubt", (x, y), 15, theme.colour_of(Tone.GOOD), bold=True)

    def _draw_text(self, canvas: Canvas, rect: FRect) -> None:
        """All that is marked, which the form may have scrolled out of view, and then the stat block."""
        canvas.box(rect, theme.PANEL_OFF, 14)
        room, data = FRect(rect.left + 16, rect.top + 14, rect.width - 24, rect.height - 28), self.form.data
        doubts = [(f"{title_of(data, at)}: {mark.text}", mark.tone) for at, mark in self.form.marks.items()]
        rows = [("To check", Tone.PLAIN), *doubts, (" ", Tone.MUTED)] if doubts else []
        rows += [("The stat block", Tone.PLAIN), *((row, Tone.MUTED) for row in self._text.expandtabs(2).split("\n"))]
        with self._scroll.pane(canvas, room) as content:
            lines = [(line, tone) for row, tone in rows for line in canvas.wrap(row, content.width, 15) or ("",)]
            first, content.height = int(self._scroll.offset // _LINE), len(lines) * _LINE
            for index, (line, tone) in enumerate(lines[first : first + int(room.height // _LINE) + 2], first):
                at = content.left, content.top + (index + 0.5) * _LINE
                canvas.text(line, at, 15, theme.colour_of(tone), bold=tone is Tone.PLAIN)
