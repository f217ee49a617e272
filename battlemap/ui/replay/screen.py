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
from battlemap.ui.screens.screen import Host, Showing
from battlemap.ui.widgets import Button

_TOP, _SIDE, _BOTTOM, _MARGIN, _TRAY = 56, 360, 150, 16, 122
_SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_LEAD_IN = 1.0  # seconds shown before a highlight


def _map_rect(window: FRect) -> FRect:
    return FRect(0, _TOP, window.width - _SIDE, window.height - _TOP - _BOTTOM)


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
        self._sheet: ExportSheet | None = None

    @property
    def is_busy(self) -> bool:
        if self._sheet:
            return self._sheet.is_busy
        return self._until is not None or self._is_settling

    @property
    def _is_settling(self) -> bool:
        return self.projector.is_between_clips and self.projector.playback.is_moving

    def update(self, seconds: float) -> None:
        projector = self.projector
        if self._sheet:
            self._sheet.update()
        elif self._until is not None:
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
        self._sheet = ExportSheet(self.battle, exports, self._close)

    def export(self) -> None:
        """Of the battle as it stands."""
        self._seek(self.projector.reel.seconds)
        self._export()

    def _close(self) -> None:
        self._sheet = None

    def draw(self, canvas: Canvas) -> None:
        window, area, playback = canvas.rect, _map_rect(canvas.rect), self.projector.playback
        canvas.fill(window.inflate(2, 2), theme.BACKGROUND)
        acting = playback.actor if playback.current and not self.projector.reel.whole_rounds else None
        focus = Focus(acting)
        self.map.listen(canvas.controls, area)
        self.map.tools.follow(playback, acting)
        with self.map.drawing(canvas, playback, focus):
            self._host.showing = Showing(self.battle, playback, self.map.view.camera, focus)
        self._draw_title(canvas, area.width)
        column = FRect(area.right + _MARGIN, _TOP + 4, _SIDE - 2 * _MARGIN, area.height - 4)
        buttons = [Button("Export · E", self._export, "e"), Button("Back · Esc", self._back, "escape")]
        widgets.button_row(canvas, FRect(column.left, 12, column.width, 32), buttons)
        canvas.text("LOG", (column.left, column.top + 8), 13, theme.MUTED, bold=True)
        self._log.draw(
            canvas, FRect(column.left, column.top + 26, column.width, column.height - _TRAY - 34), playback.log
        )
        draw_dice_tray(canvas, FRect(column.left, column.bottom - _TRAY, column.width, _TRAY), playback.rolls)
        strip = FRect(20, area.bottom + 12, window.width - 40, timeline.HEIGHT)
        timeline.draw_timeline(canvas, strip, self.projector.reel, self.projector.time, self._seek)
        self._draw_transport(canvas, FRect(strip.left, strip.bottom + 16, strip.width, 42))
        if self._sheet:
            self._sheet.draw(canvas)

    def _draw_title(self, canvas: Canvas, width: float) -> None:
        projector, reel, y = self.projector, self.projector.reel, _TOP / 2
        x = canvas.text("Replay", (20, y), theme.LARGE, theme.ACCENT, bold=True).right + 20
        if not (clip := projector.clip):
            place, words = "The end" if reel.clips else "Nothing has happened yet", ""
        elif reel.whole_rounds:
            place, words = f"Round {clip.round}", "every move at once"
        else:
            place, words = f"Round {clip.round} · action {projector.index + 1:,} of {len(reel.clips):,}", str(clip)
        x = canvas.text(place, (x, y), theme.LARGE, bold=True).right + 20
        canvas.text(words, (x, y), theme.BODY, theme.MUTED, width=timeline.draw_legend(canvas, (width, y)) - x)

    def _draw_transport(self, canvas: Canvas, row: FRect) -> None:
        projector, reel = self.projector, self.projector.reel
        begun, more, playing = projector.time > 0, projector.clip is not None, self._until is not None
        whole = theme.MUTED if reel.whole_rounds else None
        buttons: list[tuple[str, str, Command | None, theme.Colour | None]] = [
            ("Start", "0", partial(self._seek, 0) if begun else None, None),
            ("Step back", "left", self._step_back if begun else None, None),
            ("Pause" if playing else "Play", "space", self._play_or_pause if reel.clips else None, theme.ACCENT),
            ("Step on", "right", self._step_on if more else None, None),
            ("End", "end", partial(self._seek, reel.seconds) if more else None, None),
            ("Next hit", "n", self._next_highlight if more else None, None),
            (f"Speed {self.speed:g}×", "a", self._change_speed, None),
            ("Whole round", "w", self._toggle_whole_rounds, whole),
        ]
        step = min(156, (row.width - 250) / len(buttons))
        for index, (label, key, click, lit) in enumerate(buttons):
            hint = {"left": "←", "right": "→"}.get(key, key.capitalize())
            rect, text = FRect(row.left + index * step, row.top, step - 8, row.height), f"{label} · {hint}"
            widgets.button(canvas, rect, label if label == hint else text, click, key, lit=click and lit, name=label)
        rect, is_over = FRect(row.right - 230, row.top, 230, row.height), not more and self.battle.state.result
        label = "No branch: it is over" if is_over else "Branch from here · B"
        widgets.button(canvas, rect, label, None if is_over else self._branch_here, "b", name="Branch")
