"""The Skirmish screen: pick rules, terrain, forces and an opponent, or roll a fair fight."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

from pygame import FRect, Surface

from battlemap.battle.battle import Scenario
from battlemap.files import skirmish
from battlemap.files.skirmish import MOST_IN_A_FORCE, SIDES
from battlemap.files.vehicles import find_vehicle
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.actions import Setting, Value
from battlemap.rules.spec import BOT_LEVELS, HUMAN, VehicleSpec
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.dialogs.forecast import Forecast
from battlemap.ui.map import sprites
from battlemap.ui.picture import draw_picture
from battlemap.ui.screens.screen import Host

_MARGIN, _FORM, _LABEL = 40, 640, 110


@cache
def _vehicle(rules: str, name: str) -> VehicleSpec:
    return find_vehicle(name, ruleset(rules), Path())


class SkirmishScreen:
    is_busy = False

    def __init__(self, host: Host, seed: int) -> None:
        self._host, self._rng = host, Random(seed)
        self._players = dict(zip(SIDES, (HUMAN, BOT_LEVELS[0])))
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
        window = canvas.rect
        canvas.surface.fill(theme.BACKGROUND)
        canvas.text("Skirmish", (_MARGIN, 54), 42, theme.ACCENT, bold=True)
        widgets.button(canvas, FRect(window.right - _MARGIN - 90, 38, 90, 36), "Back", self._host.open_menu, "escape")
        body = FRect(_MARGIN, 112, window.width - 2 * _MARGIN, window.height - 112 - _MARGIN)
        below = self._draw_choices(canvas, body.left, body.top)
        self._draw_forces(canvas, FRect(body.left, below + 8, _FORM, body.bottom - below - 8))
        self._draw_outcome(canvas, FRect(body.left + _FORM + 32, body.top, body.width - _FORM - 32, body.height))

    def _draw_choices(self, canvas: Canvas, left: float, y: float) -> float:
        rules = tuple(Value(name, ruleset(name).title) for name in RULESETS)
        terrains = tuple(Value(terrain.name, terrain.name) for terrain in skirmish.terrains(self._rules))
        rows: list[tuple[Setting, str, Callable[[str], object]]] = [
            (Setting("rules", "Rules", rules), self._rules, self._pick_rules),
            (Setting("terrain", "Terrain", terrains), self._terrain.name, self._pick_terrain),
        ]
        for index, (setting, current, pick) in enumerate(rows):
            canvas.text(setting.label, (left, y + 16), 17, bold=True)
            widgets.picker(canvas, (left + _LABEL, y), setting, current, pick, stepper=False)
            canvas.controls.bind(partial(pick, widgets.next_round(setting, current)), str(index + 1))
            y += 44
        for index, side in enumerate(SIDES):
            canvas.text(side, (left, y + 16), 17, theme.LIVERIES[index].colour, bold=True)
            pick = partial(self._players.__setitem__, side)
            widgets.player_picker(canvas, (left + _LABEL, y), side, self._players[side], pick, str(index + 3))
            y += 44
        return y

    def _draw_forces(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.PANEL_OFF, 14)
        roster, columns = self._terrain.points, (rect.right - 290, rect.right - 140)
        step = min(58.0, (rect.height - 96) / len(roster))
        for side, (x, force) in enumerate(zip(columns, self._forces)):
            canvas.text(
                SIDES[side], (x + 50, rect.top + 26), 17, theme.LIVERIES[side].colour, bold=True, anchor="center"
            )
            total = f"{skirmish.points_of(self._terrain, force):.0f} points"
            canvas.text(total, (x + 50, rect.bottom - 24), 15, bold=True, anchor="center")
        for row, (name, points) in enumerate(roster.items()):
            spec, y = _vehicle(self._rules, name), rect.top + 48 + (row + 0.5) * step
            canvas.picture(sprites.vehicle(spec.art, canvas.px(step - 10)), (rect.left + 40, y))
            title = canvas.text(spec.name, (rect.left + 76, y), theme.BODY, bold=True, width=200)
            canvas.text(f"{points:.0f}", (title.right + 10, y), theme.SMALL, theme.MUTED)
            for side, (x, force) in enumerate(zip(columns, self._forces)):
                count = force.get(name, 0)
                most = count + MOST_IN_A_FORCE - sum(force.values())
                counts = Setting(f"{SIDES[side]} {name}", "", tuple(Value(str(n), str(n)) for n in range(most + 1)))
                widgets.picker(
                    canvas, (x, y - 16), counts, str(count), partial(self._set_count, side, name), stepper=True
                )

    def _draw_outcome(self, canvas: Canvas, rect: FRect) -> None:
        frame, scenario = FRect(rect.left, rect.top, rect.width, rect.height - 124), self._scenario
        if scenario:
            if not self._picture or self._picture.get_size() != canvas.pixels(frame).size:
                self._picture = draw_picture(scenario, canvas.pixels(frame).size, canvas.scale * 0.8, labelled=True)
            canvas.surface.blit(self._picture, canvas.pixels(frame))
        else:
            canvas.box(frame, theme.PANEL_OFF, 14)
            canvas.text("Each side needs a vehicle", frame.center, theme.LARGE, theme.MUTED, anchor="center")
        forecast = partial(self._open_forecast, scenario) if scenario else None
        step = (rect.width + 10) / 3
        buttons = (
            ("Roll a fair fight", self._roll, "r"),
            ("New map", self._new_map, "n"),
            ("How hard is this?", forecast, "f"),
        )
        for index, (label, click, key) in enumerate(buttons):
            widgets.button(
                canvas, FRect(rect.left + index * step, rect.bottom - 110, step - 10, 48), label, click, key, size=16
            )
        start = partial(self._host.start_battle, scenario, self._players) if scenario else None
        place, lit = FRect(rect.left, rect.bottom - 52, rect.width, 52), theme.ACCENT if start else None
        widgets.button(canvas, place, "Start battle", start, "return", lit=lit, size=theme.LARGE)

    def _open_forecast(self, scenario: Scenario) -> None:
        self._host.dialog = Forecast(scenario, self._players, self._host.close_dialog)
