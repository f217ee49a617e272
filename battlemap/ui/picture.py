"""A scenario's map as a picture, with no window."""

from pygame import Surface

from battlemap.battle.battle import Scenario
from battlemap.ui import theme
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import Focus, MapView, draw_scale_bar


def is_ready(scenario: Scenario) -> bool:
    """Whether it can be drawn at once. If not, its own picture is being decoded in the background."""
    if not scenario.picture:
        return True
    from battlemap.ui.map.backdrop import decoded

    try:
        return decoded(scenario.picture, wait=False) is not None
    except ValueError:
        return True  # it is drawn on plain ground


def draw_picture(scenario: Scenario, size: tuple[int, int], scale: float, *, labelled: bool) -> Surface:
    """Labelled, it shows the whole map. Bare, it is a cover picture that closes in on the forces."""
    canvas, state = Canvas(Surface(size, depth=32), scale), scenario.state
    area = (0, 0, canvas.rect.width, canvas.rect.height)
    whole = Camera.whole(area, state.board)
    forces = Camera.framing(area, [vehicle.at for vehicle in state.vehicles.values()], canvas.rect.height * 0.16)
    view = MapView(scenario.rules, whole if labelled else forces.filling(state.board), picture=scenario.picture)
    if labelled:
        with view.drawing(canvas, Playback(state), Focus()) as (_, taken):
            taken.append(draw_scale_bar(canvas, view.camera, state, (12, 12)))
    else:
        painter = view.painter(canvas, state, theme.ACCENT)
        view.draw_backdrop(painter, ())
        view.draw_tokens(painter, {}, None)
    return canvas.surface
