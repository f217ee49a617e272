"""Part of a replay as a GIF. The camera cuts and never pans, since a pan would store the whole picture each frame."""

import math
from collections.abc import Generator, Iterator
from pathlib import Path

from pygame import FRect, Surface

from battlemap.battle.battle import Battle
from battlemap.board.geometry import Point, ahead
from battlemap.files.writing import drafting
from battlemap.rules.events import Contact, Moved, Shot
from battlemap.ui.animation.cues import Cue
from battlemap.ui.animation.playback import Playback
from battlemap.ui.export import gif
from battlemap.ui.export.picture import Size, blank, draw_caption, framing, view_of
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import Focus, MapView
from battlemap.ui.replay.projector import Projector
from battlemap.ui.replay.reel import Reel

SIZE = (960, 540)
FRAME = 50  # milliseconds
_OPENING, _CLOSING = 600, 1800  # how long the first and last frames are held
_LAYOUT = (1100, 620)  # the units across a film of any size: fewer than a window's, as a film is shown small
_SAMPLES = 6
_CLOSE_UP = 0.62  # how far through its run-up a collision is cut to


class Film:
    def __init__(self, battle: Battle, reel: Reel, clips: range, size: Size = SIZE, speed: float = 1.0) -> None:
        self._reel, self._clips, self._size, self._step = reel, clips, size, FRAME / 1000 * speed
        self._start, self._end = reel.starts[clips.start], reel.starts[clips.stop]
        self._canvas, self._rect = blank(size, max(0.5, min(a / b for a, b in zip(size, _LAYOUT))))
        self._projector = Projector(reel, Playback(reel.history[0].state))
        self._wide: dict[int, Camera] = {}
        self._close: tuple[int, list[tuple[float, Camera]]] = -1, []
        self._view = MapView(battle.rules, self._camera(clips.start, self._start), picture=battle.scenario.picture)

    def _places(self, indexes: range) -> Iterator[Point]:
        for clip in (self._reel.clips[index] for index in indexes):
            for event, state in clip.entries:
                if isinstance(event, Moved):
                    yield from event.path.points
                elif isinstance(event, Shot):
                    yield from (event.start, event.end)
                elif event.vehicle and event.vehicle in state.vehicles:
                    yield state.vehicles[event.vehicle].at
            if (action := clip.action) and action.target and action.target in clip.before.vehicles:
                yield clip.before.vehicles[action.target].at

    def _close_up(self, cue: Cue, contact: Contact) -> tuple[float, Camera]:
        """Near enough for the hulls to be drawn at their true size."""
        lengths = [
            v.hull.length for each in (contact.vehicle, contact.other) if (v := cue.after.vehicles.get(each or ""))
        ]
        across = max(2 * max(lengths), 5.5 * min(lengths), 7 * (cue.after.board.grid or 0) * _on_squares(cue))
        centre = ahead(contact.at, contact.heading, min(lengths) * 0.3)
        return cue.start + cue.seconds * _CLOSE_UP, Camera(view_of(self._rect), centre, self._rect.height / across)

    def _camera(self, index: int, time: float) -> Camera:
        reel, clip = self._reel, self._reel.clips[index]
        if self._close[0] != index:
            self._close = index, [self._close_up(cue, cue.contact) for cue in reel.cues_of(index) if cue.contact]
        if clip.round not in self._wide:
            own = reel.rounds[clip.round]
            places = list(self._places(range(max(own.start, self._clips.start), min(own.stop, self._clips.stop))))
            everyone = [vehicle.at for vehicle in clip.before.vehicles.values()] or [(0, 0)]
            self._wide[clip.round] = framing(self._rect, places or everyone, clip.before.board)
        wide = self._wide[clip.round]
        return next((near for cut, near in reversed(self._close[1]) if cut <= time and near.zoom > wide.zoom), wide)

    def _draw(self) -> Surface:
        projector, playback = self._projector, self._projector.playback
        index = min(projector.index, self._clips[-1])
        clip, self._view.camera = self._reel.clips[index], self._camera(index, projector.time)
        acting = playback.actor if playback.current and not self._reel.whole_rounds else None
        with self._view.drawing(self._canvas, playback, Focus(acting)) as (_, taken):
            taken.append(FRect(0, self._rect.bottom, self._rect.width, 1))
        told = (event.text for event, _ in reversed(playback.log) if event.text and event.vehicle)
        words = next(told, "") if projector.time > self._start else ""
        if playback.state.result:
            words = playback.log[-1].event.text if playback.log and not playback.is_moving else words
        draw_caption(self._canvas, playback.state, f"Round {clip.round}", words)
        return self._canvas.surface

    def _sample_times(self) -> list[float]:
        """The start, and the brightest moments."""
        marked = [each.time + 0.35 for each in self._reel.markers if self._start <= each.time < self._end]
        times = marked[:: -math.ceil(len(marked) / (_SAMPLES - 2)) or 1]
        return [min(time, self._end) for time in (self._start, (self._start + self._end) / 2, *times)]

    def save(self, path: Path) -> Generator[float, None, None]:
        """Yields the share done after every frame. If it is closed before the end, it leaves no file."""
        projector, playback, samples = self._projector, self._projector.playback, []
        with drafting(path) as file:
            for time in self._sample_times():
                projector.seek(time)
                picture = gif.as_image(self._draw())
                samples.append(picture.reduce(math.ceil(picture.width / SIZE[0])))
                yield 0.0
            writer = gif.GifWriter(file, self._size, gif.palette_for(samples))
            projector.seek(self._start)
            playback.log.clear()
            writer.add(gif.as_image(self._draw()), _OPENING)
            while projector.time < self._end or playback.is_moving:
                if projector.time < self._end:
                    projector.play_to(min(self._end, projector.time + self._step))
                else:
                    playback.advance(self._step)
                writer.add(gif.as_image(self._draw()), FRAME)
                del playback.log[:-_SAMPLES]
                yield 0.95 * (projector.time - self._start) / (self._end - self._start)
            writer.add(gif.as_image(self._draw()), _CLOSING)
            writer.close()


def _on_squares(cue: Cue) -> bool:
    return any(vehicle.footprint for vehicle in cue.after.vehicles.values())
