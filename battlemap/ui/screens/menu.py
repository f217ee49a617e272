"""The start menu: carry on, pick a scenario, or make one."""

import math
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from battlemap.files.document import FileError
from battlemap.files.editing.drafts import own_scenarios, unsaved
from battlemap.files.saves.lines import is_save
from battlemap.files.saves.shelf import to_continue
from battlemap.files.scenarios import GUIDED, bundled, load_scenario
from battlemap.rules.actions import Setting, Value
from battlemap.ui import importing, theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.picture import draw_picture, is_ready
from battlemap.ui.screens.briefing import Briefing
from battlemap.ui.screens.screen import Host
from battlemap.ui.widgets import Button

_DETAIL, _GAP, _CAPTION = 470, 14, 52
_TILE = 215, 140  # the least width and height
_FOOTER = "Drop a scenario, a save, a map picture or a stat block on this window. An unofficial fan tool."


class StartMenu:
    """It opens at once, and loads one more scenario and picture in each frame."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._files = [*bundled().values(), *own_scenarios()]
        self._briefings: dict[Path, Briefing | FileError] = {}
        self._pictures: dict[tuple[Path, str], Surface] = {}
        self._picked = self._files[0] if host.settings.now.has_played else bundled().get(GUIDED, self._files[0])
        self._latest, self._unsaved = to_continue(), unsaved()
        self._has_worked = False  # in this frame
        self.is_busy = True

    def open(self, file: str) -> None:
        """A scenario joins the others."""
        if is_save(path := Path(file)) or importing.takes(path):
            self._host.open_file(file)
            return
        self._briefings.pop(path, None)
        if isinstance(problem := self._briefing(path), FileError):
            self._host.tell(str(problem))
            return
        self._files += [path] * (path not in self._files)
        self._pictures = {key: picture for key, picture in self._pictures.items() if key[0] != path}
        self._picked = path

    def update(self, seconds: float) -> None:
        pass

    def _briefing(self, file: Path) -> Briefing | FileError:
        if file not in self._briefings:
            try:
                self._briefings[file] = Briefing(self._host, load_scenario(str(file)), partial(self._edit, file))
            except FileError as problem:
                self._briefings[file] = problem
        return self._briefings[file]

    def _edit(self, file: Path | None = None) -> None:
        from battlemap.ui import editor

        try:
            editor.open_file(self._host, file) if file else editor.open_new(self._host)
        except FileError as error:
            self._host.tell(str(error))

    def _restore(self) -> None:
        from battlemap.ui import editor

        try:
            editor.open_unsaved(self._host, self._unsaved[0])
        except FileError as error:
            self._host.tell(str(error), "Not restored")

    def _picture(self, canvas: Canvas, file: Path, use: str, rect: FRect) -> None:
        """Draw the picture if it is ready, or if this frame has time to make it."""
        size, known = canvas.pixels(rect).size, self._pictures.get((file, use))
        if not known or known.size != size:
            if self._has_worked:
                self.is_busy = True
                return
            if isinstance(briefing := self._briefing(file), FileError):
                return
            if not is_ready(briefing.scenario):
                self.is_busy = self._has_worked = True
                return
            scale = canvas.scale * min(0.85, max(0.5, rect.width / 520))
            known = self._pictures[file, use] = draw_picture(briefing.scenario, size, scale, labelled=False)
            self._has_worked = True
        canvas.surface.blit(known, canvas.pixels(rect))

    def draw(self, canvas: Canvas) -> None:
        window, self.is_busy, self._has_worked = canvas.rect, False, False
        canvas.least = theme.CRAMPED_ROOM
        canvas.surface.fill(theme.BACKGROUND)
        canvas.controls.drop = self.open
        canvas.controls.bind(partial(importing.paste, self._host), "ctrl+v")
        is_tall = window.height > 700
        room = window.inflate(-64, -48) if is_tall else window.inflate(-32, -16)
        self._draw_header(canvas, header := room.move_to(height=44 if is_tall else 34))
        ways = FRect(room.left, header.bottom + (24 if is_tall else 6), room.width, 48 if is_tall else 36)
        self._draw_ways_in(canvas, ways)
        body = FRect(
            room.left, top := ways.bottom + (16 if is_tall else 10), room.width, room.bottom - 24 * is_tall - top
        )
        detail = body.move_to(width=min(_DETAIL, body.width * 0.6)).move_to(right=body.right)
        if isinstance(briefing := self._briefing(self._picked), Briefing):
            briefing.draw(canvas, detail, partial(self._picture, canvas, self._picked, "detail"))
        else:
            canvas.box(detail, theme.PANEL_OFF, 14)
            inside = detail.inflate(-40, -40)
            with canvas.clipped(inside.move_to(height=inside.height - 60)):
                widgets.paragraph(canvas, str(briefing), inside, inside.top, theme.TEXT)
            widgets.main_button(canvas, inside, "Edit", partial(self._edit, self._picked), "e")
        grid = FRect(body.topleft, (detail.left - body.left - 20, window.bottom - 48 - body.top))
        pager = self._draw_grid(canvas, grid)
        if is_tall:
            at = body.right, body.bottom + 24
            canvas.text(_FOOTER, at, theme.SMALL, theme.MUTED, anchor="midright", width=body.right - pager)

    def _draw_header(self, canvas: Canvas, rect: FRect) -> None:
        title = canvas.text("battlemap", rect.midleft, rect.height - 2, theme.ACCENT, bold=True)
        if rect.width > 1000:
            motto = "Star Wars tabletop vehicle combat, with the rules built in"
            canvas.text(motto, (title.right + 20, rect.centery + rect.height / 7), 18, theme.MUTED)
        buttons = [Button("Settings", self._host.open_settings, "t"), Button("Quit", self._host.quit, "q")]
        widgets.button_row(canvas, FRect(rect.right - 210, rect.centery - 17, 210, 34), buttons)

    def _draw_ways_in(self, canvas: Canvas, rect: FRect) -> None:
        host, latest = self._host, self._latest
        label = (
            f"Continue: {latest.name[:24]}, round {latest.round or '?'}" if latest and rect.width > 1000 else "Continue"
        )
        buttons = [
            Button(label, latest and partial(host.open_file, str(latest.path)), "c", latest is not None),
            Button("Skirmish", host.open_skirmish, "s"),
            Button("Load", host.open_saves, "l"),
            Button("New scenario", self._edit, "n"),
            Button("Import", partial(importing.open_importer, host), "i"),
        ]
        if self._unsaved:
            buttons.insert(4, Button("Unsaved work", self._restore, "u", latest is None))
        widgets.button_row(canvas, rect, buttons, 17, _GAP if rect.width > 1000 else 8)

    def _draw_grid(self, canvas: Canvas, rect: FRect) -> float:
        """The page that holds the picked scenario. Gives the right edge of the buttons that turn it."""
        count, at = len(self._files), self._files.index(self._picked)
        columns = max(1, min(4, int((rect.width + _GAP) // (_TILE[0] + _GAP))))
        rows = max(1, min(3, int((rect.height + _GAP) // _TILE[1])))
        page, pages = at // (per_page := columns * rows), math.ceil(count / per_page)
        width, height = (rect.width + _GAP) / columns, (rect.height + _GAP) / rows
        for index, file in enumerate(self._files[page * per_page :][:per_page]):
            row, column = divmod(index, columns)
            tile = FRect(rect.left + column * width, rect.top + row * height, width - _GAP, height - _GAP)
            self._draw_tile(canvas, tile, file)
        for key, step in ("left", -1), ("right", 1), ("up", -columns), ("down", columns):
            canvas.controls.bind(partial(self._pick, at + step), key)
        if pages == 1:
            return rect.left
        pager = Setting("page", "", tuple(Value(str(each), f"Page {each + 1} of {pages}") for each in range(pages)))
        place = FRect(rect.left, rect.bottom + 8, 190, 32)
        widgets.step_picker(canvas, place, pager, str(page), lambda to: self._pick(int(to) * per_page), "←→")
        return place.right + 12

    def _pick(self, index: int) -> None:
        if 0 <= index < len(self._files):
            self._picked = self._files[index]

    def _draw_tile(self, canvas: Canvas, tile: FRect, file: Path) -> None:
        hovered = canvas.controls.add(Hotspot(file.stem, tile, partial(setattr, self, "_picked", file)))
        if file == self._picked:
            canvas.box(tile.inflate(6, 6), theme.ACCENT, 13)
        canvas.box(tile, theme.HOVER if hovered else theme.PANEL, 10)
        self._picture(
            canvas, file, "tile", FRect(tile.left + 6, tile.top + 6, tile.width - 12, tile.height - _CAPTION - 6)
        )
        title, note = file.name, "cannot be opened" * (file in self._briefings)
        if isinstance(briefing := self._briefings.get(file), Briefing):
            scenario = briefing.scenario
            kind = "guided" if scenario.guide else "squares" if scenario.state.board.grid else "range bands"
            title, note = scenario.name, f"{scenario.rules.title} · {kind}"
        if note:
            canvas.text(title, (tile.left + 12, tile.bottom - 36), 17, bold=True, width=tile.width - 24)
            canvas.text(note, (tile.left + 12, tile.bottom - 15), theme.SMALL, theme.MUTED, width=tile.width - 24)
