"""Where the bundled files are: inside the package once installed, beside it in a checkout."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def user_folder() -> Path:
    """Where saves, settings and the user's own vehicles are kept."""
    from platformdirs import user_data_path

    return Path(os.environ.get("BATTLEMAP_HOME") or user_data_path("battlemap", appauthor=False))
