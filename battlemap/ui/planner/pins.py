"""Two plans kept for comparing."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import NamedTuple

from pygame import FRect

from battlemap.planning.danger import unhidden
from battlemap.planning.planner import Planner
from battlemap.planning.run import Run
from battlemap.planning.summary import summary
from battlemap.rules.display import Preview, Tone
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.widgets import Button

_TONES = {"A": Tone.INFO, "B": Tone.PLAIN}
_WIDTH, _ROW = 262, 22


class Pinned(NamedTuple):
    planner: Planner  # as it was
    shown: Preview
    for_players: Preview


class Pins:
    def __init__(self) -> None:
        self._pinned: dict[str, Pinned] = {}  # the older first

    @property
    def previews(self) -> tuple[Preview, ...]:
        return tuple(self._pinned[name].shown for name in sorted(self._pinned))

    @property
    def for_players(self) -> tuple[Preview, ...]:
        return tuple(self._pinned[name].for_players for name in sorted(self._pinned))

    @property
    def next_name(self) -> str:
        """A free one, or else the older."""
        return next(iter([*(name for name in _TONES if name not in self._pinned), *self._pinned]))

    def pin(self, planner: Planner, run: Run) -> None:
        name = self.next_name
        self._pinned.pop(name, None)
        previews = (summary(run, shots, name, _TONES[name]) for shots in (run.incoming, unhidden(run.incoming)))
        self._pinned[name] = Pinned(copy(planner), *previews)

    def draw(self, canvas: Canvas, area: FRect, reopen: Callable[[Planner], object]) -> list[FRect]:
        """Along the bottom of the map. Gives what they cover."""
        height, rects = 88 + _ROW * max((len(each.rows) for each in self.previews), default=0), list[FRect]()
        for name, (planner, shown, _) in sorted(self._pinned.items()):
            rect = FRect(area.left + 12 + len(rects) * (_WIDTH + 8), area.bottom - 12 - height, _WIDTH, height)
            colour, left, width = theme.colour_of(_TONES[name]), rect.left + 14, _WIDTH - 28
            canvas.controls.add(Hotspot(f"Plan {name}", rect))
            canvas.box(rect, theme.GLASS, 12, colour)
            canvas.text(shown.title, (left, rect.top + 21), 15, colour, bold=True, width=width)
            for index, row in enumerate(shown.rows):
                widgets.draw_row(canvas, FRect(left, rect.top + 38 + index * _ROW, width, _ROW), row, theme.SMALL)
            key, unpin = name.lower(), partial(self._pinned.pop, name)
            buttons = [
                Button(f"Open {name}", partial(reopen, copy(planner)), key),
                Button(f"Unpin {name}", unpin, f"shift+{key}"),
            ]
            widgets.button_row(canvas, FRect(left, rect.bottom - 42, width, 30), buttons)
            rects.append(rect)
        return rects
