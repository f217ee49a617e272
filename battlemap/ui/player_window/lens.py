"""Where the players' camera looks."""

import math
from dataclasses import replace

from pygame import FRect

from battlemap.board.geometry import Point, between
from battlemap.files.settings import CameraMode
from battlemap.rules.display import Ghost, Line
from battlemap.rules.events import Moved, Shot
from battlemap.rules.state import AnyState
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import opening_camera
from battlemap.ui.player_window.public import Public

_CLOSEST = 3.0  # times the zoom that shows the whole map
_MARGIN, _SAFE = 0.3, 0.12  # of the view's shorter side: round the action, and before the camera has to move
_HALF_LIFE = 0.09  # seconds


def inch_choices(state: AnyState) -> tuple[list[float], float]:
    """The lengths on the board that an inch of the table may stand for, and the usual one."""
    if grid := state.board.grid:
        return [grid / 2, grid, grid * 2, grid * 5], grid
    lengths = [float(step * 10**power) for power in range(6) for step in (1, 2, 5)]
    usual = next(each for each in lengths if each * 40 >= state.board.size[0])  # on a television a metre wide
    return lengths[max(0, lengths.index(usual) - 5) : lengths.index(usual) + 2], usual


class Lens:
    def __init__(self) -> None:
        self.camera: Camera | None = None
        self._goal: Camera | None = None
        self._subject: str | None = None

    @property
    def is_moving(self) -> bool:
        return self.camera != self._goal

    def put(self, camera: Camera) -> None:
        self.camera = self._goal = camera

    def aim(
        self, view: FRect, public: Public, mode: CameraMode, main: Camera, true_zoom: float | None, seconds: float
    ) -> Camera:
        """`main` is the game master's camera."""
        area = view.left, view.top, view.width, view.height
        if not self.camera or not self._goal:
            self.camera = self._goal = opening_camera(view, public.state).filling(public.state.board)
        now, goal = _refitted(self.camera, area), _refitted(self._goal, area)
        # The game master's camera goes after hidden vehicles too.
        if mode == "mirror" and not public.is_secret_turn:
            now = goal = _refitted(main, area)
        elif mode == "follow":
            goal = self._following(goal, public)
        elif mode == "locked":
            goal = now
        if true_zoom:
            now, goal = replace(now, zoom=true_zoom), replace(goal, zoom=true_zoom)
        self._goal, self.camera = goal, goal if public.playback.reduced_motion else _towards(now, goal, seconds)
        return self.camera

    def _following(self, goal: Camera, public: Public) -> Camera:
        """It holds still for as long as the action stays well in view."""
        points, side = _action(public), min(goal.view[2:])
        safe = FRect(goal.view).inflate(-2 * _SAFE * side, -2 * _SAFE * side)
        is_new, self._subject = public.focus.acting != self._subject, public.focus.acting
        if not points:
            return goal
        board = public.state.board
        framed, whole = Camera.framing(goal.view, points, _MARGIN * side), Camera.whole(goal.view, board)
        framed = replace(framed, zoom=min(max(framed.zoom, whole.zoom), whole.zoom * _CLOSEST))
        if all(FRect(goal.view).collidepoint(each) for each in framed.filling(board).trace(points)):
            framed = framed.filling(board)
        is_in_view = all(map(safe.collidepoint, goal.trace(points)))
        return goal if is_in_view and not (is_new and framed.zoom > goal.zoom * 1.6) else framed


def _action(public: Public) -> list[Point]:
    """The acting vehicle, its nearest enemy, and what it is doing or thinking of."""
    state = public.state
    if not (acting := state.vehicles.get(public.focus.acting or "")):
        return []
    points = [acting.at, *sorted((v.at for v in state.enemies_of(acting)), key=lambda at: math.dist(at, acting.at))[:1]]
    for each in (*public.focus.marks, *(cue.event for cue in public.playback.cues if cue.end > public.playback.clock)):
        if isinstance(each, Line | Shot):
            points += each.start, each.end
        elif isinstance(each, Ghost | Moved):
            points.append(each.pose.at if isinstance(each, Ghost) else each.path.end.at)
    return points


def _refitted(camera: Camera, view: tuple[float, float, float, float]) -> Camera:
    """The same part of the board in another view."""
    if camera.view == view:
        return camera
    return Camera(view, camera.centre, camera.zoom * math.sqrt(view[2] * view[3] / (camera.view[2] * camera.view[3])))


def _towards(now: Camera, goal: Camera, seconds: float) -> Camera:
    if math.dist(now.centre, goal.centre) * goal.zoom < 1.5 and abs(now.zoom / goal.zoom - 1) < 0.004:
        return goal
    share = 1 - 0.5 ** (seconds / _HALF_LIFE)
    return Camera(goal.view, between(now.centre, goal.centre, share), now.zoom * (goal.zoom / now.zoom) ** share)
