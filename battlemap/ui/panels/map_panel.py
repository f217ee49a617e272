"""The live map: what the pointer is over, clicks that build an action, and everything drawn on top."""

import math
from functools import partial

from pygame import FRect

from battlemap.battle.moment import Reply
from battlemap.battle.overrides import ruling_words
from battlemap.board.geometry import Point, circle
from battlemap.board.path import Path
from battlemap.rules.actions import Need
from battlemap.rules.display import Line, Trail
from battlemap.rules.words import slug
from battlemap.ui import theme
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.composer import Composer, Pointing
from battlemap.ui.controls import Controls, Hotspot
from battlemap.ui.director import Director
from battlemap.ui.game_master.hand import Hand
from battlemap.ui.map.labels import Label
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import token_at
from battlemap.ui.map.view import Focus, MapView, opening_camera
from battlemap.ui.panels.map_tools import MapTools
from battlemap.ui.panels.odds_card import OddsCard, is_worth_a_card
from battlemap.ui.player_window.window import PlayerWindow

_NAME = "map"
_SAME_CLICK = 16  # layout units
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def _square(centre: Point, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


class MapPanel:
    def __init__(self, director: Director, rect: FRect, players: PlayerWindow) -> None:
        self._players = players
        self._director, battle = director, director.battle
        self.view = MapView(battle.rules, opening_camera(rect, battle.state), picture=battle.scenario.picture)
        self.tools = MapTools(self.view, director.battle.state)
        self._inspection: tuple[object, str | None] = None, None
        self._odds = OddsCard()
        self.hand: Hand | None = None  # while the game master has the map

    @property
    def rect(self) -> FRect:
        return FRect(self.view.camera.view)

    @property
    def inspected(self) -> str | None:
        """The vehicle whose card was asked for, until the battle moves on."""
        moment, vehicle = self._inspection
        return vehicle if moment is self._director.battle.now else None

    def inspect(self, vehicle: str | None) -> None:
        self._inspection = self._director.battle.now, None if vehicle == self.inspected else vehicle
        if vehicle:
            self.tools.show(self._director.playback.state.vehicles[vehicle].at)

    def pointing(self, controls: Controls) -> Pointing | None:
        if controls.hovered != _NAME or not controls.pointer or controls.dragging or self.tools.is_measuring:
            return None
        return self._pointing_at(controls.pointer)

    def _pointing_at(self, pointer: Point) -> Pointing:
        camera, composer, token = self.view.camera, self._director.composer, token_at(self.view.tokens, pointer)
        last = composer and composer.last_click
        repeats = bool(last and math.dist(camera.to_screen(last), pointer) <= _SAME_CLICK)
        return Pointing(camera.to_board(pointer), token.vehicle.id if token else None, repeats)

    def _click(self, controls: Controls) -> None:
        director, composer = self._director, self._director.composer
        if not controls.pointer:
            return
        pointing = self._pointing_at(controls.pointer)
        if self.tools.is_measuring:
            vehicle = director.playback.state.vehicles.get(pointing.vehicle or "")
            self.tools.measure_to(vehicle.at if vehicle else pointing.at)
        elif self.hand:
            self.hand.click(pointing.at)
        elif director.playback.current:
            director.playback.skip()
        elif not composer or composer.offer.need is Need.NOTHING:
            self.inspect(pointing.vehicle)
        elif composer.click(pointing) and composer.outlook().preview:
            director.decide(composer.outlook().action)

    def _nudge(self, controls: Controls, composer: Composer, step: Point) -> None:
        """Arrow keys steer the pointer, starting from the acting vehicle."""
        camera, grid = self.view.camera, composer.state.board.grid
        start = camera.to_screen(composer.state.vehicles[composer.turn.vehicle].at)
        x, y = controls.pointer if controls.hovered == _NAME and controls.pointer else start
        stride = max(20, grid * camera.zoom) if grid else 20
        controls.pointer = _square((x + step[0] * stride, y + step[1] * stride), 2).clamp(self.rect).center

    def _listen(self, controls: Controls) -> Hotspot:
        def zoom(steps: float) -> None:
            self.tools.zoom(controls.pointer, steps)

        controls.add(spot := Hotspot(_NAME, self.rect, partial(self._click, controls), self.tools.pan, zoom), ".")
        if controls.pointer:
            controls.bind(partial(self._players.ping, self.view.camera.to_board(controls.pointer)), "f7")
        composer = self._director.composer
        for key, (x, y) in _ARROWS.items():
            controls.bind(partial(self.tools.pan, (-80 * x, -80 * y)), key, f"shift+{key}")
            if composer and (
                self.tools.is_measuring or self.hand or composer.offer.need not in (Need.NOTHING, Need.TARGET)
            ):
                controls.bind(partial(self._nudge, controls, composer, (x, y)), key)
        return spot

    def draw(self, canvas: Canvas, focus: Focus, covered: list[FRect]) -> None:
        """`covered` is what other panels draw over the map."""
        view, playback = self.view, self._director.playback
        state, composer = playback.state, None if playback.current or self.hand else self._director.composer
        spot = self._listen(canvas.controls)
        self.tools.follow(playback, focus.acting)
        with view.drawing(canvas, playback, focus._replace(guides=composer.guides() if composer else ())) as drawn:
            painter, taken = drawn
            painter.draw(self.tools.ruler_marks(state, canvas.controls.pointer))
            painter.labels[:0] = self._draw_picks(painter, composer, focus) if composer else []
            if self.hand and not self.tools.is_measuring:
                self.hand.draw_on_map(canvas, spot)
            taken += self._players.draw_on_main_map(canvas, view.camera, self._director.battle, self._players.is_open)
            self.tools.draw(canvas, state)
            taken += [*covered, self.tools.rect]
            if not playback.current and (lesson := self._lesson()):
                taken.append(self._draw_lesson(canvas, lesson))
            if focus.preview and is_worth_a_card(focus.preview):
                keep_clear = self._worth_seeing(canvas.controls, focus) + [(ghost, 8.0) for ghost in view.ghosts(focus)]
                taken.append(self._odds.draw(canvas, self.rect, focus.preview, keep_clear, taken))

    def _worth_seeing(self, controls: Controls, focus: Focus) -> list[tuple[FRect, float]]:
        """What the odds card should not hide, each with how much it matters."""
        found = [
            (token.rect.inflate(20, 40), 12.0 if token.vehicle.id == focus.acting else 0.2 if token.vehicle.out else 2)
            for token in self.view.tokens
        ]
        if controls.hovered == _NAME and controls.pointer:
            found.append((_square(controls.pointer, 72), 12))
        for mark in focus.marks:
            if points := mark.points if isinstance(mark, Trail) else mark[:2] if isinstance(mark, Line) else ():
                path = Path(tuple(self.view.camera.trace(points)), 0)
                found += [(_square(path.pose_at(path.length * i / 6).at, 50), 6 if i % 6 == 0 else 1) for i in range(7)]
        return found

    def _draw_picks(self, painter: MarkPainter, composer: Composer, focus: Focus) -> list[Label]:
        """Brackets on what can be targeted, and the last waypoint."""
        canvas, labels, ready = painter.canvas, [], composer.outlook().preview
        for token in self.view.tokens:
            is_picked = token.vehicle.id == composer.draft.target
            if is_picked or token.vehicle.id in composer.offer.targets:
                corners = circle(token.at, token.radius + 9, 24)
                for start in range(2, 24, 6):
                    canvas.stroke(corners[start : start + 3], theme.INK, 5 if is_picked else 3)
                    canvas.stroke(corners[start : start + 3], theme.TEXT, 3 if is_picked else 1)
            if is_picked and ready and ready is focus.preview:
                labels.append(Label(token.at, (("Click to go", painter.side),), token.radius + 10))
        if composer.last_click and composer.offer.need is not Need.TARGET_AND_SPOT:
            at = self.view.camera.to_screen(composer.last_click)
            canvas.stroke(circle(at, _SAME_CLICK - 4, 24), theme.TEXT, 2, closed=True)
            labels += [Label(at, (("Click again to go", painter.side),), 26)] * bool(ready)
        return labels

    def _lesson(self) -> str:
        """A hint that was asked for, or else what the scenario has to teach about this decision."""
        battle, composer, hint = self._director.battle, self._director.composer, self._director.hint
        choice, guide = battle.now.choice, battle.scenario.guide
        if battle.state.ruling:
            return f"The game master rules: {ruling_words(battle.state.ruling)}."
        if self.hand:
            return ""
        if hint and composer and composer.draft == hint.decision:
            return f"Hint: {composer.offer.label}. {hint.reason}"
        if hint and choice and isinstance(hint.decision, Reply):
            return f"Hint: {next(o.label for o in choice.options if o.key == hint.decision.key)}. {hint.reason}"
        if composer:
            return composer.turn.lesson or guide.get(composer.offer.action.name, "")
        return guide.get(slug(choice.topic), "") if choice and battle.waits_for_human else ""

    def _draw_lesson(self, canvas: Canvas, text: str) -> FRect:
        tools = self.tools.rect
        left, top = (tools.right + 8, tools.top) if self.rect.width > 900 else (tools.left, tools.bottom + 8)
        width = min(680.0, self.rect.right - 12 - left)
        lines = canvas.wrap(text, width - 32, theme.BODY)
        rect = FRect(left, top, width, len(lines) * theme.BODY * LINE_SPACING + 20)
        canvas.box(rect, theme.GLASS, 10, theme.ACCENT)
        canvas.lines(lines, (rect.left + 16, rect.top + 10))
        return rect
