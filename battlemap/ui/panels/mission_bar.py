"""Each side's objectives and reinforcements, in a line under the turn order."""

from pygame import FRect

from battlemap.rules.missions.progress import tally, wording
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.widgets import emblem

HEIGHT = 26


def has_mission(state: AnyState) -> bool:
    return bool(state.objectives or state.reserves)


def mission_of(state: AnyState, side: str, with_reserves: bool = True) -> str:
    parts = []
    for objective in (each for each in state.objectives if each.side == side):
        so_far = tally(state, objective)
        parts.append(wording(state, objective) + f" ({so_far})" * bool(so_far))
    if with_reserves and (rounds := [each.round for each in state.reserves if each.vehicle.side == side]):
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
