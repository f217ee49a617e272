"""Writing files so that a failure, or a second program, spoils nothing."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple


class Stamp(NamedTuple):
    """Tells a file from one that has taken its place, and from itself once added to."""

    inode: int
    size: int

    @classmethod
    def of(cls, stat: os.stat_result) -> "Stamp":
        return cls(stat.st_ino, stat.st_size)


def stamp_at(path: Path) -> Stamp | None:
    try:
        return Stamp.of(path.stat())
    except FileNotFoundError:
        return None


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def unused(path: Path) -> Path:
    """The path, or the first numbered one like it at which there is nothing."""
    names = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def put(path: Path, data: bytes) -> Stamp:
    """A whole new file in place of whatever is there, or else no change at all."""
    draft = path.with_name(f".battlemap-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            stamp = Stamp.of(os.fstat(file.fileno()))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    return stamp
