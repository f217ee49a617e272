"""The planner's map: waypoints to click and drag, the plan drawn over it, and the plan played as a ghost."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.board.geometry import Point, circle
from battlemap.files.settings import SettingsFile
from battlemap.planning.danger import survey
from battlemap.planning.fire_watch import FireWatch
from battlemap.planning.planner import Planner
from battlemap.planning.run import Run
from battlemap.rules.actions import Need
from battlemap.rules.display import Ghost
from battlemap.ui import theme
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Controls, Hotspot
from battlemap.ui.export.picture import framing, refitted
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import token_at
from battlemap.ui.map.view import Focus
from battlemap.ui.panels.map_tools import MapTools
from battlemap.ui.planner import diagram
from battlemap.ui.planner.pins import Pins
from battlemap.ui.planner.threat import Shading
from battlemap.ui.replay.stage import ARROWS, Stage, new_playback
from battlemap.ui.screens.frame import is_narrow

_HANDLE = 34  # layout units across
_NUDGE = 20


class SketchMap(Stage):
    def __init__(self, battle: Battle, rect: FRect, planner: Planner, settings: SettingsFile) -> None:
        super().__init__(battle, rect, battle.state)
        self._settings = settings
        self.shows_threat = False
        self._shadings: dict[str, Shading] = {}
        self.ghost: tuple[Run, Playback] | None = None
        self._state = battle.state
        self._home: Camera | None = None  # to go back to after a ghost
        self.fire = FireWatch()
        self._held: int | None = None  # the waypoint that is being dragged
        self.frame(planner)

    @property
    def is_busy(self) -> bool:
        return self.ghost is not None or self.fire.is_behind

    def update(self, seconds: float) -> None:
        if self.ghost:
            self.ghost[1].advance(seconds)
            self.ghost = self.ghost if self.ghost[1].is_moving else None

    def frame(self, planner: Planner) -> None:
        """Bring the sketch into view, with room round it to draw another."""
        (x, y), board = planner.outset.vehicle.at, planner.outset.state.board
        points = diagram.places(planner.result) if isinstance(planner.result, Run) else [(x, y)]
        points += [planner.target.at] if planner.target else []
        reach = planner.way.reach * 0.4
        self.view.camera = framing(self.rect, [*points, *map(board.clamp, circle((x, y), reach, 4))], board)

    def toggle_threat(self) -> None:
        self.shows_threat = not self.shows_threat

    def play_ghost(self, run: Run) -> None:
        playback = new_playback(run.outset.state, self._settings)
        playback.play(run.ghost)
        self.ghost = None if self.ghost else (run, playback)

    def _follow_the_ghost(self) -> None:
        """And come back, however it ends."""
        if self.ghost:
            self._home = self._home or self.view.camera
            self.tools.follow(self.ghost[1], None)
        elif self._home:
            self.view.camera, self._home = refitted(self._home, self.rect), None
            self.tools = MapTools(self.view, self._state)

    def _shading(self, planner: Planner) -> Shading | None:
        outset = planner.outset
        if self.shows_threat and outset.vehicle.id not in self._shadings:
            self._shadings[outset.vehicle.id] = Shading(survey(outset.rules, outset.before, outset.vehicle))
        return self._shadings[outset.vehicle.id] if self.shows_threat else None

    def _click(self, controls: Controls, planner: Planner, plan_for: Callable[[str], object]) -> None:
        if self.ghost or not controls.pointer:
            self.ghost = None
            return
        token = token_at(self.view.tokens, controls.pointer)
        if token and any(token.vehicle.id == enemy.id for enemy in planner.enemies):
            planner.aim_at(token.vehicle.id)
        elif token and token.vehicle.side == planner.outset.vehicle.side and not token.vehicle.out:
            plan_for(token.vehicle.id)
        elif planner.way.need is Need.PATH:
            planner.add_waypoint(self.view.camera.to_board(controls.pointer))

    def _drag(self, controls: Controls, planner: Planner, index: int, _: Point) -> None:
        self._held = index
        if controls.pointer:
            planner.move_waypoint(index, self.view.camera.to_board(controls.pointer))

    def _nudge(self, planner: Planner, step: Point) -> None:
        stride = planner.outset.state.board.grid or _NUDGE / self.view.camera.zoom
        x, y = planner.handles[-1]
        planner.move_waypoint(len(planner.handles) - 1, (x + step[0] * stride, y + step[1] * stride))

    def _draw_handles(self, painter: MarkPainter, planner: Planner, taken: list[FRect]) -> None:
        canvas, controls = painter.canvas, painter.canvas.controls
        if planner.way.need is not Need.PATH:
            return
        for key, step in ARROWS.items():
            controls.bind(partial(self._nudge, planner, step), key)
        controls.bind(planner.extend, ".")
        if isinstance(planner.result, Run):
            canvas.dashes(
                self.view.camera.trace([planner.result.path.end.at, planner.handles[-1]]), theme.TEXT, 1, 2, 5
            )
        for index, at in enumerate(self.view.camera.trace(planner.handles)):
            rect = FRect(0, 0, _HANDLE, _HANDLE).move_to(center=at).clip(self.rect)
            taken.append(rect.inflate(-12, -12))
            # However fast the pointer goes, it is still on what it holds.
            rect = self.rect if index == self._held else rect
            is_over = controls.add(
                Hotspot(f"waypoint {index}", rect, drag=partial(self._drag, controls, planner, index))
            )
            canvas.dot(at, 9 if is_over else 7.5, theme.INK)
            canvas.dot(at, 7 if is_over else 5.5, theme.TEXT)

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        planner: Planner,
        pins: Pins,
        plan_for: Callable[[str], object],
        reopen: Callable[[Planner], object],
        covered: list[FRect],
    ) -> tuple[Playback, Focus]:
        """`covered` is where the settings will be drawn."""
        state, mover, result = planner.outset.state, planner.outset.vehicle, planner.result
        self.listen(canvas.controls, area, partial(self._click, canvas.controls, planner, plan_for))
        self.ghost = self.ghost if self.ghost and self.ghost[0] is result else None
        self._follow_the_ghost()
        self._held = self._held if canvas.controls.dragging else None
        self.fire.follow(planner.run, hurried=self._held is not None)
        shading = self._shading(planner)
        self.view.underlay = diagram.underlay(planner.run, shading)
        playback, focus = Playback(state), Focus(mover.id, theme.livery(state, mover.side).colour)
        if self.ghost:
            playback, focus = self.ghost[1], focus._replace(marks=(Ghost(mover.id, mover.pose),))
        else:
            own = diagram.path_marks(result) if isinstance(result, Run) else result.marks
            needs_guides = not shading and (planner.way.need is Need.PATH or not isinstance(result, Run))
            pinned = (mark for preview in pins.previews for mark in preview.marks)
            focus = focus._replace(marks=(*pinned, *own), guides=planner.guides if needs_guides else ())
        with self.drawing(canvas, playback, focus) as (painter, taken):
            if not self.ghost:
                if planner.target:
                    diagram.draw_brackets(painter, planner.target)
                if isinstance(result, Run):
                    diagram.draw_incoming(painter, result, self.fire.shots)
                    diagram.draw_attack(painter, result)
                self._draw_handles(painter, planner, taken)
            taken += covered
            if not is_narrow(canvas.rect):
                top = min((rect.top for rect in covered), default=area.bottom)
                taken += pins.draw_in_a_row(canvas, (area.left + 12, top - 8), reopen)
            if shading:
                taken.append(
                    shading.draw_key(
                        canvas, (area.right - 12, area.top + 12 if area.width > 800 else area.bottom - 84), mover.name
                    )
                )
        return playback, focus
