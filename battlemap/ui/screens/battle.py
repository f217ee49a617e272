"""The battle screen: the map, with the turn order above, actions below, and the card and log beside."""

from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.files.saves.autosave import Autosave
from battlemap.rules.display import Tone
from battlemap.rules.events import Moved, Shot
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.composer import Outlook
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.dialogs.settings import SPEED
from battlemap.ui.director import Director
from battlemap.ui.game_master.hand import Hand
from battlemap.ui.map.view import Focus
from battlemap.ui.panels import action_bar, mission_bar
from battlemap.ui.panels.map_panel import MapPanel
from battlemap.ui.panels.side_panel import SidePanel
from battlemap.ui.panels.turn_bar import draw_turn_bar
from battlemap.ui.screens import frame
from battlemap.ui.screens.battle_menu import BattleMenu
from battlemap.ui.screens.screen import Host, Showing
from battlemap.ui.widgets import Button

_SIDE, _MARGIN = 360, 16


class BattleScreen:
    def __init__(
        self, host: Host, battle: Battle, window: FRect, autosave: Autosave | None, back: Command | None
    ) -> None:
        self.battle = battle
        self.autosave = autosave
        self.director = Director(battle)
        self.map = MapPanel(self.director, self._map_rect(window), host.player_window)
        self._host = host
        self._menu = BattleMenu(host, self.director, self.map, partial(host.show, self), back, is_trial=not autosave)
        self._bar = action_bar.ActionBar(self.director, self._next_speed)
        self._side = SidePanel(host, self.director)
        self._is_side_open = False
        self._result_shown = False

    @property
    def is_busy(self) -> bool:
        return self.director.is_busy

    def update(self, seconds: float) -> None:
        director, settings = self.director, self._host.settings.now
        director.speed = settings.animation_speed
        director.playback.reduced_motion, director.playback.volume = settings.reduced_motion, settings.volume
        director.update(seconds)
        if not self.battle.state.result or self.map.hand:
            self._result_shown = False
        elif not director.playback.is_moving and not self._result_shown:
            self._result_shown = True
            self._menu.show_result()

    def _map_rect(self, window: FRect, is_overruling: bool = False) -> FRect:
        top = frame.TOP + mission_bar.HEIGHT * mission_bar.has_mission(self.battle.scenario.state)
        # In a narrow window, the side column slides over the map when it is asked for.
        width = window.width - _SIDE * (is_overruling or not frame.is_narrow(window))
        return FRect(0, top, width, max(100, window.height - top - action_bar.HEIGHT))

    def _acting(self) -> str | None:
        """The vehicle that the screen is about just now."""
        battle, entry = self.battle, self.director.playback.current
        if entry:
            return entry.event.vehicle if isinstance(entry.event, Moved | Shot) else self.director.playback.actor
        if battle.now.choice:
            return battle.now.choice.vehicle
        if battle.now.roll:
            return self.director.playback.actor
        return None if battle.state.result else battle.rules.turn(battle.state).vehicle

    def draw(self, canvas: Canvas) -> None:
        window, state, acting = canvas.rect, self.director.playback.state, self._acting()
        area, canvas.least = self._map_rect(window, self.map.hand is not None), theme.CRAMPED_ROOM
        is_narrow, self._menu.window = frame.is_narrow(window), window
        self.map.tools.resize(area)
        canvas.fill(FRect(0, 0, window.width, area.top), theme.BACKGROUND)
        self._draw_map_and_bar(canvas, area, acting)
        top = FRect(
            0, 0, area.width - (110 + _SIDE * (self._is_side_open and not self.map.hand)) * is_narrow, frame.TOP
        )
        draw_turn_bar(canvas, top, state, self.battle.rules.order(state), acting, self.map.inspect)
        mission_bar.draw_mission_bar(canvas, FRect(0, frame.TOP, area.width, mission_bar.HEIGHT), state)
        canvas.controls.bind(self.director.skip, "s")
        canvas.controls.bind(self._inspect_next, "page down")
        canvas.controls.bind(self._menu.show_save, "ctrl+s")
        toggle = partial(setattr, self, "_is_side_open", not self._is_side_open)
        column = FRect(window.right - _SIDE, 0, _SIDE + 1, window.height + 1)
        if is_narrow and (self.map.hand or not self._is_side_open):
            for button in (button for row in self._buttons() for button in row if button.click):
                canvas.controls.bind(button.click or toggle, *button.keys.split(","))
            place = FRect(top.right + 8, 12, 90, 32)
            if self.map.hand:
                widgets.button_row(canvas, place, self._buttons()[0][:1])
                canvas.fill(column := column.move_to(height=area.bottom), theme.BACKGROUND)
                self.map.hand.draw_side(canvas, column.inflate(-2 * _MARGIN, -8))
            else:
                widgets.button(canvas, place, "Panel", toggle, "page up")
            return
        if is_narrow:
            canvas.controls.add(Hotspot("outside", window))
            widgets.button(canvas, FRect(column.left - 98, 12, 90, 32), "Close", toggle, "page up", lit=theme.MUTED)
        self._draw_side(canvas, column, acting)

    def _focus(self, acting: str | None, outlook: Outlook | None) -> Focus:
        battle, choice = self.battle, self.battle.now.choice
        side = theme.livery(battle.state, battle.deciding_side or "").colour
        if self.director.playback.current or self.map.hand:
            return Focus(acting, side)
        preview = self._bar.hovered_preview
        if not preview and choice and battle.waits_for_human:
            preview = next(option.preview for option in choice.options if option.key == self.director.suggested(choice))
        if preview:
            return Focus(acting, side, preview, preview.marks)
        return Focus(acting, side, outlook.preview, outlook.marks) if outlook else Focus(acting, side)

    def _draw_map_and_bar(self, canvas: Canvas, area: FRect, acting: str | None) -> None:
        hand, settled = self.map.hand, not self.director.playback.current
        composer = None if hand else self.director.composer
        rough = composer.rough(self.map.pointing(canvas.controls) if settled else None) if composer else None
        outlook = composer.outlook_of(rough) if composer and rough else None
        focus = self._focus(acting, outlook)
        self.map.draw(canvas, focus, [] if hand else self._bar.overhang)
        self._draw_save_problem(canvas, area)
        self._host.showing = Showing(self.battle, self.director.playback, self.map.view.camera, focus)
        if composer and settled:
            shown = None if self._bar.hovered_preview else rough
            self._host.showing = self._host.showing._replace(draft=composer.draft, rough=shown)
        width = canvas.rect.width if frame.is_narrow(canvas.rect) else area.width
        bar = FRect(0, area.bottom, width, action_bar.HEIGHT + 1)
        canvas.fill(bar, theme.BACKGROUND)
        if hand:
            hand.draw_bar(canvas, *action_bar.bar_parts(bar))
            return
        before = self._bar.hovered_preview, self._bar.overhang
        self._bar.draw(canvas, bar, focus.side, outlook, self._menu.show_result)
        # The map was drawn round what the bar showed a frame ago.
        canvas.controls.stale |= before != (self._bar.hovered_preview, self._bar.overhang)

    def _draw_save_problem(self, canvas: Canvas, area: FRect) -> None:
        if not self.autosave or not self.autosave.problem:
            return
        lines = canvas.wrap(f"Not saved. {self.autosave.problem}", area.width - 190, 15)[:4]
        banner = FRect(area.left + 12, area.top + 62, area.width - 24, 28 + 20 * len(lines))
        canvas.box(banner, theme.GLASS, 10, theme.colour_of(Tone.BAD))
        canvas.lines(lines, (banner.left + 16, banner.top + 14), 15, theme.colour_of(Tone.BAD))
        retry = FRect(banner.right - 122, banner.centery - 16, 110, 32)
        widgets.button(canvas, retry, "Try again", self.autosave.sync, "ctrl+t")

    def _buttons(self) -> list[list[Button]]:
        battle, director = self.battle, self.director
        return [
            [
                Button("Undo", director.undo if battle.can_undo else None, "z"),
                Button("Redo", director.redo if battle.can_redo else None, "y,shift+z"),
                Button("Help", self._menu.show_help, "h,?,f1"),
                Button("Menu", partial(self._menu.show_menu, self._side.show_seats), "" if self.map.hand else "escape"),
            ],
            [
                Button("Hint", director.ask_for_hint if director.can_hint and not self.map.hand else None, "f2"),
                Button("Plan", self._menu.open_planner, "f3"),
                Button("Replay", self._menu.open_replay, "f4"),
                Button("GM", self._toggle_hand, "f5", self.map.hand is not None),
                Button("Players", self._menu.show_player_sheet, "f6"),
            ],
        ]

    def _draw_side(self, canvas: Canvas, column: FRect, acting: str | None) -> None:
        canvas.controls.add(Hotspot("side", column))
        canvas.fill(column, theme.BACKGROUND)
        room = FRect(column.left + _MARGIN, 12, _SIDE - 2 * _MARGIN, 32)
        for buttons in self._buttons():
            widgets.button_row(canvas, room, buttons, theme.SMALL, 6)
            room = room.move(0, 38)
        pointing = self.map.pointing(canvas.controls)
        subject = (pointing and pointing.vehicle) or self.map.inspected or acting
        room = FRect(room.left, room.top + 4, room.width, column.bottom - room.top - 19)
        if self.map.hand:
            self.map.hand.draw_side(canvas, room)
        else:
            self._side.draw(canvas, room, subject)

    def _toggle_hand(self) -> None:
        director = self.director
        director.playback.skip()
        self.map.hand = (
            None if self.map.hand else Hand(director, self.map.view, self._host.player_window.ping, self._toggle_hand)
        )
        director.is_held = self.map.hand is not None

    def _inspect_next(self) -> None:
        ids = [each for each, vehicle in self.director.playback.state.vehicles.items() if vehicle.on_map]
        subject = self._side.subject
        self.map.inspect(ids[(ids.index(subject) + 1) % len(ids) if subject in ids else 0] if ids else None)

    def _next_speed(self) -> None:
        settings = self._host.settings
        settings.change(animation_speed=widgets.next_round(SPEED, str(settings.now.animation_speed)))
