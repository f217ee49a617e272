"""A plan on the map: its bands, its firing point, its corridor, and the guns that bear on its end."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from battlemap.board.geometry import Point, ahead, bearing, between, circle
from battlemap.board.path import Path
from battlemap.planning.bearing import Stretch
from battlemap.planning.danger import Incoming
from battlemap.planning.impact import Impact
from battlemap.planning.run import Run
from battlemap.rules.display import Ghost, Line, Mark, Tone, Trail, percent
from battlemap.rules.state import Vehicle
from battlemap.ui import theme
from battlemap.ui.map.labels import Label
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import Token
from battlemap.ui.planner import charts
from battlemap.ui.planner.threat import Shading

_MOST_LINES = 8  # of incoming fire
_NARROWEST_CORRIDOR = 26  # layout units
_SHORTEST_LABELLED = 46
_UNDER_FIRE = (150, 30, 40)  # so that the lines show on snow
_CLEAR = 28  # of a token's centre


@dataclass(frozen=True)
class Underlay:
    """What lies under everything else, and is kept from frame to frame."""

    ram: Run | None
    shading: Shading | None

    def __call__(self, painter: MarkPainter) -> None:
        if self.shading:
            self.shading(painter)
        if self.ram and self.ram.impact:
            _draw_corridor(painter, self.ram, self.ram.impact)


def underlay(run: Run | None, shading: Shading | None) -> Underlay:
    return Underlay(run if run and run.impact else None, shading)


def path_marks(run: Run) -> tuple[Mark, ...]:
    if run.impact:
        overshoot = (mark for mark in run.move.preview.marks if isinstance(mark, Trail) and mark.tone is Tone.MUTED)
        return *overshoot, Ghost(run.vehicle.id, run.impact.pose)
    bands = (Trail(_part(run, each).points, tone=_path_tone(each)) for each in run.stretches)
    is_plain = not run.stretches or run.trail.tone is Tone.BAD
    return *([run.trail] if is_plain else bands), Ghost(run.vehicle.id, run.end)


def _path_tone(stretch: Stretch) -> Tone:
    """A muted trail would be too faint for the plan's own path."""
    return Tone.PLAIN if stretch.closeness is None else charts.band_tone(stretch)


def _part(run: Run, stretch: Stretch) -> Path:
    return run.path.cut(stretch.end).after(stretch.start)


def places(run: Run) -> list[Point]:
    return [*run.path.points, *([run.target.at] if run.target else [])]


def _label_bands(painter: MarkPainter, run: Run) -> None:
    for stretch in run.stretches:
        if (stretch.end - stretch.start) * painter.camera.zoom > _SHORTEST_LABELLED:
            middle = painter.camera.to_screen(run.path.pose_at((stretch.start + stretch.end) / 2).at)
            painter.labels.append(Label(middle, ((stretch.label, theme.colour_of(charts.band_tone(stretch))),), 8))


def _draw_corridor(painter: MarkPainter, run: Run, impact: Impact) -> None:
    canvas, camera, path = painter.canvas, painter.camera, run.path
    half = max(_NARROWEST_CORRIDOR, run.vehicle.hull.width * camera.zoom) / 2
    points = camera.trace([*path.points[:-1], impact.pose.at] if path.legs else [path.start.at, impact.pose.at])
    headings = path.headings[1:] or (impact.pose.heading,)
    legs = [
        [ahead(at, heading + turn, half) for at, turn in ((start, -90), (end, -90), (end, 90), (start, 90))]
        for start, end, heading in zip(points, points[1:], headings)
    ]
    shapes: list[Sequence[Point]] = [*legs, *(circle(corner, half) for corner in points[1:-1])]
    canvas.wash([(shape, theme.faded(painter.side, 0.36)) for shape in shapes])
    for side in (0, 1), (3, 2):
        canvas.stroke([leg[corner] for leg in legs for corner in side], painter.side, 2)
    for index in range(1, min(60, int(path.length * camera.zoom / 44))):
        at, heading = path.pose_at(index * 44 / camera.zoom)
        tip = camera.to_screen(at)
        canvas.stroke([ahead(tip, heading - 135, 10), tip, ahead(tip, heading + 135, 10)], theme.TEXT, 2)
    middle = camera.to_screen(path.pose_at(path.length / 2).at)
    painter.labels.append(Label(middle, ((run.trail.label, theme.TEXT),), half + 2, persistent=True))


def draw_incoming(painter: MarkPainter, run: Run, shots: Sequence[Incoming]) -> None:
    """A line from each enemy that bears, with its best chance."""
    best = {shot.enemy.id: shot for shot in reversed(shots)}
    colour, end = theme.colour_of(Tone.BAD), painter.camera.to_screen(run.end.at)
    for shot in sorted(best.values(), key=lambda shot: -shot.chance)[:_MOST_LINES]:
        start = painter.camera.to_screen(shot.enemy.at)
        if math.dist(start, end) > 2 * _CLEAR:
            heading = bearing(start, end)
            tip = ahead(end, heading, -_CLEAR)
            painter.canvas.stroke([ahead(start, heading, _CLEAR), tip], _UNDER_FIRE, 3)
            painter.canvas.stroke([ahead(start, heading, _CLEAR), tip], colour, 1)
            painter.canvas.polygon([tip, ahead(tip, heading + 160, 11), ahead(tip, heading - 160, 11)], colour)
        near_end = between(end, start, min(0.55, 190 / max(1, math.dist(start, end))))
        painter.labels.append(Label(near_end, ((f"Incoming {percent(shot.chance)}", colour),)))


def draw_brackets(painter: MarkPainter, target: Vehicle) -> None:
    token = Token.of(target, target.pose, painter.camera, painter.token_scale)
    corners = circle(token.at, token.radius + 9, 24)
    for start in range(2, 24, 6):
        painter.canvas.stroke(corners[start : start + 3], theme.INK, 5)
        painter.canvas.stroke(corners[start : start + 3], theme.TEXT, 3)


def draw_attack(painter: MarkPainter, run: Run) -> None:
    """Over the tokens: the firing point, or the two hulls as they meet."""
    canvas, camera = painter.canvas, painter.camera
    _label_bands(painter, run)
    if impact := run.impact:
        for vehicle, outline in zip((impact.rammer, impact.target), impact.outlines):
            canvas.stroke(camera.trace(outline), theme.livery(painter.state, vehicle.side).colour, 2, closed=True)
        at, words = camera.to_screen(impact.at), str(impact)
        charts.draw_spark(canvas, at)
    elif run.firing_point and run.target:
        chance = (run.shot or run.move).preview.chance
        at, words = camera.to_screen(run.firing_point), f"Fire here · {percent(chance or 0)}"
        painter.draw([Line(run.firing_point, run.target.at)])
        for colour, width in (theme.INK, 5), (theme.TEXT, 2):
            canvas.stroke(circle(at, 9, 20), colour, width, closed=True)
            for heading in range(0, 360, 90):
                canvas.stroke([ahead(at, heading, 5), ahead(at, heading, 15)], colour, width)
    else:
        return
    painter.labels.insert(0, Label(at, ((words, theme.TEXT),), 22, persistent=True))
