"""What lies under the vehicles and seldom changes: the scenery, and the guides on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from battlemap.rules.display import Fan, Mark
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.fans import Sector, sectors_of
from battlemap.ui.map.labels import Label
from battlemap.ui.map.layer import Layer, around
from battlemap.ui.map.marks import MarkPainter
from battlemap.ui.map.scenery import Scenery

_KEPT_VIEWS = 2.5  # fans are kept as pictures up to this many times the view's area
_MOST_LABELLED = 4  # sectors

Underlay = Callable[[MarkPainter], None]


class Stills:
    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self._plain, self._guided = Layer(), Layer()
        self._shown = self._widest = self._plain
        self._sectors: tuple[object, list[Sector]] = None, []
        self._labels: list[Label] = []

    def draw(self, painter: MarkPainter, guides: tuple[Mark, ...], underlay: Underlay | None) -> list[Label]:
        """Gives the guides' labels."""
        canvas, camera = painter.canvas, painter.camera.snapped(painter.canvas.scale)
        if guides or underlay:
            paint = partial(self._paint_guided, replace(painter, camera=camera), guides, underlay)
            self._guided.draw(canvas, camera, (guides, painter.side, underlay, theme.LIVERIES[0]), paint)
            self._shown = self._guided
            bands = (label for sector in self._sectors[1][:_MOST_LABELLED] for label in sector.labels(camera))
            return [*self._labels, *bands]
        self._draw_plain(canvas, camera)
        self._shown = self._plain
        return []

    def sketch(self, canvas: Canvas, camera: Camera) -> bool:
        """Stand in for a new zoom with the last pictures, stretched. False if that would save nothing."""
        shown = self._shown
        if not shown.camera or shown.camera.zoom == camera.zoom:
            return False
        for strip in around(FRect(camera.view), shown.covers(camera).inflate(-2, -2)):
            with canvas.clipped(strip):
                canvas.fill(strip, theme.INK)
                self._widest.stretch(canvas, camera)
        shown.stretch(canvas, camera)
        return True

    def _draw_plain(self, canvas: Canvas, camera: Camera) -> None:
        last, widest = self._plain.camera, self._widest.camera
        # The widest view so far is set aside as the camera closes in, to fill the edges when it backs out.
        if last and widest and last.zoom < camera.zoom and last.zoom <= widest.zoom:
            self._widest = self._plain.miniature()
        self._plain.draw(canvas, camera, None, partial(self.scenery.paint, canvas, camera))

    def _paint_guided(
        self, painter: MarkPainter, guides: tuple[Mark, ...], underlay: Underlay | None, part: FRect
    ) -> None:
        canvas, camera, view = painter.canvas, painter.camera, FRect(painter.camera.view)
        if canvas.pixels(part) == canvas.pixels(view):
            self._draw_plain(canvas, camera)
        else:
            self.scenery.paint(canvas, camera, part)
        painter = replace(painter, labels=[])
        if underlay:
            underlay(painter)
        key = guides, painter.side, theme.LIVERIES[0]
        if self._sectors[0] != key:
            fans = (mark for mark in guides if isinstance(mark, Fan))
            self._sectors = key, [each for fan in fans for each in sectors_of(self.scenery.board, fan, painter.side)]
        room = _KEPT_VIEWS * view.width * view.height
        for sector in self._sectors[1]:
            room -= (sector.area.width * camera.zoom + 3) * (sector.area.height * camera.zoom + 3)
            (sector.draw_kept if room > 0 else sector.draw)(canvas, camera)
        painter.draw(mark for mark in guides if not isinstance(mark, Fan))
        self._labels = painter.labels
