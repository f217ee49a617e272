"""How the battle ended, and what each vehicle did in it."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.battle.summary import Record, records
from battlemap.rules.display import Row, Tone
from battlemap.rules.missions.progress import is_beaten
from battlemap.rules.state import Vehicle
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.map import sprites
from battlemap.ui.panels.mission_bar import mission_of
from battlemap.ui.screens.dialogs import draw_buttons, sheet

_MOST_LISTED = 7  # vehicles of one side
_ROW = 50


class ResultDialog:
    def __init__(self, battle: Battle, buttons: Sequence[tuple[str, Command | None, str]], close: Command) -> None:
        self._battle, self._buttons, self._close = battle, buttons, close
        self._records = records(battle.log())

    def __call__(self, canvas: Canvas) -> None:
        state, result = self._battle.state, self._battle.state.result
        if not result:
            return
        forces = {side: [vehicle for vehicle in state.forces() if vehicle.side == side] for side in state.sides}
        rows = min(_MOST_LISTED + 1, max(map(len, forces.values())))
        header = 52 + 24 * bool(state.objectives)
        title = f"Victory: {result.winner}" if result.winner else "A draw"
        room = sheet(canvas, (max(920, 330 * len(forces)), 210 + header + rows * _ROW), title, self._close)
        summary = f"{result.reason}, after {state.round} round{'s' * (state.round != 1)}."
        canvas.text(summary, room.topleft, 17, theme.MUTED, width=room.width)
        step = (room.width + 16) / len(forces)
        for column, (side, force) in enumerate(forces.items()):
            box = FRect(room.left + column * step, room.top + 28, step - 16, header + 10 + rows * _ROW)
            livery = theme.livery(state, side)
            canvas.box(box, theme.PANEL, 12, livery.colour if side == result.winner else None)
            widgets.emblem(canvas, (box.left + 26, box.top + 28), livery, radius=8)
            left = Row(side, f"{sum(not is_beaten(vehicle) for vehicle in force)} of {len(force)} left", strong=True)
            widgets.draw_row(canvas, FRect(box.left + 44, box.top + 10, box.width - 60, 36), left, 18)
            if state.objectives:
                mission = mission_of(state, side, with_reserves=False)
                canvas.text(mission, (box.left + 44, box.top + 58), theme.SMALL, livery.colour, width=box.width - 60)
            for index, vehicle in enumerate(force[:rows]):
                line = FRect(box.left + 56, box.top + header + index * _ROW, box.width - 72, _ROW)
                if index == _MOST_LISTED and len(force) > rows:
                    widgets.draw_row(canvas, line, Row(f"and {len(force) - index} more", ""))
                else:
                    self._draw_vehicle(canvas, line, vehicle)
        draw_buttons(canvas, room, self._buttons)

    def _draw_vehicle(self, canvas: Canvas, line: FRect, vehicle: Vehicle) -> None:
        state, record = self._battle.state, str(self._records.get(vehicle.id, Record()))
        picture = sprites.vehicle(vehicle.art, canvas.px(36))
        canvas.picture(picture, (line.left - 28, line.centery), 0.4 if is_beaten(vehicle) else 1)
        status = self._battle.rules.status(state, vehicle.id) if vehicle.id in state.vehicles else Row("", "never came")
        named = (status or Row("", "unharmed", Tone.GOOD))._replace(label=vehicle.name, strong=True)
        widgets.draw_row(canvas, FRect(line.topleft, (line.width, 32 if record else _ROW)), named)
        canvas.text(record, (line.left, line.top + 35), 13, theme.MUTED, width=line.width)
