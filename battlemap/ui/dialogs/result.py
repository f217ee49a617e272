"""How the battle ended, and what each vehicle did in it."""

from functools import partial

from pygame import FRect

from battlemap.battle.battle import Battle
from battlemap.battle.summary import Record, records
from battlemap.rules.display import Row, Tone
from battlemap.rules.missions.progress import is_beaten
from battlemap.rules.state import Vehicle
from battlemap.rules.words import counted
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import Buttons, draw_dialog
from battlemap.ui.map import sprites
from battlemap.ui.panels.mission_bar import mission_of

_MOST_LISTED = 7  # vehicles of one side
_ROW, _NARROWEST, _GAP = 50, 310, 16


class ResultDialog:
    def __init__(self, battle: Battle, buttons: Buttons, close: Command) -> None:
        self._battle, self._buttons, self._close = battle, buttons, close
        self._records = records(battle.log())

    def __call__(self, canvas: Canvas) -> None:
        state = self._battle.state
        if result := state.result:
            title, width = f"Victory: {result.winner}" if result.winner else "A draw", 350 * min(4, len(state.sides))
            summary = f"{result.reason}, after {counted(state.round, 'round')}."
            body = partial(self._body, canvas, summary, result.winner)
            draw_dialog(canvas, title, max(940, width), body, self._buttons, self._close)

    def _body(self, canvas: Canvas, summary: str, winner: str | None, room: FRect) -> float:
        state, top = self._battle.state, widgets.paragraph(canvas, summary, room, room.top, size=17) + 14
        forces = {side: [vehicle for vehicle in state.forces() if vehicle.side == side] for side in state.sides}
        columns = max(1, min(len(forces), int((room.width + _GAP) // (_NARROWEST + _GAP))))
        step, rows = (room.width + _GAP) / columns, min(_MOST_LISTED + 1, max(map(len, forces.values())))
        missions = {
            side: canvas.wrap(mission_of(state, side, with_reserves=False), step - 76, theme.SMALL) for side in forces
        }
        header = 52 + max(map(len, missions.values())) * theme.SMALL * LINE_SPACING
        box = FRect(0, 0, step - _GAP, header + 10 + rows * _ROW)
        for place, (side, force) in enumerate(forces.items()):
            box.topleft = room.left + place % columns * step, top + place // columns * (box.height + _GAP)
            livery = theme.livery(state, side)
            canvas.box(box, theme.PANEL, 12, livery.colour if side == winner else None)
            widgets.emblem(canvas, (box.left + 26, box.top + 28), livery, radius=8)
            left = Row(side, f"{sum(not is_beaten(vehicle) for vehicle in force)} of {len(force)} left", strong=True)
            widgets.draw_row(canvas, FRect(box.left + 44, box.top + 10, box.width - 60, 36), left, 18)
            canvas.lines(missions[side], (box.left + 44, box.top + 46), theme.SMALL, livery.colour)
            for index, vehicle in enumerate(force[:rows]):
                line = FRect(box.left + 56, box.top + header + index * _ROW, box.width - 72, _ROW)
                if index == _MOST_LISTED and len(force) > rows:
                    widgets.draw_row(canvas, line, Row(f"and {len(force) - index} more", ""))
                else:
                    self._draw_vehicle(canvas, line, vehicle)
        return box.bottom + 1

    def _draw_vehicle(self, canvas: Canvas, line: FRect, vehicle: Vehicle) -> None:
        state, record = self._battle.state, str(self._records.get(vehicle.id, Record()))
        picture = sprites.vehicle(vehicle.art, canvas.px(36))
        canvas.picture(picture, (line.left - 28, line.centery), 0.4 if is_beaten(vehicle) else 1)
        status = self._battle.rules.status(state, vehicle.id) if vehicle.id in state.vehicles else Row("", "never came")
        named = (status or Row("", "unharmed", Tone.GOOD))._replace(label=vehicle.name, strong=True)
        widgets.draw_row(canvas, FRect(line.topleft, (line.width, 32 if record else _ROW)), named)
        canvas.text(record, (line.left, line.top + 35), 13, theme.MUTED, width=line.width)
