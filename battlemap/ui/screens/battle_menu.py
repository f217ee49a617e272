"""Where a battle leads: its menu, its dialogs, the planner and the replay."""

from collections.abc import Iterable
from functools import partial

from battlemap.rules.actions import Action
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import Buttons, draw_list
from battlemap.ui.dialogs.help import draw_help
from battlemap.ui.dialogs.result import ResultDialog
from battlemap.ui.dialogs.saves import SaveDialog
from battlemap.ui.director import Director
from battlemap.ui.panels.map_panel import MapPanel
from battlemap.ui.screens.screen import Host


class BattleMenu:
    def __init__(
        self,
        host: Host,
        director: Director,
        map_panel: MapPanel,
        come_back: Command,
        back: Command | None,
        is_trial: bool,
    ) -> None:
        """`come_back` shows this battle again. `back` leads to its original, or to the editor after a trial."""
        self._host, self._director, self._battle, self._map = host, director, director.battle, map_panel
        self._come_back, self._back, self._is_trial = come_back, back, is_trial
        self.window = map_panel.rect  # as last drawn

    def open_planner(self) -> None:
        from battlemap.planning.planner import plannable
        from battlemap.ui.planner.screen import PlannerScreen

        if not plannable(self._battle.state):
            self._host.tell("No vehicle is left in the fight.", "Nothing to plan")
            return

        def commit(actions: Iterable[Action]) -> None:
            self._come_back()
            self._director.decide_all(actions)

        self._director.playback.skip()
        self._host.show(
            PlannerScreen(self._host, self._battle, self.window, self._come_back, commit, self._map.inspected)
        )

    def open_replay(self, to_export: bool = False) -> None:
        from battlemap.ui.replay.screen import ReplayScreen

        branch = partial(self._host.open_battle, back=self._come_back)
        self._host.show(replay := ReplayScreen(self._host, self._battle, self.window, self._come_back, branch))
        if to_export:
            replay.export()

    def show_player_sheet(self) -> None:
        from battlemap.ui.player_window.sheet import PlayerSheet

        self._host.dialog = PlayerSheet(self._host.player_window, self._host.close_dialog)

    def show_save(self) -> None:
        self._host.dialog = SaveDialog(self._host, self._battle)

    def _rematch(self) -> None:
        self._host.start_battle(
            self._battle.scenario, self._battle.players, self._back if self._is_trial else None, self._battle.real_dice
        )

    def _undo_the_end(self) -> None:
        self._host.close_dialog()
        self._director.undo()

    @property
    def _way_out(self) -> tuple[str, Command, str]:
        if not self._back:
            return "Start menu", self._host.open_menu, "m"
        return "Back to the editor" if self._is_trial else "Back to the original", self._back, "m"

    def show_help(self) -> None:
        self._host.dialog = partial(draw_help, rules=self._battle.rules, close=self._host.close_dialog)

    def show_menu(self, show_seats: Command) -> None:
        battle, host = self._battle, self._host
        entries: Buttons = [
            ("Back to the battle", host.close_dialog, "return"),
            ("Save", self.show_save, "s"),
            ("Load", host.open_saves, "l"),
            ("Export a picture, GIF or log", partial(self.open_replay, to_export=True), "e"),
            ("Who plays, and who rolls", show_seats, "w"),
            ("Player window", self.show_player_sheet, "p"),
            ("Settings", host.open_settings, "t"),
            ("Start again", self._rematch, "r"),
            self._way_out,
            ("Quit", host.quit, "q"),
        ]
        note = f"{battle.rules.title} rules · seed {battle.cup.seed}"
        host.dialog = partial(
            draw_list, title=battle.scenario.name, note=note, entries=entries, close=host.close_dialog
        )

    def show_result(self) -> None:
        host = self._host
        buttons = [
            ("Undo", self._undo_the_end if self._battle.can_undo else None, "z"),
            ("Replay", self.open_replay, "f4"),
            ("See the map", host.close_dialog, "v"),
            self._way_out,
            ("Rematch", self._rematch, "r"),
        ]
        host.dialog = ResultDialog(self._battle, buttons, host.close_dialog)
