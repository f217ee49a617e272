"""The threat overlay: the whole map shaded by incoming fire."""

import numpy as np
import pygame
from pygame import FRect

from battlemap.board.geometry import Point
from battlemap.planning.danger import Survey
from battlemap.rules.display import percent
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.marks import MarkPainter

_COARSE = 4  # pixels to each one that is worked out
_STOPS = np.array([(255, 200, 60, 40), (255, 130, 30, 76), (235, 40, 50, 100), (170, 0, 50, 128)])
_RAMP = np.stack([np.interp(np.linspace(0, 3, 256), range(4), channel) for channel in _STOPS.T], 1).astype(np.uint8)
_RAMP[0, 3] = 0


class Shading:
    def __init__(self, survey: Survey) -> None:
        worst = float(survey.harm.max())
        # Slight danger stays paler than deadly danger, yet still shows its shape.
        self._cell, self.peak = survey.cell, max(worst, worst**0.5)
        levels = np.ceil(survey.harm.T / (self.peak or 1) * 255).clip(0, 255).astype(np.uint8)
        self._colours = _RAMP[np.pad(levels, 1)].view(np.uint32)[..., 0]

    def __call__(self, painter: MarkPainter) -> None:
        canvas, camera = painter.canvas, painter.camera
        rect = FRect(camera.view)
        area = canvas.pixels(rect)
        if min(area.size) < _COARSE:
            return
        columns, rows = (
            np.floor(np.linspace(start, end, pixels // _COARSE) / self._cell + 1).clip(0, cells - 1).astype(int)
            for start, end, pixels, cells in zip(
                camera.to_board(rect.topleft), camera.to_board(rect.bottomright), area.size, self._colours.shape[::-1]
            )
        )
        small = pygame.image.frombytes(self._colours[rows][:, columns].tobytes(), (len(columns), len(rows)), "RGBA")
        if not painter.state.board.grid:
            small = pygame.transform.box_blur(small, min(6, max(1, round(self._cell * camera.zoom / _COARSE / 2))))
        canvas.surface.blit(pygame.transform.smoothscale(small, area.size), area)

    def draw_key(self, canvas: Canvas, top_right: Point, name: str) -> FRect:
        rect = FRect(top_right[0] - 270, top_right[1], 270, 70 if self.peak else 36)
        canvas.box(rect, theme.GLASS, 10)
        title = f"A round's fire on {name}" if self.peak else f"No gun can harm {name}"
        canvas.text(title, (rect.left + 12, rect.top + 18), theme.SMALL, bold=True, width=rect.width - 24)
        if self.peak:
            for index in range(41):
                part = FRect(rect.left + 12 + index * 6, rect.top + 33, 6.5, 9)
                canvas.fill(part, tuple(_RAMP[index * 255 // 40, :3].tolist()))
            y = rect.bottom - 15
            canvas.text("slight", (rect.left + 12, y), 13, theme.MUTED)
            most = f"enough for {self.peak:.1f} kills" if self.peak >= 1 else f"{percent(self.peak)} of a kill"
            canvas.text(most, (rect.right - 12, y), 13, theme.MUTED, anchor="midright")
        return rect
