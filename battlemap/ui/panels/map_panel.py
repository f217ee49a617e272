"""The live map: pan, zoom, the ruler, and clicks that build an action."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from battlemap.board.geometry import Point, circle
from battlemap.rules.actions import Need
from battlemap.rules.display import Ghost, Line, Mark, Pin, Preview, Tone, Trail
from battlemap.rules.events import Shot
from battlemap.ui import theme, widgets
from battlemap.ui.animation import effects
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.composer import Composer, Pointing
from battlemap.ui.controls import Controls, Hotspot
from battlemap.ui.director import Director
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.labels import Label, draw_labels
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.tokens import token_at
from battlemap.ui.map.view import MapView, draw_scale_bar, length_in_words, opening_camera
from battlemap.ui.panels.odds_card import OddsCard
from battlemap.ui.theme import Colour

NAME = "map"
_SAME_CLICK = 16  # layout units
_ZOOM_STEP = 1.25
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class MapPanel:
    def __init__(self, director: Director, rect: FRect) -> None:
        self._director = director
        self.view = MapView(director.battle.rules, opening_camera(rect, director.battle.state))
        self.inspected: str | None = None
        self._odds = OddsCard()
        self._ruler: list[Point] | None = None  # its ends so far; None when it is put away
        self._followed: object = None

    @property
    def rect(self) -> FRect:
        return FRect(self.view.camera.view)

    def resize(self, rect: FRect) -> None:
        camera, board = self.view.camera, self._director.battle.state.board
        area = (rect.left, rect.top, rect.width, rect.height)
        if area != camera.view:
            growth = Camera.whole(area, board).zoom / Camera.whole(camera.view, board).zoom
            self.view.camera = replace(camera, view=area, zoom=camera.zoom * growth)

    def pointing(self, controls: Controls) -> Pointing | None:
        if controls.hovered != NAME or not controls.pointer or controls.dragging or self._ruler is not None:
            return None
        return self._pointing_at(controls.pointer)

    def _pointing_at(self, pointer: Point) -> Pointing:
        camera, composer, token = self.view.camera, self._director.composer, token_at(self.view.tokens, pointer)
        last = composer and composer.last_click
        repeats = bool(last and math.dist(camera.to_screen(last), pointer) <= _SAME_CLICK)
        return Pointing(camera.to_board(pointer), token.vehicle.id if token else None, repeats)

    def inspect(self, vehicle: str) -> None:
        self.inspected = None if vehicle == self.inspected else vehicle
        self._show(self._director.playback.state.vehicles[vehicle].at)

    def _show(self, point: Point) -> None:
        self.view.camera = self.view.camera.showing(point, 160, self._director.battle.state.board)

    def _click(self, controls: Controls) -> None:
        director, composer = self._director, self._director.composer
        if not controls.pointer:
            return
        pointing = self._pointing_at(controls.pointer)
        if self._ruler is not None:
            end = director.playback.state.vehicles[pointing.vehicle].at if pointing.vehicle else pointing.at
            self._ruler = [*self._ruler, end] if len(self._ruler) == 1 else [end]
        elif director.playback.current:
            director.playback.skip()
        elif not composer or composer.offer.need is Need.NOTHING:
            self.inspected = pointing.vehicle
        elif composer.click(pointing) and composer.outlook().preview:
            director.decide(composer.outlook().action)

    def _pan(self, step: Point) -> None:
        self.view.camera = self.view.camera.panned(step, self._director.battle.state.board)

    def _zoom(self, about: Point | None, steps: float) -> None:
        board = self._director.battle.state.board
        self.view.camera = self.view.camera.zoomed(_ZOOM_STEP**steps, about or self.rect.center, board)

    def _see_all(self) -> None:
        self.view.camera = Camera.whole(self.view.camera.view, self._director.battle.state.board)

    def _toggle_ruler(self) -> None:
        self._ruler = [] if self._ruler is None else None

    def _nudge(self, controls: Controls, step: Point) -> None:
        """Arrow keys steer a pointer of their own, starting from the acting vehicle."""
        composer, rect = self._director.composer, self.rect
        if controls.hovered == NAME and controls.pointer:
            x, y = controls.pointer
        else:
            x, y = (
                self.view.camera.to_screen(composer.state.vehicles[composer.turn.vehicle].at)
                if composer
                else rect.center
            )
        x, y = x + step[0] * 20, y + step[1] * 20
        controls.pointer = min(max(x, rect.left), rect.right - 1), min(max(y, rect.top), rect.bottom - 1)

    def listen(self, controls: Controls) -> None:
        """Call before anything that lies over the map is drawn."""
        click = partial(self._click, controls)
        controls.add(Hotspot(NAME, self.rect, click, self._pan, lambda steps: self._zoom(controls.pointer, steps)), ".")
        composer = self._director.composer
        steers = self._ruler is not None or (composer and composer.offer.need not in (Need.NOTHING, Need.TARGET))
        for key, (x, y) in _ARROWS.items():
            pan = partial(self._pan, (-80 * x, -80 * y))
            controls.bind(pan, f"shift+{key}")
            controls.bind(partial(self._nudge, controls, (x, y)) if steers else pan, key)

    def draw(
        self, canvas: Canvas, acting: str | None, side: Colour, marks: tuple[Mark, ...], reserved: list[FRect]
    ) -> list[FRect]:
        """Everything but the odds card. `reserved` is what other panels cover."""
        director, view, rect = self._director, self.view, self.rect
        playback = director.playback
        state, composer = playback.state, None if playback.current else director.composer
        self._follow(acting)
        with canvas.clipped(rect):
            painter = view.painter(canvas, state, side)
            guide_labels = view.draw_backdrop(painter, composer.guides() if composer else ())
            effects.draw_wake(canvas, view.camera, playback)
            painter.draw((*(() if playback.current else view.rules.marks(state)), *marks, *self._ruler_marks(canvas)))
            view.draw_tokens(painter, playback.poses(), acting)
            prompts = self._draw_picks(painter, composer) if composer else []
            effects.draw_effect(canvas, view.camera, playback, view.tokens)
            taken = [*reserved, *self._draw_tools(canvas), *effects.draw_captions(canvas, playback, view.tokens)]
            taken += [token.rect for token in view.tokens] + self._ghosts(marks)
            labels = [*view.vehicle_labels(state), *prompts, *painter.labels, *guide_labels, *view.zone_labels(state)]
            return draw_labels(canvas, rect.inflate(-8, -8), labels, taken)

    def _follow(self, acting: str | None) -> None:
        """Bring the action into view when it moves on, and otherwise leave the camera to the player."""
        playback = self._director.playback
        for pose in playback.poses().values():
            self.view.camera = self.view.camera.showing(pose.at, 0, playback.state.board)
        subject = playback.current or (acting, len(self._director.battle.history))
        if subject is not self._followed and (playback.current or subject != self._followed):
            self._followed, self.inspected = subject, self.inspected if playback.current else None
            if playback.current and isinstance(playback.current.event, Shot):
                self._show(playback.current.event.end)
            elif acting and not playback.current:
                self._show(playback.state.vehicles[acting].at)

    def _ghosts(self, marks: tuple[Mark, ...]) -> list[FRect]:
        ends = self.view.camera.trace([mark.pose.at for mark in marks if isinstance(mark, Ghost)])
        return [FRect(x - 22, y - 22, 44, 44) for x, y in ends]

    def _draw_picks(self, painter: MarkPainter, composer: Composer) -> list[Label]:
        """Brackets on what can be targeted, and the last waypoint."""
        canvas, labels = painter.canvas, []
        for token in self.view.tokens:
            is_picked = token.vehicle.id == composer.draft.target
            if is_picked or token.vehicle.id in composer.offer.targets:
                corners = circle(token.at, token.radius + 8, 24)
                for start in range(2, 24, 6):
                    canvas.stroke(corners[start : start + 3], theme.TEXT, 3 if is_picked else 1)
            if is_picked and composer.outlook().preview:
                labels.append(Label(token.at, (("Click to confirm", painter.side),), token.radius + 10))
        if composer.last_click and composer.offer.need is not Need.TARGET_AND_SPOT:
            at = self.view.camera.to_screen(composer.last_click)
            canvas.stroke(circle(at, _SAME_CLICK - 4, 24), theme.TEXT, 2, closed=True)
            labels += [Label(at, (("Click again to go", painter.side),), 26)] * bool(composer.outlook().preview)
        return labels

    def _ruler_marks(self, canvas: Canvas) -> list[Mark]:
        ends, pointer = list(self._ruler or ()), canvas.controls.pointer
        if len(ends) == 1 and pointer:
            ends.append(self.view.camera.to_board(pointer))
        if len(ends) < 2:
            return []
        state = self._director.playback.state
        text = length_in_words(math.dist(ends[0], ends[1]), state)
        text += "" if state.board.sees(ends[0], ends[1]) else " · no line of sight"
        return [Line(ends[0], ends[1]), Pin(ends[0], tone=Tone.PLAIN), Pin(ends[1], text, Tone.PLAIN)]

    @property
    def tools_rect(self) -> FRect:
        return FRect(self.rect.left + 12, self.rect.top + 12, 232, 42)

    def _draw_tools(self, canvas: Canvas) -> list[FRect]:
        rect = self.tools_rect
        canvas.box(rect, theme.GLASS, 10)
        x, top = rect.left + 5, rect.top + 5
        widgets.button(canvas, FRect(x, top, 36, 32), "−", partial(self._zoom, None, -1), "-", name="Zoom out", size=19)
        widgets.button(
            canvas, FRect(x + 40, top, 36, 32), "+", partial(self._zoom, None, 1), "+", "=", name="Zoom in", size=19
        )
        widgets.button(canvas, FRect(x + 80, top, 69, 32), "See all", self._see_all, "home", size=theme.SMALL)
        lit = None if self._ruler is None else theme.MUTED
        widgets.button(canvas, FRect(x + 153, top, 69, 32), "Ruler", self._toggle_ruler, "x", lit=lit, size=theme.SMALL)
        return [
            rect,
            draw_scale_bar(canvas, self.view.camera, self._director.playback.state, (rect.right + 8, rect.top)),
        ]

    def place_odds(
        self, canvas: Canvas, preview: Preview, marks: tuple[Mark, ...], acting: str | None, reserved: list[FRect]
    ) -> FRect:
        points = [
            p for m in marks for p in (m.points if isinstance(m, Trail) else m[:2] if isinstance(m, Line) else ())
        ]
        keep = self.view.camera.trace(points)
        if canvas.controls.hovered == NAME and canvas.controls.pointer:
            keep += [canvas.controls.pointer] * 3
        avoid = [(FRect(x - 36, y - 36, 72, 72), 4.0) for x, y in keep]
        avoid += [
            (t.rect.inflate(20, 40), 12.0 if t.vehicle.id == acting else 0.2 if t.vehicle.out else 2.0)
            for t in self.view.tokens
        ]
        return self._odds.place(
            canvas, self.rect, preview, avoid, [self.tools_rect.inflate(200, 0).move(100, 0), *reserved]
        )

    def draw_odds(self, canvas: Canvas, rect: FRect, preview: Preview) -> None:
        self._odds.draw(canvas, rect, preview)

    def draw_lesson(self, canvas: Canvas, text: str, measure_only: bool = False) -> FRect:
        width = min(560.0, self.rect.width - 400)
        lines = canvas.wrap(text, width - 32, 15)
        rect = FRect(self.rect.left + 12, self.tools_rect.bottom + 8, width, len(lines) * 15 * LINE_SPACING + 20)
        if not measure_only:
            canvas.box(rect, theme.GLASS, 10, theme.ACCENT)
            canvas.lines(lines, (rect.left + 16, rect.top + 10), 15)
        return rect
