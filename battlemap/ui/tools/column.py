"""Rows laid out down a page, with their captions on the left."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from pygame import FRect

from battlemap.rules.display import Tone
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.tools.inputs import GAP, ROW, TEXT, Chip, arrow, chips, tab_stop

_INDENT = 12


class Column:
    """Adds to the height of `content` as it goes."""

    def __init__(self, canvas: Canvas, content: FRect) -> None:
        self.canvas, self.content = canvas, content
        self._left, self._column = content.left, content.left + min(190, content.width * 0.38)

    def row(self, height: float = ROW) -> FRect:
        rect = FRect(self._left, self.content.bottom, self.content.right - self._left, height)
        self.content.height += height + GAP
        return rect

    def note(self, text: str, tone: Tone = Tone.MUTED) -> None:
        lines = self.canvas.wrap(text[:1].upper() + text[1:], self.content.right - self._left, theme.SMALL)
        self._down_to(
            self.canvas.lines(lines, (self._left, self.content.bottom), theme.SMALL, theme.colour_of(tone)) + GAP
        )

    def heading(self, text: str, colour: theme.Colour = theme.TEXT) -> FRect:
        self.content.height += GAP * bool(self.content.height)
        rect = self.row()
        self.canvas.text(text, rect.midleft, 17, colour, bold=True, width=rect.width - 100)
        return rect

    def chips(self, name: str, row: Collection[Chip], label: str = "") -> None:
        left = self._column if label else self._left
        self._caption(label, self.content.bottom)
        self._down_to(chips(self.canvas, name, (left, self.content.bottom), self.content.right - left, row))

    def _down_to(self, y: float) -> None:
        self.content.height = y - self.content.top

    def _caption(self, text: str, top: float) -> None:
        """A long one takes two lines of smaller text."""
        canvas, width = self.canvas, self._column - self._left - 6
        size = TEXT if canvas.width_of(text, TEXT) <= width else theme.SMALL
        first, *rest = canvas.wrap(text, width, size) or [""]
        for line, shift in [(first, -7.5), (" ".join(rest), 7.5)] if rest else [(first, 0)]:
            canvas.text(line, (self._left, top + ROW / 2 + shift), size, theme.MUTED, width=width)

    def _bar(self, name: str, rect: FRect, words: Sequence[str], click: Command, is_open: bool = False) -> None:
        """The first of the words, and as many others as there is room for."""
        canvas, rest = self.canvas, list(words[1:8])
        widgets.face(canvas, name, rect, click, (), None)
        tab_stop(canvas, name, rect, click)
        arrow(canvas, (rect.left + 15, rect.centery), 180 if is_open else 90)
        title = canvas.text(words[0], (rect.left + 30, rect.centery), theme.SMALL, bold=True, width=rect.width - 36)
        while rest and canvas.width_of(" · ".join(rest), theme.SMALL) > rect.right - title.right - 18:
            rest.pop()
        canvas.text(" · ".join(rest), (title.right + 10, rect.centery), theme.SMALL, theme.MUTED)

    @contextmanager
    def _indented(self) -> Iterator[None]:
        top = self.content.bottom
        self._left += _INDENT
        yield
        self._left -= _INDENT
        self.canvas.fill(FRect(self._left + 2, top, 2, max(0, self.content.bottom - top - GAP)), theme.OUTLINE)
