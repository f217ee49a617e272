"""The card over the map that shows an action's exact odds and where they come from."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect

from battlemap.rules.display import Preview, Row, Spread, Tone, Trail, percent
from battlemap.ui import theme
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.widgets import draw_row

_WIDTH, _PADDING, _HEADER, _ROW = 340, 16, 46, 22.5
_INNER = _WIDTH - 2 * _PADDING
_LEGEND, _LEAST_ROW = 13.5, 17
_BREVITY = 5  # leaving rows out is as bad as hiding things that matter this much
_COLUMNS = (1.0, 0.0, 0.75, 0.25, 0.5)  # where it may stand, across the map


def _legend(canvas: Canvas, spread: Spread) -> list[list[tuple[str, Tone]]]:
    """Each possible outcome with its chance, in lines that fit."""
    lines: list[list[tuple[str, Tone]]] = [[]]
    x = 0.0
    for share in spread.shares:
        if share.chance > 1e-9:
            text = f"{share.label} {percent(share.chance)}"
            width = canvas.width_of(text, _LEGEND)
            if x + width > _INNER and lines[-1]:
                lines.append([])
                x = 0
            lines[-1].append((text, share.tone))
            x += width + 12
    return lines


def _spread_height(canvas: Canvas, spread: Spread) -> float:
    return 24 + 20 * bool(spread.title) + len(_legend(canvas, spread)) * _LEGEND * LINE_SPACING


def _rows(preview: Preview, is_brief: bool) -> Sequence[Row]:
    sums = [row for row in preview.rows if row.strong or row.tone is not Tone.PLAIN]
    return sums if is_brief and sums else preview.rows


def is_worth_a_card(preview: Preview) -> bool:
    """Not if it says no more than the label on its path."""
    labels = {mark.label for mark in preview.marks if isinstance(mark, Trail)}
    return bool(preview.spreads) or preview.chance is not None or any(row.value not in labels for row in preview.rows)


class OddsCard:
    """It keeps to one place along the map's edge until something that matters there would be hidden.

    Where no place is clear, it shrinks to the sums and leaves out their terms.
    """

    def __init__(self) -> None:
        self._spot = _COLUMNS[0], True, False

    def _place(
        self,
        canvas: Canvas,
        view: FRect,
        preview: Preview,
        avoid: Sequence[tuple[FRect, float]],
        fixed: Sequence[FRect],
    ) -> FRect:
        frame = _HEADER + sum(_spread_height(canvas, spread) for spread in preview.spreads) + 12
        room, places = view.inflate(-24, -24), {}
        is_crushed = frame + _LEAST_ROW * len(preview.rows) > room.height
        for column, at_top, is_brief in product(_COLUMNS, (True, False), (True,) if is_crushed else (False, True)):
            height = min(room.height, frame + _ROW * len(_rows(preview, is_brief)))
            left = room.left + (room.width - _WIDTH) * column
            place = FRect(left, room.top if at_top else room.bottom - height, _WIDTH, height)
            for rect in sorted(fixed, key=lambda rect: rect.top, reverse=not at_top):
                if place.colliderect(rect):
                    place.top = rect.bottom + 8 if at_top else rect.top - 8 - place.height
            places[column, at_top, is_brief] = place.clamp(room)
        rects, weights = [*fixed, *(rect for rect, _ in avoid)], [100.0] * len(fixed) + [each for _, each in avoid]

        def cost(spot: tuple[float, bool, bool]) -> float:
            hidden = sum(weights[index] for index in places[spot].collidelistall(rects))
            return hidden + _BREVITY * spot[2] + (spot != self._spot) / 2

        self._spot = min(places, key=cost)
        return places[self._spot]

    def draw(
        self,
        canvas: Canvas,
        view: FRect,
        preview: Preview,
        avoid: Sequence[tuple[FRect, float]],
        fixed: Sequence[FRect],
    ) -> FRect:
        """`avoid` holds rectangles, each with how much it matters. It slides clear of the `fixed` ones."""
        rect = self._place(canvas, view, preview, avoid, fixed)
        canvas.box(rect, theme.GLASS, 12, theme.OUTLINE)
        left, width, y = rect.left + _PADDING, float(_INNER), rect.top + _HEADER
        if (chance := preview.chance) is not None:
            colour = theme.colour_of(Tone.GOOD if chance >= 0.65 else Tone.WARNING if chance >= 0.35 else Tone.BAD)
            at = rect.right - _PADDING, rect.top + 25
            width -= canvas.text(percent(chance), at, 28, colour, bold=True, anchor="midright").width + 8
        canvas.text(preview.title, (left, rect.top + 25), theme.BODY, bold=True, width=width)
        spreads = sum(_spread_height(canvas, spread) for spread in preview.spreads)
        rows = _rows(preview, self._spot[2])
        step = (rect.height - _HEADER - spreads - 12) / max(1, len(rows))
        for row in rows:
            draw_row(canvas, FRect(left, y, _INNER, step), row, min(15, step * 0.8))
            y += step
        for spread in preview.spreads:
            _draw_spread(canvas, left, y + 9, spread)
            y += _spread_height(canvas, spread)
        return rect


def _draw_spread(canvas: Canvas, left: float, y: float, spread: Spread) -> None:
    if spread.title:
        canvas.text(spread.title, (left, y + 7), theme.SMALL, bold=True, width=_INNER)
        y += 20
    x = left
    for share in spread.shares:
        if (width := share.chance * _INNER) >= 1:
            colour = theme.OUTLINE if share.tone is Tone.MUTED else theme.colour_of(share.tone)
            canvas.box(FRect(x, y, max(1.5, width - 1.5), 9), colour, 3)
        x += width
    for index, line in enumerate(_legend(canvas, spread)):
        x = left
        for text, tone in line:
            x = (
                canvas.text(text, (x, y + 23 + index * _LEGEND * LINE_SPACING), _LEGEND, theme.colour_of(tone)).right
                + 12
            )
