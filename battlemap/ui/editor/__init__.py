"""The scenario editor. It edits a file's own plain data, and checks it with the ordinary loader."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from battlemap.files.editing.drafts import Draft, Unsaved, unsaved
from battlemap.files.plain import get, put
from battlemap.rules import RULESETS
from battlemap.ui.editor.blank import blank
from battlemap.ui.editor.filing import Filing
from battlemap.ui.editor.screen import EditorScreen
from battlemap.ui.screens.screen import Host


def _show(host: Host, draft: Draft, offered: Sequence[Unsaved] = ()) -> EditorScreen:
    host.show(screen := EditorScreen(host, draft))
    Filing(host, draft).offer(offered, partial(_show, host))
    return screen


def open_new(host: Host, rules: str = RULESETS[0], vehicle: str | None = None) -> None:
    """`vehicle` is a library key, to have ready for placing."""
    screen = _show(host, Draft(blank(rules)), () if vehicle else unsaved())
    if vehicle:
        screen.take_vehicle(rules, vehicle)


def open_file(host: Host, path: Path) -> None:
    """A bundled scenario opens as a copy. Raises FileError."""
    draft = Draft.open(path)
    _show(host, draft, [work for work in unsaved() if work.origin == draft.origin])


def open_editor(host: Host, data: dict[str, Any], picture: bytes = b"") -> None:
    """On a scenario that has no file yet, and perhaps no vehicles."""
    name = get(data, ("map", "picture")) or ("map" if picture else None)
    draft = Draft(put(data, ("map", "picture"), name), picture)
    draft.count_as_unsaved()
    _show(host, draft)


def open_unsaved(host: Host, work: Unsaved) -> None:
    """Raises FileError."""
    _show(host, Draft.recover(work))
