"""The map's layers put together. What has not changed since the last frame is not drawn again."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from pygame import FRect, Surface

from battlemap.board.geometry import Point, Pose, centre_of
from battlemap.rules.display import Ghost, Mark, Preview
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState
from battlemap.rules.words import slug, spoken
from battlemap.ui import theme
from battlemap.ui.animation import effects
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.labels import Label, draw_labels
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.objectives import draw_places, draw_stars
from battlemap.ui.map.scenery import Scenery
from battlemap.ui.map.tokens import Token, draw_token
from battlemap.ui.theme import Colour

_UNCROWDED = 24  # vehicles; with more, tokens shrink


class Focus(NamedTuple):
    """What the map is to show besides the battle itself."""

    acting: str | None = None
    side: Colour = theme.ACCENT
    preview: Preview | None = None
    marks: tuple[Mark, ...] = ()
    guides: tuple[Mark, ...] = ()  # under everything else, and kept from frame to frame


def opening_camera(view: FRect, state: AnyState) -> Camera:
    """The whole map, unless the forces would be lost in it."""
    area = (view.left, view.top, view.width, view.height)
    whole = Camera.whole(area, state.board)
    forces = Camera.framing(area, [vehicle.at for vehicle in state.vehicles.values()], min(view.size) * 0.2)
    if forces.zoom < whole.zoom * 2.2:
        return whole
    return replace(forces, zoom=min(forces.zoom * 0.8, whole.zoom * 6))


class MapView:
    def __init__(
        self, rules: Ruleset[Any, Any], camera: Camera, token_scale: float = 1.0, *, picture: bytes = b""
    ) -> None:
        self.rules = rules
        self.camera = camera
        self.picture = picture  # the scenario's own, in place of ground made from noise
        self.underlay: Callable[[MarkPainter], None] | None = None  # drawn on the scenery, and kept like the guides
        self.tokens: list[Token] = []
        self._token_scale = token_scale
        self._scenery: Scenery | None = None
        self._guided: tuple[object, Surface, list[Label]] | None = None

    @contextmanager
    def drawing(self, canvas: Canvas, playback: Playback, focus: Focus) -> Iterator[tuple[MarkPainter, list[FRect]]]:
        """Draw the battle. The caller may then add to it, and to the rectangles that labels must keep out of."""
        state, rect = playback.state, FRect(self.camera.view)
        with canvas.clipped(rect):
            painter, taken = self.painter(canvas, state, focus.side), list[FRect]()
            lesser_labels = [*self.draw_backdrop(painter, focus.guides), *draw_places(painter)]
            effects.draw_wake(canvas, self.camera, playback)
            painter.draw((*(() if playback.current else self.rules.marks(state)), *focus.marks))
            self.draw_tokens(painter, playback.poses(), focus.acting)
            draw_stars(canvas, state, self.tokens)
            effects.draw_effect(canvas, self.camera, playback, self.tokens)
            yield painter, taken
            taken += effects.draw_captions(canvas, playback, self.tokens) + self.ghosts(focus)
            labels = [*self.vehicle_labels(state), *painter.labels, *lesser_labels, *self.zone_labels(state)]
            draw_labels(canvas, rect.inflate(-8, -8), labels, taken + [token.rect for token in self.tokens])

    def ghosts(self, focus: Focus) -> list[FRect]:
        places = (self.camera.to_screen(mark.pose.at) for mark in focus.marks if isinstance(mark, Ghost))
        return [FRect(0, 0, 44, 44).move_to(center=place) for place in places]

    def painter(self, canvas: Canvas, state: AnyState, side: Colour) -> MarkPainter:
        crowding = min(1.0, max(0.55, math.sqrt(_UNCROWDED / len(state.vehicles))))
        return MarkPainter(canvas, self.camera, state, side, self._token_scale * crowding)

    def draw_backdrop(self, painter: MarkPainter, guides: tuple[Mark, ...]) -> list[Label]:
        """The scenery with the guides on it. Gives the guides' labels."""
        canvas, area = painter.canvas, painter.canvas.pixels(FRect(self.camera.view))
        board = painter.state.board
        if not self._scenery or self._scenery.board is not board or self._scenery.picture is not self.picture:
            self._scenery = Scenery(board, self.picture)
        key = self.camera, canvas.scale, guides, painter.side, self.underlay, self._scenery
        if self._guided and self._guided[0] == key:
            canvas.surface.blit(self._guided[1], area)
            return self._guided[2]
        self._scenery.draw(canvas, self.camera)
        own = replace(painter, labels=[])
        if self.underlay:
            self.underlay(own)
        own.draw(guides)
        self._guided = (key, canvas.surface.subsurface(area).copy(), own.labels) if guides or self.underlay else None
        return own.labels

    def draw_tokens(self, painter: MarkPainter, poses: Mapping[str, Pose], acting: str | None) -> None:
        state, view = painter.state, FRect(self.camera.view)
        vehicles = sorted(
            (vehicle for vehicle in state.vehicles.values() if vehicle.on_map),
            key=lambda vehicle: (not vehicle.out, vehicle.id == acting, vehicle.altitude),
        )
        tokens = (Token.of(each, poses.get(each.id, each.pose), self.camera, painter.token_scale) for each in vehicles)
        self.tokens = [token for token in tokens if token.rect.inflate(40, 40).colliderect(view)]
        for token in self.tokens:
            draw_token(painter.canvas, state, token, acting=token.vehicle.id == acting)

    def vehicle_labels(self, state: AnyState) -> list[Label]:
        """Topmost token first."""
        labels = []
        for token in reversed(self.tokens):
            vehicle, status = token.vehicle, self.rules.status(state, token.vehicle.id)
            parts = [(vehicle.name, theme.MUTED if vehicle.out else theme.TEXT)]
            parts += [(status.value, theme.colour_of(status.tone))] if status else []
            labels.append(Label(token.at, tuple(parts), token.radius + 2, not vehicle.out and len(self.tokens) < 60))
        return labels

    def zone_labels(self, state: AnyState) -> list[Label]:
        labels = []
        for zone in state.board.zones:
            words = [zone.name] * bool(zone.name) + [spoken(zone.terrain)] * (slug(zone.name) != zone.terrain)
            text = " · ".join(filter(None, words))
            labels += [Label(self.camera.to_screen(centre_of(zone.outline)), ((text, theme.MUTED),))] * bool(text)
        return labels


def length_in_words(length: float, state: AnyState) -> str:
    unit = state.board.unit.removesuffix("s") if length == 1 else state.board.unit
    return f"{length:,.0f} {unit}" if length >= 10 or length % 1 == 0 else f"{length:.1f} {unit}"


def draw_scale_bar(canvas: Canvas, camera: Camera, state: AnyState, corner: Point) -> FRect:
    """The longest round length that fits in about 160 layout units."""
    most = 160 / camera.zoom
    decade = 10 ** math.floor(math.log10(most))
    length = max(step * decade for step in (1, 2, 5) if step * decade <= most * 1.000001)
    width, text = length * camera.zoom, length_in_words(length, state)
    rect = FRect(corner, (max(width, canvas.width_of(text, theme.SMALL, True)) + 24, 42))
    canvas.box(rect, theme.GLASS, 10)
    left, right, y = rect.centerx - width / 2, rect.centerx + width / 2, rect.bottom - 9
    bar: Sequence[Point] = (left, y - 6), (left, y), (right, y), (right, y - 6)
    canvas.stroke(bar, theme.TEXT, 2)
    canvas.text(text, (rect.centerx, rect.top + 14), theme.SMALL, bold=True, anchor="center")
    return rect
