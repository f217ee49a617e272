"""'How hard is this?': many battles between bots, charted as they finish."""

from collections.abc import Mapping

from pygame import FRect

from battlemap.battle.battle import Scenario
from battlemap.bots.simulator import Simulation, Tally
from battlemap.rules.display import Row
from battlemap.rules.spec import BOT_LEVELS, HUMAN
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.screens import dialogs
from battlemap.ui.theme import Colour

GAMES = 200
_MOST_VEHICLES = 12


def _bar(canvas: Canvas, rect: FRect, share: float, colour: Colour) -> None:
    canvas.box(rect, theme.PANEL, 4)
    if rect.width * share >= 1:
        canvas.box(FRect(rect.topleft, (rect.width * share, rect.height)), colour, 4)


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
        tally = self._simulation.tally
        room = dialogs.sheet(canvas, (1080, 680), f"How hard is {self._scenario.name}?", self._stop)
        line_up = " against ".join(f"{side} as {level}" for side, level in self._players.items())
        canvas.text(line_up, room.topleft, theme.BODY, theme.MUTED, width=room.width)
        left = FRect(room.left, room.top + 30, room.width * 0.52, room.height - 96)
        below = self._draw_wins(canvas, left, tally)
        _draw_lengths(canvas, FRect(left.left, below, left.width, left.bottom - below), tally)
        self._draw_survival(canvas, FRect(left.right + 48, left.top, room.right - left.right - 48, left.height), tally)
        _bar(canvas, FRect(room.left, room.bottom - 12, left.width, 8), tally.games / GAMES, theme.MUTED)
        canvas.text(f"{tally.games} of {GAMES} battles played", (room.left, room.bottom - 28), 15, theme.MUTED)
        dialogs.draw_buttons(canvas, room, [("Close", self._stop, "space")])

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
            _bar(canvas, bar, tally.share(wins), theme.livery(state, side or "").colour)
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
            _bar(
                canvas,
                FRect(rect.left + 140, y - 6, rect.width - 194, 12),
                share,
                theme.livery(state, vehicle.side).colour,
            )
            canvas.text(f"{share:.0%}" * bool(tally.games), (rect.right, y), 15, bold=True, anchor="midright")
        if more := vehicles[_MOST_VEHICLES:]:
            text = f"and {len(more)} more: 'battlemap simulate' lists them all"
            canvas.text(text, (rect.left, rect.bottom - step / 2), theme.SMALL, theme.MUTED)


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
