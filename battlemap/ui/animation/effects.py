"""Bolts, impacts and explosions, each drawn from its event and how far through it is."""

import math
from random import Random

from pygame import FRect

from battlemap.board.geometry import Point, ahead, bearing, between, circle
from battlemap.rules.events import Contact, Damaged, Moved, Shot
from battlemap.ui import theme
from battlemap.ui.animation.cues import CAPTION_SECONDS
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token
from battlemap.ui.theme import Colour

_WHITE_HOT = (255, 250, 225)
_FIRE = (255, 140, 40)
_ION = (130, 190, 255)


def _side_colour(playback: Playback, vehicle: str | None) -> Colour:
    known = playback.state.vehicles.get(vehicle or "")
    return theme.livery(playback.state, known.side).colour if known else theme.MUTED


def draw_wake(canvas: Canvas, camera: Camera, playback: Playback) -> None:
    """Dots along the latest move, as far as it has got."""
    entry = playback.current
    if entry and isinstance(entry.event, Moved) and (pose := playback.poses().get(entry.event.vehicle or "")):
        move, path = entry.event, entry.event.path.cut(entry.event.path.distance_to(pose.at))
    elif playback.last_move:
        move, path = playback.last_move, playback.last_move.path
    else:
        return
    canvas.dashes(camera.trace(path.points), _side_colour(playback, move.vehicle), 2.5, 3, 8)


def draw_effect(canvas: Canvas, camera: Camera, playback: Playback, tokens: list[Token]) -> None:
    if not playback.current or not playback.cues:
        return
    event, share = playback.cues[-1].event, playback.cues[-1].share(playback.clock)
    if isinstance(event, Shot):
        start, end = camera.trace([event.start, event.end])
        _draw_shot(canvas, event, start, end, share, _side_colour(playback, event.vehicle))
    elif isinstance(event, Contact):
        _draw_burst(canvas, camera.to_screen(event.at), 46, share, _FIRE)
    elif isinstance(event, Damaged):
        for token in (token for token in tokens if token.vehicle.id == event.vehicle):
            size = min(90.0, token.radius) * (0.8 + 2.2 * event.severity)
            _draw_burst(canvas, token.at, size, share, _FIRE if event.severity > 0.25 else _ION)


def _draw_shot(canvas: Canvas, shot: Shot, start: Point, end: Point, share: float, colour: Colour) -> None:
    heading = bearing(start, end)
    if not shot.hit:
        end = ahead(ahead(end, heading + 90, 44), heading, 110)
        heading = bearing(start, end)
    length = math.dist(start, end)
    if shot.kind in ("cable", "beam"):
        canvas.stroke([start, between(start, end, share)], _ION if shot.kind == "beam" else theme.INK, 4)
        canvas.stroke([start, between(start, end, share)], theme.TEXT, 1.5)
    elif shot.kind == "missile":
        canvas.picture(sprites.vehicle("missile", canvas.px(34), heading), between(start, end, share**1.6))
    elif shot.kind == "blow":
        _draw_burst(canvas, end, 26, share, colour)
    else:
        colour = _ION if shot.kind == "ion" else colour
        canvas.picture(sprites.glow(colour, canvas.px(56)), ahead(start, heading, 20), 1 - 2.5 * share)
        for delay in 0.0, 0.14, 0.28:
            if 0 < (flown := (share - delay) / 0.72) < 1:
                tip = between(start, end, flown)
                tail = ahead(tip, heading + 180, min(38, length * flown))
                canvas.picture(sprites.glow(colour, canvas.px(48)), between(tail, tip, 0.6), 0.7)
                canvas.stroke([tail, tip], colour, 5)
                canvas.stroke([tail, tip], _WHITE_HOT, 2)


def _draw_burst(canvas: Canvas, at: Point, size: float, share: float, colour: Colour) -> None:
    grown, rng = 1 - (1 - share) ** 3, Random(round(size))
    diameter = canvas.px(size * (0.8 + 1.8 * grown)) // 8 * 8
    canvas.picture(sprites.glow(colour, diameter), at, 1.6 * (1 - share))
    canvas.picture(sprites.glow(_WHITE_HOT, diameter // 2), at, 1.8 - 2.6 * share)
    if share < 0.6:
        canvas.stroke(circle(at, size * 1.3 * grown, 36), theme.mix(_WHITE_HOT, colour, share), 1.5, closed=True)
    for _ in range(round(size / 3)):
        heading, reach = rng.uniform(0, 360), size * rng.uniform(0.6, 1.5) * grown
        ends = [ahead(at, heading, reach), ahead(at, heading, reach + 11 * (1 - share))]
        canvas.stroke(ends, theme.mix(_WHITE_HOT, colour, share), 2)


def draw_captions(canvas: Canvas, playback: Playback, tokens: list[Token]) -> list[FRect]:
    """A word rising over each vehicle that something has just happened to. Gives where they are."""
    rects: list[FRect] = []
    by_vehicle = {token.vehicle.id: token for token in tokens}
    for cue in reversed(playback.cues):
        event, age = cue.event, (playback.clock - cue.start) / CAPTION_SECONDS
        if event.caption and age < 1 and (token := by_vehicle.get(event.vehicle or "")):
            rect = FRect(0, 0, canvas.width_of(event.caption, theme.BODY, True) + 22, 28)
            rect.midbottom = token.at[0], token.at[1] - token.radius - 4 - 16 * (1 - (1 - age) ** 3)
            if rect.collidelist(rects) < 0:
                canvas.box(rect, theme.colour_of(event.tone, _side_colour(playback, event.vehicle)), 14)
                canvas.text(event.caption, rect.center, theme.BODY, theme.INK, bold=True, anchor="center")
                rects.append(rect)
    return rects
