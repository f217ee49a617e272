"""Choosing a vehicle's token: a bundled silhouette, or the user's own picture with its nose and outline."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from PIL.Image import Image
from pygame import FRect

from battlemap.board.geometry import ahead
from battlemap.files import pictures
from battlemap.files.vehicles import tokens
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.map import sprites
from battlemap.ui.tools.form import vehicle_hints
from battlemap.ui.widgets import Button, paragraph

_PREVIEW, _ACROSS = 244, 7
_STEP = 5  # degrees
_SNAP = 7  # a click this near a multiple of 45 degrees means that


class TokenPanel:
    """`change` is told each new `art`."""

    def __init__(self, change: Callable[[str], object]) -> None:
        self._change, self._silhouettes = change, list(vehicle_hints().choices["art"])
        self._own: Image | None = None
        self._nose = 0.0

    def take(self, image: Image) -> None:
        """A picture that has been cut out. Its nose is first taken to be up, or to the right if it is wide."""
        self._own = image
        self._turn(90 * (image.width > 1.2 * image.height))

    def _turn(self, nose: float) -> None:
        if self._own:
            self._nose = nose % 360
            self._change(pictures.embedded(pictures.as_png(tokens.nose_up(self._own, self._nose))))

    def draw(self, canvas: Canvas, rect: FRect, art: str) -> None:
        stage = rect.move_to(height=_PREVIEW)
        canvas.box(stage, theme.HOVER, 14)
        if self._own and art.startswith(pictures.EMBEDDED):
            self._draw_own(canvas, stage, self._own)
            y = paragraph(canvas, "Click its nose. The outline becomes its hull.", rect, stage.bottom + 10, theme.TEXT)
            turns = (("Turn left", -_STEP, "["), ("Turn right", _STEP, "]"), ("Quarter turn", 90, "q"))
            buttons = [Button(label, partial(self._turn, self._nose + by), key) for label, by, key in turns]
            widgets.button_row(canvas, FRect(rect.left, y + 8, rect.width, 34), buttons, theme.SMALL)
        else:
            canvas.picture(sprites.vehicle(art, canvas.px(_PREVIEW - 60)), stage.center)
            hint = "For a token of your own, drop a PNG, JPEG or WebP picture on the window. Or pick a silhouette:"
            paragraph(canvas, hint, rect, stage.bottom + 14)
        self._draw_silhouettes(canvas, FRect(rect.left, stage.bottom + 84, rect.width, 0), art)

    def _draw_own(self, canvas: Canvas, stage: FRect, own: Image) -> None:
        centre, reach = stage.center, _PREVIEW / 2 - 10

        def point_nose() -> None:
            x, y = canvas.controls.pointer or centre
            angle = math.degrees(math.atan2(x - centre[0], centre[1] - y))
            self._turn(near if abs((near := round(angle / 45) * 45) - angle) <= _SNAP else round(angle))

        canvas.controls.add(Hotspot("token", stage, point_nose))
        zoom = 2 * (reach - 22) / math.hypot(*own.size)
        size = [max(1, canvas.px(side * zoom)) for side in own.size]
        canvas.picture(
            pygame.transform.smoothscale(pygame.image.frombytes(own.tobytes(), own.size, "RGBA"), size), centre
        )
        side = max(own.size) * zoom
        hull = [(centre[0] + x * side, centre[1] + y * side) for x, y in tokens.outline(own)]
        canvas.stroke(hull, theme.TEXT, 1.5, closed=True)
        tip, base = ahead(centre, self._nose, reach), ahead(centre, self._nose, reach - 20)
        canvas.dashes([centre, base], theme.ACCENT, 2, 6, 5)
        canvas.polygon([tip, ahead(base, self._nose + 90, 10), ahead(base, self._nose - 90, 10)], theme.ACCENT)

    def _draw_silhouettes(self, canvas: Canvas, rect: FRect, art: str) -> None:
        names, step = self._silhouettes, (rect.width + 4) / _ACROSS
        for index, name in enumerate(names):
            row, column = divmod(index, _ACROSS)
            tile = FRect(rect.left + column * step, rect.top + row * step, step - 4, step - 4)
            hovered = canvas.controls.add(Hotspot(f"silhouette {name}", tile, partial(self._change, name)))
            canvas.box(tile, theme.HOVER if hovered else theme.PANEL, 8, theme.ACCENT if name == art else None)
            canvas.picture(sprites.vehicle(name, canvas.px(step - 14)), tile.center)
        following = names[(names.index(art) + 1) % len(names)] if art in names else names[0]
        canvas.controls.bind(partial(self._change, following), "s")
