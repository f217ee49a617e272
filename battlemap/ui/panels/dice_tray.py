"""The latest rolls, die by die."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.dice import Rolled
from battlemap.rules.display import Tone, signed
from battlemap.rules.events import DiceRolled
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas

_MOST_SHOWN = 16
_PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def draw_dice_tray(canvas: Canvas, rect: FRect, rolls: Sequence[DiceRolled]) -> None:
    canvas.box(rect, theme.PANEL, 12)
    if not rolls:
        canvas.text("Dice appear here as they are rolled", rect.center, theme.SMALL, theme.MUTED, anchor="center")
    height = (rect.height - 12) / 2
    for index, roll in enumerate(rolls):
        row = FRect(rect.left + 14, rect.top + 6 + index * height, rect.width - 28, height)
        colour = theme.TEXT if index == len(rolls) - 1 else theme.MUTED
        canvas.text(f"{roll.label} · {roll.rolled.dice}", (row.left, row.top + 11), 13, theme.MUTED, width=row.width)
        total = canvas.text(str(roll.rolled.total), (row.right, row.top + 36), 26, colour, bold=True, anchor="midright")
        draw_dice(canvas, FRect(row.left, row.top + 23, total.left - row.left - 8, row.height - 27), roll.rolled)


def draw_dice(canvas: Canvas, rect: FRect, rolled: Rolled) -> None:
    """The wild die is red. Dice that a wild 1 took away are grey and struck through."""
    mishap = rolled.removed is not None
    dice = [(face, theme.TEXT, index == rolled.removed) for index, face in enumerate(rolled.faces)]
    dice += [(face, theme.colour_of(Tone.BAD), mishap) for face in rolled.wild_faces]
    extra = signed(rolled.dice.bonus) * bool(rolled.dice.bonus) + f" ×{rolled.dice.times}" * (rolled.dice.times > 1)
    if len(dice) > _MOST_SHOWN:
        dice, extra = dice[-_MOST_SHOWN:], f"… {extra}"
    step = min(rect.height + 4, (rect.width - canvas.width_of(extra, 15, True) - 4) / max(1, len(dice)))
    size = step * 0.87
    for index, (face, colour, removed) in enumerate(dice):
        die = FRect(rect.left + index * step, rect.centery - size / 2, size, size)
        canvas.box(die, theme.mix(colour, theme.PANEL, 0.45 * removed), size / 5)
        if rolled.dice.sides == 6 and size >= 18:
            for x, y in _PIPS[face]:
                canvas.dot((die.centerx + x * size / 4, die.centery + y * size / 4), size / 10.5, theme.INK)
        else:
            canvas.text(str(face), die.center, size * 0.66, theme.INK, bold=True, anchor="center")
        if removed:
            canvas.stroke([die.bottomleft, die.topright], theme.TEXT, 2)
    canvas.text(extra, (rect.left + len(dice) * step + 2, rect.centery), 15, bold=True)
