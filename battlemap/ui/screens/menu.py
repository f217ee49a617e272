"""The start menu: pick a scenario, and who plays each side."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from battlemap.battle.battle import Scenario
from battlemap.files.document import FileError
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules.actions import Setting, Value
from battlemap.rules.spec import BOT_LEVELS, HUMAN
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Hotspot
from battlemap.ui.picture import draw_picture
from battlemap.ui.screens import dialogs
from battlemap.ui.screens.screen import Host

_MARGIN, _HEADER, _DETAIL, _GAP, _CAPTION = 40, 112, 470, 16, 54
_PLAYERS = (Value(HUMAN, "Human"), *(Value(level, f"{level.capitalize()} computer") for level in BOT_LEVELS))


class StartMenu:
    """It opens at once, and loads one more scenario and picture in each frame."""

    def __init__(self, host: Host, problem: str | None = None) -> None:
        self._host = host
        self._problem = problem
        self._files = list(bundled())
        self._scenarios: dict[str, Scenario] = {}
        self._pictures: dict[tuple[str, str], Surface] = {}
        self._picked = self._files[0]
        self._showing_rules = False
        self._drew_picture = False
        self.is_busy = True

    def open(self, file: str) -> None:
        """Add a scenario file of the user's own."""
        try:
            self._scenarios[file] = load_scenario(file)
        except FileError as error:
            self._problem = str(error)
            return
        self._files += [file] * (file not in self._files)
        self._pictures = {key: picture for key, picture in self._pictures.items() if key[0] != file}
        self._picked = file

    def update(self, seconds: float) -> None:
        self._drew_picture = False

    def _scenario(self, file: str) -> Scenario:
        if file not in self._scenarios:
            self._scenarios[file] = load_scenario(str(bundled()[file]))
        return self._scenarios[file]

    def _picture(self, canvas: Canvas, file: str, use: str, rect: FRect) -> bool:
        """Draw the picture if it is ready, or if this frame has time to make it."""
        size, known = canvas.pixels(rect).size, self._pictures.get((file, use))
        if not known or known.get_size() != size:
            if self._drew_picture:
                self.is_busy = True
                return False
            scale = canvas.scale * min(0.85, max(0.5, rect.width / 520))
            known = self._pictures[file, use] = draw_picture(self._scenario(file), size, scale, labelled=False)
            self._drew_picture = True
        canvas.surface.blit(known, canvas.pixels(rect))
        return True

    def draw(self, canvas: Canvas) -> None:
        window, self.is_busy = canvas.rect, False
        canvas.surface.fill(theme.BACKGROUND)
        canvas.controls.drop = self.open
        title = canvas.text("battlemap", (_MARGIN, 54), 42, theme.ACCENT, bold=True)
        canvas.text(
            "Star Wars tabletop vehicle combat, with the rules built in", (title.right + 20, 61), 18, theme.MUTED
        )
        widgets.button(canvas, FRect(window.right - _MARGIN - 90, 38, 90, 36), "Quit", self._host.quit, "q")
        body = FRect(_MARGIN, _HEADER, window.width - 2 * _MARGIN, window.height - _HEADER - 56)
        self._draw_detail(canvas, FRect(body.right - _DETAIL, body.top, _DETAIL, body.height))
        self._draw_grid(canvas, FRect(body.left, body.top, body.width - _DETAIL - 28, body.height))
        footer = "Arrow keys pick a battle. Drop a scenario file here to open your own. An unofficial fan tool."
        canvas.text(footer, (_MARGIN, window.bottom - 28), theme.SMALL, theme.MUTED)
        if self._problem:
            dialogs.draw_problem(canvas, self._problem, partial(setattr, self, "_problem", None))
        elif self._showing_rules:
            self._draw_house_rules(canvas)

    def _draw_grid(self, canvas: Canvas, rect: FRect) -> None:
        count = len(self._files)
        columns = 2 if count <= 4 else 3 if count <= 9 else 4 if count <= 16 else 5
        width = (rect.width + _GAP) / columns - _GAP
        height = min((rect.height + _GAP) / math.ceil(count / columns) - _GAP, width * 0.75 + _CAPTION)
        for index, file in enumerate(self._files):
            row, column = divmod(index, columns)
            tile = FRect(rect.left + column * (width + _GAP), rect.top + row * (height + _GAP), width, height)
            hovered = canvas.controls.add(Hotspot(file, tile, partial(setattr, self, "_picked", file)))
            fill = theme.HOVER if hovered else theme.PANEL
            if file == self._picked:
                canvas.box(tile.inflate(6, 6), theme.ACCENT, 13)
            canvas.box(tile, fill, 10)
            if self._picture(
                canvas, file, "tile", FRect(tile.left + 6, tile.top + 6, width - 12, height - _CAPTION - 6)
            ):
                scenario = self._scenario(file)
                kind = "squares" if scenario.state.board.grid else "range bands"
                canvas.text(scenario.name, (tile.left + 12, tile.bottom - 37), 17, bold=True, width=width - 24)
                note = f"{scenario.rules.title} · {kind}"
                canvas.text(note, (tile.left + 12, tile.bottom - 16), theme.SMALL, theme.MUTED, width=width - 24)
        at = self._files.index(self._picked)
        for key, step in ("left", -1), ("right", 1), ("up", -columns), ("down", columns):
            if 0 <= at + step < count:
                canvas.controls.bind(partial(setattr, self, "_picked", self._files[at + step]), key)

    def _draw_detail(self, canvas: Canvas, rect: FRect) -> None:
        scenario, room = self._scenario(self._picked), rect.inflate(-40, -40)
        state = scenario.state
        canvas.box(rect, theme.PANEL_OFF, 14)
        lines = canvas.wrap(scenario.description, room.width, 15)[:7]
        step = 78 if len(state.sides) <= 3 else 62
        height = min(room.width * 0.6, room.height - 140 - len(lines) * 20 - step * len(state.sides))
        if height > 60:
            self._picture(canvas, self._picked, "detail", FRect(room.left, room.top, room.width, height))
        y = room.top + max(0, height)
        canvas.text(scenario.name, (room.left, y + 30), theme.TITLE, bold=True, width=room.width)
        y = canvas.lines(lines, (room.left, y + 52), 15, theme.MUTED) + 14
        for index, side in enumerate(state.sides):
            force = sum(vehicle.side == side for vehicle in state.vehicles.values())
            widgets.emblem(canvas, (room.left + 8, y + 11), theme.livery(state, side), radius=7)
            name = canvas.text(side, (room.left + 24, y + 11), 17, bold=True, width=room.width - 130)
            canvas.text(f"{force} vehicle{'s' * (force > 1)}", (name.right + 10, y + 12), theme.SMALL, theme.MUTED)
            player, pick = scenario.players[side], partial(self._set_player, side)
            widgets.picker(canvas, (room.left, y + 27), Setting(side, side, _PLAYERS), player, pick, stepper=False)
            following = _PLAYERS[([value.key for value in _PLAYERS].index(player) + 1) % len(_PLAYERS)].key
            canvas.controls.bind(partial(pick, following), str(index + 1))
            y += step
        rules = partial(setattr, self, "_showing_rules", True) if scenario.rules.house_rules(state) else None
        widgets.button(canvas, FRect(room.left, room.bottom - 50, 150, 50), "House rules", rules, "h", size=theme.BODY)
        start, go = FRect(room.left + 160, room.bottom - 50, room.width - 160, 50), self._host.start_battle
        widgets.button(
            canvas, start, "Start battle", partial(go, scenario, scenario.players), "return", lit=theme.ACCENT, size=19
        )

    def _set_player(self, side: str, player: str) -> None:
        scenario = self._scenario(self._picked)
        self._scenarios[self._picked] = replace(scenario, players={**scenario.players, side: player})

    def _set_house_rule(self, key: str, value: str) -> None:
        scenario = self._scenario(self._picked)
        self._scenarios[self._picked] = replace(
            scenario, state=scenario.rules.with_house_rule(scenario.state, key, value)
        )

    def _draw_house_rules(self, canvas: Canvas) -> None:
        scenario, close = self._scenario(self._picked), partial(setattr, self, "_showing_rules", False)
        rules = scenario.rules.house_rules(scenario.state)
        columns = 1 + (len(rules) > 8)
        rows = math.ceil(len(rules) / columns)
        room = dialogs.sheet(canvas, (660 * columns, 170 + rows * 44), f"House rules: {scenario.name}", close)
        width = (room.width + 48) / columns - 48
        for index, (setting, value) in enumerate(rules):
            left, top = room.left + index // rows * (width + 48), room.top + index % rows * 44
            stepper = setting.stepper or widgets.picker_width(canvas, setting, False) > width * 0.68
            taken = widgets.picker_width(canvas, setting, stepper)
            canvas.text(setting.label, (left, top + 16), theme.BODY, width=width - taken - 12)
            widgets.picker(
                canvas, (left + width - taken, top), setting, value, partial(self._set_house_rule, setting.key), stepper
            )
        dialogs.draw_buttons(canvas, room, [("Done", close, "h")])
