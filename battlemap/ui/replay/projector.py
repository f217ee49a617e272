"""A place on a reel, and the animation that shows it."""

from battlemap.ui.animation.playback import Playback
from battlemap.ui.replay.reel import Clip, Reel


class Projector:
    def __init__(self, reel: Reel, playback: Playback) -> None:
        self.reel, self.playback = reel, playback
        self.seek(0.0)

    @property
    def clip(self) -> Clip | None:
        """None at the very end."""
        return self.reel.clips[self.index] if self.index < len(self.reel.clips) else None

    def seek(self, time: float) -> None:
        """Costs the same anywhere in any battle, as only one clip is played."""
        reel, playback = self.reel, self.playback
        time = min(max(0.0, time), reel.seconds)
        self.index = reel.index_at(time)
        self.time, self._loaded = reel.starts[self.index], False
        playback.jump(reel.history[: reel.moments_before(self.index)])
        volume, playback.volume = playback.volume, 0.0
        self.play_to(time)
        playback.volume = volume

    def play_to(self, time: float) -> None:
        while (clip := self.clip) and self.time < time:
            if not self._loaded:
                (self.playback.play_together if self.reel.whole_rounds else self.playback.play)(clip.entries)
                self._loaded = True
            end = self.reel.starts[self.index + 1]
            self.playback.advance(min(time, end) - self.time)
            self.time = min(time, end)
            if time >= end:
                self.index, self._loaded, self.playback.state = self.index + 1, False, clip.after

    @property
    def is_between_clips(self) -> bool:
        return not self._loaded

    def recut(self, reel: Reel) -> None:
        """Keep the place, as nearly as the other reel can."""
        moments, self.reel = self.reel.moments_before(self.index), reel
        self.seek(reel.starts[reel.index_after(moments)])
