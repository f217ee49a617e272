"""The battle screen: the map, with the turn order above, actions below, and the card and log beside."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.rules.display import Row, Tone
from battlemap.rules.events import Moved, Shot
from battlemap.rules.words import spoken
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.composer import Outlook
from battlemap.ui.controls import Command
from battlemap.ui.director import Director
from battlemap.ui.map.view import Focus
from battlemap.ui.panels import action_bar
from battlemap.ui.panels.dice_tray import draw_dice_tray
from battlemap.ui.panels.log import LogPanel
from battlemap.ui.panels.map_panel import MapPanel
from battlemap.ui.panels.turn_bar import draw_turn_bar
from battlemap.ui.panels.vehicle_card import VehicleCard
from battlemap.ui.screens import dialogs
from battlemap.ui.screens.screen import Host, Showing

_TOP, _SIDE, _MARGIN = 56, 360, 16
_TRAY, _LEAST_LOG = 122, 170


def _map_rect(window: FRect) -> FRect:
    return FRect(0, _TOP, window.width - _SIDE, window.height - _TOP - action_bar.HEIGHT)


class BattleScreen:
    def __init__(self, host: Host, battle: Battle, window: FRect) -> None:
        self.battle = battle
        self.director = Director(battle)
        self.map = MapPanel(self.director, _map_rect(window))
        self._host = host
        self._bar = action_bar.ActionBar(self.director)
        self._card = VehicleCard()
        self._log = LogPanel("log", 15, 13.5)
        self._dialog: Callable[[Canvas], None] | None = None
        self._result_shown = False
        self._subject = next(iter(battle.state.vehicles))

    @property
    def is_busy(self) -> bool:
        return self.director.is_busy and not self._dialog

    def update(self, seconds: float) -> None:
        if self._dialog:
            return
        self.director.update(seconds)
        if not self.battle.state.result:
            self._result_shown = False
        elif not self.director.playback.is_moving and not self._result_shown:
            self._result_shown = True
            self._show_result()

    def _acting(self) -> str | None:
        """The vehicle that the screen is about just now."""
        battle, entry = self.battle, self.director.playback.current
        if entry:
            return entry.event.vehicle if isinstance(entry.event, Moved | Shot) else self.director.playback.actor
        if battle.now.choice:
            return battle.now.choice.vehicle
        return None if battle.state.result else battle.rules.turn(battle.state).vehicle

    def draw(self, canvas: Canvas) -> None:
        window, director, acting = canvas.rect, self.director, self._acting()
        area, state = _map_rect(window), director.playback.state
        self.map.tools.resize(area)
        for strip in FRect(0, 0, window.width, _TOP), FRect(area.right, 0, _SIDE + 1, window.height + 1):
            canvas.fill(strip, theme.BACKGROUND)
        self._draw_map_and_bar(canvas, area, acting)
        draw_turn_bar(
            canvas, FRect(0, 0, area.width, _TOP), state, self.battle.rules.order(state), acting, self.map.inspect
        )
        self._draw_side(canvas, FRect(area.right + _MARGIN, 12, _SIDE - 2 * _MARGIN, window.height - 26), acting)
        if self._dialog:
            self._dialog(canvas)

    def _focus(self, acting: str | None, outlook: Outlook | None) -> Focus:
        battle, choice = self.battle, self.battle.now.choice
        side = theme.livery(battle.state, battle.deciding_side or "").colour
        if self.director.playback.current:
            return Focus(acting, side)
        preview = self._bar.hovered_preview
        if not preview and choice and battle.waits_for_human:
            preview = next(option.preview for option in choice.options if option.key == choice.suggested)
        if preview:
            return Focus(acting, side, preview, preview.marks)
        return Focus(acting, side, outlook.preview, outlook.marks) if outlook else Focus(acting, side)

    def _draw_map_and_bar(self, canvas: Canvas, area: FRect, acting: str | None) -> None:
        composer, settled = self.director.composer, not self.director.playback.current
        outlook = composer.outlook(self.map.pointing(canvas.controls) if settled else None) if composer else None
        focus = self._focus(acting, outlook)
        self.map.draw(canvas, focus, self._bar.overhang)
        self._host.showing = Showing(self.battle, self.director.playback, self.map.view.camera, focus)
        bar = FRect(0, area.bottom, area.width, action_bar.HEIGHT + 1)
        canvas.fill(bar, theme.BACKGROUND)
        before = self._bar.hovered_preview, self._bar.overhang
        self._bar.draw(canvas, bar, focus.side, outlook, self._show_result)
        # The map was drawn round what the bar showed a frame ago.
        canvas.controls.stale |= before != (self._bar.hovered_preview, self._bar.overhang)

    def _draw_side(self, canvas: Canvas, column: FRect, acting: str | None) -> None:
        battle, director, playback = self.battle, self.director, self.director.playback
        buttons: list[tuple[str, Command | None, tuple[str, ...]]] = [
            ("Undo", director.undo if battle.can_undo else None, ("z",)),
            ("Redo", director.redo if battle.can_redo else None, ("y", "shift+z")),
            ("Help", self._show_help, ("h", "?", "f1")),
            ("Menu", self._show_menu, ("escape",)),
        ]
        step = (column.width + 8) / len(buttons)
        for index, (label, click, keys) in enumerate(buttons):
            widgets.button(canvas, FRect(column.left + index * step, column.top, step - 8, 32), label, click, *keys)
        canvas.controls.bind(director.skip, "s")
        canvas.controls.bind(self._inspect_next, "page down")
        pointing = self.map.pointing(canvas.controls)
        subject = (pointing and pointing.vehicle) or self.map.inspected or acting or self._subject
        self._subject = subject if subject in playback.state.vehicles else next(iter(playback.state.vehicles))
        vehicle = playback.state.vehicles[self._subject]
        links = [
            (Row(spoken(habit.topic), f"{answer} · ask again", Tone.INFO), partial(director.forget, habit))
            for habit, answer in battle.now.habits.items()
            if habit.side == vehicle.side and habit.vehicle in (None, vehicle.id)
        ]
        room = FRect(column.left, _TOP + 4, column.width, column.bottom - _TOP - _TRAY - _LEAST_LOG - 24)
        card = self._card.draw(
            canvas, room, playback.state, vehicle, battle.rules.card(playback.state, vehicle.id), links
        )
        tray = FRect(column.left, column.bottom - _TRAY, column.width, _TRAY)
        canvas.text("LOG", (column.left, card.bottom + 20), 13, theme.MUTED, bold=True)
        widgets.button(
            canvas, FRect(column.right - 96, card.bottom + 8, 96, 24), "Whole log", self._show_log, "l", size=13
        )
        log = FRect(column.left, card.bottom + 38, column.width, tray.top - card.bottom - 46)
        self._log.draw(canvas, log, playback.log)
        draw_dice_tray(canvas, tray, playback.rolls)

    def _inspect_next(self) -> None:
        ids = [each for each, vehicle in self.director.playback.state.vehicles.items() if vehicle.on_map]
        self.map.inspect(ids[(ids.index(self._subject) + 1) % len(ids) if self._subject in ids else 0])

    def _close(self) -> None:
        self._dialog = None

    def _again(self) -> None:
        self._host.start_battle(self.battle.scenario, self.battle.players)

    def _undo_the_end(self) -> None:
        self._close()
        self.director.undo()

    def _show_help(self) -> None:
        self._dialog = partial(dialogs.draw_help, rules=self.battle.rules, close=self._close)

    def _show_log(self) -> None:
        panel = LogPanel("whole log", 17, 15)
        self._dialog = partial(dialogs.draw_log, panel=panel, log=self.director.playback.log, close=self._close)

    def _show_menu(self) -> None:
        self._dialog = partial(
            dialogs.draw_menu, director=self.director, host=self._host, again=self._again, close=self._close
        )

    def _show_result(self) -> None:
        undo = self._undo_the_end if self.battle.can_undo else None
        self._dialog = partial(
            dialogs.draw_result, battle=self.battle, host=self._host, again=self._again, undo=undo, close=self._close
        )
