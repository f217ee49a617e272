"""The map's layers put together. What has not changed since the last frame is not drawn again."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from pygame import FRect

from battlemap.board.geometry import Point, Pose, centre_of
from battlemap.rules.display import Ghost, Mark, Preview, Tone
from battlemap.rules.ruleset import Ruleset
from battlemap.rules.state import AnyState
from battlemap.rules.words import slug, spoken
from battlemap.ui import theme
from battlemap.ui.animation import effects, puppetry, trails
from battlemap.ui.animation.playback import Playback
from battlemap.ui.animation.stage import Stage
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.crowding import edged_apart
from battlemap.ui.map.ground import Ground
from battlemap.ui.map.labels import Label, draw_labels
from battlemap.ui.map.layer import bounds
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.objectives import draw_places, draw_stars
from battlemap.ui.map.scenery import Scenery
from battlemap.ui.map.stills import Stills, Underlay
from battlemap.ui.map.tokens import Token, draw_tokens
from battlemap.ui.theme import Colour

_UNCROWDED = 24  # vehicles; with more, tokens shrink
_MOST_NAMED = 48  # vehicles or zones in view; with more, only the acting vehicle is labelled


class Focus(NamedTuple):
    """What the map is to show besides the battle itself."""

    acting: str | None = None
    side: Colour = theme.ACCENT
    preview: Preview | None = None
    marks: tuple[Mark, ...] = ()
    guides: tuple[Mark, ...] = ()  # under everything else, and kept from frame to frame


def opening_camera(view: FRect, state: AnyState) -> Camera:
    """The whole map, unless the forces and their objectives would be lost in it."""
    area = (view.left, view.top, view.width, view.height)
    whole = Camera.whole(area, state.board)
    if not state.vehicles:
        return whole
    places = [point for objective in state.objectives for point in objective.outline]
    forces = Camera.framing(area, [*(vehicle.at for vehicle in state.vehicles.values()), *places], min(view.size) * 0.2)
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
        self.underlay: Underlay | None = None  # drawn on the scenery, and kept like the guides
        self.is_hurried = False  # the next frame may be a rough one, so long as another follows
        self.tokens: list[Token] = []  # those in view, the topmost last
        self._token_scale = token_scale
        self._ground = Ground()
        self._sized: tuple[object, object, list[Token]] = None, None, []  # the vehicles, the zoom, and their tokens
        self._stills: Stills | None = None

    @contextmanager
    def drawing(self, canvas: Canvas, playback: Playback, focus: Focus) -> Iterator[tuple[MarkPainter, list[FRect]]]:
        """Draw the battle. The caller may then add to it, and to the rectangles that labels must keep out of."""
        state, rect, still = playback.state, FRect(self.camera.view), playback.reduced_motion
        with canvas.clipped(rect):
            painter, taken = self.painter(canvas, state, focus.side), list[FRect]()
            lesser_labels = [*self.draw_backdrop(painter, focus.guides), *draw_places(painter)]
            resting = self._placed(painter, playback.poses())
            posed = resting if still else puppetry.posed(playback.cues, resting, self.camera, playback.clock)
            posed = edged_apart(posed, self.camera)
            stage = Stage(canvas, self.camera, state, posed, playback.clock)
            if playback.last_move:
                trails.draw_last_move(stage, playback.last_move)
            effects.draw_under(stage, playback.cues, still=still)
            painter.draw((*(() if playback.current else self.rules.marks(state)), *focus.marks))
            self._draw_posed(painter, posed.values(), focus.acting)
            if still:
                effects.draw_still(stage, playback.cues)
            else:
                effects.draw_over(stage, playback.cues, resting)
            yield painter, taken
            taken += effects.draw_captions(stage, playback.cues, still=still) + self.ghosts(focus)
            names = self._names(state, focus.acting, set() if still else effects.in_flames(stage, playback.cues))
            labels = [*names, *painter.labels, *lesser_labels, *self.zone_labels(state)]
            draw_labels(
                canvas, rect.inflate(-8, -8), labels, [*taken, *painter.steps, *(token.rect for token in self.tokens)]
            )

    def ghosts(self, focus: Focus) -> list[FRect]:
        places = (self.camera.to_screen(mark.pose.at) for mark in focus.marks if isinstance(mark, Ghost))
        return [FRect(0, 0, 44, 44).move_to(center=place) for place in places]

    def painter(self, canvas: Canvas, state: AnyState, side: Colour) -> MarkPainter:
        crowding = min(1.0, max(0.55, math.sqrt(_UNCROWDED / max(1, len(state.vehicles)))))
        return MarkPainter(canvas, self.camera, state, side, self._token_scale * crowding)

    def draw_backdrop(self, painter: MarkPainter, guides: tuple[Mark, ...]) -> list[Label]:
        """The scenery with the guides on it. Gives the guides' labels."""
        board, stills, is_hurried = painter.state.board, self._stills, self.is_hurried
        if not stills or stills.scenery.board is not board or stills.scenery.picture is not self.picture:
            stills = self._stills = Stills(Scenery(board, self.picture, self._ground))
        if stills.scenery.load(wait=not painter.canvas.is_live):
            stills = self._stills = Stills(stills.scenery)
        painter.canvas.controls.stale |= stills.scenery.is_loading
        self.is_hurried = False
        if is_hurried and stills.sketch(painter.canvas, self.camera):
            painter.canvas.controls.stale = True
            return []
        return stills.draw(painter, guides, self.underlay)

    def draw_tokens(self, painter: MarkPainter, poses: Mapping[str, Pose], acting: str | None) -> None:
        """With no animation."""
        self._draw_posed(painter, self._placed(painter, poses).values(), acting)

    def _placed(self, painter: MarkPainter, poses: Mapping[str, Pose]) -> dict[str | None, Token]:
        camera, least, vehicles = self.camera, painter.token_scale, painter.state.vehicles
        if self._sized[0] is not vehicles or self._sized[1] != (camera.zoom, least):
            shown = [Token.of(each, each.pose, camera, least) for each in vehicles.values() if each.on_map]
            self._sized = vehicles, (camera.zoom, least), shown
        (left, top), zoom, tokens = camera.to_screen((0, 0)), camera.zoom, dict[str | None, Token]()
        for token in self._sized[2]:
            vehicle = token.vehicle
            (x, y), heading = poses.get(vehicle.id, vehicle.pose)
            at = left + x * zoom, top + y * zoom
            tokens[vehicle.id] = Token(vehicle, at, heading, token.length, token.head, token.altitude)
        return tokens

    def _draw_posed(self, painter: MarkPainter, tokens: Iterable[Token], acting: str | None) -> None:
        (x, y), (width, height) = FRect(self.camera.view).center, self.camera.view[2:]
        self.tokens = sorted(
            (
                token
                for token in tokens
                if abs(token.at[0] - x) < width / 2 + token.length and abs(token.at[1] - y) < height / 2 + token.length
            ),
            # A small vehicle is never lost under a large one.
            key=lambda token: (not token.vehicle.out, -token.length // 16, token.vehicle.id == acting, token.altitude),
        )
        draw_tokens(painter.canvas, painter.state, self.tokens, acting)
        draw_stars(painter.canvas, painter.state, self.tokens)

    def _names(self, state: AnyState, acting: str | None, unnamed: set[str | None]) -> list[Label]:
        """The acting vehicle's first, and wrecks last."""
        labels, is_crowd = [], len(self.tokens) > _MOST_NAMED
        named = [token for token in reversed(self.tokens) if not is_crowd or token.vehicle.id == acting]
        named = [token for token in named if token.vehicle.id not in unnamed]
        for token in sorted(named, key=lambda token: token.vehicle.id != acting):
            vehicle, status = token.vehicle, self.rules.status(state, token.vehicle.id)
            parts = [(vehicle.name, theme.MUTED if vehicle.out else theme.TEXT)]
            parts += [("hidden", theme.MUTED)] * vehicle.hidden
            parts += [(status.value, theme.colour_of(status.tone))] if status else []
            labels.append(Label(token.at, tuple(parts), token.radius + 2, not vehicle.out))
        return labels

    def zone_labels(self, state: AnyState) -> list[Label]:
        labels = []
        if self._stills and (problem := self._stills.scenery.problem):
            labels.append(Label(FRect(self.camera.view).center, ((problem, theme.colour_of(Tone.BAD)),), 1, True))
        elif self._stills and self._stills.scenery.is_loading:
            labels.append(Label(FRect(self.camera.view).center, (("Loading the map's picture…", theme.TEXT),), 1, True))
        view = FRect(self.camera.view)
        seen = bounds([self.camera.to_board(view.topleft), self.camera.to_board(view.bottomright)])
        zones = self._stills.scenery.zones_in(seen) if self._stills else state.board.zones
        for zone in zones if len(zones) <= _MOST_NAMED else ():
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
    canvas.box(rect, theme.GLASS, 10, theme.OUTLINE)
    left, right, y = rect.centerx - width / 2, rect.centerx + width / 2, rect.bottom - 9
    bar: Sequence[Point] = (left, y - 6), (left, y), (right, y), (right, y - 6)
    canvas.stroke(bar, theme.TEXT, 2)
    canvas.text(text, (rect.centerx, rect.top + 14), theme.SMALL, bold=True, anchor="center")
    return rect
