"""The planner's screen: sketch a run or a ram on the map, and read its figures beside it."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.planning.danger import unhidden
from battlemap.planning.planner import Planner, actions_of, plannable
from battlemap.planning.run import Run
from battlemap.planning.summary import summary
from battlemap.rules.actions import Action, Need
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.export.menu import plan_exports
from battlemap.ui.export.sheet import ExportSheet
from battlemap.ui.planner import bar, card
from battlemap.ui.planner.pins import Pins
from battlemap.ui.planner.sketch_map import SketchMap
from battlemap.ui.screens.screen import Host, Showing
from battlemap.ui.widgets import Button

_TOP, _BOTTOM, _MARGIN = 56, 134, 18


def _map_rect(window: FRect) -> FRect:
    return FRect(0, _TOP, window.width - card.WIDTH, window.height - _TOP - _BOTTOM)


class PlannerScreen:
    def __init__(
        self,
        host: Host,
        battle: Battle,
        window: FRect,
        back: Command,
        commit: Callable[[Iterable[Action]], object],
        vehicle: str | None = None,
    ) -> None:
        """Needs a `plannable` vehicle on the map. `commit` must play each action before it takes the next."""
        self.battle = battle
        self._host, self._back, self._commit = host, back, commit
        self._vehicles = plannable(battle.state)
        ids, is_asking = [each.id for each in self._vehicles], battle.now.unfinished or battle.state.result
        wanted = vehicle, None if is_asking else battle.rules.turn(battle.state).vehicle
        self.planner = Planner(battle, next((each for each in wanted if each and each in ids), ids[0]))
        self._sketches: dict[str, Planner] = {}
        self.map = SketchMap(battle, _map_rect(window), self.planner, host.settings)
        self.pins = Pins()
        self._settings = bar.SettingsRow()
        self._sheet: ExportSheet | None = None

    @property
    def is_busy(self) -> bool:
        return self._sheet.is_busy if self._sheet else self.map.is_busy

    def update(self, seconds: float) -> None:
        if self._sheet:
            self._sheet.update()
        else:
            self.map.update(seconds)

    def _open(self, planner: Planner) -> None:
        self._sketches[self.planner.outset.vehicle.id], self.planner = self.planner, planner
        self.map.frame(planner)

    def _plan_for(self, vehicle: str) -> None:
        if any(each.id == vehicle for each in self._vehicles) and vehicle != self.planner.outset.vehicle.id:
            self._open(self._sketches.get(vehicle) or Planner(self.battle, vehicle))

    def _aim_at(self, enemy: str) -> None:
        self.planner.aim_at(enemy)
        self.map.tools.show(self.planner.outset.state.vehicles[enemy].at)

    def _pick_way(self, name: str) -> None:
        self.planner.pick_way(name)
        self.map.frame(self.planner)

    def _export(self, run: Run | None) -> None:
        exports = plan_exports(self.battle, run, self.planner.rams, self.map.view.camera, self.map.shows_threat)
        self._sheet = ExportSheet(self.battle, exports, self._close)

    def _close(self) -> None:
        self._sheet = None

    def _carry_out(self, run: Run) -> None:
        self._commit(actions_of(run, self.battle))

    def draw(self, canvas: Canvas) -> None:
        window, area, planner = canvas.rect, _map_rect(canvas.rect), self.planner
        run = planner.result if isinstance(planner.result, Run) else None
        canvas.fill(FRect(0, 0, area.width + 1, _TOP), theme.BACKGROUND)
        canvas.fill(FRect(0, area.bottom, area.width + 1, _BOTTOM + 1), theme.BACKGROUND)
        canvas.fill(FRect(area.right, 0, card.WIDTH + 1, window.height + 1), theme.BACKGROUND)
        playback, focus = self.map.draw(canvas, area, planner, self.pins, self._plan_for, self._open)
        if run and not self.map.ghost:
            shown = summary(run, unhidden(self.map.fire.shots))
            focus = focus._replace(preview=shown, marks=shown.marks)
        self._host.showing = Showing(self.battle, playback, self.map.view.camera, focus, self.pins.for_players)
        state, mover = planner.outset.state, planner.outset.vehicle
        x = canvas.text("Planner", (20, _TOP / 2), theme.LARGE, theme.ACCENT, bold=True).right + 32
        x = bar.draw_chooser(canvas, x, "For", "v", state, self._vehicles, mover, self._plan_for) + 32
        bar.draw_chooser(canvas, x, "Target", "tab", state, planner.enemies, planner.target, self._aim_at)
        self._draw_bar(canvas, FRect(20, area.bottom, area.width - 20, _BOTTOM), run, focus.side)
        self._draw_side(canvas, FRect(area.right + _MARGIN, 12, card.WIDTH - 2 * _MARGIN, window.height - 26), run)
        if self._sheet:
            self._sheet.draw(canvas)

    def _draw_bar(self, canvas: Canvas, rect: FRect, run: Run | None, side: theme.Colour) -> None:
        planner = self.planner
        hint = "Click an enemy to make it the target."
        if planner.way.need is Need.PATH:
            hint = f"Click the map for a waypoint, and drag one to move it. {hint}"
        canvas.text(hint, (rect.left, rect.top + 19), 15, theme.MUTED, width=rect.width)
        self._settings.draw(canvas, FRect(rect.left, rect.top + 38, rect.width, 32), planner)
        row = FRect(rect.left, rect.top + 80, rect.width, 40)
        bar.draw_ways(canvas, row, planner, side, self._pick_way)
        can_step = planner.waypoints and planner.way.need is Need.PATH
        tools: list[tuple[str, Command | None, str, bool]] = [
            ("Step back", planner.step_back if can_step else None, "backspace", False),
            ("Threat · T", self.map.toggle_threat, "t", self.map.shows_threat),
            ("Ghost · G", partial(self.map.play_ghost, run) if run else None, "g", self.map.ghost is not None),
            (f"Pin as {self.pins.next_name} · P", partial(self.pins.pin, planner, run) if run else None, "p", False),
        ]
        for index, (label, click, key, is_on) in enumerate(tools):
            place, name = FRect(row.right - (len(tools) - index) * 120 + 8, row.top, 112, row.height), label.split()[0]
            widgets.button(canvas, place, label, click, key, lit=theme.MUTED if is_on else None, name=name)

    def _draw_side(self, canvas: Canvas, column: FRect, run: Run | None) -> None:
        planner = self.planner
        buttons = [Button("Export · E", partial(self._export, run), "e"), Button("Back · Esc", self._back, "escape")]
        widgets.button_row(canvas, FRect(column.left, column.top, column.width, 32), buttons)
        figures = card.Card(canvas, FRect(column.left, _TOP, column.width, column.bottom - _TOP - 48))
        if not isinstance(result := planner.result, Run):
            figures.refusal(planner.way.label, result.reason)
        elif result.impact:
            figures.ram(result, planner.rams, planner.adopt)
        else:
            figures.run(result, planner.pick_weapon)
            canvas.controls.bind(planner.next_weapon, "w")
        if run:
            figures.incoming(self.map.fire.shots)
        rect, reason = FRect(column.left, column.bottom - 40, column.width, 40), planner.why_not_now
        if run and not reason:
            click = partial(self._carry_out, run)
            widgets.button(canvas, rect, "Commit · Enter", click, "return", lit=theme.ACCENT, name="Commit", size=16)
        else:
            widgets.button(canvas, rect, f"Cannot commit: {reason or 'it is not possible'}", None, name="Commit")
