"""The start menu's panel for the scenario that is picked: who plays, house rules, and the way in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Scenario
from battlemap.rules.words import counted
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.choices import draw_choices
from battlemap.ui.screens.screen import Host
from battlemap.ui.tools.scroll import Scroll
from battlemap.ui.widgets import Button

_BUTTONS = 100  # the height of both rows
_SIDE = 74


class Briefing:
    def __init__(self, host: Host, scenario: Scenario, edit: Command) -> None:
        self.scenario = scenario
        self._host, self._edit = host, edit
        self._real_dice: set[str] = set()
        self._scroll = Scroll("briefing")

    def draw(self, canvas: Canvas, rect: FRect, draw_picture: Callable[[FRect], object]) -> None:
        scenario, state = self.scenario, self.scenario.state
        room = rect.inflate(-40, -40) if rect.height > 400 else rect.inflate(-24, -20)
        canvas.box(rect, theme.PANEL_OFF, 14)
        view = FRect(room.topleft, (room.width + 16, room.height - _BUTTONS - 8))
        lines = canvas.wrap(scenario.description, room.width, 15)[:12]
        height = min(room.width * 0.6, view.height - 54 - _SIDE * len(state.sides) - len(lines) * 20 - 14)
        with self._scroll.pane(canvas, view) as content:
            y = content.top
            if height > 60:
                draw_picture(FRect(room.left, y, room.width, height))
                y += height + 14
            canvas.text(scenario.name, (room.left, y + 16), theme.TITLE, bold=True, width=room.width)
            y = canvas.lines(lines, (room.left, y + 38), 15, theme.MUTED) + 14
            for index, side in enumerate(state.sides):
                self._draw_side(canvas, FRect(room.left, y + index * _SIDE, room.width, _SIDE), side, index + 1)
            content.height = y + len(state.sides) * _SIDE - 10 - content.top
        self._draw_buttons(canvas, FRect(room.left, room.bottom - _BUTTONS, room.width, _BUTTONS))

    def _draw_side(self, canvas: Canvas, rect: FRect, side: str, number: int) -> None:
        state, y = self.scenario.state, rect.top + 12
        force = sum(vehicle.side == side and not vehicle.structure for vehicle in state.forces())
        widgets.emblem(canvas, (rect.left + 8, y), theme.livery(state, side), radius=7)
        name = canvas.text(side, (rect.left + 24, y), 17, bold=True, width=rect.width - 240)
        canvas.text(counted(force, "vehicle"), (name.right + 10, y + 1), theme.SMALL, theme.MUTED)
        toggle = partial(self._real_dice.symmetric_difference_update, {side})
        widgets.dice_switch(canvas, (rect.right, y - 14), side, side in self._real_dice, toggle, f"shift+{number}")
        player, pick = self.scenario.players[side], partial(self._set_player, side)
        widgets.player_picker(canvas, (rect.left, y + 19), side, player, pick, str(number))

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        scenario, host = self.scenario, self._host
        rules = partial(setattr, host, "dialog", self._draw_house_rules)
        buttons = [
            Button("House rules", rules if scenario.rules.house_rules(scenario.state) else None, "h"),
            Button("How hard is this?", self._forecast, "f"),
            Button("Edit", self._edit, "e"),
        ]
        widgets.button_row(canvas, FRect(rect.topleft, (rect.width, 40)), buttons)
        start = partial(host.start_battle, scenario, scenario.players, real_dice=self._real_dice)
        widgets.main_button(canvas, rect, "Start battle", start)

    def _forecast(self) -> None:
        from battlemap.ui.dialogs.forecast import Forecast

        self._host.dialog = Forecast(self.scenario, self.scenario.players, self._host.close_dialog)

    def _set_player(self, side: str, player: str) -> None:
        self.scenario = replace(self.scenario, players={**self.scenario.players, side: player})

    def _set_house_rule(self, key: str, value: str) -> None:
        scenario = self.scenario
        self.scenario = replace(scenario, state=scenario.rules.with_house_rule(scenario.state, key, value))

    def _draw_house_rules(self, canvas: Canvas) -> None:
        title, rules = f"House rules: {self.scenario.name}", self.scenario.rules.house_rules(self.scenario.state)
        draw_choices(canvas, title, rules, self._set_house_rule, self._host.close_dialog)
