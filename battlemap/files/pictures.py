"""PNG, JPEG and WebP pictures. Bad ones raise ValueError, with a cause that reads on from the file's name."""

import io
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from battlemap.files.document import is_inside
from battlemap.rules import fields

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = fields.PICTURE_SUFFIXES
MAX_PIXELS = 150_000_000
MAX_BYTES = 500_000_000
EMBEDDED = fields.EMBEDDED

_FINGERPRINTED = re.compile(r"(.+)#([0-9a-f]{16})")
_FORMATS = ("PNG", "JPEG", "WEBP")
_SUFFIX_OF = {"PNG": ".png", "JPEG": ".jpg", "MPO": ".jpg", "WEBP": ".webp"}  # cameras' JPEGs open as MPO
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)

# A thread that sets it is told what share of each picture's file the decoder has taken.
on_progress: ContextVar[Callable[[float], object]] = ContextVar("on_progress", default=lambda share: None)


class _Watched(io.BytesIO):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._length = max(1, len(data))

    def read(self, size: int | None = -1) -> bytes:
        on_progress.get()(self.tell() / self._length)
        return super().read(size)


class Header(NamedTuple):
    size: tuple[int, int]  # in pixels, the right way up
    suffix: str


@contextmanager
def _opened(source: bytes | Path) -> Iterator["Image"]:
    from PIL import Image, UnidentifiedImageError

    Image.MAX_IMAGE_PIXELS = None  # the limit is checked here
    try:
        with Image.open(_Watched(source) if isinstance(source, bytes) else source, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ValueError(
                    f"is {image.width:,} by {image.height:,} pixels, past the limit of {MAX_PIXELS // 10**6} megapixels"
                )
            yield image
    except UnidentifiedImageError:
        raise ValueError("is not a PNG, JPEG or WebP picture") from None
    except (OSError, SyntaxError) as error:  # Pillow raises both for a damaged file
        reason = getattr(error, "strerror", None)
        raise ValueError(f"cannot be read: {reason}" if reason else f"is damaged: {error}") from None


def _orientation(image: "Image") -> int:
    # Asking a PNG would decode all of it, in case the answer comes last.
    return 1 if image.format == "PNG" else image.getexif().get(_ORIENTATION, 1)


def header(source: bytes | Path) -> Header:
    """Decodes nothing."""
    with _opened(source) as image:
        size = (image.height, image.width) if _orientation(image) in _SIDEWAYS else image.size
        return Header(size, _SUFFIX_OF[image.format or ""])


def read_picture(path: Path) -> bytes:
    """A file's bytes, once its header has passed."""
    if not path.is_file():
        raise ValueError("is not there")
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"is larger than the limit of {MAX_BYTES // 10**6} MB")
    header(path)
    return path.read_bytes()


def picture_beside(folder: Path, name: str) -> bytes:
    """The picture that a scenario or a vehicle names. The message has the name in it.

    It goes into saves and exports, so someone else's file must not reach the user's own pictures: one outside
    `folder` needs the fingerprint that `full_name` gives it.
    """
    marked = _FINGERPRINTED.fullmatch(name)
    path = folder / (marked[1] if marked else name).replace("\\", "/")
    try:
        if is_inside(path, folder):
            return read_picture(path)
        with suppress(ValueError, OSError):
            if marked and _fingerprint(data := read_picture(path)) == marked[2]:
                return data
        raise ValueError("is not in this file's folder; put a copy there, and name that")
    except (ValueError, OSError) as error:
        cause = f"cannot be read: {error.strerror}" if isinstance(error, OSError) else error
        raise ValueError(f"the picture {path} {cause}") from None


def full_name(path: Path, data: bytes) -> str:
    """What a scenario in any folder can call a picture."""
    return f"{path.resolve().as_posix()}#{_fingerprint(data)}"


def _fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def decode(data: bytes) -> "Image":
    """As RGB, or as RGBA if any of it may be transparent; a photograph is turned the right way up."""
    from PIL import ImageOps

    with _opened(data) as image:
        image.load()
        if _orientation(image) != 1:
            ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":  # converting would clip it to white
            return image.point(lambda value: value / 257).convert("RGB")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        return image if image.mode == mode else image.convert(mode)


def as_png(image: "Image") -> bytes:
    image.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()


def embedded(png: bytes) -> str:
    """A picture as a vehicle's `art` holds it, so that a save stands alone."""
    return EMBEDDED + b64encode(png).decode()


def unembedded(art: str) -> bytes:
    return b64decode(art.removeprefix(EMBEDDED))
