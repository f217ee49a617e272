"""'How hard is this?': many battles between bots, charted as they finish."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from battlemap.battle.battle import Scenario
from battlemap.bots.simulator import Simulation, Tally
from battlemap.rules.display import Row
from battlemap.rules.spec import BOT_LEVELS, HUMAN
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_dialog

GAMES = 200
_MOST_VEHICLES = 12


class Forecast:
    def __init__(self, scenario: Scenario, players: Mapping[str, str], close: Command) -> None:
        self._scenario, self._close = scenario, close
        self._players = {side: BOT_LEVELS[0] if player == HUMAN else player for side, player in players.items()}
        self._simulation = Simulation(scenario, self._players, GAMES, seed=0)

    def _stop(self) -> None:
        self._simulation.close()
        self._close()

    def __call__(self, canvas: Canvas) -> None:
        self._simulation.collect(wait=0.04)  # fewer frames leave the cores to the battles
        if self._simulation.is_finished:
            self._simulation.close()
        else:
            canvas.controls.stale = True
        title, games = f"How hard is {self._scenario.name}?", self._simulation.tally.games
        body, buttons = partial(self._body, canvas), [("Close", self._stop, "space")]
        row = draw_dialog(canvas, title, 1080, body, buttons, self._stop)
        widgets.meter(canvas, FRect(row.left, row.bottom - 12, row.width * 0.52, 8), games / GAMES, theme.MUTED)
        canvas.text(f"{games} of {GAMES} battles played", (row.left, row.bottom - 28), 15, theme.MUTED)

    def _body(self, canvas: Canvas, room: FRect) -> float:
        tally = self._simulation.tally
        line_up = " against ".join(f"{side} as {level}" for side, level in self._players.items())
        left = FRect(room.left, widgets.paragraph(canvas, line_up, room, room.top) + 14, room.width * 0.52, 470)
        below = self._draw_wins(canvas, left, tally)
        _draw_lengths(canvas, FRect(left.left, below, left.width, left.bottom - below), tally)
        self._draw_survival(canvas, FRect(left.right + 48, left.top, room.right - left.right - 48, left.height), tally)
        return left.bottom

    def _draw_wins(self, canvas: Canvas, rect: FRect, tally: Tally) -> float:
        state = self._scenario.state
        canvas.text("Who wins, with 95% confidence", (rect.left, rect.top + 10), theme.LARGE, bold=True)
        y, step = rect.top + 32, min(54.0, 250 / (len(state.sides) + 1))
        for side in (*state.sides, None):
            wins = tally.wins[side]
            low, high = tally.interval(wins)
            figure = f"{tally.share(wins):.0%}  ({low:.0%} to {high:.0%})" if tally.games else ""
            widgets.draw_row(canvas, FRect(rect.left, y, rect.width, 22), Row(side or "Draw", figure), theme.BODY)
            bar = FRect(rect.left, y + 23, rect.width, step * 0.28)
            widgets.meter(canvas, bar, tally.share(wins), theme.livery(state, side or "").colour)
            if tally.games:
                ends = [bar.left + bar.width * share for share in (low, high)]
                canvas.stroke([(x, bar.centery) for x in ends], theme.TEXT, 2)
                for x in ends:
                    canvas.stroke([(x, bar.top + 2), (x, bar.bottom - 2)], theme.TEXT, 2)
            y += step
        return y + 12

    def _draw_survival(self, canvas: Canvas, rect: FRect, tally: Tally) -> None:
        state = self._scenario.state
        vehicles = state.forces()
        canvas.text("Chance to survive", (rect.left, rect.top + 10), theme.LARGE, bold=True)
        step = (rect.height - 32) / (_MOST_VEHICLES + 1)
        for index, vehicle in enumerate(vehicles[:_MOST_VEHICLES]):
            y, share = rect.top + 32 + (index + 0.5) * step, tally.share(tally.survivals[vehicle.id])
            canvas.text(vehicle.name, (rect.left, y), 15, theme.MUTED, width=130)
            widgets.meter(
                canvas,
                FRect(rect.left + 140, y - 6, rect.width - 194, 12),
                share,
                theme.livery(state, vehicle.side).colour,
            )
            canvas.text(f"{share:.0%}" * bool(tally.games), (rect.right, y), 15, bold=True, anchor="midright")
        if more := vehicles[_MOST_VEHICLES:]:
            text = f"and {len(more)} more: 'battlemap simulate' lists them all"
            canvas.text(text, (rect.left, rect.bottom - step / 2), theme.SMALL, theme.MUTED, width=rect.width)


def _draw_lengths(canvas: Canvas, rect: FRect, tally: Tally) -> None:
    typical = f": typically {tally.typical_rounds:.0f} rounds" * bool(tally.games)
    canvas.text(f"Length{typical}", (rect.left, rect.top + 10), theme.LARGE, bold=True)
    longest, chart = max(10, *tally.rounds, 0), FRect(rect.left, rect.top + 36, rect.width, rect.height - 58)
    step = chart.width / longest
    canvas.fill(FRect(chart.left, chart.bottom, chart.width, 1.5), theme.OUTLINE)
    for rounds in range(1, longest + 1):
        height = chart.height * tally.rounds[rounds] / max(tally.rounds.values(), default=1)
        x = chart.left + (rounds - 1) * step
        canvas.fill(FRect(x + step * 0.1, chart.bottom - height, step * 0.8, height), theme.MUTED)
        if rounds % (1 + longest // 16) == 0:
            canvas.text(str(rounds), (x + step / 2, chart.bottom + 13), 13, theme.MUTED, anchor="center")
