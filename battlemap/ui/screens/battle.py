"""The battle screen: the map, with the turn order above, actions below, and the card and log beside."""

from collections.abc import Iterable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.files.saves.autosave import Autosave
from battlemap.rules.actions import Action
from battlemap.rules.display import Tone
from battlemap.rules.events import Moved, Shot
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.composer import Outlook
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.dialogs.help import draw_help
from battlemap.ui.dialogs.result import ResultDialog
from battlemap.ui.dialogs.saves import SaveDialog
from battlemap.ui.dialogs.settings import SPEED
from battlemap.ui.director import Director
from battlemap.ui.game_master.hand import Hand
from battlemap.ui.map.view import Focus
from battlemap.ui.panels import action_bar, mission_bar
from battlemap.ui.panels.map_panel import MapPanel
from battlemap.ui.panels.side_panel import SidePanel
from battlemap.ui.panels.turn_bar import draw_turn_bar
from battlemap.ui.screens.dialogs import draw_list
from battlemap.ui.screens.screen import Host, Showing
from battlemap.ui.widgets import Button

_TOP, _SIDE, _MARGIN = 56, 360, 16
_LEAST_ROOM = (720, 450)
_NARROW = 1130  # with less width, the side column slides over the map when it is asked for


class BattleScreen:
    def __init__(
        self, host: Host, battle: Battle, window: FRect, autosave: Autosave | None, back: Command | None
    ) -> None:
        self.battle = battle
        self.autosave = autosave
        self.director = Director(battle)
        self.map = MapPanel(self.director, self._map_rect(window), host.player_window)
        self._host, self._back = host, back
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
            self._show_result()

    def _map_rect(self, window: FRect) -> FRect:
        top = _TOP + mission_bar.HEIGHT * mission_bar.has_mission(self.battle.scenario.state)
        width = window.width - _SIDE * (window.width >= _NARROW)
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
        area, canvas.least = self._map_rect(window), _LEAST_ROOM
        is_narrow = area.width == window.width
        self.map.tools.resize(area)
        canvas.fill(FRect(0, 0, window.width, area.top), theme.BACKGROUND)
        self._draw_map_and_bar(canvas, area, acting)
        top = FRect(0, 0, area.width - (110 + _SIDE * self._is_side_open) * is_narrow, _TOP)
        draw_turn_bar(canvas, top, state, self.battle.rules.order(state), acting, self.map.inspect)
        mission_bar.draw_mission_bar(canvas, FRect(0, _TOP, area.width, mission_bar.HEIGHT), state)
        canvas.controls.bind(self.director.skip, "s")
        canvas.controls.bind(self._inspect_next, "page down")
        canvas.controls.bind(self._show_save, "ctrl+s")
        toggle = partial(setattr, self, "_is_side_open", not self._is_side_open)
        column = FRect(window.right - _SIDE, 0, _SIDE + 1, window.height + 1)
        if is_narrow and not self._is_side_open:
            for button in (button for row in self._buttons() for button in row if button.click):
                canvas.controls.bind(button.click or toggle, *button.keys.split(","))
            widgets.button(canvas, FRect(top.right + 8, 12, 90, 32), "Panel", toggle, "page up")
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
        bar = FRect(0, area.bottom, area.width, action_bar.HEIGHT + 1)
        canvas.fill(bar, theme.BACKGROUND)
        if hand:
            hand.draw_bar(canvas, *action_bar.bar_parts(bar))
            return
        before = self._bar.hovered_preview, self._bar.overhang
        self._bar.draw(canvas, bar, focus.side, outlook, self._show_result)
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
                Button("Help", self._show_help, "h,?,f1"),
                Button("Menu", self._show_menu, "" if self.map.hand else "escape"),
            ],
            [
                Button("Hint", director.ask_for_hint if director.can_hint and not self.map.hand else None, "f2"),
                Button("Plan", self._open_planner, "f3"),
                Button("Replay", self._open_replay, "f4"),
                Button("GM", self._toggle_hand, "f5", self.map.hand is not None),
                Button("Players", self._show_player_sheet, "f6"),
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

    def _come_back(self) -> None:
        self._host.show(self)

    def _open_planner(self) -> None:
        from battlemap.planning.planner import plannable
        from battlemap.ui.planner.screen import PlannerScreen

        if not plannable(self.battle.state):
            self._host.tell("No vehicle is left in the fight.", "Nothing to plan")
            return

        def commit(actions: Iterable[Action]) -> None:
            self._come_back()
            self.director.decide_all(actions)

        self.director.playback.skip()
        self._host.show(
            PlannerScreen(self._host, self.battle, self.map.rect, self._come_back, commit, self.map.inspected)
        )

    def _open_replay(self, to_export: bool = False) -> None:
        from battlemap.ui.replay.screen import ReplayScreen

        branch = partial(self._host.open_battle, back=self._come_back)
        self._host.show(replay := ReplayScreen(self._host, self.battle, self.map.rect, self._come_back, branch))
        if to_export:
            replay.export()

    def _show_player_sheet(self) -> None:
        from battlemap.ui.player_window.sheet import PlayerSheet

        self._host.dialog = PlayerSheet(self._host.player_window, self._host.close_dialog)

    def _show_save(self) -> None:
        self._host.dialog = SaveDialog(self._host, self.battle)

    def _inspect_next(self) -> None:
        ids = [each for each, vehicle in self.director.playback.state.vehicles.items() if vehicle.on_map]
        subject = self._side.subject
        self.map.inspect(ids[(ids.index(subject) + 1) % len(ids) if subject in ids else 0] if ids else None)

    def _next_speed(self) -> None:
        settings = self._host.settings
        settings.change(animation_speed=widgets.next_round(SPEED, str(settings.now.animation_speed)))

    def _rematch(self) -> None:
        self._host.start_battle(
            self.battle.scenario, self.battle.players, None if self.autosave else self._back, self.battle.real_dice
        )

    def _undo_the_end(self) -> None:
        self._host.close_dialog()
        self.director.undo()

    @property
    def _way_out(self) -> tuple[str, Command, str]:
        if not self._back:
            return "Start menu", self._host.open_menu, "m"
        return "Back to the original" if self.autosave else "Back to the editor", self._back, "m"

    def _show_help(self) -> None:
        self._host.dialog = partial(draw_help, rules=self.battle.rules, close=self._host.close_dialog)

    def _show_menu(self) -> None:
        battle, host = self.battle, self._host
        entries: list[tuple[str, Command, str]] = [
            ("Back to the battle", host.close_dialog, "return"),
            ("Save", self._show_save, "s"),
            ("Load", host.open_saves, "l"),
            ("Export a picture, GIF or log", partial(self._open_replay, to_export=True), "e"),
            ("Who plays, and who rolls", self._side.show_seats, "w"),
            ("Player window", self._show_player_sheet, "p"),
            ("Settings", host.open_settings, "t"),
            ("Start again", self._rematch, "r"),
            self._way_out,
            ("Quit", host.quit, "q"),
        ]
        note = f"{battle.rules.title} rules · seed {battle.cup.seed}"
        host.dialog = partial(
            draw_list, title=battle.scenario.name, note=note, entries=entries, close=host.close_dialog
        )

    def _show_result(self) -> None:
        host = self._host
        buttons = [
            ("Undo", self._undo_the_end if self.battle.can_undo else None, "z"),
            ("Replay", self._open_replay, "f4"),
            ("See the map", host.close_dialog, "v"),
            self._way_out,
            ("Rematch", self._rematch, "r"),
        ]
        host.dialog = ResultDialog(self.battle, buttons, host.close_dialog)
