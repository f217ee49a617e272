"""Handles on the map, to drag a vehicle and to turn it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from battlemap.board.geometry import Point, Pose, ahead, bearing, circle
from battlemap.rules.state import AnyState, Vehicle
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Controls, Hotspot
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token, draw_token
from battlemap.ui.tools.snapping import snap_step, snapped_pose, turn_step

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
KNOB = "turn"  # its hotspot
_STALK = 30


def add_grip(controls: Controls, view: FRect, spot: Hotspot) -> bool:
    """A hotspot on the map, which leaves the wheel to the map. Gives whether the pointer is over it."""
    rect = spot.rect.clip(view)
    wheel = next((each.wheel for each in controls.hotspots if each.wheel and each.rect.contains(view)), None)
    return bool(rect) and controls.add(Hotspot(spot.name, rect, spot.click, spot.drag, wheel, spot.press, spot.release))


def draw_knob(canvas: Canvas, at: Point, radius: float, colour: theme.Colour) -> None:
    canvas.dot(at, radius + 2, theme.INK)
    canvas.dot(at, radius, colour)


class Handles:
    """`moved` is told a vehicle's id and new pose, once for each drag or key. Only a ghost moves until then."""

    def __init__(self, moved: Callable[[str, Pose], object], select: Callable[[str], object]) -> None:
        self.snap = True
        self._moved, self._select = moved, select
        self._grabbed: Point = (0, 0)  # from the pointer to the token's centre
        self._ghost: Pose | None = None

    def draw(
        self, canvas: Canvas, camera: Camera, state: AnyState, tokens: Sequence[Token], selected: str | None
    ) -> None:
        """Call it after the map has added its own hotspot. Arrows move the selected vehicle; [ and ] turn it."""
        controls, view = canvas.controls, FRect(camera.view)

        def fitted(vehicle: Vehicle, pose: Pose) -> Pose:
            return snapped_pose(camera, state.board, pose, vehicle.footprint, self.snap)

        def grab(token: Token) -> None:
            x, y = controls.pointer or token.at
            self._grabbed, self._ghost = (token.at[0] - x, token.at[1] - y), None
            self._select(token.vehicle.id)

        def slide(vehicle: Vehicle, _: Point) -> None:
            x, y = controls.pointer or (0, 0)
            at = camera.to_board((x + self._grabbed[0], y + self._grabbed[1]))
            self._ghost = vehicle.pose._replace(at=fitted(vehicle, Pose(at)).at)

        def swing(token: Token, _: Point) -> None:
            heading = bearing(token.at, controls.pointer or token.at)
            self._ghost = token.vehicle.pose._replace(heading=fitted(token.vehicle, Pose((0, 0), heading)).heading)

        for token in tokens:
            vehicle = token.vehicle
            drag, press, drop = partial(slide, vehicle), partial(grab, token), partial(self._drop, vehicle)
            add_grip(controls, view, Hotspot(f"token {vehicle.id}", token.rect, None, drag, None, press, drop))
        if not (chosen := next((token for token in tokens if token.vehicle.id == selected), None)):
            return
        vehicle, pose, step = chosen.vehicle, chosen.vehicle.pose, snap_step(camera, state.board, self.snap)
        for key, (x, y) in ARROWS.items():
            stride = state.board.grid or step
            at = fitted(vehicle, Pose((pose.at[0] + x * stride, pose.at[1] + y * stride))).at
            controls.bind(partial(self._moved, vehicle.id, pose._replace(at=at)), key)
        for key, sign in ("[", -1), ("]", 1):
            heading = fitted(vehicle, Pose(pose.at, pose.heading + sign * turn_step(state.board, self.snap))).heading
            controls.bind(partial(self._moved, vehicle.id, pose._replace(heading=heading)), key)
        shown = chosen
        if self._ghost and controls.dragging:
            shown = Token(vehicle, camera.to_screen(self._ghost.at), self._ghost.heading, chosen.length)
        knob = ahead(shown.at, shown.heading, min(shown.radius, view.height / 3) + _STALK)
        reach, drop = FRect(0, 0, 30, 30).move_to(center=knob), partial(self._drop, vehicle)
        is_hot = add_grip(controls, view, Hotspot(KNOB, reach, drag=partial(swing, chosen), release=drop))
        with canvas.clipped(view):
            if vehicle.footprint:
                space = FRect(0, 0, *(side * camera.zoom for side in vehicle.footprint)).move_to(center=shown.at)
                canvas.stroke(
                    [space.topleft, space.topright, space.bottomright, space.bottomleft], theme.TEXT, closed=True
                )
            if shown is not chosen:
                draw_token(canvas, state, shown, alpha=0.85)
            _draw_halo(canvas, shown, knob, is_hot)

    def _drop(self, vehicle: Vehicle) -> None:
        pose, self._ghost = self._ghost, None
        if pose and pose != vehicle.pose:
            self._moved(vehicle.id, pose)


def _draw_halo(canvas: Canvas, token: Token, knob: Point, is_hot: bool) -> None:
    ring, stalk = circle(token.at, token.radius + 7, 40), [ahead(token.at, token.heading, token.radius + 7), knob]
    for colour, width in (theme.INK, 4), (theme.TEXT, 2):
        canvas.stroke(ring, colour, width, closed=True)
        canvas.stroke(stalk, colour, width)
    draw_knob(canvas, knob, 9 if is_hot else 7, theme.ACCENT)
