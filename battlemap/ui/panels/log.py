"""The log, newest at the bottom. Only the rows in view are laid out."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.rules.display import Tone
from battlemap.rules.events import Reasoned, RoundBegan
from battlemap.rules.scene import Entry
from battlemap.ui import theme
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.controls import Command, Hotspot

_GAP = 10
_DRAG_PER_ENTRY = 45


class LogPanel:
    def __init__(self, name: str, text_size: float, detail_size: float) -> None:
        self._name, self._text_size, self._detail_size = name, text_size, detail_size
        self._back = 0.0  # entries scrolled away from the newest
        self._length = 0

    def scroll(self, entries: float) -> None:
        self._back = min(max(0.0, self._back + entries), max(0, self._length - 1))

    def draw(self, canvas: Canvas, rect: FRect, log: Sequence[Entry], click: Command | None = None) -> None:
        if len(log) != self._length:
            self._back, self._length = 0.0, len(log)
        canvas.controls.add(
            Hotspot(self._name, rect, click, lambda by: self.scroll(by[1] / _DRAG_PER_ENTRY), self.scroll)
        )
        blocks: list[tuple[Entry, tuple[str, ...], tuple[str, ...], float]] = []
        height = 0.0
        for index in range(len(log) - 1 - round(self._back), -1, -1):
            event = log[index].event
            title = canvas.wrap(event.text, rect.width - 14, self._text_size, True)
            detail = canvas.wrap(event.detail, rect.width - 14, self._detail_size)
            needed = (len(title) * self._text_size + len(detail) * self._detail_size) * LINE_SPACING
            if blocks and height + needed > rect.height:
                break
            blocks.append((log[index], title, detail, needed))
            height += needed + _GAP
        y = rect.top
        with canvas.clipped(rect):
            for (event, state), title, detail, needed in reversed(blocks):
                if isinstance(event, RoundBegan):
                    words = canvas.text(
                        event.text, (rect.left, y + needed / 2), self._detail_size, theme.MUTED, bold=True
                    )
                    canvas.fill(
                        FRect(words.right + 10, words.centery, rect.right - words.right - 10, 1.2), theme.OUTLINE
                    )
                elif isinstance(event, Reasoned):
                    canvas.lines(detail, (rect.left + 14, y), self._detail_size, theme.colour_of(Tone.INFO))
                else:
                    side = theme.livery(state, state.vehicles[event.vehicle].side if event.vehicle else "").colour
                    canvas.box(FRect(rect.left, y + 1, 3, needed - 2), theme.colour_of(event.tone, side), 1)
                    below = canvas.lines(title, (rect.left + 14, y), self._text_size, bold=True)
                    canvas.lines(detail, (rect.left + 14, below), self._detail_size, theme.MUTED)
                y += needed + _GAP
