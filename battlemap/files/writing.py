"""Writing files: YAML as people write it by hand, whole or not at all, under a name that is safe and free."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any, BinaryIO

import yaml

from battlemap.files.document import FileError
from battlemap.rules.words import numbered

WIDTH = 120
MAX_STEM = 60

_STR, _SEQ, _MAP = (f"tag:yaml.org,2002:{tag}" for tag in ("str", "seq", "map"))
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")  # Windows keeps these names for itself


class _Dumper(yaml.BaseDumper):
    """The reader takes every scalar as text, so only what would read as nothing needs quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def write_indent(self) -> None:
        """A long list of points wraps between them, never inside one."""
        is_number = isinstance(self.event, yaml.ScalarEvent) and re.fullmatch(r"[-\d.]+", self.event.value)
        if not (is_number and self.flow_level > 1):
            super().write_indent()


_Dumper.add_implicit_resolver("tag:yaml.org,2002:null", re.compile(r"(~|null|Null|NULL|)\Z"), ["~", "n", "N", ""])


def to_yaml(data: Mapping[str, Any]) -> str:
    """Keys whose value is None are left out. Anything but a mapping, list or tuple is written as its text.

    >>> print(to_yaml({"name": "Rogue: 1", "at": (200.0, 600), "crew": [{"post": "pilot"}], "art": None}), end="")
    name: 'Rogue: 1'
    at: [200, 600]
    crew:
      - {post: pilot}
    """
    node, _ = _node(data, 0)
    text: str = yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=WIDTH)
    return text


def _node(value: Any, depth: int, key: str = "") -> tuple[yaml.Node, float]:
    """With its width on one line, which is endless if it must not be on one."""
    room = WIDTH - 2 * depth - len(key) - 2
    if isinstance(value, Mapping):
        pairs = [(_node(k, 0), _node(v, depth + 1, str(k))) for k, v in value.items() if v is not None]
        width = sum(k[1] + v[1] + 4 for k, v in pairs)
        flow = depth > 1 and width <= room
        return yaml.MappingNode(_MAP, [(k[0], v[0]) for k, v in pairs], flow_style=flow), width
    if isinstance(value, list | tuple):
        items = [_node(each, depth + 1) for each in value if each is not None]
        flow = all(_is_figure(node) for node, _ in items)
        width = sum(each + 2 for _, each in items) if flow else float("inf")
        return yaml.SequenceNode(_SEQ, [node for node, _ in items], flow_style=flow), width
    text = _text(value)
    folds = depth > 0 and len(text) > room and text == " ".join(text.split())
    style = '"' if not text.isprintable() else ">" if folds else None
    return yaml.ScalarNode(_STR, text, style=style), len(text)


def _is_figure(node: yaml.Node) -> bool:
    """One value, or a point."""
    if isinstance(node, yaml.SequenceNode):
        return all(isinstance(each, yaml.ScalarNode) for each in node.value)
    return isinstance(node, yaml.ScalarNode)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value + 0:.12g}" if isinstance(value, float) else str(value)


@contextmanager
def drafting(path: Path) -> Iterator[BinaryIO]:
    """A file, and its folder, that takes its name only once it is whole. Raises FileError."""
    draft = path.parent / f".{token_hex(6)}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, None, f"cannot be written: {error.strerror}") from None


def write_atomically(path: Path, content: str | bytes) -> None:
    """A crash leaves the old file or the new. Raises FileError."""
    with drafting(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def safe_stem(text: str) -> str:
    """A file name, without its ending, that every system takes.

    >>> safe_stem("../TIE/ln  Fighter"), safe_stem("???"), safe_stem("CON")
    ('tie-ln-fighter', 'untitled', 'con-1')
    """
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold().replace("'", "").replace("’", ""))
    stem = "-".join(words)[:MAX_STEM].strip("-") or "untitled"
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem


def fresh_path(folder: Path, text: str, suffix: str = "", taken: Collection[str] = ()) -> Path:
    """A path in `folder`, named after `text`, where nothing is yet. `taken` are more stems to keep clear of."""
    paths = (folder / f"{each}{suffix}" for each in numbered(safe_stem(text), "-") if each not in taken)
    return next(path for path in paths if not os.path.lexists(path))
