"""Two plans kept for comparing."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point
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


def _summary(run: Run, name: str) -> Preview:
    return summary(run, run.incoming, name, _TONES[name])


class Pins:
    def __init__(self) -> None:
        self._pinned: dict[str, Pinned] = {}  # the older first

    @property
    def previews(self) -> tuple[Preview, ...]:
        return tuple(self._pinned[name].shown for name in sorted(self._pinned))

    def without(self, unseen: frozenset[str]) -> tuple[Preview, ...]:
        runs = ((name, self._pinned[name].planner.without(unseen).run) for name in sorted(self._pinned))
        return tuple(_summary(run, name) for name, run in runs if run) if unseen else self.previews

    @property
    def next_name(self) -> str:
        """A free one, or else the older."""
        return next(iter([*(name for name in _TONES if name not in self._pinned), *self._pinned]))

    def pin(self, planner: Planner, run: Run) -> None:
        name = self.next_name
        self._pinned.pop(name, None)
        self._pinned[name] = Pinned(copy(planner), _summary(run, name))

    def draw_in_a_row(self, canvas: Canvas, bottom_left: Point, reopen: Callable[[Planner], object]) -> list[FRect]:
        """Gives what they cover."""
        first = FRect(0, 0, _WIDTH, self._height).move_to(bottomleft=bottom_left)
        return self._draw(canvas, first, (_WIDTH + 8, 0), reopen)

    def draw_in_a_column(self, canvas: Canvas, room: FRect, reopen: Callable[[Planner], object]) -> list[FRect]:
        return self._draw(canvas, room.move_to(height=self._height), (0, self._height + 8), reopen)

    @property
    def _height(self) -> float:
        return 88 + _ROW * max((len(each.rows) for each in self.previews), default=0)

    def _draw(self, canvas: Canvas, first: FRect, step: Point, reopen: Callable[[Planner], object]) -> list[FRect]:
        rects = [first.move(step[0] * index, step[1] * index) for index in range(len(self._pinned))]
        for rect, (name, (planner, shown)) in zip(rects, sorted(self._pinned.items())):
            colour, left, width = theme.colour_of(_TONES[name]), rect.left + 14, rect.width - 28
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
        return rects
