"""What the user has chosen, remembered in their folder."""

import json
from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from battlemap.data import user_folder
from battlemap.files.document import FileError
from battlemap.files.writing import fresh_path, write_atomically

_MAX_BYTES = 100_000

TextScale = Annotated[float, Field(ge=1, le=3)]
CameraMode = Literal["follow", "mirror", "locked"]


class Settings(BaseModel):
    # Keys from a newer version are kept for it.
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, extra="allow", defer_build=True)

    text_scale: TextScale = 1.0
    animation_speed: Annotated[float, Field(ge=0.25, le=8)] = 1.0
    volume: Annotated[float, Field(ge=0, le=1)] = 0.6
    reduced_motion: bool = False
    palette: Annotated[str, Field(max_length=40)] = "standard"
    has_played: bool = False

    player_display: Annotated[int, Field(ge=0)] | None = None  # None is the last one
    player_full_screen: bool | None = None  # None is full screen if there is a second display
    player_text_scale: TextScale = 1.0
    player_camera: CameraMode = "follow"
    player_quarter_turns: Annotated[int, Field(ge=0, le=3)] = 0
    player_conceals: bool = True  # the enemy's figures
    player_fog: bool = False
    player_true_scale: bool = False
    player_pixels_per_inch: Annotated[float, Field(ge=10, le=600)] | None = None


class SettingsFile:
    """`now` always holds usable settings, and `problem` says what went wrong with the file, if anything."""

    def __init__(self) -> None:
        self.path = user_folder() / "settings.json"
        self.problem: str | None = None
        self.now, self._is_damaged = self._read()

    def change(self, **changes: Any) -> None:
        """Takes effect even if it cannot be written. Raises ValueError for a value out of range."""
        before, self.now = self.now, Settings.model_validate(self.now.model_dump() | changes)
        if self.now == before:
            return
        try:
            if self._is_damaged:
                with suppress(FileNotFoundError):
                    self.path.rename(fresh_path(self.path.parent, "settings-damaged", ".json"))
                self._is_damaged = False
            write_atomically(self.path, self.now.model_dump_json(indent=2) + "\n")
            self.problem = None
        except (OSError, FileError) as error:
            self.problem = f"The settings cannot be saved. {error}"

    def _read(self) -> tuple[Settings, bool]:
        """A bad value costs only itself."""
        usable: dict[str, Any] = {}
        try:
            with self.path.open("rb") as file:
                data = json.loads(file.read(_MAX_BYTES))
            return Settings.model_validate(data), False
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), False
        except ValidationError as error:
            if bad := [str(each["loc"][0]) for each in error.errors() if each["loc"]]:
                usable = {key: value for key, value in data.items() if key not in bad}
            self.problem = f"{self.path}: cannot use {', '.join(bad) or 'it'}, so the default applies"
        except (OSError, ValueError, RecursionError) as error:
            line = f":{error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            self.problem = f"{self.path}{line}: cannot be read, so the default settings apply"
        return Settings.model_validate(usable), True
