"""The vehicle form, on a vehicle of the scenario or of the library."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pygame import FRect

from battlemap.files.document import Document, FileError
from battlemap.files.editing.drafts import has_comments
from battlemap.files.editing.shapes import written
from battlemap.files.plain import get, put
from battlemap.files.vehicles.library import own_folder
from battlemap.files.vehicles.loading import read_vehicle, save_vehicle, with_picture
from battlemap.rules.display import Tone
from battlemap.rules.fields import Place
from battlemap.rules.words import counted
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_buttons, sheet
from battlemap.ui.editor.bench import Bench
from battlemap.ui.map import sprites
from battlemap.ui.tools.form import ModelForm


class VehicleDialog:
    """`kind` is a `type`, or None for a new vehicle. `saved` is told the library key of a vehicle that goes there."""

    def __init__(
        self, bench: Bench, kind: Any, place: Place | None, saved: Callable[[str], object], close: Command
    ) -> None:
        self._bench, self._place, self._saved, self._close = bench, place, saved, close
        self._own: Path | None = None  # the user's file that it replaces
        self._trouble = ""
        rules, document = bench.sketch.rules, Document(bench.draft.folder / "scenario.yaml", kind)
        data = kind
        with suppress(ValueError):  # the form then opens on as much as could be read
            if isinstance(kind, str):
                document = read_vehicle(kind, rules, bench.draft.folder)
                if not place and document.path.parent == own_folder(rules.name) and not has_comments(document.path):
                    self._own = document.path
            data = document.data
            data = data if self._own else with_picture(document, data)
        self._form = ModelForm(rules.vehicle_spec, data if isinstance(data, dict) else {"name": "New vehicle"})
        self._before = self._form.data

    def _use_here(self, place: Place) -> None:
        if self._form.data != self._before:
            self._bench.set((*place, "type"), put(self._form.data, ("rules",), None))
        self._close()

    def _save(self) -> None:
        data = self._form.data
        try:
            path = save_vehicle(
                {"name": None, "rules": None} | data | {"rules": self._bench.sketch.rules.name}, self._own
            )
        except FileError as error:
            self._trouble = str(error)
            return
        self._close()
        self._saved(path.stem)

    def draw(self, canvas: Canvas) -> None:
        form, place = self._form, self._place
        room = sheet(canvas, (640, 790), written(form.data.get("name")) or "Vehicle", lambda: None)
        canvas.picture(
            sprites.vehicle(written(get(form.data, ("art",))), canvas.px(40)), (room.right - 40, room.top - 28)
        )
        form.draw(canvas, FRect(room.topleft, (room.width, room.height - 82)))
        count = len(form.problems)
        note = self._trouble or (f"{counted(count, 'field')} to put right first" if count else "")
        canvas.text(note, (room.left, room.bottom - 62), 15, theme.colour_of(Tone.BAD), width=room.width)
        buttons: list[tuple[str, Command | None, str]] = [
            ("Cancel", self._close, "escape"),
            ("Save" if self._own else "Add to my library", None if count else self._save, "ctrl+s"),
        ]
        if place:
            buttons.append(("Use for this one", None if count else lambda: self._use_here(place), "return"))
        draw_buttons(canvas, room, buttons)
        if canvas.controls.caret:  # a key that only means to leave a box must not end the form
            canvas.controls.bind(lambda: setattr(canvas.controls, "caret", None), "escape", "return")
