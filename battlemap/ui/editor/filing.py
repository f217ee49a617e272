"""Saving, leaving and getting unsaved work back, with the questions that each may need."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.files.document import FileError
from battlemap.files.editing.drafts import Draft, Unsaved, scenario_folder
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_buttons, draw_message, sheet
from battlemap.ui.screens.screen import Host
from battlemap.ui.text_field import text_field


def _nothing() -> None:
    pass


class Filing:
    def __init__(self, host: Host, draft: Draft) -> None:
        self._host, self._draft = host, draft
        self._typed = ""

    def _ask(self, title: str, text: str, *answers: tuple[str, Command, str]) -> None:
        """The last answer is the usual one. Any of them closes the dialog."""

        def answer(command: Command) -> None:
            self._host.close_dialog()
            command()

        buttons = [(label, partial(answer, command), key) for label, command, key in answers]
        self._host.dialog = partial(
            draw_message, title=title, message=text, buttons=buttons, close=self._host.close_dialog
        )

    def save(self, then: Command = _nothing) -> None:
        self._save_at(self._draft.path or self._draft.fresh_path(), then)

    def _save_at(self, path: Path, then: Command) -> None:
        self._host.close_dialog()
        if not (loss := self._draft.loss_at(path)):
            self._write(path, then)
            return
        copy = partial(self._write, self._draft.fresh_path(), then)
        answers = (
            ("Cancel", _nothing, "c"),
            ("Overwrite it", partial(self._write, path, then), "o"),
            ("Save a copy", copy, "s"),
        )
        self._ask(f"Overwrite {path.name}?", f"{loss} A copy would go in your scenarios folder.", *answers)

    def _write(self, path: Path, then: Command) -> None:
        try:
            self._draft.save(path)
        except FileError as error:
            self._host.tell(str(error), "Not saved")
        else:
            then()

    def save_as(self) -> None:
        self._typed, self._host.dialog = str(self._draft.fresh_path()), self._draw_save_as

    def _save_typed(self) -> None:
        try:
            path = (scenario_folder() / Path(self._typed.strip().strip("\"'")).expanduser()).resolve()
            path = path / self._draft.fresh_path().name if path.is_dir() else path
        except (OSError, RuntimeError) as error:
            self._host.tell(f"{self._typed}: {error}", "Not saved")
        else:
            self._save_at(path if path.suffix.lower() in (".yaml", ".yml") else Path(f"{path}.yaml"), _nothing)

    def _draw_save_as(self, canvas: Canvas) -> None:
        room = sheet(canvas, (900, 250), "Save as", self._host.close_dialog)
        canvas.text("Its pictures and your own vehicles go beside it.", (room.left, room.top + 6), colour=theme.MUTED)
        box, change = FRect(room.left, room.top + 32, room.width, 38), partial(setattr, self, "_typed")
        text_field(canvas, "path", box, self._typed, change, wants_focus=True, longest=1000)
        draw_buttons(
            canvas,
            room,
            [
                ("Cancel", self._host.close_dialog, "escape"),
                ("Save", self._save_typed if self._typed.strip() else None, "ctrl+s"),
            ],
        )

    def leave(self, go: Command) -> None:
        def give_up() -> None:
            self._draft.discard()
            go()

        if not self._draft.is_changed:
            go()
            return
        answers = (
            ("Discard changes", give_up, "d"),
            ("Keep editing", _nothing, "k"),
            ("Save", partial(self.save, go), "s"),
        )
        self._ask("Save before leaving?", "This scenario has changes that are not saved.", *answers)

    def offer(self, works: Sequence[Unsaved], restore: Callable[[Draft], object]) -> None:
        """Each in turn, until one is taken."""
        if not works:
            return
        work, go_on = works[0], partial(self.offer, works[1:], restore)

        def recover() -> None:
            try:
                restore(Draft.recover(work))
            except FileError as error:
                self._host.tell(str(error), "Not restored")

        def discard() -> None:
            work.discard()
            go_on()

        answers = ("Discard it", discard, "d"), ("Not now", go_on, "n"), ("Restore it", recover, "r")
        self._ask("Unsaved work", f"'{work.name}' was not saved when the editor last closed.", *answers)
