"""What a Universal VTT map brought with it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.files.importers.maps import ImportedMap
from battlemap.files.importers.text import sentence
from battlemap.rules.display import Tone
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.importing.map_rules import ROW, MapRules
from battlemap.ui.importing.picture_pane import PicturePane
from battlemap.ui.screens.frame import GAP, NARROW_PAGE, PANEL, draw_frame
from battlemap.ui.widgets import MAIN_HEIGHT, main_button, paragraph

_COLOURS = {"Walls": theme.ACCENT, "Windows": (80, 230, 255), "Obstacles": (255, 140, 205)}


class SummaryScreen:
    is_busy = False

    def __init__(
        self, imported: ImportedMap, rules: MapRules, edit: Callable[[ImportedMap], object], back: Command
    ) -> None:
        self._imported, self._rules, self._edit, self._back = imported, rules, edit, back
        self._pane = PicturePane(imported.picture, imported.map["size"], "squares")
        walls = imported.map.get("walls", ())
        self._lines = {
            "Walls": [wall for wall in walls if not isinstance(wall, dict)],
            "Windows": [wall["points"] for wall in walls if isinstance(wall, dict)],
            "Obstacles": [[*each["outline"], each["outline"][0]] for each in imported.map.get("obstacles", ())],
        }

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        imported = self._imported
        canvas.least = NARROW_PAGE
        body = draw_frame(canvas, imported.name, "Check what the map brought, and pick its rules.", self._back)
        view = body.move_to(width=body.width - PANEL - GAP)
        self._pane.draw(canvas, view, lambda at: None, partial(self._draw_lines, canvas))
        panel = FRect(body.right - PANEL, body.top, PANEL, body.height)
        y = panel.top
        for line in imported.summary:
            colour = theme.colour_of(Tone.WARNING if line.startswith("no ") else Tone.PLAIN)
            y = paragraph(canvas, sentence(line), panel, y, colour) + 10
        x = panel.left
        for label in (label for label, lines in self._lines.items() if lines):
            canvas.stroke([(x, y + 16), (x + 22, y + 16)], _COLOURS[label], 3)
            x = canvas.text(label, (x + 30, y + 16), 15, theme.MUTED).right + 20
        y = self._rules.draw(canvas, FRect(panel.left, panel.bottom - MAIN_HEIGHT - 2 * ROW - 50, PANEL, ROW), True)
        try:
            self._rules.scenario(imported)
        except ValueError as error:
            paragraph(canvas, sentence(str(error)), panel, y, theme.colour_of(Tone.WARNING))
            main_button(canvas, panel, "Open in the editor", None)
        else:
            main_button(canvas, panel, "Open in the editor", partial(self._edit, imported))

    def _draw_lines(self, canvas: Canvas) -> None:
        pane = self._pane
        pane.draw_grid(canvas, pane.extent, self._imported.map["size"], theme.faded(theme.TEXT, 0.12))
        for label, lines in self._lines.items():
            for line in lines:
                canvas.stroke(pane.camera.trace(line), _COLOURS[label], 3)
