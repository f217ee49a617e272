"""The replay screen: the map, with the timeline below and the log beside."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.export.menu import replay_exports
from battlemap.ui.export.sheet import ExportSheet
from battlemap.ui.map.view import Focus
from battlemap.ui.panels.dice_tray import draw_dice_tray
from battlemap.ui.panels.log import LogPanel
from battlemap.ui.replay import timeline
from battlemap.ui.replay.projector import Projector
from battlemap.ui.replay.reel import Reel
from battlemap.ui.replay.stage import Stage, new_playback
from battlemap.ui.screens.frame import TOP, draw_top_bar, is_narrow
from battlemap.ui.screens.screen import Host, Showing
from battlemap.ui.widgets import Button

_BOTTOM, _MARGIN, _TRAY = 136, 16, 122
_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_LEAD_IN = 1.0  # seconds shown before a highlight


def _map_rect(window: FRect) -> FRect:
    return FRect(0, TOP, window.width - (260 if is_narrow(window) else 360), window.height - TOP - _BOTTOM)


class ReplayScreen:
    def __init__(
        self, host: Host, battle: Battle, window: FRect, back: Command, branch: Callable[[Battle], object]
    ) -> None:
        """`branch` gets a new battle to open. This one is never changed."""
        self.battle = battle
        self._host, self._back, self._branch = host, back, branch
        self._actions = Reel(battle.history)
        self.projector = Projector(self._actions, new_playback(battle.state, host.settings))
        self.map = Stage(battle, _map_rect(window), self.projector.playback.state)
        self.speed = 1.0
        self._until: float | None = self._actions.seconds  # where it stops playing; None while it is paused
        self._log = LogPanel("log", 15, 13.5)

    @property
    def is_busy(self) -> bool:
        return self._until is not None or self._is_settling

    @property
    def _is_settling(self) -> bool:
        return self.projector.is_between_clips and self.projector.playback.is_moving

    def update(self, seconds: float) -> None:
        projector = self.projector
        if self._until is not None:
            projector.play_to(min(self._until, projector.time + seconds * self.speed))
            if projector.time >= self._until:
                self._until = None
        elif self._is_settling:
            projector.playback.advance(seconds * self.speed)

    def _seek(self, time: float) -> None:
        self._until = None
        self.projector.seek(time)

    def _play_or_pause(self) -> None:
        if self._until is None and not self.projector.clip:
            self.projector.seek(0)
        self._until = self.projector.reel.seconds if self._until is None else None

    def _step_back(self) -> None:
        projector = self.projector
        self._seek(projector.reel.starts[max(0, projector.index - projector.is_between_clips)])

    def _step_on(self) -> None:
        """Play one clip, or finish the one that an earlier step began."""
        projector, starts = self.projector, self.projector.reel.starts
        if self._until == starts[projector.index + 1]:
            self._seek(starts[projector.index + 1])
        self._until = starts[min(projector.index + 1, len(starts) - 1)]

    def _next_highlight(self) -> None:
        projector = self.projector
        times = (marker.time - _LEAD_IN for marker in projector.reel.markers)
        projector.seek(min((time for time in times if time > projector.time), default=projector.reel.seconds))
        self._until = projector.reel.seconds

    def _change_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    def _toggle_whole_rounds(self) -> None:
        by_action = self.projector.reel.whole_rounds
        self.projector.recut(self._actions if by_action else Reel(self._actions.history, whole_rounds=True))
        self._until = None if self._until is None else self.projector.reel.seconds

    def _branch_here(self) -> None:
        self._branch(self.battle.branch(self.projector.reel.moments_before(self.projector.index)))

    def _export(self) -> None:
        self._until = None
        exports = replay_exports(self.battle, self.projector, self.map.view.camera, self.speed)
        self._host.dialog = ExportSheet(self.battle, exports, self._host.close_dialog)

    def export(self) -> None:
        """Of the battle as it stands."""
        self._seek(self.projector.reel.seconds)
        self._export()

    def draw(self, canvas: Canvas) -> None:
        window, area, playback = canvas.rect, _map_rect(canvas.rect), self.projector.playback
        buttons = [
            Button("Export", self._export, "e", shows_key=True),
            Button("Back", self._back, "escape", shows_key=True),
        ]
        self._draw_title(canvas, draw_top_bar(canvas, "Replay", buttons))
        acting = playback.actor if playback.current and not self.projector.reel.whole_rounds else None
        focus = Focus(acting)
        self.map.listen(canvas.controls, area)
        self.map.tools.follow(playback, acting)
        with self.map.drawing(canvas, playback, focus):
            self._host.showing = Showing(self.battle, playback, self.map.view.camera, focus)
        column = FRect(area.right + _MARGIN, TOP, window.right - area.right - 2 * _MARGIN, area.height)
        if column.height > 3 * _TRAY:
            draw_dice_tray(canvas, FRect(column.left, column.bottom - _TRAY, column.width, _TRAY), playback.rolls)
            column.height -= _TRAY + 8
        self._log.draw(canvas, column, playback.log)
        strip = FRect(20, area.bottom + 6, window.width - 20 - _MARGIN, timeline.HEIGHT)
        timeline.draw_timeline(canvas, strip, self.projector.reel, self.projector.time, self._seek)
        self._draw_transport(canvas, FRect(strip.left, strip.bottom + 10, strip.width, 40))

    def _draw_title(self, canvas: Canvas, room: FRect) -> None:
        projector, reel, y = self.projector, self.projector.reel, room.centery
        if not (clip := projector.clip):
            place, words = "The end" if reel.clips else "Nothing has happened yet", ""
        elif reel.whole_rounds:
            place, words = f"Round {clip.round}", "every move at once"
        else:
            place, words = f"Round {clip.round} · action {projector.index + 1:,} of {len(reel.clips):,}", str(clip)
        x = canvas.text(place, room.midleft, theme.LARGE, bold=True, width=room.width).right + 20
        right = room.right if is_narrow(canvas.rect) else timeline.draw_legend(canvas, room.midright)
        if right - x > 100:
            canvas.text(words, (x, y), theme.BODY, theme.MUTED, width=right - x)

    def _draw_transport(self, canvas: Canvas, row: FRect) -> None:
        projector, reel = self.projector, self.projector.reel
        begun, more, playing = projector.time > 0, projector.clip is not None, self._until is not None
        is_over, is_short = not more and self.battle.state.result, is_narrow(canvas.rect)
        branch = "Branch" if is_short else "No branch: it is over" if is_over else "Branch from here"
        steps = [
            Button("Start", partial(self._seek, 0) if begun else None, "0", shows_key=True),
            Button(
                "←" if is_short else "Step back",
                self._step_back if begun else None,
                "left",
                False,
                not is_short,
                "Step back",
            ),
            Button(
                "Pause" if playing else "Play",
                self._play_or_pause if reel.clips else None,
                "space",
                bool(reel.clips),
                True,
            ),
            Button(
                "→" if is_short else "Step on", self._step_on if more else None, "right", False, not is_short, "Step on"
            ),
            Button("End", partial(self._seek, reel.seconds) if more else None, "end"),
        ]
        ways = [
            Button("Next hit", self._next_highlight if more else None, "n", shows_key=True),
            Button(f"Speed {self.speed:g}×", self._change_speed, "a", shows_key=True),
            Button("Whole round", self._toggle_whole_rounds, "w", reel.whole_rounds, True),
            Button(branch, None if is_over else self._branch_here, "b", shows_key=not is_over, name="Branch"),
        ]
        # Each has a place of its own, so that none moves when "Play" turns into "Pause".
        step = row.width * 0.45 / len(steps)
        for index, button in enumerate(steps):
            widgets.button_row(canvas, FRect(row.left + index * step, row.top, step - 6, row.height), [button])
        place = row.move_to(width=row.width * 0.54).move_to(right=row.right)
        widgets.button_row(canvas, place, ways, gap=6, lit=theme.MUTED)
