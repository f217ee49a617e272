"""A GIF written frame by frame. Pillow's `save` would hold every frame in memory until the last."""

from collections.abc import Sequence
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image
from pygame import Surface, image

_CLEAR = 255  # the index of a pixel that is as it was
_COMMON = 120  # colours chosen by how much they cover; the rest are for small bright things
_KEEP = 1  # the format's word for leaving a frame under the next
_LONGEST = 600_000  # milliseconds for one frame


def as_image(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), image.tobytes(surface, "RGBX"), "raw", "RGBX")


def palette_for(samples: Sequence[Image.Image], exact: Sequence[Sequence[int]] = ()) -> Image.Image:
    """One palette for the whole film, so that what stands still stays the same and need not be stored again."""
    pixels = np.concatenate([np.asarray(sample).reshape(-1, 3) for sample in samples])
    _, distinct = np.unique((pixels >> 3).astype(np.int32) @ np.array([1024, 32, 1]), return_index=True)
    colours, rare = [channel for colour in exact for channel in colour], _CLEAR - _COMMON - len(exact)
    for chosen, count in (pixels[:: len(pixels) // 50_000 + 1], _COMMON), (pixels[distinct], rare):
        reduced = Image.fromarray(np.ascontiguousarray(chosen[None])).quantize(count, kmeans=1)
        colours += (reduced.getpalette() or [])[: 3 * count]
    palette = Image.new("P", (1, 1))
    palette.putpalette(colours)
    return palette


class GifWriter:
    def __init__(self, file: BinaryIO, size: tuple[int, int], palette: Image.Image) -> None:
        self._file, self._palette = file, palette
        self._shown: NDArray[np.uint8] = np.full(size[::-1], _CLEAR, np.uint8)
        # The latest change is held back until it is known how long it lasts.
        self._held: tuple[Image.Image, tuple[int, int]] | None = None
        self._lasts = 0
        blank = Image.new("P", size)
        blank.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
        file.writelines(GifImagePlugin.getheader(blank, info={"loop": 0})[0])

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        indexes = np.asarray(frame.quantize(palette=self._palette, dither=Image.Dither.NONE))
        changed = indexes != self._shown
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        if len(rows):
            self._flush()
            box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
            # After a cut, the few pixels that happen to match would only break up the runs.
            is_cut = np.count_nonzero(changed) > changed.size / 2
            patch = indexes[box] if is_cut else np.where(changed[box], indexes[box], np.uint8(_CLEAR))
            self._held, self._shown = (Image.fromarray(patch), (int(columns[0]), int(rows[0]))), indexes
        self._lasts += milliseconds

    def _flush(self) -> None:
        if self._held:
            (patch, corner), duration = self._held, min(self._lasts, _LONGEST)
            pieces = GifImagePlugin.getdata(patch, corner, duration=duration, transparency=_CLEAR, disposal=_KEEP)
            self._file.writelines(pieces)
            pieces.clear()  # it belongs to a class of Pillow's, which only a full garbage collection would free
        self._lasts = 0

    def close(self) -> None:
        self._flush()
        self._file.write(b";")
