"""The editor's screen: the bars above and below the map, and the panel beside it."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from battlemap.files.document import FileError
from battlemap.files.editing.drafts import Draft
from battlemap.files.editing.shapes import written
from battlemap.files.plain import get
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.display import Tone
from battlemap.rules.fields import Place
from battlemap.ui import importing, theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Controls
from battlemap.ui.editor.advice import first_fault, next_step
from battlemap.ui.editor.bench import Bench, Tab
from battlemap.ui.editor.blank import BANDS, SQUARES
from battlemap.ui.editor.filing import Filing
from battlemap.ui.editor.library_tab import LibraryTab
from battlemap.ui.editor.map_pane import MapPane
from battlemap.ui.editor.panel import Panel
from battlemap.ui.editor.toolbox import SELECT, TOOLS, VEHICLE, WALL, Tool
from battlemap.ui.editor.vehicle_dialog import VehicleDialog
from battlemap.ui.panels.tiles import Tile, draw_tiles
from battlemap.ui.screens import frame
from battlemap.ui.screens.screen import Host

_BOTTOM, _PANEL, _MARGIN = 116, 420, 16
_Button = tuple[str, Command | None, str, bool]  # label, click, keys, whether it is lit


def _buttons(canvas: Canvas, right: float, top: float, buttons: Sequence[_Button], gap: float = 6) -> float:
    """A row that ends at `right`. Gives where it begins."""
    for label, click, keys, is_lit in reversed(buttons):
        width = canvas.width_of(label, 15, True) + 26
        rect, right = FRect(right - width, top, width, 34), right - width - gap
        widgets.button(canvas, rect, label, click, *keys.split(), lit=theme.MUTED if is_lit else None)
    return right


class EditorScreen:
    def __init__(self, host: Host, draft: Draft) -> None:
        self._host, self.bench, self._filing = host, Bench(draft), Filing(host, draft)
        self.map = MapPane(self.bench)
        self._panel = Panel(self.bench, self._edit_placed)
        self._library = LibraryTab(self.bench, self._edit_vehicle, self._paste)
        self._is_panel_open = False

    @property
    def is_busy(self) -> bool:
        return bool(self.bench.lag)

    def update(self, seconds: float) -> None:
        self.bench.wait(seconds)

    def _edit_placed(self, place: Place) -> None:
        self._edit_vehicle(get(self.bench.data, (*place, "type")), place)

    def _edit_vehicle(self, kind: Any, place: Place | None = None) -> None:
        saved = partial(self.take_vehicle, self.bench.sketch.rules.name)
        self._host.dialog = VehicleDialog(self.bench, kind, place, saved, self._host.close_dialog).draw

    def take_vehicle(self, rules: str, key: str) -> None:
        """One that has just gone into the library."""
        bench = self.bench
        self._come_back()
        if rules != bench.sketch.rules.name and not bench.sketch.pieces:
            bench.use_rules(rules)
        if rules != bench.sketch.rules.name:
            titles = ruleset(rules).title, bench.sketch.rules.title
            self._host.tell("It is in your {} library, but this is a {} scenario.".format(*titles), "Other rules")
            return
        bench.sketcher.forget_library()
        bench.refresh()
        bench.arm(key)
        self._library.reload()

    def _paste(self) -> None:
        importing.paste(self._host, self.take_vehicle, self._come_back)

    def _drop(self, file: str) -> None:
        """A map starts a new scenario; this one's unsaved work is offered back later."""
        host, path = self._host, Path(file)
        if importing.takes(path):
            importing.drop(host, path, self.take_vehicle, self._come_back, self.bench.sketch.rules.name)
            return
        try:
            other = Draft.open(path)
        except FileError as error:
            host.tell(str(error))
        else:
            self._filing.leave(lambda: host.show(EditorScreen(host, other)))

    def _come_back(self) -> None:
        self._host.show(self)

    def _use_rules(self, rules: str) -> None:
        if left_out := self.bench.use_rules(rules):
            keys = ", ".join(left_out).replace("_", " ")
            self._host.tell(f"Some values do not fit these rules: {keys}. Undo brings them back.", "Left out")

    def _test(self) -> None:
        self.bench.wait(math.inf)
        if scenario := self.bench.sketch.scenario:
            self._host.start_battle(scenario, scenario.players, back=self._come_back)

    def _escape(self, controls: Controls) -> None:
        """Let go of one thing at a time, and then leave."""
        bench = self.bench
        if bench.corners:
            bench.corners = []
        elif bench.tool is not SELECT:
            bench.take(SELECT)
        elif controls.caret:
            controls.caret = None
        elif bench.selected:
            bench.selected = None
        else:
            self._filing.leave(self._host.open_menu)

    def _take(self, tool: Tool) -> None:
        self.bench.take(tool)
        self._is_panel_open = tool is VEHICLE  # for its library

    def _select_next(self, way: int) -> None:
        self.bench.select_next(way)
        self.map.show_selection()

    def draw(self, canvas: Canvas) -> None:
        canvas.least = theme.CRAMPED_ROOM
        window, bench, controls = canvas.rect, self.bench, canvas.controls
        # In a narrow window the panel and the row of tools take turns.
        is_narrow = frame.is_narrow(window)
        has_panel, has_tools = not is_narrow or self._is_panel_open, not (is_narrow and self._is_panel_open)
        left = FRect(0, frame.TOP, window.width - _PANEL * has_panel, window.height - frame.TOP - _BOTTOM * has_tools)
        canvas.surface.fill(theme.BACKGROUND)
        if not controls.caret:
            bench.wait(math.inf)
        if not controls.caret or bench.tab is Tab.LIBRARY:
            controls.bind(self._paste, "ctrl+v")
        controls.drop = self._drop
        controls.bind(partial(self._escape, controls), "escape")
        controls.bind(partial(setattr, controls, "caret", None), "return")
        controls.bind(partial(self._select_next, 1), "n")
        controls.bind(partial(self._select_next, -1), "N", "shift+n")
        if place := bench.selected:
            controls.bind(partial(bench.remove, place), "delete")
            controls.bind(bench.duplicate, "d", "ctrl+d")
            controls.bind(partial(self._edit_placed, place), "f" * (place[0] == "sides"))
        self.map.draw(canvas, left)
        self._draw_top(canvas, FRect(_MARGIN, 11, window.width - 2 * _MARGIN, 34))
        if has_tools:
            self._draw_tools(
                canvas, FRect(_MARGIN, left.bottom + 8, left.width - _MARGIN * (2 - has_panel), _BOTTOM - 20)
            )
        if has_panel:
            panel = FRect(left.right + _MARGIN, left.top, _PANEL - 2 * _MARGIN, window.height - left.top - 12)
            if is_narrow:
                self._draw_switches(canvas, panel.right, panel.top)
                panel = FRect(panel.left, panel.top + 40, panel.width, panel.height - 40)
            self._draw_panel(canvas, panel)

    def _draw_top(self, canvas: Canvas, rect: FRect) -> None:
        bench, draft, filing = self.bench, self.bench.draft, self._filing
        buttons: list[_Button] = [
            ("Undo", bench.undo if draft.can_undo else None, "z ctrl+z", False),
            ("Redo", bench.redo if draft.can_redo else None, "y ctrl+y ctrl+shift+z", False),
            ("Save", filing.save, "ctrl+s", False),
            ("Save as", filing.save_as, "ctrl+shift+s", False),
            ("Menu", partial(filing.leave, self._host.open_menu), "m", False),
        ]
        if frame.is_narrow(canvas.rect):
            toggle = partial(setattr, self, "_is_panel_open", not self._is_panel_open)
            end = _buttons(canvas, rect.right, rect.top, [*buttons, ("Panel", toggle, "f2", self._is_panel_open)])
        else:
            _buttons(canvas, rect.right, rect.top, buttons)
            end = self._draw_switches(canvas, rect.right + _MARGIN - _PANEL, rect.top)
        width = end - rect.left - 12
        canvas.text(written(bench.data.get("name")), (rect.left, rect.top + 7), theme.LARGE, bold=True, width=width)
        state = (
            f"Saved in {_short(draft.path)}"
            if draft.path
            else "A copy, not saved yet"
            if draft.origin
            else "Not saved yet"
        )
        state = (
            f"No copy is kept against a crash: {draft.trouble}"
            if draft.trouble
            else "Unsaved changes"
            if draft.is_changed
            else state
        )
        colour = theme.colour_of(Tone.BAD if draft.trouble else Tone.MUTED)
        canvas.text(state, (rect.left, rect.top + 29), theme.SMALL, colour, width=width)

    def _draw_switches(self, canvas: Canvas, right: float, top: float) -> float:
        """The ruleset and the kind of map. Gives where they begin."""
        bench = self.bench
        now = SQUARES if bench.sketch.state.board.grid else BANDS
        kinds: list[_Button] = [
            (label, partial(bench.use_kind, kind), "g" * (kind != now), kind == now)
            for label, kind in (("Open map", BANDS), ("Squares", SQUARES))
        ]
        at = RULESETS.index(bench.sketch.rules.name)
        rules: list[_Button] = [
            (ruleset(name).title, partial(self._use_rules, name), "r" * (i == (at + 1) % len(RULESETS)), i == at)
            for i, name in enumerate(RULESETS)
        ]
        return _buttons(canvas, _buttons(canvas, right, top, kinds, 3) - 16, top, rules, 3)

    def _draw_tools(self, canvas: Canvas, rect: FRect) -> None:
        bench, drawing = self.bench, self.map.drawing
        options: list[_Button] = [("Snap", partial(setattr, bench, "snap", not bench.snap), "s", bench.snap)]
        if bench.corners:
            options[:0] = [
                ("Step back", bench.corners.pop, "backspace", False),
                ("Finish", drawing.finish, "return", False),
            ]
        elif bench.tool.layer and bench.tool is not WALL:
            options[:0] = [
                (
                    label,
                    partial(setattr, drawing, "boxes", boxes),
                    "b" * (boxes != drawing.boxes),
                    boxes == drawing.boxes,
                )
                for label, boxes in (("Circle", False), ("Box", True))
            ]
        end = _buttons(canvas, rect.right, rect.top, options)
        canvas.text(next_step(bench, drawing.boxes), (rect.left, rect.top + 17), 17, width=end - rect.left - 8)
        tiles = [
            Tile(tool.label, tool.purpose, partial(self._take, tool), tool.key, tool is bench.tool) for tool in TOOLS
        ]
        draw_tiles(canvas, FRect(rect.left, rect.top + 40, rect.width, 56), tiles, theme.ACCENT, numbered=False)

    def _draw_panel(self, canvas: Canvas, rect: FRect) -> None:
        bench, x = self.bench, rect.left
        widths = [canvas.width_of(tab.value, 15, True) for tab in Tab]
        padding = (rect.width + 3 - sum(widths)) / len(Tab)
        for number, (tab, width) in enumerate(zip(Tab, widths), 1):
            lit, place = theme.MUTED if tab is bench.tab else None, FRect(x, rect.top, width + padding - 3, 34)
            widgets.button(
                canvas, place, tab.value, partial(bench.open, tab), str(number), lit=lit, name=f"tab: {tab.value}"
            )
            x += width + padding
        play = rect.move_to(height=56 if rect.height > 500 else 36).move_to(bottom=rect.bottom)
        bottom = self._draw_fault(canvas, play) - 10
        page = self._library if bench.tab is Tab.LIBRARY else self._panel
        page.draw(canvas, FRect(rect.left, rect.top + 46, rect.width, bottom - rect.top - 46))
        click, lit = (self._test, theme.ACCENT) if bench.sketch.scenario else (None, None)
        widgets.button(canvas, play, "Test play · F5", click, "f5", lit=lit, name="Test play", size=theme.LARGE)

    def _draw_fault(self, canvas: Canvas, play: FRect) -> float:
        """Above the button that it keeps from working. Gives its top."""
        if not (fault := first_fault(self.bench)):
            return play.top

        def go() -> None:
            fault.go()
            self.map.show_selection()

        lines = canvas.wrap(fault.text, play.width - 128, 15)[:5]
        box = FRect(play.left, 0, play.width, max(50, len(lines) * 20 + 18)).move_to(bottom=play.top - 6)
        canvas.box(box, theme.PANEL_OFF, 9, theme.colour_of(Tone.WARNING))
        canvas.lines(lines, (box.left + 12, box.centery - len(lines) * 10), 15)
        widgets.button(canvas, FRect(box.right - 104, box.centery - 17, 96, 34), fault.remedy, go, "!")
        return box.top


def _short(path: Path) -> str:
    return f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path)
