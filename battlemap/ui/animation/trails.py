"""What a moving vehicle leaves behind it."""

from collections.abc import Iterator
from functools import lru_cache

from battlemap.board.geometry import ahead
from battlemap.rules.events import Moved
from battlemap.ui.animation import motion, particles
from battlemap.ui.animation.cues import Cue
from battlemap.ui.animation.particles import Puff
from battlemap.ui.animation.stage import Stage
from battlemap.ui.map.ground import LOOKS
from battlemap.ui.map.tokens import SMOKING, Token
from battlemap.ui.theme import Colour, faded, mix

_LENGTH = 240  # layout units
_FADE_SECONDS = 0.6


@lru_cache(maxsize=16)
def _streak(colour: Colour) -> Puff:
    return Puff((faded(mix(colour, (255, 255, 255), 0.7), 0.9), faded(colour, 0.55), faded(colour, 0)), (1, 0.5), False)


@lru_cache(maxsize=4)
def _dust(ground: str) -> Puff:
    colour = mix(LOOKS[ground].rock[2], (225, 220, 210), 0.5 * (ground == "forest"))
    return Puff((faded(colour, 0.6), faded(colour, 0.3), faded(colour, 0)), (0.4, 1.3))


def draw_last_move(stage: Stage, move: Moved) -> None:
    """It stays on a waiting screen, to show where the vehicle came from."""
    if move.vehicle in stage.tokens:
        stage.canvas.dashes(stage.camera.trace(move.path.points), stage.colour_of(move.vehicle), 2.5, 3, 8)


def draw_trail(stage: Stage, cue: Cue, move: Moved, token: Token) -> None:
    camera, size = stage.camera, min(token.length, 150)
    flown = motion.distance_at(cue, move, cue.share(stage.clock)) * camera.zoom - token.length * 0.3
    faded_by = max(0.0, stage.clock - cue.end) / _FADE_SECONDS
    length = max(_LENGTH, size * 3)

    def spots(spacing: float, aside: float = 0) -> Iterator[tuple[float, float, float]]:
        for step in range(int(max(0, flown - length) / spacing), int(flown / spacing)):
            along = step * spacing / camera.zoom
            at = camera.to_screen(move.path.pose_at(along).at)
            at = ahead(at, motion.heading_at(move.path, along) + 90, aside) if aside else at
            yield *at, (flown - step * spacing) / length + faded_by

    if not stage.in_space and (move.slip or move.spin):
        skid = particles.Spray(_dust(stage.state.board.look), 40, 1.9, 0.7, cue.seconds * 0.8)
        particles.spray(stage.canvas, skid, token.at, size * 0.8, stage.clock - cue.start, 1)
    if not stage.in_space and token.altitude < 15:
        particles.stamp(stage.canvas, _dust(stage.state.board.look), size * 0.7, spots(size / 5))
    if token.vehicle.wear >= SMOKING:
        particles.stamp(stage.canvas, particles.SOOT, size * 0.5, spots(size / 7))
    for side in -1, 1:
        streak = _streak(stage.colour_of(move.vehicle))
        particles.stamp(stage.canvas, streak, size * 0.2, spots(size / 26, side * size * 0.13))
