"""Vehicles on the map: never smaller than can be read, and at true size once zoomed in that far."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from battlemap.board.geometry import Point, Pose, ahead, circle
from battlemap.rules.state import DESTROYED, AnyState, Vehicle
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import soft, sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.keeping import kept
from battlemap.ui.theme import Livery

SMOKING = 0.3  # the wear at which a vehicle starts to smoke
WIND = 53  # the bearing that smoke drifts on
_SHADOW_TINT = (0, 0, 0, 105)
_TINTS = {None: None, DESTROYED: (126, 114, 110, 255)}
_DISABLED_TINT = (150, 156, 170, 255)
_RADIUS = 0.62  # of the ring, as a share of the length
_LARGEST_RING = 150
_LARGEST_KEPT = 80  # layout units; a larger token, or one that is turning, is drawn piece by piece
_HIDDEN_ALPHA = 0.55


def true_length(vehicle: Vehicle) -> float:
    """Its longer side on the board, or as much of its squares as it is drawn to fill."""
    return max(vehicle.footprint) * 0.84 if vehicle.footprint else max(vehicle.hull.length, vehicle.hull.width)


@lru_cache(maxsize=64)
def _drawn_length(length: float, on_squares: bool, is_structure: bool, zoom: float, least: float) -> float:
    # Larger craft stay somewhat larger.
    readable = 32 if on_squares else min(64, max(52 if is_structure else 40, 23 * math.pow(length, 0.33)))
    return max(length * zoom, readable * least)


class Token(NamedTuple):
    vehicle: Vehicle
    at: Point  # on screen
    heading: float
    length: float
    head: float = 0.0
    altitude: float = 0.0
    bank: float = 0.0  # degrees of roll, to the right
    ring: float = 1.0  # how strongly its ring shows
    yields: float = 1.0  # how readily it edges away from a neighbour; not while it is on the move

    @classmethod
    def of(cls, vehicle: Vehicle, pose: Pose, camera: Camera, least: float = 1.0) -> "Token":
        """`least` scales the readable minimum, for small pictures and crowded maps."""
        length = _drawn_length(true_length(vehicle), bool(vehicle.footprint), vehicle.structure, camera.zoom, least)
        return cls(vehicle, camera.to_screen(pose.at), pose.heading, length, vehicle.head, vehicle.altitude)

    @property
    def radius(self) -> float:
        return self.length * _RADIUS

    @property
    def rect(self) -> FRect:
        half = self.length * _RADIUS * 0.86
        return FRect(self.at[0] - half, self.at[1] - half, 2 * half, 2 * half)


class _Figure(NamedTuple):
    """All that a token's picture depends on, in steps coarse enough for the picture to be used again."""

    art: str
    length: int  # in pixels
    heading: int
    head: int
    bank: int
    lift: int | None  # of the vehicle above its shadow; None casts none
    livery: Livery | None
    ring: float
    points: bool  # whether its heading matters
    smoke: int
    acting: bool
    hidden: bool
    out: str | None


def token_at(tokens: list[Token], point: Point) -> Token | None:
    """The nearest one under a point; a vehicle still fighting comes before a wreck."""
    under = [token for token in tokens if math.dist(token.at, point) <= token.length * _RADIUS + 2]
    return min(under, key=lambda token: (bool(token.vehicle.out), math.dist(token.at, point)), default=None)


def draw_token(canvas: Canvas, state: AnyState, token: Token, *, alpha: float = 1.0) -> None:
    draw_tokens(canvas, state, [token], alpha=alpha)


def draw_tokens(
    canvas: Canvas, state: AnyState, tokens: Iterable[Token], acting: str | None = None, alpha: float = 1.0
) -> None:
    """With any `alpha` but 1 they are ghosts, which cast no shadow."""
    scale, is_solid = canvas.scale, alpha == 1
    liveries = {side: theme.livery(state, side) for side in state.sides}
    has_ground = is_solid and state.board.look != "space"
    # Room for every token on the map, and not much more.
    picture = _pictures(math.ceil(scale**2 * max(1.5, len(state.vehicles) / 60)))
    for vehicle, at, heading, length, head, altitude, bank, ring, _ in tokens:
        figure = _Figure(
            vehicle.art,
            round(length * scale),
            round(heading) % 360,
            round(head / 5) * 5,
            round(bank / 8) * 8,
            round(min(20.0, math.sqrt(max(0.0, altitude)) * 1.8)) if has_ground else None,
            None if vehicle.out else liveries.get(vehicle.side),
            round(ring * 10) / 10,
            is_solid and not vehicle.footprint and not vehicle.structure,
            int(vehicle.wear / SMOKING) * is_solid,
            vehicle.id == acting,
            vehicle.hidden,
            vehicle.out,
        )
        opacity = alpha * _HIDDEN_ALPHA if vehicle.hidden else alpha
        if length > _LARGEST_KEPT or (heading, head, bank, ring) != (vehicle.pose.heading, vehicle.head, 0, 1):
            _paint(canvas, figure, at, opacity)
        else:
            image, (left, top) = picture(figure, scale, opacity)
            canvas.surface.blit(image, (round(at[0] * scale) + left, round(at[1] * scale) + top))


