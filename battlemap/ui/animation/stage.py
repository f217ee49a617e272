"""What every effect draws on, and looks things up in."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from battlemap.board.geometry import Point
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.animation.cues import Cue
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token
from battlemap.ui.theme import Colour

WHITE_HOT = (255, 250, 225)
FIRE = (255, 140, 40)
ION = (110, 180, 255)


class Stage(NamedTuple):
    canvas: Canvas
    camera: Camera
    state: AnyState
    tokens: Mapping[str | None, Token]  # as they are drawn in this frame, in view or not
    clock: float

    @property
    def in_space(self) -> bool:
        return self.state.board.look == "space"

    def colour_of(self, vehicle: str | None) -> Colour:
        known = self.state.vehicles.get(vehicle or "")
        return theme.livery(self.state, known.side).colour if known else theme.MUTED

    def place_of(self, vehicle: str | None, otherwise: Point) -> tuple[Point, float]:
        """A token's centre and radius on screen, or a point of the board if there is no such token."""
        token = self.tokens.get(vehicle)
        return (token.at, token.radius) if token else (self.camera.to_screen(otherwise), 0.0)


def seed_of(cue: Cue) -> int:
    """The same for one event however it is reached, so that a replay looks as the battle did."""
    vehicle = cue.after.vehicles.get(cue.event.vehicle or "")
    return cue.after.round + len(cue.event.detail) + (round(math.hypot(*vehicle.at) * 10) if vehicle else 0)
