"""A scenario being edited: its history, the copy that survives a crash, and saving it."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

import yaml

from battlemap.data import MAPS, user_folder
from battlemap.files.document import Document, FileError, as_yaml, is_inside, read
from battlemap.files.editing.packing import packed
from battlemap.files.editing.shapes import respelt, shape_of, written
from battlemap.files.pictures import picture_beside
from battlemap.files.plain import Data, get
from battlemap.files.scenarios import is_vehicle
from battlemap.files.vehicles.loading import rules_of
from battlemap.files.writing import fresh_path, to_yaml, write_atomically


def scenario_folder() -> Path:
    return user_folder() / "scenarios"


def own_scenarios() -> list[Path]:
    """Loose in the user's scenarios folder, or each in a folder of its own."""
    folder = scenario_folder()
    return sorted(path for each in ("*.*", "*/*.*") for path in folder.glob(each) if path.suffix in (".yaml", ".yml"))


def _drafts_folder() -> Path:
    return user_folder() / "drafts"


class Unsaved(NamedTuple):
    name: str
    file: Path
    origin: Path | None  # the scenario that it began as

    def discard(self) -> None:
        for path in self.file, self.file.with_suffix(".picture"):
            with suppress(OSError):
                path.unlink()


def unsaved() -> list[Unsaved]:
    """Work that was neither saved nor given up, newest first."""
    found = []
    for file in _drafts_folder().glob("*.json"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(file.read_bytes())
            work = Unsaved(written(get(kept["data"], ("name",))), file, kept["origin"] and Path(kept["origin"]))
            found.append((file.stat().st_mtime, work))
    return [work for _, work in sorted(found, reverse=True)]


def has_comments(path: Path) -> bool:
    """Whether the file has a '#' that is in none of its values."""
    raw = as_yaml(path.read_bytes())
    values = (token.value for token in yaml.scan(raw, yaml.CBaseLoader) if isinstance(token, yaml.ScalarToken))
    return raw.count(b"#") > sum(value.count("#") for value in values)


def _stamp(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()


class Draft:
    """File names in `data` stay relative to `origin`, wherever it is saved."""

    def __init__(self, data: Any, picture: bytes = b"", origin: Path | None = None) -> None:
        """Raises FileError unless the data names a ruleset. Anything else may be wrong with it."""
        rules = rules_of(Document(origin or Path("scenario"), data))
        self.data: Data = respelt(shape_of(rules.scenario_spec), data)
        self.picture, self.origin = picture, origin
        self.path: Path | None = None  # where Save writes
        self.trouble = ""  # why there is no copy to survive a crash
        self._stamp = ""  # of the file at `path`, as last read or written
        self._saved: Data | None = self.data
        self._past: list[Data] = []
        self._future: list[Data] = []
        self._run: object = None
        self._kept = Unsaved("", _drafts_folder() / f"{token_hex(6)}.json", origin)

    @classmethod
    def open(cls, path: Path) -> "Draft":
        """A bundled scenario opens as a copy. Raises FileError."""
        document = read(path)
        rules_of(document)
        if is_vehicle(document):
            raise document.error((), "this is not a scenario: it has no 'map' or 'sides'")
        draft = cls(document.data, origin=path.resolve())
        with suppress(ValueError):  # the editor reports it with the scenario's other problems
            draft.picture = picture_beside(path.parent, written(get(draft.data, ("map", "picture"))))
        if not is_inside(path, MAPS):
            draft.path, draft._stamp = draft.origin, _stamp(path)
        return draft

    @classmethod
    def recover(cls, work: Unsaved) -> "Draft":
        """Raises FileError."""
        try:
            kept, picture = json.loads(work.file.read_bytes()), work.file.with_suffix(".picture")
            draft = cls(kept["data"], picture.read_bytes() if picture.exists() else b"", work.origin)
            draft.path, draft._stamp = kept["path"] and Path(kept["path"]), kept["stamp"]
        except (OSError, ValueError, LookupError, TypeError) as error:
            raise FileError(work.file, None, f"this unsaved work cannot be read: {error}") from None
        draft._saved, draft._kept = None, work
        return draft

    @property
    def folder(self) -> Path:
        return self.origin.parent if self.origin else scenario_folder()

    @property
    def is_changed(self) -> bool:
        return self.data != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, edit: Callable[[Data], Data], run: object = None) -> None:
        """Edits of one `run`, such as typing in a field, are one step: each starts afresh from before the first."""
        goes_on = run is not None and run == self._run
        data = edit(self._past[-1] if goes_on else self.data)
        if data != self.data:
            self._past += [self.data] * (not goes_on)
            self.data, self._future, self._run = data, [], run
            self._keep()

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[Data], other: list[Data]) -> None:
        other.append(self.data)
        self.data, self._run = source.pop(), None
        self._keep()

    def count_as_unsaved(self) -> None:
        self._saved = None
        self._keep()

    def _keep(self) -> None:
        self.trouble, picture = "", self._kept.file.with_suffix(".picture")
        if not self.is_changed:
            self.discard()
            return
        kept = {"data": self.data, "origin": self.origin, "path": self.path, "stamp": self._stamp}
        try:
            if self.picture and not picture.exists():
                write_atomically(picture, self.picture)
            write_atomically(self._kept.file, json.dumps(kept, default=str))
        except FileError as error:
            self.trouble = str(error)

    def discard(self) -> None:
        self._kept.discard()

    def fresh_path(self) -> Path:
        """In a new folder of its own, so that the folder can be passed on."""
        folder = fresh_path(scenario_folder(), written(self.data.get("name")))
        return folder / f"{folder.name}.yaml"

    def loss_at(self, path: Path) -> str | None:
        """What saving there would destroy. The user must be asked first."""
        try:
            if not path.exists():
                return None
            if path != self.path:
                return "There is already a file of that name."
            if _stamp(path) != self._stamp:
                return "Something else has changed that file since it was opened here."
            return "That file has comments, which the editor cannot keep." if has_comments(path) else None
        except OSError as error:
            return f"That file cannot be read: {error.strerror}."

    def save(self, path: Path) -> None:
        """Raises FileError."""
        text = to_yaml(packed(self.data, self.picture, self.folder, path))
        write_atomically(path, text)
        self.path, self._stamp = path, sha256(text.encode()).hexdigest()
        self._saved, self._run = self.data, None
        self._keep()
