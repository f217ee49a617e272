"""The export dialog. An export goes on a little each frame, so the window stays live."""

import time
from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.data import user_folder
from battlemap.files.writing import fresh_path, safe_stem
from battlemap.rules.display import Tone
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_dialog
from battlemap.ui.export.edition import has_secrets

Job = Generator[float, None, None]  # yields the share done

_SLICE = 0.06  # seconds of work in each frame
_ROW = 62


class Export(NamedTuple):
    label: str
    note: str  # what it will hold, or why there is none
    key: str
    name: str  # the end of the file's name, such as "round 2.gif"
    start: Callable[[Path, bool], Job] | None  # takes the path, and whether to show hidden vehicles


def exports_folder() -> Path:
    return user_folder() / "exports"


class ExportSheet:
    def __init__(self, battle: Battle, exports: Sequence[Export], close: Command) -> None:
        self._title, self._exports, self._close = battle.scenario.name, exports, close
        self._has_secrets = has_secrets(battle)
        self._reveals = False
        self._job: Job | None = None
        self._share = 0.0
        self._path: Path | None = None
        self._status = f"Files go to {exports_folder()}", Tone.MUTED

    def _work(self) -> None:
        deadline = time.perf_counter() + _SLICE
        try:
            while self._job and time.perf_counter() < deadline:
                self._share = next(self._job)
        except StopIteration:
            self._job, self._status = None, (f"Saved as {self._path}", Tone.GOOD)
        except ValueError as error:
            self._job, self._path, self._status = None, None, (str(error), Tone.BAD)

    def _start(self, export: Export, start: Callable[[Path, bool], Job]) -> None:
        folder, ending = exports_folder(), export.name.rpartition(".")
        self._path = fresh_path(folder, f"{safe_stem(self._title)[:36]} {ending[0]}", f".{ending[2]}")
        self._job, self._share = start(self._path, self._reveals), 0.0
        self._status = f"Making {self._path.name}", Tone.PLAIN

    def _cancel(self) -> None:
        if self._job:
            self._job.close()
        self._job, self._path, self._status = None, None, ("Cancelled. Nothing was saved.", Tone.MUTED)

    def _toggle_secrets(self) -> None:
        self._reveals = not self._reveals

    def __call__(self, canvas: Canvas) -> None:
        self._work()
        canvas.controls.stale |= self._job is not None
        leave = self._cancel if self._job else self._close
        copy = partial(pygame.scrap.put_text, str(self._path)) if self._path and not self._job else None
        buttons = [("Copy its path", copy, "c"), ("Cancel" if self._job else "Close", leave, "e")]
        row = draw_dialog(canvas, "Export", 720, partial(self._body, canvas), buttons, leave)
        if self._job:
            widgets.meter(canvas, FRect(row.left, row.centery - 6, 270, 12), self._share)
        elif self._has_secrets:
            label = f"Hidden vehicles: {'shown' if self._reveals else 'left out'} · H"
            widgets.button(canvas, row.move_to(width=270), label, self._toggle_secrets, "h", name="Hidden vehicles")

    def _body(self, canvas: Canvas, room: FRect) -> float:
        status, tone = self._status
        top = max(room.top + 40, widgets.paragraph(canvas, status, room, room.top, theme.colour_of(tone))) + 6
        for index, export in enumerate(self._exports):
            rect = FRect(room.left, top + index * _ROW, room.width, _ROW - 8)
            click = partial(self._start, export, export.start) if export.start and not self._job else None
            colour = widgets.face(canvas, export.label, rect, click, (export.key,), None)
            kind, left = export.name.rpartition(".")[2].upper(), rect.left + 76
            canvas.text(kind, (rect.left + 38, rect.centery), 15, theme.ACCENT, bold=True, anchor="center")
            canvas.text(export.label, (left, rect.top + 17), theme.BODY, colour, bold=True)
            canvas.text(export.note, (left, rect.top + 38), theme.SMALL, theme.MUTED, width=rect.width - 130)
            canvas.text(export.key.upper(), (rect.right - 26, rect.centery), 15, theme.MUTED, anchor="center")
        return top + _ROW * len(self._exports)
