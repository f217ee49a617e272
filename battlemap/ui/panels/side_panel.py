"""The column beside the map: a vehicle's card, the log and the dice."""

from functools import partial

from pygame import FRect

from battlemap.rules.display import Row, Tone
from battlemap.rules.state import Vehicle
from battlemap.rules.words import spoken
from battlemap.ui import theme, widgets
from battlemap.ui.animation.playback import is_logged
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.seats import SeatsDialog
from battlemap.ui.dialogs.whole_log import draw_log
from battlemap.ui.director import Director
from battlemap.ui.panels.dice_tray import draw_dice_tray
from battlemap.ui.panels.log import LogPanel
from battlemap.ui.panels.vehicle_card import VehicleCard
from battlemap.ui.screens.screen import Host

_TRAY, _LEAST_LOG, _LEAST_CARD = 122, 170, 200


class SidePanel:
    def __init__(self, host: Host, director: Director) -> None:
        self._host, self._director = host, director
        self._card = VehicleCard()
        self._log = LogPanel("log", 15, 13.5)
        self.subject = next(iter(director.battle.state.vehicles))

    def draw(self, canvas: Canvas, column: FRect, subject: str | None) -> None:
        battle, playback = self._director.battle, self._director.playback
        state = playback.state
        self.subject = next(
            each for each in (subject, self.subject, *state.vehicles) if each and each in state.vehicles
        )
        vehicle, tray = state.vehicles[self.subject], FRect(column.left, column.bottom - _TRAY, column.width, _TRAY)
        if column.height < _TRAY + _LEAST_LOG + _LEAST_CARD:
            tray.top = column.bottom + 8
        else:
            draw_dice_tray(canvas, tray, playback.rolls)
        room = FRect(column.topleft, (column.width, max(_LEAST_CARD, tray.top - column.top - _LEAST_LOG - 20)))
        card = self._card.draw(canvas, room, state, vehicle, battle.rules.card(state, vehicle.id), self._links(vehicle))
        canvas.text("LOG", (column.left, card.bottom + 20), 13, theme.MUTED, bold=True)
        whole = FRect(column.right - 96, card.bottom + 8, 96, 24)
        widgets.button(canvas, whole, "Whole log", self._show_log, "l", size=13)
        self._log.draw(
            canvas, FRect(column.left, card.bottom + 38, column.width, tray.top - card.bottom - 46), playback.log
        )

    def _links(self, vehicle: Vehicle) -> list[tuple[Row, Command]]:
        director, battle = self._director, self._director.battle
        links: list[tuple[Row, Command]] = [
            (Row(spoken(habit.topic), f"{answer} · ask again", Tone.INFO), partial(director.forget, habit))
            for habit, answer in battle.now.habits.items()
            if habit.side == vehicle.side and habit.vehicle in (None, vehicle.id)
        ]
        if vehicle.side and not vehicle.out and not vehicle.structure:
            player = battle.player_of(vehicle.side, vehicle.id)
            links.append((Row("Played by", f"{player} · change", Tone.INFO), self.show_seats))
        return links

    def show_seats(self) -> None:
        self._host.dialog = SeatsDialog(self._director, self.subject, self._host.close_dialog)

    def _show_log(self) -> None:
        log, panel = list(filter(is_logged, self._director.battle.log())), LogPanel("whole log", 17, 15)
        self._host.dialog = partial(draw_log, panel=panel, log=log, close=self._host.close_dialog)
