"""A plan as a picture: the map with its figures beside it."""

from pygame import FRect, Surface

from battlemap.planning.danger import survey
from battlemap.planning.planner import Planner
from battlemap.planning.run import Run
from battlemap.ui import theme
from battlemap.ui.animation.playback import Playback
from battlemap.ui.export.edition import Edition
from battlemap.ui.export.picture import Size, blank, draw_caption, framing, refitted
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import Focus, draw_scale_bar
from battlemap.ui.planner import card, diagram
from battlemap.ui.planner.threat import Shading

_LAYOUT = (1440, 810)


def draw_plan(
    edition: Edition,
    planner: Planner,
    size: Size,
    *,
    camera: Camera | None = None,
    threat: bool = False,
) -> Surface:
    """Raises ValueError if it is not possible, or would give a hidden vehicle away."""
    state = edition.state(planner.outset.state)
    planner = planner.without(frozenset(planner.outset.state.vehicles.keys() - state.vehicles.keys()))
    if not isinstance(run := planner.result, Run):
        raise ValueError(f"that plan for {planner.outset.vehicle.name} is not possible: {run.reason}")
    if secret := next((each for each in (run.vehicle, run.target) if each and each.id not in state.vehicles), None):
        raise ValueError(f"{secret.name} is hidden, so this plan is drawn only if hidden vehicles are shown")
    canvas, rect = blank(size, min(a / b for a, b in zip(size, _LAYOUT)))
    canvas.fill(canvas.rect.inflate(2, 2), theme.BACKGROUND)
    rect.width -= card.WIDTH
    camera = refitted(camera, rect) if camera else framing(rect, diagram.places(run), state.board)
    view = edition.view(camera)
    shading = Shading(survey(run.outset.rules, state, run.vehicle)) if threat else None
    view.underlay = diagram.underlay(run, shading)
    focus = Focus(run.vehicle.id, theme.livery(state, run.vehicle.side).colour, marks=diagram.path_marks(run))
    with view.drawing(canvas, Playback(state), focus) as (painter, taken):
        diagram.draw_incoming(painter, run, run.incoming)
        diagram.draw_attack(painter, run)
        taken.append(draw_scale_bar(canvas, camera, state, (12, 12)))
        if shading:
            taken.append(shading.draw_key(canvas, (rect.right - 12, 12), run.vehicle.name))
    figures = card.Card(canvas, FRect(rect.right + 18, 12, card.WIDTH - 36, rect.height - 16))
    if run.impact:
        figures.ram(run, planner.rams)
    else:
        figures.run(run)
    figures.incoming(run.incoming)
    draw_caption(canvas, state, edition.scenario.name, f"A plan for {run.vehicle.name}")
    return canvas.surface
