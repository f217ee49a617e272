"""Vehicles on the map: never smaller than can be read, and at true size once zoomed in that far."""

import math
from dataclasses import dataclass

from pygame import FRect

from battlemap.board.geometry import Point, Pose, ahead
from battlemap.rules.state import NEUTRAL, AnyState, Vehicle
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera

_SHADOW_TINT = (0, 0, 0, 105)
_WRECK_TINT = (96, 88, 86, 255)
_LARGEST_RING = 150


@dataclass(frozen=True)
class Token:
    vehicle: Vehicle
    at: Point  # on screen
    heading: float
    length: float

    @classmethod
    def of(cls, vehicle: Vehicle, pose: Pose, camera: Camera, least: float = 1.0) -> "Token":
        """`least` scales the readable minimum, for small pictures and crowded maps."""
        if vehicle.footprint:
            length = max(max(vehicle.footprint) * camera.zoom * 0.76, 24 * least)
        else:
            # Larger craft stay somewhat larger.
            readable = min(62, max(36, 22 * vehicle.hull.length**0.33))
            length = max(vehicle.hull.length * camera.zoom, readable * least)
        return cls(vehicle, camera.to_screen(pose.at), pose.heading, length)

    @property
    def radius(self) -> float:
        return self.length * 0.64

    @property
    def rect(self) -> FRect:
        half = self.radius * 0.86
        return FRect(self.at[0] - half, self.at[1] - half, 2 * half, 2 * half)


def token_at(tokens: list[Token], point: Point) -> Token | None:
    """The nearest one under a point; a vehicle still fighting comes before a wreck."""
    under = [token for token in tokens if math.dist(token.at, point) <= token.radius + 2]
    return min(under, key=lambda token: (bool(token.vehicle.out), math.dist(token.at, point)), default=None)


def draw_token(canvas: Canvas, state: AnyState, token: Token, *, acting: bool = False, alpha: float = 1.0) -> None:
    vehicle, length = token.vehicle, canvas.px(token.length)
    if vehicle.out:
        _draw_wreck(canvas, token)
        return
    if vehicle.side != NEUTRAL:
        _draw_ring(canvas, state, token, acting, alpha)
    if state.board.look != "space" and alpha == 1:
        lift = token.length * 0.05 + min(16.0, math.sqrt(max(0.0, vehicle.altitude)) * 1.4)
        shadow = sprites.vehicle(vehicle.art, length, token.heading, vehicle.head, _SHADOW_TINT)
        canvas.picture(shadow, ahead(token.at, 135, lift))
    canvas.picture(sprites.vehicle(vehicle.art, length, token.heading, vehicle.head), token.at, alpha)


def _draw_ring(canvas: Canvas, state: AnyState, token: Token, acting: bool, alpha: float) -> None:
    livery, radius = theme.livery(state, token.vehicle.side), token.radius
    if radius > _LARGEST_RING:
        return
    if acting:
        canvas.picture(sprites.glow(livery.colour, canvas.px(radius * 4)), token.at, 0.75)
    reach = radius * (1 + 0.5 * (1 - math.cos(math.pi / livery.corners)))
    canvas.picture(sprites.ring(livery, canvas.px(reach), max(1, canvas.px(3 if acting else 2)), 0.6), token.at, alpha)
    if not token.vehicle.footprint and alpha == 1:
        base, size = ahead(token.at, token.heading, radius + 1), min(9.0, radius * 0.3)
        corners = (0, size), (90, size * 0.65), (270, size * 0.65)
        canvas.polygon([ahead(base, token.heading + turn, far) for turn, far in corners], livery.colour)


def _draw_wreck(canvas: Canvas, token: Token) -> None:
    vehicle, length = token.vehicle, canvas.px(token.length * 0.9)
    canvas.picture(sprites.glow((14, 12, 14), 2 * length), token.at, 0.75)
    canvas.picture(sprites.vehicle(vehicle.art, length, token.heading + 24, 0, _WRECK_TINT), token.at)
    canvas.picture(sprites.glow((255, 120, 40), length // 2), token.at, 0.7)
    for puff in range(1, 4):
        smoke = sprites.glow((44, 44, 50), round(length * (0.4 + puff * 0.22)))
        canvas.picture(smoke, ahead(token.at, 50, token.length * 0.26 * puff), 0.62 - puff * 0.14)
