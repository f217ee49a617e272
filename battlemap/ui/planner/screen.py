"""The planner's screen: sketch a run or a ram on the map, and read its figures beside it."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.planning.planner import Planner, actions_of, plannable
from battlemap.planning.run import Run
from battlemap.planning.summary import summary
from battlemap.rules.actions import Action, Need
from battlemap.ui import theme, widgets
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.export.menu import plan_exports
from battlemap.ui.export.sheet import ExportSheet
from battlemap.ui.map.view import Focus
from battlemap.ui.panels.settings_strip import SettingsStrip
from battlemap.ui.planner import card
from battlemap.ui.planner.chooser import draw_chooser
from battlemap.ui.planner.pins import Pins
from battlemap.ui.planner.sketch_map import SketchMap
from battlemap.ui.screens.frame import TOP, draw_top_bar, is_narrow
from battlemap.ui.screens.screen import Host, Showing
from battlemap.ui.tools.scroll import Scroll
from battlemap.ui.widgets import Button

_MARGIN = 16
_CARD_HEIGHT = 690  # with less room than this, the figures scroll


def _map_rect(window: FRect) -> FRect:
    """In a narrow window, the settings and the pinned plans keep off it."""
    side, bottom = (340, 106) if is_narrow(window) else (card.WIDTH, 88)
    return FRect(0, TOP, window.width - side, window.height - TOP - bottom)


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
        self._figures, self._settings = Scroll("figures"), SettingsStrip()
        self._covered: list[FRect] = []

    @property
    def is_busy(self) -> bool:
        return self.map.is_busy

    def update(self, seconds: float) -> None:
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

    def _export(self) -> None:
        exports = plan_exports(self.battle, self.planner, self.map.view.camera, self.map.shows_threat)
        self._host.dialog = ExportSheet(self.battle, exports, self._host.close_dialog)

    def _carry_out(self, run: Run) -> None:
        self._commit(actions_of(run, self.battle))

    def draw(self, canvas: Canvas) -> None:
        window, area, planner = canvas.rect, _map_rect(canvas.rect), self.planner
        buttons = [
            Button("Export", self._export, "e", shows_key=True),
            Button("Back", self._back, "escape", shows_key=True),
        ]
        top = draw_top_bar(canvas, "Planner", buttons)
        playback, focus = self.map.draw(canvas, area, planner, self.pins, self._plan_for, self._open, self._covered)
        self._host.showing = self._for_players(playback, focus)
        state, mover, half = (
            planner.outset.state,
            planner.outset.vehicle,
            top.move_to(width=min(330, top.width / 2 - 8)),
        )
        draw_chooser(canvas, half, "For", "v", state, self._vehicles, mover, self._plan_for)
        half = half.move(min(half.width + 32, top.width - half.width), 0)
        draw_chooser(canvas, half, "Target", "tab", state, planner.enemies, planner.target, self._aim_at)
        row = FRect(20, window.bottom - 52, window.width - 20 - _MARGIN, 40)
        bottom = area.bottom if is_narrow(window) else row.top - 6
        self._draw_figures(canvas, FRect(area.right + _MARGIN, TOP, window.right - area.right - _MARGIN, bottom - TOP))
        self._draw_bar(canvas, row, focus.side)
        strip = FRect(8, TOP, window.width - 12, row.top + 6 - TOP) if is_narrow(window) else area
        before, self._covered = (
            self._covered,
            self._settings.draw(canvas, strip, planner.settings(), planner.set_option),
        )
        canvas.controls.stale |= before != self._covered  # the map was drawn round where they were a frame ago

    def _for_players(self, playback: Playback, focus: Focus) -> Showing:
        """Each plan is worked out again without the vehicles that they cannot see."""
        unseen, run = self._host.player_window.unseen_in(self.battle.state), self.planner.run
        if unseen:
            # A ghost would steer round those, and lift the fog as it went.
            playback, run = Playback(self.planner.outset.state), self.planner.without(unseen).run
        if unseen or not self.map.ghost:
            shown = summary(run, run.incoming if unseen else self.map.fire.shots) if run else None
            focus = focus._replace(preview=shown, marks=shown.marks if shown else focus.marks * (not unseen))
        return Showing(self.battle, playback, self.map.view.camera, focus, self.pins.without(unseen))

    def _draw_bar(self, canvas: Canvas, row: FRect, side: theme.Colour) -> None:
        planner, run, has_path = self.planner, self.planner.run, self.planner.way.need is Need.PATH
        is_short, refusal = is_narrow(canvas.rect), planner.why_not_now or ("" if run else "it is not possible")
        if not is_short:
            hint = "Click the map for a waypoint, and drag one to move it. " * has_path + "Click an enemy to target it."
            canvas.text(hint, (row.left, row.top - 18), 15, theme.MUTED)
        ways = [
            Button(offer.label, partial(self._pick_way, name), str(number), name == planner.draft.name, True)
            for number, (name, offer) in enumerate(planner.outset.ways.items(), 1)
        ]
        pin = partial(self.pins.pin, planner, run) if run else None
        ghost = partial(self.map.play_ghost, run) if run else None
        tools = [
            Button("Step back", planner.step_back if planner.waypoints and has_path else None, "backspace"),
            Button("Threat", self.map.toggle_threat, "t", self.map.shows_threat, True),
            Button("Ghost", ghost, "g", self.map.ghost is not None, True),
            Button(f"Pin as {self.pins.next_name}", pin, "p", shows_key=True, name="Pin"),
        ]
        commit = row.move_to(width=100 if is_short else card.WIDTH - 2 * _MARGIN).move_to(right=row.right)
        step = min(124, (commit.left - row.left - 32) / len(ways + tools))
        widgets.button_row(canvas, row.move_to(width=step * len(ways)), ways, gap=6, lit=side)
        place = row.move_to(width=step * len(tools)).move_to(right=commit.left - _MARGIN)
        widgets.button_row(canvas, place, tools, gap=6, lit=theme.MUTED)
        label = f"Cannot commit: {refusal}" if refusal and not is_short else "Commit"
        click = partial(self._carry_out, run) if run and not refusal else None
        widgets.button_row(canvas, commit, [Button(label, click, "return", not refusal, not refusal, "Commit")])

    def _draw_figures(self, canvas: Canvas, column: FRect) -> None:
        planner = self.planner
        with self._figures.pane(canvas, column) as content:
            figures = card.Card(canvas, content.move_to(height=max(column.height, _CARD_HEIGHT)))
            if not isinstance(result := planner.result, Run):
                figures.refusal(planner.way.label, result.reason)
            elif result.impact:
                figures.ram(result, planner.rams, planner.adopt)
            else:
                figures.run(result, planner.pick_weapon)
                canvas.controls.bind(planner.next_weapon, "w")
            if planner.run:
                figures.incoming(self.map.fire.shots)
            content.height = figures.height
            if is_narrow(canvas.rect):
                why_not = f"Cannot commit: {planner.why_not_now}." if planner.why_not_now else ""
                below = widgets.paragraph(canvas, why_not, content, content.bottom + 8) + 8
                pins = self.pins.draw_in_a_column(canvas, content.move_to(top=below), self._open)
                content.height = max([below, *(pin.bottom for pin in pins)]) - content.top
