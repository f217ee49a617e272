"""The camera's own moves: it frames each action, closes in on a ram, and gives way to the player."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from battlemap.board.board import Board
from battlemap.board.geometry import Point, between
from battlemap.rules.events import Blast, Contact, Moved, Shot
from battlemap.ui.animation.cues import Cue
from battlemap.ui.animation.motion import ease
from battlemap.ui.animation.playback import Playback
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import true_length

_GLIDE_SECONDS = 0.5
_CLOSE_SECONDS = 2.8  # that a close-up is held after contact
_HANDS_OFF_SECONDS = 3.0  # after the player moves the camera in the middle of an action
_EDGE, _MARGIN = 24, 130  # nearer the view's edge than the first, an action is brought in as far as the second
_CLOSE_LENGTH = 120  # of a ramming vehicle on screen


class _Glide(NamedTuple):
    start: Camera
    end: Camera
    since: float
    seconds: float = _GLIDE_SECONDS


class Follower:
    """It moves by the playback's clock, so that skipping an action skips the camera's move too."""

    def __init__(self, camera: Camera, board: Board) -> None:
        self._board = board
        self._given = camera
        self._zoom = camera.zoom  # the player's choice; an action may need a wider view, but gives it back
        self._subject: object = None
        self._glide: _Glide | None = None
        self._ram: Cue | None = None
        self._clock = self._hands_off = 0.0

    def follow(self, camera: Camera, playback: Playback, acting: str | None) -> Camera:
        clock = playback.clock
        if camera != self._given:
            self._zoom, self._glide, self._ram = camera.zoom, None, None
            self._hands_off = clock + _HANDS_OFF_SECONDS * bool(playback.current)
        if clock < self._clock:
            camera, self._glide, self._ram, self._hands_off = self._resting(camera), None, None, 0.0
        camera = self._moved_on(camera, playback)
        actions = (cue for cue in reversed(playback.cues) if isinstance(cue.event, Moved | Shot | Blast))
        cue = next((cue for cue in actions if clock < cue.end), None)
        subject = cue.event if cue else self._subject if playback.current else playback.state
        if subject is not self._subject:
            self._subject = subject
            if cue and clock >= self._hands_off:
                self._frame_action(camera, playback, cue)
            elif not cue and acting in playback.state.vehicles:
                self._frame(camera, playback, [playback.state.vehicles[acting or ""].at], can_wait=True)
        self._given = self._moved_on(camera, playback)
        self._clock = clock
        return self._given

    def _resting(self, camera: Camera) -> Camera:
        return self._glide.end if self._glide else camera

    def _frame_action(self, camera: Camera, playback: Playback, cue: Cue) -> None:
        match cue.event:
            case Moved() if cue.chained:
                moves = (each.event for each in playback.cues if isinstance(each.event, Moved))
                self._frame(camera, playback, [point for move in moves for point in move.path.points])
            case Moved(path=path) if cue.contact and cue.contact.other and not playback.reduced_motion:
                home = self._fitted(self._resting(camera), [path.end.at])
                self._ram, self._glide = cue, _Glide(camera, home, cue.end + _CLOSE_SECONDS, 2 * _GLIDE_SECONDS)
                playback.hold(self._glide.since + self._glide.seconds - playback.clock)
            case Moved(path=path):
                self._frame(camera, playback, path.points)
            case Shot(start=start, end=end) if not any(each.chained for each in playback.cues):
                self._frame(camera, playback, [start, end])
            case Blast(at=at):
                self._frame(camera, playback, [at])

    def _frame(self, camera: Camera, playback: Playback, points: Sequence[Point], *, can_wait: bool = False) -> None:
        resting = self._resting(camera)
        wanted = self._fitted(resting, points)
        if self._ram and self._glide and can_wait:
            self._glide = self._glide._replace(end=wanted)
        elif self._ram or wanted != resting:
            self._ram, self._glide = None, _Glide(camera, wanted, playback.clock)
            playback.hold(0 if playback.reduced_motion else _GLIDE_SECONDS)

    def _fitted(self, camera: Camera, points: Sequence[Point]) -> Camera:
        """Unchanged if the points are in view, or else moved as little as will show them."""
        view = FRect(camera.view)
        if all(view.inflate(-2 * _EDGE, -2 * _EDGE).collidepoint(point) for point in camera.trace(points)):
            return camera
        margin, whole = min(_MARGIN, min(view.size) / 5), Camera.whole(camera.view, self._board)
        if camera.zoom <= whole.zoom * 1.001 and all(map(view.inflate(2, 2).collidepoint, camera.trace(points))):
            return camera
        zoom = min(self._zoom, max(whole.zoom, Camera.framing(camera.view, points, margin).zoom))
        camera = replace(camera, zoom=zoom)
        for point in points:
            camera = camera.showing(point, margin, self._board, edge=margin)
        return camera.within(self._board, _EDGE * 2 * (zoom > whole.zoom))

    def _moved_on(self, camera: Camera, playback: Playback) -> Camera:
        glide, ram, clock = self._glide, self._ram, playback.clock
        if not glide:
            return camera
        start = glide.start
        if ram and ram.contact:
            close = self._close_up(start, ram, ram.contact, playback)
            start = start.towards(close, ease(ram.share(clock) * 2))
        share = 1.0 if playback.reduced_motion else (clock - glide.since) / glide.seconds
        if share >= 1 - 1e-6:
            self._glide = self._ram = None
            return glide.end
        return start.towards(glide.end, ease(share))

    def _close_up(self, camera: Camera, ram: Cue, contact: Contact, playback: Playback) -> Camera:
        """As close as keeps both vehicles in view."""
        mover, other = (ram.after.vehicles[each or ""] for each in (contact.vehicle, contact.other))
        at = playback.poses().get(mover.id, mover.pose).at if playback.clock < ram.end else mover.at
        room = min(camera.view[2:]) * 0.55
        closest = min(_CLOSE_LENGTH / true_length(mover), room / true_length(other), camera.closest(self._board))
        zoom = min(max(closest, camera.zoom), room / max(1e-6, math.dist(at, other.at)))
        return Camera(camera.view, between(at, other.at, 0.5), zoom)
