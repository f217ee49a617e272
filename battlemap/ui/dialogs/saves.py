"""Saving a battle under a name, and the list of saved ones."""

import time
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.files.document import FileError
from battlemap.files.saves.shelf import Listed, named_save, shelf
from battlemap.files.saves.writing import TakenError, save_as
from battlemap.rules.display import Tone
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.dialogs.frame import draw_buttons, sheet
from battlemap.ui.screens.screen import Host
from battlemap.ui.text_field import text_field
from battlemap.ui.tools.scroll import Scroll

_ROW = 58


class SaveDialog:
    def __init__(self, host: Host, battle: Battle) -> None:
        self._host, self._battle = host, battle
        self._name = f"{battle.scenario.name[:60]}, round {battle.state.round}"
        self._problem: FileError | None = None

    def __call__(self, canvas: Canvas) -> None:
        close, is_taken = self._host.close_dialog, isinstance(self._problem, TakenError)
        room = sheet(canvas, (680, 280), "Save this battle", close)
        text_field(canvas, "name", FRect(room.topleft, (room.width, 42)), self._name, self._rename, wants_focus=True)
        note = str(self._problem or "Every step is saved by itself too. A named save stays as it is now.")
        colour = theme.colour_of(Tone.WARNING if self._problem else Tone.MUTED)
        canvas.lines(canvas.wrap(note, room.width, 15)[:4], (room.left, room.top + 54), 15, colour)
        save = partial(self._save, is_taken) if self._name.strip() else None
        # Enter never replaces a file: after the warning, it cancels.
        buttons = [("Replace it", save, "ctrl+r"), ("Cancel", close, "")]
        draw_buttons(canvas, room, buttons if is_taken else [("Cancel", close, ""), ("Save", save, "ctrl+s")])

    def _rename(self, name: str) -> None:
        self._name, self._problem = name, None

    def _save(self, overwrite: bool) -> None:
        try:
            self._host.tell(f"It is in {save_as(self._battle, named_save(self._name), overwrite).path}", "Saved")
        except FileError as problem:
            self._problem = problem


class LoadDialog:
    def __init__(self, host: Host) -> None:
        self._host, self._saves, self._scroll = host, shelf(), Scroll("saves")
        self._lit = 0

    def __call__(self, canvas: Canvas) -> None:
        room = sheet(canvas, (760, 680), "Load a battle", self._host.close_dialog)
        canvas.controls.drop = self._host.open_file
        view = FRect(room.topleft, (room.width, room.height - 58))
        with self._scroll.pane(canvas, view) as content:
            content.height = len(self._saves) * _ROW
            for index, listed in enumerate(self._saves):
                if view.colliderect(row := FRect(content.left, content.top + index * _ROW, content.width, _ROW - 6)):
                    self._draw_row(canvas, row, listed, index == self._lit)
        if not self._saves:
            canvas.text("No battle has been saved yet", view.center, theme.LARGE, theme.MUTED, anchor="center")
        canvas.text("Or drop a save on this window.", (room.left, room.bottom - 21), 15, theme.MUTED)
        canvas.controls.bind(partial(self._step, -1), "up")
        canvas.controls.bind(partial(self._step, 1), "down")
        load = partial(self._host.open_file, str(self._saves[self._lit].path)) if self._saves else None
        draw_buttons(canvas, room, [("Cancel", self._host.close_dialog, "l"), ("Load", load, "")])

    def _step(self, by: int) -> None:
        self._lit = max(0, min(self._lit + by, len(self._saves) - 1))
        self._scroll.reveal(self._lit * _ROW, (self._lit + 1) * _ROW)

    def _draw_row(self, canvas: Canvas, row: FRect, listed: Listed, is_lit: bool) -> None:
        load = partial(self._host.open_file, str(listed.path))
        hovered = canvas.controls.add(Hotspot(f"save {listed.path.stem}", row, load))
        canvas.box(row, theme.HOVER if hovered else theme.PANEL, 9, theme.ACCENT if is_lit else None)
        title, kind = (listed.name, "Autosave") if listed.is_autosave else (listed.path.stem, listed.name)
        stage = "damaged" if listed.round is None else "finished" if listed.is_over else f"round {listed.round}"
        canvas.text(title, (row.left + 14, row.top + 17), 17, bold=True, width=row.width - 200)
        canvas.text(f"{kind} · {stage}", (row.left + 14, row.top + 37), theme.SMALL, theme.MUTED, width=row.width - 200)
        when = time.strftime("%d %b %Y, %H:%M", time.localtime(listed.saved_at))
        canvas.text(when, (row.right - 14, row.centery), theme.SMALL, theme.MUTED, anchor="midright")
