"""A position as a picture, and the frame that every picture and film has."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import FRect, Surface

from battlemap.board.board import Board
from battlemap.board.geometry import Point
from battlemap.files.writing import drafting
from battlemap.rules.state import AnyState
from battlemap.ui import theme, widgets
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.export.edition import Edition
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import Focus, draw_scale_bar

Size = tuple[int, int]

WINDOW_SIZE = (1920, 1080)  # of a picture exported from the window
CAPTION = 44  # the height of the strip along the bottom
_CLOSEST = 18  # units of the scenario file across, on squares


def blank(size: Size, scale: float) -> tuple[Canvas, FRect]:
    """With the room for its map."""
    canvas = Canvas(Surface(size, depth=32), scale)
    return canvas, FRect(0, 0, canvas.rect.width, max(1, canvas.rect.height - CAPTION))


def view_of(rect: FRect) -> tuple[float, float, float, float]:
    return rect.left, rect.top, rect.width, rect.height


def framing(rect: FRect, points: Sequence[Point], board: Board) -> Camera:
    """Close on the points, with some of their surroundings, and with as little as may be of what is off the map."""
    camera = Camera.framing(view_of(rect), points, min(rect.size) * 0.16)
    widest = Camera.whole(camera.view, board).zoom
    closest = rect.width / (_CLOSEST * board.grid) if board.grid else widest * 10
    camera = replace(camera, zoom=max(widest, min(camera.zoom, closest)))
    halves = (min(seen / camera.zoom, side) / 2 for seen, side in zip(rect.size, board.size))
    x, y = (min(max(at, half), side - half) for at, half, side in zip(camera.centre, halves, board.size))
    return replace(camera, centre=(x, y))


def refitted(camera: Camera, rect: FRect) -> Camera:
    """All that a camera sees, in another rectangle."""
    return Camera(view_of(rect), camera.centre, camera.zoom * min(a / b for a, b in zip(rect.size, camera.view[2:])))


def draw_caption(canvas: Canvas, state: AnyState, heading: str, words: str) -> None:
    """With a key to the sides, if there is room."""
    strip = FRect(0, canvas.rect.height - CAPTION, canvas.rect.width + 1, CAPTION + 1)
    canvas.fill(strip, theme.BACKGROUND)
    right, y = strip.right - 16, strip.centery
    if sum(canvas.width_of(side, theme.SMALL) + 36 for side in state.sides) < strip.width * 0.3:
        for side in reversed(state.sides):
            right = canvas.text(side, (right, y), theme.SMALL, theme.MUTED, anchor="midright").left - 12
            widgets.emblem(canvas, (right, y), theme.livery(state, side))
            right -= 24
    left = canvas.text(heading, (16, y), 17, theme.ACCENT, bold=True, width=right - 16).right + 14
    if right - left > 40:
        canvas.text(words, (left, y), 17, bold=True, width=right - left)


def draw_position(edition: Edition, state: AnyState, size: Size, camera: Camera | None = None) -> Surface:
    """The whole map, unless a camera is given."""
    canvas, rect = blank(size, max(0.5, theme.scale_for(size)))
    camera = refitted(camera, rect) if camera else Camera.whole(view_of(rect), state.board)
    with edition.view(camera).drawing(canvas, Playback(edition.state(state)), Focus()) as (_, taken):
        taken.append(draw_scale_bar(canvas, camera, state, (12, 12)))
    draw_caption(canvas, state, edition.scenario.name, f"Round {state.round}" * bool(state.round))
    return canvas.surface


def save_picture(picture: Surface, path: Path) -> None:
    with drafting(path) as file:
        pygame.image.save(picture, file, "png")
