"""Each side's objectives and reinforcements: in a line under the turn order, and on the map."""

from pygame import FRect

from battlemap.board.geometry import centre_of
from battlemap.rules.display import Tone
from battlemap.rules.missions.objectives import Goal
from battlemap.rules.missions.progress import progress, tally, wording
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.labels import Label
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import Token
from battlemap.ui.widgets import emblem

HEIGHT = 26


def has_mission(state: AnyState) -> bool:
    return bool(state.objectives or state.reserves)


def mission_of(state: AnyState, side: str) -> str:
    parts = []
    for objective in (each for each in state.objectives if each.side == side):
        so_far = tally(state, objective)
        parts.append(wording(state, objective) + f" ({so_far})" * bool(so_far))
    if rounds := [each.round for each in state.reserves if each.vehicle.side == side]:
        parts.append(f"{rounds.count(min(rounds))} more in round {max(min(rounds), state.round + 1)}")
    return " · ".join(parts)


def draw_mission_bar(canvas: Canvas, rect: FRect, state: AnyState) -> None:
    missions = {side: text for side in state.sides if (text := mission_of(state, side))}
    needed = sum(canvas.width_of(text, theme.SMALL) for text in missions.values())
    squeeze = min(1.0, (rect.width - 24 - 44 * len(missions)) / max(1.0, needed))
    x = rect.left + 20
    for side, text in missions.items():
        livery, width = theme.livery(state, side), canvas.width_of(text, theme.SMALL) * squeeze
        emblem(canvas, (x + 7, rect.top + 9), livery)
        x = canvas.text(text, (x + 20, rect.top + 9), theme.SMALL, livery.colour, width=width).right + 24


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
