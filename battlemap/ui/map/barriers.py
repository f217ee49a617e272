"""Walls, rocks, trees and buildings, lit from the top left."""

import math
from random import Random

import pygame
from pygame import FRect, Surface

from battlemap.board.board import Barrier, Board
from battlemap.board.geometry import Point, ahead, bearing, between
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import soft, sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.facets import STEEL, SUN, divided, facets_of, lit_by
from battlemap.ui.map.ground import LOOKS
from battlemap.ui.map.layer import bounds
from battlemap.ui.theme import Colour, mix

_SHADOW = (8, 12, 24, 84)
_GLASS = (140, 214, 255)
_LONG = 0.12  # as a share of the map; a longer wall is a ridge of rock
_FEW = 150  # barriers; a map with more has thin walls until it is seen from close by


def draw_outlines(canvas: Canvas, camera: Camera, barriers: list[Barrier]) -> None:
    """Faint lines, over a picture that shows the things themselves."""
    if not barriers:
        return
    area, scale = canvas.surface.get_clip(), canvas.scale
    layer, zoom = Surface(area.size, pygame.SRCALPHA), camera.zoom * scale
    left, top = (value * scale - corner for value, corner in zip(camera.to_screen((0, 0)), area.topleft))
    width = canvas.px(3)
    for barrier in barriers:
        points = [(left + x * zoom, top + y * zoom) for x, y in barrier.points]
        pygame.draw.lines(layer, (10, 14, 22, 80), barrier.closed, points, width)
        pygame.draw.aalines(layer, (*_GLASS, 150) if barrier.window else (255, 255, 255, 150), barrier.closed, points)
    canvas.surface.blit(layer, area)


def draw_barriers(canvas: Canvas, camera: Camera, board: Board, barriers: list[Barrier]) -> None:
    closeness = camera.zoom / Camera.whole(camera.view, board).zoom
    is_crowded = len(board.barriers) / closeness**2 > _FEW
    for barrier in barriers:
        if barrier.closed and barrier.look == "tree":
            _draw_tree(canvas, barrier, camera.trace(barrier.points))
        elif barrier.closed:
            _draw_block(canvas, camera, barrier, board.look)
        elif barrier.window or is_crowded:
            points, (shade, light, _) = camera.trace(barrier.points), LOOKS[board.look].rock
            canvas.stroke(points, shade, 3 if is_crowded else 5)
            if barrier.window or board.look in ("space", "forest"):
                canvas.stroke(points, _GLASS if barrier.window else light, 1 if is_crowded else 2)
        elif board.look != "space" and max(bounds(barrier.points).size) > max(board.size) * _LONG:
            _draw_ridge(canvas, camera, barrier, board)
        else:
            _draw_wall(canvas, camera.trace(barrier.points), LOOKS[board.look].rock)


def _draw_wall(canvas: Canvas, points: list[Point], rock: tuple[Colour, Colour, Colour]) -> None:
    shade, light, cap = rock
    for offset, colour, width in (2, shade, 10), (0, mix(shade, light, 0.25), 10), (-0.5, light, 6):
        moved = [(x + offset, y + offset) for x, y in points]
        canvas.stroke(moved, colour, width)
        for joint in moved:
            canvas.dot(joint, width / 2, colour)
    canvas.stroke([(x - 0.8, y - 1) for x, y in points], cap, 1.5)


def _draw_ridge(canvas: Canvas, camera: Camera, barrier: Barrier, board: Board) -> None:
    """Its crest is the wall's true line."""
    shade, light, cap = LOOKS[board.look].rock
    spacing, view = max(board.size) / 70, FRect([value / canvas.scale for value in canvas.surface.get_clip()])
    spacing /= 2 ** min(4, max(0, math.ceil(math.log2(spacing * camera.zoom / 40))))
    crest, width = camera.trace(divided(barrier.points, spacing)), min(15.0, max(5.0, spacing * camera.zoom * 0.6))
    view.inflate_ip([2 * spacing * camera.zoom + 8 * width] * 2)
    shadows, facets = [], []
    for index, (before, a, b) in enumerate(zip(crest[:1] + crest, crest, crest[1:])):
        if view.collidepoint(a):
            rng, along = Random(index), bearing(a, b)
            for side in along - 90, along + 90:
                foot = ahead(between(a, b, rng.uniform(0.3, 0.7)), side, width * rng.uniform(0.7, 1.3))
                skirt = [between(before, a, 0.3), ahead(a, side, width * rng.uniform(0.6, 1)), foot, a]
                shadows.append(([ahead(point, SUN + 180, width * 0.6) for point in (*skirt[:3], b)], _SHADOW))
                facets += [(shape, mix(shade, light, lit_by(side, rng))) for shape in (skirt, [a, foot, b])]
    canvas.wash(shadows)
    for outline, colour in facets:
        canvas.polygon(outline, colour)
    canvas.stroke(camera.trace(barrier.points), cap, 1.5)


def _draw_tree(canvas: Canvas, barrier: Barrier, points: list[Point]) -> None:
    area = bounds(points)
    size = max(area.size) * 1.12
    shadow = area.centerx + size / 6, area.centery + size / 5
    canvas.picture(sprites.glow((2, 8, 6), canvas.px(size * 1.7)), shadow, 0.9)
    canvas.picture(soft.crown(int(barrier.points[0][0]) % 3, canvas.px(size)), area.center)


def _draw_block(canvas: Canvas, camera: Camera, barrier: Barrier, ground: str) -> None:
    points = camera.trace(barrier.points)
    size, shade = min(bounds(points).size), (LOOKS[ground].rock if barrier.look == "rock" else STEEL)[0]
    if ground != "space":
        canvas.polygon([ahead(point, SUN + 180, min(size * 0.13, 26 + size * 0.02)) for point in points], _SHADOW)
    for outline, colour in facets_of(barrier, ground)[: 1 if size < 8 else None]:
        canvas.polygon(camera.trace(outline), colour)
    canvas.stroke(points, mix(shade, (0, 0, 0), 0.3), closed=True)
