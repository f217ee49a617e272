"""The settings that are remembered."""

from battlemap.files.settings import SettingsFile
from battlemap.rules.actions import Setting, Value
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.dialogs.choices import draw_choices

SPEED = Setting(
    "animation_speed", "Animation speed", tuple(Value(str(each), f"{each:g}×") for each in (0.5, 1.0, 2.0, 4.0))
)


def _shares(*shares: float) -> tuple[Value, ...]:
    return tuple(Value(str(share), f"{share:.0%}" if share else "Off") for share in shares)


_SETTINGS = (
    Setting("text_scale", "Text size", _shares(1.0, 1.25, 1.5, 2.0, 2.5, 3.0)),
    SPEED,
    Setting("volume", "Volume", _shares(0.0, 0.2, 0.4, 0.6, 0.8, 1.0)),
    Setting("reduced_motion", "Motion", (Value("False", "Full"), Value("True", "Reduced"))),
    Setting("palette", "Palette", tuple(Value(name, name.capitalize()) for name in theme.PALETTES)),
)


def draw_settings(canvas: Canvas, settings: SettingsFile, close: Command) -> None:
    choices = [(setting, str(getattr(settings.now, setting.key))) for setting in _SETTINGS]
    draw_choices(canvas, "Settings", choices, lambda key, value: settings.change(**{key: value}), close)
