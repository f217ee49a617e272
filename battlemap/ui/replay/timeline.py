"""The strip that stands for the whole battle, marked with its rounds, hits, rams and kills."""

from collections.abc import Callable

from pygame import FRect

from battlemap.board.geometry import Point, circle
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.replay.reel import Kind, Reel
from battlemap.ui.theme import Colour

HEIGHT = 68
_CLOSEST = {Kind.HIT: 4, Kind.RAM: 8, Kind.KILL: 8}  # layout units; nearer markers are drawn as one


def draw_marker(canvas: Canvas, at: Point, kind: Kind, colour: Colour) -> None:
    x, y = at
    if kind is Kind.HIT:
        canvas.box(FRect(x - 1.5, y - 7, 3, 14), colour, 1)
    elif kind is Kind.RAM:
        canvas.polygon(circle(at, 11, 4), theme.INK)
        canvas.polygon(circle(at, 9, 4), colour)
    else:
        canvas.dot(at, 10, theme.INK)
        canvas.dot(at, 8.5, colour)
        for sign in 1, -1:
            canvas.stroke([(x - 3.5, y - 3.5 * sign), (x + 3.5, y + 3.5 * sign)], theme.INK, 2)


def draw_legend(canvas: Canvas, right: Point) -> float:
    """Gives its left edge."""
    x, y = right
    for kind in reversed(Kind):
        x = canvas.text(kind.value, (x, y), theme.SMALL, theme.MUTED, anchor="midright").left - 14
        draw_marker(canvas, (x, y), kind, theme.MUTED)
        x -= 24
    return x


def draw_timeline(canvas: Canvas, rect: FRect, reel: Reel, time: float, seek: Callable[[float], object]) -> None:
    controls, track = canvas.controls, FRect(rect.left, rect.top + 18, rect.width, 46)
    pace = track.width / (reel.seconds or 1)

    def scrub(*_: Point) -> None:
        if controls.pointer:
            seek((controls.pointer[0] - track.left) / pace)

    controls.add(Hotspot("timeline", rect.inflate(24, 4), drag=scrub, press=scrub))
    now, labelled = track.left + time * pace, -1e9
    for number, clips in reel.rounds.items():
        left, right = (track.left + reel.starts[index] * pace for index in (clips.start, clips.stop))
        part = FRect(left, track.top, max(1, right - left - 2), track.height)
        canvas.box(part, theme.PANEL, 6)
        if now > left:
            with canvas.clipped(FRect(left, track.top, now - left, track.height)):
                canvas.box(part, theme.HOVER, 6)
        if left > labelled + 10 and left + 20 < track.right:
            text = f"Round {number}" if right - left > 80 else str(number)
            colour = theme.TEXT if left <= now < right else theme.MUTED
            labelled = canvas.text(text, (left + 2, rect.top + 7), 13, colour, bold=True).right
    state = reel.history[-1].state
    for kind, height in (Kind.HIT, 0.76), (Kind.RAM, 0.3), (Kind.KILL, 0.3):
        last = -1e9
        for marker in reel.markers:
            if marker.kind is kind and abs((x := track.left + marker.time * pace) - last) >= _CLOSEST[kind]:
                last = x
                draw_marker(
                    canvas, (x, track.top + track.height * height), kind, theme.livery(state, marker.side).colour
                )
    canvas.box(FRect(now - 2.5, track.top - 3, 5, track.height + 6), theme.INK, 2)
    canvas.box(FRect(now - 1.5, track.top - 3, 3, track.height + 6), theme.TEXT, 1)
    canvas.dot((now, track.bottom + 2), 6.5, theme.TEXT)
