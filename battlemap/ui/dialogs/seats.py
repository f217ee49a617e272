"""Who plays each side or single vehicle, and who rolls the dice."""

from functools import partial

from pygame import FRect

from battlemap.rules.actions import Setting, Value
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.frame import draw_dialog
from battlemap.ui.director import Director

_ROW, _NAME = 48, 190


class SeatsDialog:
    def __init__(self, director: Director, vehicle: str, close: Command) -> None:
        self._director, self._vehicle, self._close = director, vehicle, close

    def __call__(self, canvas: Canvas) -> None:
        draw_dialog(canvas, "Who plays", 780, partial(self._body, canvas), [("Done", self._close, "w")], self._close)

    def _body(self, canvas: Canvas, room: FRect) -> float:
        director, battle = self._director, self._director.battle
        state = battle.state
        y = room.top
        for index, side in enumerate(state.sides):
            widgets.emblem(canvas, (room.left + 8, y + 16), theme.livery(state, side))
            canvas.text(side, (room.left + 24, y + 16), 17, bold=True, width=_NAME - 36)
            pick = partial(director.hand_over, side, None)
            widgets.player_picker(canvas, (room.left + _NAME, y), side, battle.players[side], pick, str(index + 1))
            toggle = partial(battle.use_real_dice, battle.real_dice ^ {side})
            widgets.dice_switch(canvas, (room.right, y), side, side in battle.real_dice, toggle, f"shift+{index + 1}")
            y += _ROW
        if vehicles := {vehicle.id: vehicle for vehicle in state.forces() if not vehicle.out}:
            vehicle = vehicles.get(self._vehicle) or next(iter(vehicles.values()))
            canvas.text("One vehicle only", (room.left, y + 22), theme.SMALL, theme.MUTED, bold=True)
            which = Setting("vehicle", "", tuple(Value(each.id, each.name) for each in vehicles.values()))
            choose = partial(setattr, self, "_vehicle")
            widgets.step_picker(canvas, FRect(room.left, y + 42, _NAME - 16, 32), which, vehicle.id, choose, "←→")
            canvas.controls.bind(partial(choose, widgets.next_round(which, vehicle.id)), "tab")
            player, pick = (
                battle.player_of(vehicle.side, vehicle.id),
                partial(director.hand_over, vehicle.side, vehicle.id),
            )
            widgets.player_picker(canvas, (room.left + _NAME, y + 42), "this vehicle", player, pick, "v")
            y += 80
        return y
