"""Objectives on the map: places, and stars on vehicles."""

from battlemap.board.geometry import centre_of
from battlemap.rules.display import Tone
from battlemap.rules.missions.objectives import Goal
from battlemap.rules.missions.progress import progress
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.labels import Label
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import Token


def draw_places(painter: MarkPainter) -> list[Label]:
    """Outline each place that an objective names. Gives their labels."""
    state, canvas, labels = painter.state, painter.canvas, {}
    for objective in (each for each in state.objectives if each.outline):
        is_shared = objective.place in labels
        colour = theme.TEXT if is_shared else theme.livery(state, objective.side).colour
        points = painter.camera.trace(objective.outline)
        canvas.polygon(points, theme.faded(colour, 0.13))
        canvas.dashes([*points, points[0]], colour, 2.5, 12, 7)
        labels[objective.place] = Label(
            painter.camera.to_screen(centre_of(objective.outline)), ((f"★ {objective.place}", colour),)
        )
    return list(labels.values())


def draw_stars(canvas: Canvas, state: AnyState, tokens: list[Token]) -> None:
    """A star on each vehicle that is to be destroyed or protected."""
    open_ones = (
        o for o in state.objectives if o.goal in (Goal.DESTROY, Goal.PROTECT) and not progress(state, o).is_done
    )
    wanted = {each for objective in open_ones for each in objective.vehicles}
    for token in tokens:
        if token.vehicle.id in wanted and not token.vehicle.out:
            at = token.at[0] - token.radius * 0.75, token.at[1] - token.radius * 0.75
            canvas.dot(at, 10, theme.INK)
            canvas.text("★", at, 13, theme.colour_of(Tone.WARNING), anchor="center")