@lru_cache(maxsize=3)
def _pictures(megabytes: int) -> Callable[[_Figure, float, float], tuple[Surface, tuple[int, int]]]:
    return kept(megabytes)(_picture)


def _picture(figure: _Figure, scale: float, alpha: float) -> tuple[Surface, tuple[int, int]]:
    """With its corner, from the token's centre."""
    half = round(figure.length * 1.25 + 24 * scale)
    image = Surface((2 * half, 2 * half), pygame.SRCALPHA)
    _paint(Canvas(image, scale), figure, (half / scale, half / scale), alpha)
    used = image.get_bounding_rect(3)
    return image.subsurface(used).copy(), (used.left - half, used.top - half)


def _paint(canvas: Canvas, figure: _Figure, at: Point, alpha: float) -> None:
    art, pixels, heading, head, bank = figure[:5]
    length = pixels / canvas.scale
    if figure.out == DESTROYED:
        heading += 24
        canvas.picture(soft.tinted(soft.cloud, (14, 12, 14), 2 * pixels), at, 0.6 * (figure.lift is not None))
    elif figure.lift is not None:
        shadow = sprites.vehicle(art, pixels, heading, head, _SHADOW_TINT, bank)
        # The higher it flies, the further off and the fainter its shadow.
        canvas.picture(shadow, ahead(at, 135, length * 0.05 + figure.lift), alpha * (1 - figure.lift / 60))
    if figure.livery and figure.ring and length * _RADIUS <= _LARGEST_RING:
        _paint_ring(canvas, figure, figure.livery, at, alpha * figure.ring)
    canvas.picture(sprites.vehicle(art, pixels, heading, head, _TINTS.get(figure.out, _DISABLED_TINT), bank), at, alpha)
    puffs = 4 if figure.out == DESTROYED else figure.smoke + 1 if figure.smoke else 0
    source, size = ahead(at, heading + 180, length * 0.16), min(length, 160)
    if puffs > 2:
        canvas.picture(sprites.glow((255, 120, 40), canvas.px(size * 0.45)), source, 0.8 * alpha)
    for puff in range(1, puffs + 1):
        smoke = soft.tinted(
            soft.cloud, (84, 84, 92) if figure.lift is None else (44, 44, 50), canvas.px(size * (0.3 + puff * 0.14))
        )
        canvas.picture(smoke, ahead(source, WIND, size * 0.2 * puff), (0.8 - puff * 0.13) * alpha)


def _paint_ring(canvas: Canvas, figure: _Figure, livery: Livery, at: Point, alpha: float) -> None:
    radius = figure.length / canvas.scale * _RADIUS
    reach = radius * (1 + 0.5 * (1 - math.cos(math.pi / livery.corners)))
    # A small vehicle needs a dark ground to be made out on. A large one looks better on the map itself.
    backing = round(min(0.6, max(0.1, 1.1 - radius / 70)), 1)
    if figure.acting:
        canvas.picture(sprites.glow(livery.colour, canvas.px(radius * 4)), at, 1.25 * backing * alpha)
    if figure.hidden:
        corners = circle(at, reach, livery.corners)
        canvas.dashes([*corners, corners[0]], livery.colour, 2, 5, 5)
        return
    width = max(1, canvas.px(3 if figure.acting else 2))
    canvas.picture(sprites.ring(livery, canvas.px(reach), width, backing), at, alpha)
    if figure.points and figure.ring == 1:
        base, size = ahead(at, figure.heading, radius + 1), min(9.0, radius * 0.3)
        tips = (0, size), (90, size * 0.65), (270, size * 0.65)
        for colour, growth in (theme.mix(livery.colour, theme.INK, 0.75), 1.3), (livery.colour, 1):
            canvas.polygon([ahead(base, figure.heading + turn, far * growth) for turn, far in tips], colour)
