"""Where a film's camera looks. It cuts and never pans, since a pan would store the whole picture in each frame."""

from collections.abc import Iterator

from pygame import FRect

from battlemap.board.geometry import Point, ahead
from battlemap.rules.events import Contact, Moved, Shot
from battlemap.ui.animation.cues import Cue
from battlemap.ui.export.picture import framing, view_of
from battlemap.ui.map.camera import Camera
from battlemap.ui.replay.reel import Clip, Reel

_CUT_AT = 0.62  # how far through its run-up a collision is cut to
_FEWEST_SQUARES = 5  # down a close-up


def _places(clip: Clip) -> Iterator[Point]:
    for event, state in clip.entries:
        if isinstance(event, Moved):
            yield from event.path.points
        elif isinstance(event, Shot):
            yield from (event.start, event.end)
        elif event.vehicle and event.vehicle in state.vehicles:
            yield state.vehicles[event.vehicle].at
    if (action := clip.action) and action.target and action.target in clip.before.vehicles:
        yield clip.before.vehicles[action.target].at


class Camerawork:
    """One shot for all that is filmed of a round, and a close-up for each collision."""

    def __init__(self, reel: Reel, clips: range, rect: FRect) -> None:
        self._reel, self._clips, self._rect = reel, clips, rect
        self._wide: dict[int, Camera] = {}
        self._close_ups: tuple[int, list[tuple[float, Camera]]] = -1, []

    def _close_up(self, cue: Cue, contact: Contact) -> tuple[float, Camera]:
        """Near enough for the hulls to be drawn at their true size."""
        vehicles = [v for each in (contact.vehicle, contact.other) if (v := cue.after.vehicles.get(each or ""))]
        lengths = [each.hull.length for each in vehicles]
        squares = _FEWEST_SQUARES * (cue.after.board.grid or 0) * bool(vehicles[0].footprint)
        height = max(2 * max(lengths), 5.5 * min(lengths), squares)
        centre = ahead(contact.at, contact.heading, min(lengths) * 0.3)
        return cue.start + cue.seconds * _CUT_AT, Camera(view_of(self._rect), centre, self._rect.height / height)

    def camera(self, index: int, time: float) -> Camera:
        reel, clip = self._reel, self._reel.clips[index]
        if self._close_ups[0] != index:
            self._close_ups = index, [self._close_up(cue, cue.contact) for cue in reel.cues_of(index) if cue.contact]
        if clip.round not in self._wide:
            board, filmed = clip.before.board, (each for each in reel.rounds[clip.round] if each in self._clips)
            places = [place for each in filmed for place in _places(reel.clips[each])]
            self._wide[clip.round] = framing(self._rect, places or [(0, 0), board.size], board)
        wide = self._wide[clip.round]
        cuts = (near for at, near in reversed(self._close_ups[1]) if at <= time and near.zoom > wide.zoom)
        return next(cuts, wide)
