"""Tokens brought to life: banking, climbing, striding, taking aim and reeling. Each ends just as the state has it."""

import math
from collections.abc import Iterable

from battlemap.board.geometry import ahead, bearing, turn_between
from battlemap.rules.events import Contact, Damaged, Moved, Shot
from battlemap.ui.animation import crash, motion
from battlemap.ui.animation.cues import AIMING, Cue
from battlemap.ui.animation.motion import ease
from battlemap.ui.map import sprites
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token

_WALKERS = {"at-at": 100, "at-st": 180}  # and how far each can turn its head
_STEEPEST_BANK = 42
_SHAKE_SECONDS = 0.45

Tokens = dict[str | None, Token]


def posed(cues: Iterable[Cue], resting: Tokens, camera: Camera, clock: float) -> Tokens:
    tokens = dict(resting)
    for cue in cues:
        event = cue.event
        if not (token := tokens.get(event.vehicle)):
            continue
        if isinstance(event, Moved) and clock < cue.end:
            tokens[event.vehicle] = _under_way(cue, event, token, cue.share(clock))
            if cue.contact:
                _close_in(cue, cue.contact, tokens, camera, ease(cue.share(clock)))
        elif isinstance(event, Shot) and sprites.has_head(token.vehicle.art):
            tokens[event.vehicle] = _aiming(cue, event, token, clock)
        elif isinstance(event, Contact):
            crash.tumble_tokens(cue, event, tokens, camera, clock)
        elif isinstance(event, Damaged) and (age := clock - cue.start) < _SHAKE_SECONDS:
            jolt = (1.5 + 4 * event.severity) * math.sin(age * 55) * (1 - age / _SHAKE_SECONDS)
            tokens[event.vehicle] = token._replace(at=ahead(token.at, token.heading + 70, jolt))
    return tokens


def _under_way(cue: Cue, move: Moved, token: Token, share: float) -> Token:
    vehicle, midway = token.vehicle, math.sin(math.pi * share)
    before, after = cue.before.vehicles.get(vehicle.id, vehicle), cue.after.vehicles[vehicle.id]
    token = token._replace(
        altitude=before.altitude + (after.altitude - before.altitude) * ease(share),
        head=before.head + (after.head - before.head) * ease(share),
        yields=1 - ease(share * 5) + ease(share * 5 - 4) * (not cue.contact),
    )
    if vehicle.art in _WALKERS:
        return token._replace(heading=token.heading + 4 * midway * math.sin(share * cue.seconds * 13))
    if sprites.has_head(vehicle.art):
        return token
    earlier, later = (motion.pose_at(cue, move, min(1, max(0, share + step))).heading for step in (-0.1, 0.1))
    roll = max(-_STEEPEST_BANK, min(_STEEPEST_BANK, 1.5 * turn_between(earlier, later)))
    return token._replace(bank=0 if move.spin else roll * min(1.0, 3 * midway))


def _close_in(cue: Cue, contact: Contact, tokens: Tokens, camera: Camera, share: float) -> None:
    mover = tokens[contact.vehicle]
    way, reach = crash.meeting(cue, contact, tokens, camera)
    tokens[contact.vehicle] = mover._replace(at=ahead(mover.at, way, reach * share))
    for vehicle in contact.vehicle, contact.other:
        if vehicle in tokens:
            tokens[vehicle] = tokens[vehicle]._replace(ring=1 - share)


def _aiming(cue: Cue, shot: Shot, token: Token, clock: float) -> Token:
    """The head comes round before the shot leaves, and afterwards goes back to where the rules have it."""
    limit = _WALKERS.get(token.vehicle.art, 180)
    wanted = max(-limit, min(limit, turn_between(token.heading, bearing(shot.start, shot.end))))
    share = ease(cue.share(clock) / AIMING) * ease((cue.gone - clock) / 0.5)
    return token._replace(head=token.head + turn_between(token.head, wanted) * share)
