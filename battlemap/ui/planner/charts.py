"""The planner's small charts."""

import math
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter

from pygame import FRect

from battlemap.board.geometry import ahead, circle
from battlemap.planning.bearing import Stretch
from battlemap.planning.impact import Impact
from battlemap.rules.display import Share, Spread, Tone, percent
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.theme import Colour

TINY = 13
_BAND_TONES = Tone.SERIOUS, Tone.WARNING, Tone.INFO, Tone.GOOD  # from the longest in
_MOST_LENGTHS = 5  # of the smaller hull, across the picture of a contact


def fill_of(tone: Tone) -> Colour:
    return theme.OUTLINE if tone is Tone.MUTED else theme.colour_of(tone)


def band_tone(stretch: Stretch) -> Tone:
    return Tone.MUTED if stretch.closeness is None else _BAND_TONES[round(stretch.closeness * (len(_BAND_TONES) - 1))]


def draw_key(canvas: Canvas, rect: FRect, parts: Sequence[tuple[str, Tone]]) -> float:
    """Coloured words, on as many lines as they need. Gives the y below them."""
    x, y = rect.left, rect.top + 9
    for text, tone in parts:
        if x > rect.left and x + canvas.width_of(text, TINY) > rect.right:
            x, y = rect.left, y + 18
        x = canvas.text(text, (x, y), TINY, theme.colour_of(tone), width=rect.width).right + 11
    return y + 9


def draw_bar(canvas: Canvas, rect: FRect, spread: Spread) -> float:
    """Outcomes side by side, with their key. Gives the y below it."""
    x = rect.left
    for share in spread.shares:
        if (width := share.chance * rect.width) >= 1:
            canvas.box(FRect(x, rect.top, max(1.5, width - 1.5), 8), fill_of(share.tone), 3)
        x += width
    possible = [(f"{each.label} {percent(each.chance)}", each.tone) for each in spread.shares if each.chance > 1e-9]
    return draw_key(canvas, rect.move(0, 11), possible)


def levels_of(spreads: Iterable[Spread]) -> list[Share]:
    """Every level of damage that any of them has, in their order, so that all their charts have the same columns."""
    order, levels = TopologicalSorter[str](), {}
    for spread in spreads:
        for index, share in enumerate(spread.shares):
            order.add(share.label, *(before.label for before in spread.shares[:index]))
            levels[share.label] = share._replace(chance=0.0)
    return [levels[label] for label in order.static_order()]


def draw_columns(canvas: Canvas, rect: FRect, title: str, spread: Spread, levels: Sequence[Share]) -> None:
    """A column for each level of damage, from none on the left."""
    shares = {share.label: share for share in (*levels, *spread.shares)}.values()
    canvas.text(title, (rect.left, rect.bottom - 7), TINY, theme.MUTED, width=rect.width)
    floor, step = rect.bottom - 17, rect.width / len(shares)
    for index, share in enumerate(shares):
        height, x = max(1.5, share.chance * (rect.height - 33)), rect.left + index * step
        is_possible = share.chance > 1e-9
        canvas.box(FRect(x, floor - height, step - 3, height), fill_of(share.tone) if is_possible else theme.HOVER, 2)
        if is_possible:
            at = x + step / 2 - 1.5, floor - height - 8
            canvas.text(percent(share.chance), at, 12, theme.colour_of(share.tone), anchor="center", width=step + 2)


def draw_strip(canvas: Canvas, rect: FRect, stretches: Sequence[Stretch], firing: float | None) -> float:
    """The path laid out straight, with a pointer at the firing point. Gives the y below its key."""
    pace = rect.width / (stretches[-1].end or 1)
    for each in stretches:
        part = FRect(rect.left + each.start * pace, rect.top + 9, max(2, (each.end - each.start) * pace - 1.5), 12)
        canvas.box(part, fill_of(band_tone(each)), 3)
    if firing is not None:
        x = min(rect.right - 2, rect.left + max(2, firing * pace))
        canvas.polygon([(x - 6, rect.top), (x + 6, rect.top), (x, rect.top + 9)], theme.TEXT)
    return draw_key(canvas, rect.move(0, 25), list({each.label: band_tone(each) for each in stretches}.items()))


def draw_spark(canvas: Canvas, at: tuple[float, float], radius: float = 11) -> None:
    canvas.picture(sprites.glow((255, 140, 40), canvas.px(radius * 5)), at, 0.9)
    points = [ahead(at, 22.5 * index, radius * (0.4 if index % 2 else 1)) for index in range(16)]
    canvas.polygon(points, (255, 250, 225))
    canvas.stroke(points, theme.INK, 1, closed=True)


def draw_contact(canvas: Canvas, rect: FRect, state: AnyState, impact: Impact) -> None:
    """Both hulls as they touch, at one scale."""
    canvas.box(rect, theme.PANEL_OFF, 10)
    rammer, target, pose, room = impact.rammer, impact.target, impact.pose, rect.inflate(-4, -4)
    view = room.left, room.top, room.width, room.height - 22
    camera = Camera.framing(view, [corner for outline in impact.outlines for corner in outline], 12)
    least = room.height / (_MOST_LENGTHS * min(rammer.hull.length, target.hull.length))
    if camera.zoom < least:
        camera = Camera(view, impact.at, min(least, 900 / max(rammer.hull.length, target.hull.length)))
    with canvas.clipped(room):
        at, nose = camera.to_screen(impact.at), camera.to_screen(pose.at)
        wake = [ahead(nose, pose.heading + 180, math.hypot(*room.size)), nose]
        canvas.dashes(wake, theme.livery(state, rammer.side).colour, 2, 7, 6)
        for vehicle, placed, outline in zip((target, rammer), (target.pose, pose), reversed(impact.outlines)):
            colour, corners = theme.livery(state, vehicle.side).colour, camera.trace(outline)
            canvas.polygon(corners, theme.faded(colour, 0.2))
            art = sprites.vehicle(vehicle.art, canvas.px(vehicle.hull.length * camera.zoom), placed.heading)
            canvas.picture(art, camera.to_screen(placed.at))
            canvas.stroke(corners, colour, 1.5, closed=True)
        canvas.stroke(circle(at, 15, 24), theme.TEXT, 1, closed=True)
        draw_spark(canvas, at, 9)
    words = FRect(0, 0, canvas.width_of(str(impact), theme.SMALL, True) + 20, 24)
    words.bottomright = rect.right - 6, rect.bottom - 6
    canvas.box(words, theme.GLASS, 12)
    canvas.text(str(impact), words.center, theme.SMALL, bold=True, anchor="center")
