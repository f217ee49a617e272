"""Part of a replay as a GIF."""

import math
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path

from PIL import Image

from battlemap.files.writing import drafting
from battlemap.planning.outset import RAM, Outset
from battlemap.planning.run import Run, step_of
from battlemap.rules.actions import IllegalActionError
from battlemap.rules.display import Tone
from battlemap.rules.events import Contact, Damaged, Ended, Moved, Shot
from battlemap.ui import theme
from battlemap.ui.animation.playback import Playback
from battlemap.ui.export import gif
from battlemap.ui.export.camerawork import Camerawork
from battlemap.ui.export.edition import Edition
from battlemap.ui.export.picture import Size, blank, draw_caption
from battlemap.ui.map.view import Focus
from battlemap.ui.panels.odds_card import OddsCard
from battlemap.ui.planner import diagram
from battlemap.ui.replay.projector import Projector
from battlemap.ui.replay.reel import Clip, Reel

SIZE = (960, 540)
_FRAME = 50  # milliseconds
_OPENING, _ODDS, _CLOSING = 600, 2400, 1800  # how long those frames are held
_LAYOUT = (1100, 620)  # the units across a film of any size: fewer than a window's, as a film is shown small
_BRIGHT_SAMPLES = 4


class Film:
    def __init__(self, edition: Edition, reel: Reel, clips: range, size: Size = SIZE, speed: float = 1.0) -> None:
        """The reel is of the edition's history."""
        self._edition, self._reel, self._clips, self._size, self._speed = edition, reel, clips, size, speed
        self._start, self._end = reel.starts[clips.start], reel.starts[clips.stop]
        self._canvas, self._rect = blank(size, max(0.5, min(a / b for a, b in zip(size, _LAYOUT))))
        self._projector = Projector(reel, Playback(reel.history[0].state))
        self._camerawork = Camerawork(reel, clips, self._rect)
        self._view = edition.view(self._camerawork.camera(clips.start, self._start))
        self._words = ""

    @property
    def _index(self) -> int:
        return min(self._projector.index, self._clips[-1])

    def _draw(self, ram: Run | None = None) -> Image.Image:
        """With a ram that is about to happen, it shows that ram's corridor and odds."""
        projector, playback, view = self._projector, self._projector.playback, self._view
        view.camera = self._camerawork.camera(self._index, projector.time)
        view.underlay = diagram.underlay(ram, None)
        focus = Focus(playback.actor if playback.current and not self._reel.whole_rounds else None)
        if ram:
            side = theme.livery(playback.state, ram.vehicle.side).colour
            focus = Focus(ram.vehicle.id, side, marks=diagram.path_marks(ram))
        with view.drawing(self._canvas, playback, focus) as (painter, taken):
            if ram:
                diagram.draw_attack(painter, ram)
                along = (ram.path.pose_at(ram.path.length * tenth / 10).at for tenth in range(11))
                avoid = [(token.rect.inflate(60, 60), 5.0) for token in view.tokens]
                avoid += [(avoid[0][0].move_to(center=view.camera.to_screen(at)), 1.0) for at in along if avoid]
                taken.append(OddsCard().draw(self._canvas, self._rect, replace(ram.move.preview, rows=()), avoid, ()))
        draw_caption(self._canvas, playback.state, f"Round {self._reel.clips[self._index].round}", self._words)
        return gif.as_image(self._canvas.surface)

    def _ram_in(self, clip: Clip) -> Run | None:
        """Not where vehicles are left out, as the rules need them all."""
        action = clip.action
        if not (action and action.name == RAM and self._edition.is_whole) or self._reel.whole_rounds:
            return None
        outset = Outset(self._edition.scenario.rules, clip.before)
        try:
            return Run(outset, step_of(outset, clip.before, action), clip.before.vehicles.get(action.target or ""))
        except IllegalActionError:
            return None  # the rules have changed since it was saved

    def _palette(self) -> Generator[float, None, Image.Image]:
        """From the start, the middle and some of the brightest moments."""
        marked = [each.time + 0.35 for each in self._reel.markers if self._start <= each.time < self._end]
        bright, samples = marked[:: -math.ceil(len(marked) / _BRIGHT_SAMPLES) or 1], []
        for time in self._start, (self._start + self._end) / 2, *bright:
            self._projector.seek(min(time, self._end))
            samples.append(self._draw().reduce(math.ceil(self._size[0] / SIZE[0])))
            yield 0.0
        exact = [*map(theme.colour_of, Tone), *(each.colour for each in theme.LIVERIES), theme.BACKGROUND]
        return gif.palette_for(samples, exact)

    def _play_to(self, time: float) -> None:
        self._projector.play_to(time)
        log = self._projector.playback.log
        for event, _ in log:
            if event.text and (event.caption or isinstance(event, Shot | Contact | Damaged | Ended)):
                self._words = event.text
        log.clear()

    def save(self, path: Path) -> Generator[float, None, None]:
        """Yields the share done after every frame. If it is closed before the end, it leaves no file."""
        projector, playback, step = self._projector, self._projector.playback, _FRAME / 1000 * self._speed
        with drafting(path) as file:
            writer = gif.GifWriter(file, self._size, (yield from self._palette()))
            projector.seek(self._start)
            playback.log.clear()
            writer.add(self._draw(), _OPENING)
            due = self._start + step
            for index in self._clips:
                clip, end = self._reel.clips[index], self._reel.starts[index + 1]
                if not self._reel.whole_rounds and any(isinstance(event, Moved | Shot) for event, _ in clip.entries):
                    self._words = str(clip)
                if ram := self._ram_in(clip):
                    writer.add(self._draw(ram), round(_ODDS / max(1, self._speed)))
                while due < end:
                    self._play_to(due)
                    due += step
                    writer.add(self._draw(), _FRAME)
                    yield 0.95 * (projector.time - self._start) / (self._end - self._start)
                self._play_to(end)
            while playback.is_moving:
                playback.advance(step)
                writer.add(self._draw(), _FRAME)
                yield 0.95
            writer.add(self._draw(), _CLOSING)
            writer.close()
