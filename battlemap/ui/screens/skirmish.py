"""The Skirmish screen: pick rules, terrain, forces and an opponent, or roll a fair fight."""

from functools import cache, partial
from pathlib import Path
from random import Random

from pygame import FRect, Surface

from battlemap.battle.battle import Scenario
from battlemap.files import skirmish
from battlemap.files.skirmish import MOST_IN_A_FORCE, SIDES
from battlemap.files.vehicles.loading import find_vehicle
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.actions import Setting, Value
from battlemap.rules.spec import BOT_LEVELS, HUMAN, VehicleSpec
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.dialogs.choices import Choice, draw_rows
from battlemap.ui.dialogs.forecast import Forecast
from battlemap.ui.map import sprites
from battlemap.ui.picture import draw_picture
from battlemap.ui.screens.frame import draw_frame
from battlemap.ui.screens.screen import Host
from battlemap.ui.tools.scroll import Scroll
from battlemap.ui.widgets import Button

_FORM, _ROW, _COUNT = 560, 54, 104


@cache
def _vehicle(rules: str, name: str) -> VehicleSpec:
    return find_vehicle(name, ruleset(rules), Path())


class SkirmishScreen:
    is_busy = False

    def __init__(self, host: Host, seed: int) -> None:
        self._host, self._rng = host, Random(seed)
        self._players = dict(zip(SIDES, (HUMAN, BOT_LEVELS[0])))
        self._form = Scroll("form")
        self._pick_rules(RULESETS[0])

    def update(self, seconds: float) -> None:
        pass

    def _pick_rules(self, rules: str) -> None:
        self._rules = rules
        self._pick_terrain(skirmish.terrains(rules)[0].name)

    def _pick_terrain(self, name: str) -> None:
        self._terrain = next(terrain for terrain in skirmish.terrains(self._rules) if terrain.name == name)
        self._roll()

    def _roll(self) -> None:
        self._forces = [dict(force) for force in skirmish.fair_forces(self._terrain, self._rng)]
        self._new_map()

    def _new_map(self) -> None:
        self._map_seed = self._rng.randrange(1_000_000)
        self._build()

    def _set_count(self, side: int, vehicle: str, count: str) -> None:
        self._forces[side][vehicle] = int(count)
        self._build()

    def _build(self) -> None:
        is_ready = all(sum(force.values()) for force in self._forces)
        self._scenario = (
            skirmish.skirmish(self._rules, self._terrain, self._forces, self._map_seed) if is_ready else None
        )
        self._picture: Surface | None = None

    def draw(self, canvas: Canvas) -> None:
        canvas.least = theme.CRAMPED_ROOM
        body = draw_frame(canvas, "Skirmish", "", self._host.open_menu)
        form = body.move_to(width=min(_FORM, body.width * 0.64))
        with self._form.pane(canvas, form) as room:
            room.height = self._draw_forces(canvas, room, self._draw_choices(canvas, room) + 6) - room.top
        self._draw_outcome(canvas, FRect(form.right + 8, body.top, body.right - form.right - 8, body.height))

    def _draw_choices(self, canvas: Canvas, room: FRect) -> float:
        rules = tuple(Value(name, ruleset(name).title) for name in RULESETS)
        terrains = tuple(Value(terrain.name, terrain.name) for terrain in skirmish.terrains(self._rules))
        choices: list[Choice] = [
            (Setting("rules", "Rules", rules), self._rules, self._pick_rules),
            (Setting("terrain", "Terrain", terrains), self._terrain.name, self._pick_terrain),
        ]
        for side in SIDES:
            choices.append(
                (Setting(side, side, widgets.PLAYERS), self._players[side], partial(self._players.__setitem__, side))
            )
        return draw_rows(canvas, room, choices)

    def _draw_forces(self, canvas: Canvas, room: FRect, top: float) -> float:
        roster = self._terrain.points
        rect = FRect(room.left, top, room.width, 92 + len(roster) * _ROW)
        columns = rect.right - 2 * _COUNT - 28, rect.right - _COUNT - 12
        canvas.box(rect, theme.PANEL_OFF, 14)
        for side, (x, force) in enumerate(zip(columns, self._forces)):
            colour, total = theme.LIVERIES[side].colour, f"{skirmish.points_of(self._terrain, force):.0f} points"
            canvas.text(SIDES[side], (x + _COUNT / 2, rect.top + 26), 17, colour, bold=True, anchor="center")
            canvas.text(total, (x + _COUNT / 2, rect.bottom - 24), 15, bold=True, anchor="center")
        for row, (name, points) in enumerate(roster.items()):
            spec, y = _vehicle(self._rules, name), rect.top + 46 + (row + 0.5) * _ROW
            canvas.picture(sprites.vehicle(spec.art, canvas.px(_ROW - 10)), (rect.left + 34, y))
            canvas.text(spec.name, (rect.left + 66, y - 9), theme.BODY, bold=True, width=columns[0] - rect.left - 72)
            canvas.text(f"{points:.0f} points", (rect.left + 66, y + 11), theme.SMALL, theme.MUTED)
            for side, (x, force) in enumerate(zip(columns, self._forces)):
                count = force.get(name, 0)
                most = count + MOST_IN_A_FORCE - sum(force.values())
                counts = Setting(f"{SIDES[side]} {name}", "", tuple(Value(str(n), str(n)) for n in range(most + 1)))
                place = FRect(x, y - 16, _COUNT, widgets.CONTROL_HEIGHT)
                widgets.step_picker(canvas, place, counts, str(count), partial(self._set_count, side, name))
        return rect.bottom

    def _draw_outcome(self, canvas: Canvas, rect: FRect) -> None:
        scenario = self._scenario
        buttons = [
            Button("Roll a fair fight", self._roll, "r"),
            Button("New map", self._new_map, "n"),
            Button("How hard is this?", partial(self._open_forecast, scenario) if scenario else None, "f"),
        ]
        rows = [buttons] if rect.width > 460 else [buttons[:2], buttons[2:]]
        frame = rect.move_to(height=rect.height - widgets.MAIN_HEIGHT - 10 - 50 * len(rows))
        if scenario:
            if not self._picture or self._picture.get_size() != canvas.pixels(frame).size:
                self._picture = draw_picture(
                    scenario, canvas.pixels(frame).size, canvas.scale * 0.8, labelled=frame.height > 300
                )
            canvas.surface.blit(self._picture, canvas.pixels(frame))
        else:
            canvas.box(frame, theme.PANEL_OFF, 14)
            canvas.text(
                "Each side needs a vehicle", frame.center, theme.LARGE, theme.MUTED, anchor="center", width=frame.width
            )
        for index, row in enumerate(rows):
            widgets.button_row(canvas, FRect(rect.left, frame.bottom + 10 + 50 * index, rect.width, 42), row)
        start = partial(self._host.start_battle, scenario, self._players) if scenario else None
        widgets.main_button(canvas, rect, "Start battle", start)

    def _open_forecast(self, scenario: Scenario) -> None:
        self._host.dialog = Forecast(scenario, self._players, self._host.close_dialog)
