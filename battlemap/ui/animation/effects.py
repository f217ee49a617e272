"""Each cue drawn by its kind: under the tokens, over them, and in words. Reduced motion gets still pictures."""

from collections.abc import Iterable, Mapping

from pygame import FRect

from battlemap.rules.display import Tone
from battlemap.rules.events import Blast, Contact, Damaged, Event, Moved, Shot
from battlemap.ui import theme
from battlemap.ui.animation import blows, crash, shots, trails
from battlemap.ui.animation.cues import CAPTION_SECONDS, Cue
from battlemap.ui.animation.motion import ease_out
from battlemap.ui.animation.stage import Stage
from battlemap.ui.map.tokens import Token


def draw_under(stage: Stage, cues: Iterable[Cue], *, still: bool) -> None:
    for cue in cues:
        if isinstance(move := cue.event, Moved) and (token := stage.tokens.get(move.vehicle)):
            if not still:
                trails.draw_trail(stage, cue, move, token)
            elif stage.clock < cue.end:
                trails.draw_last_move(stage, move)


def draw_over(stage: Stage, cues: Iterable[Cue], resting: Mapping[str | None, Token]) -> None:
    for cue in cues:
        token = stage.tokens.get(cue.event.vehicle)
        match cue.event:
            case Shot() if token:
                shots.draw_shot(stage, cue, cue.event)
            case Damaged() if token:
                blows.draw_damage(stage, cue, cue.event, token)
            case Contact() if token:
                crash.draw_crash(stage, cue, cue.event, resting)
            case Blast():
                blows.draw_blast(stage, cue, cue.event)


def draw_still(stage: Stage, cues: Iterable[Cue]) -> None:
    for cue in (cue for cue in cues if stage.clock < cue.end):
        match cue.event:
            case Shot(vehicle=vehicle) if vehicle in stage.tokens:
                shots.draw_still_shot(stage, cue, cue.event)
            case Contact(vehicle=vehicle, at=at) if vehicle in stage.tokens:
                blows.draw_still_blast(stage, Blast(at=at, radius=0))
            case Blast():
                blows.draw_still_blast(stage, cue.event)


def in_flames(stage: Stage, cues: Iterable[Cue]) -> set[str | None]:
    """The vehicles whose labels would be in the way just now."""
    struck = {cue.event.vehicle for cue in cues if isinstance(cue.event, Damaged) and stage.clock < cue.end}
    return struck | {vehicle for vehicle, token in stage.tokens.items() if token.ring < 0.5}


def _caption(cue: Cue) -> tuple[Event, float]:
    """What is to be said, and from when."""
    if isinstance(shot := cue.event, Shot) and not shot.hit and not shot.caption:
        return Event(vehicle=shot.target, caption="Miss", tone=Tone.PLAIN), cue.end - 0.02
    return cue.event, cue.start


def draw_captions(stage: Stage, cues: list[Cue], *, still: bool) -> list[FRect]:
    """A word rising over each vehicle that something has just happened to. Gives where they are."""
    canvas, view, rects = stage.canvas, FRect(stage.camera.view), list[FRect]()
    for event, born in map(_caption, reversed(cues)):
        age, token = (stage.clock - born) / CAPTION_SECONDS, stage.tokens.get(event.vehicle)
        if event.caption and 0 <= age < 1 and token and token.rect.colliderect(view):
            rect = FRect(0, 0, canvas.width_of(event.caption, theme.BODY, True) + 22, 28)
            rect.midbottom = token.at[0], token.at[1] - min(token.radius, 130) - 6 - 18 * ease_out(1 if still else age)
            rect.clamp_ip(view.inflate(-8, -8))
            if rect.collidelist(rects) < 0:
                canvas.box(rect, theme.colour_of(event.tone, stage.colour_of(event.vehicle)), 14, theme.INK)
                canvas.text(event.caption, rect.center, theme.BODY, theme.INK, bold=True, anchor="center")
                rects.append(rect)
    return rects
