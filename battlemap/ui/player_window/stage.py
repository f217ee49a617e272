"""The player window's picture: the map, whose turn it is, the odds, the dice and the results."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.battle.real_dice import to_pick_up
from battlemap.battle.secrets import eyes
from battlemap.rules.display import Line, Preview, Tone, percent
from battlemap.ui import theme
from battlemap.ui.canvas import LINE_SPACING, Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import MapView, draw_scale_bar
from battlemap.ui.panels.dice_tray import draw_dice
from battlemap.ui.panels.odds_card import OddsCard, is_worth_a_card
from battlemap.ui.panels.turn_bar import draw_turn_bar
from battlemap.ui.player_window.overlays import Fog, Ping, draw_pings, draw_strokes
from battlemap.ui.player_window.public import Public

BAR_SHARE = 0.25  # of the window's width, for the bar that is measured with a ruler

_TOP, _FOOT, _MARGIN = 56, 124, 20
_ROOMY = 900, 600  # with less, as under large text, the panels say only the main thing


def map_rect(window: FRect) -> FRect:
    return FRect(0, _TOP, window.width, max(1, window.height - _TOP - _foot(window)))


def _foot(window: FRect) -> float:
    return _FOOT if window.height >= _ROOMY[1] else _FOOT / 2 + 6


def draw_card(canvas: Canvas, title: str, note: str) -> None:
    """In place of a battle."""
    canvas.surface.fill(theme.BACKGROUND)
    (x, y), width = canvas.rect.center, canvas.rect.width - 2 * _MARGIN
    canvas.text(title, (x, y - 70), 44, theme.ACCENT, bold=True, anchor="center", width=width)
    canvas.text(note, (x, y - 24), 20, theme.MUTED, anchor="center", width=width)


def draw_calibration(canvas: Canvas, pixels_per_inch: float | None) -> None:
    draw_card(canvas, "True scale", "Measure the bar from end to end")
    bar = FRect(0, 0, canvas.rect.width * BAR_SHARE, 26).move_to(center=(canvas.rect.centerx, canvas.rect.centery + 30))
    canvas.fill(bar, theme.TEXT)
    if pixels_per_inch:
        inch = pixels_per_inch / canvas.scale
        for count in range(int(bar.width / inch) + 1):
            canvas.fill(FRect(bar.left + count * inch, bar.bottom, 1.5, 14), theme.ACCENT)
        canvas.text(
            "The marks should be an inch apart", (bar.centerx, bar.bottom + 36), 16, theme.MUTED, anchor="center"
        )


class Stage:
    def __init__(self, text_scale: float) -> None:
        self.text_scale = text_scale
        self._view: MapView | None = None
        self._odds = OddsCard()

    def draw(self, canvas: Canvas, public: Public, camera: Camera, pings: Sequence[Ping]) -> None:
        window, area = canvas.rect, FRect(camera.view)
        self._draw_map(canvas, public, camera, pings)
        top, foot = FRect(0, 0, window.width, _TOP), FRect(0, area.bottom, window.width, window.bottom - area.bottom)
        for strip in top, foot:
            canvas.fill(strip.inflate(2, 0), theme.BACKGROUND)
        _draw_top(canvas, top, public)
        room = foot.inflate(-2 * _MARGIN, -12)
        dice = FRect(room.right - min(560, room.width * 0.44), room.top, min(560, room.width * 0.44), room.height)
        _draw_results(canvas, FRect(room.topleft, (dice.left - room.left - _MARGIN, room.height)), public)
        _draw_rolls(canvas, dice, public)

    def _draw_map(self, canvas: Canvas, public: Public, camera: Camera, pings: Sequence[Ping]) -> None:
        view = self._view = self._view or MapView(public.rules, camera, self.text_scale**-0.6)
        view.rules, view.camera, view.picture = public.rules, camera, public.picture
        fog = Fog(tuple(each.at for each in eyes(public.state, public.watchers))) if public.watchers else None
        if fog != view.underlay:
            view.underlay = fog
        area, focus = FRect(camera.view), public.focus
        with view.drawing(canvas, public.playback, focus) as (painter, taken):
            for plan in public.pinned:
                painter.draw(plan.marks)
            draw_strokes(canvas, camera, public.drawings)
            draw_pings(canvas, camera, pings, public.playback.reduced_motion)
            taken += _draw_notice(canvas, area, public)
            preview = focus.preview
            if area.width < _ROOMY[0] or canvas.rect.height < _ROOMY[1]:
                taken += _draw_plans(canvas, area, [*public.pinned, *([preview] if preview and preview.chance else [])])
                return
            taken.append(draw_scale_bar(canvas, camera, public.state, (area.left + 12, area.bottom - 54)))
            taken += _draw_plans(canvas, area, public.pinned)
            if preview and is_worth_a_card(preview):
                ends = [camera.to_screen(mark.end) for mark in focus.marks if isinstance(mark, Line)]
                spots = *view.ghosts(focus), *(FRect(0, 0, 50, 50).move_to(center=end) for end in ends)
                avoid = [(t.rect.inflate(20, 40), 12.0 if t.vehicle.id == focus.acting else 2) for t in view.tokens]
                taken.append(self._odds.draw(canvas, area, preview, avoid + [(spot, 10) for spot in spots], taken))


def _draw_top(canvas: Canvas, rect: FRect, public: Public) -> None:
    acting = public.state.vehicles.get(public.focus.acting or "")
    if rect.width >= _ROOMY[0] or not acting:
        order = public.order if rect.width >= _ROOMY[0] else public.order._replace(vehicles=())
        room = rect.inflate(-12, 0).move_to(left=0)
        if acting:
            at, width = (rect.right - _MARGIN, rect.centery), rect.width * 0.25
            words = canvas.text(
                f"{acting.name} acts", at, 28, public.focus.side, bold=True, anchor="midright", width=width
            )
            room.width = min(words.left - _MARGIN, rect.width * 0.75 - 2 * _MARGIN)
        draw_turn_bar(canvas, room, public.state, order, public.focus.acting, lambda _: None)
        return
    at = rect.right - _MARGIN, rect.centery
    number = canvas.text(f"Round {public.state.round}", at, theme.LARGE, theme.MUTED, bold=True, anchor="midright")
    width = number.left - 2 * _MARGIN
    canvas.text(f"{acting.name} acts", (_MARGIN, rect.centery), 28, public.focus.side, bold=True, width=width)


def _draw_notice(canvas: Canvas, area: FRect, public: Public) -> list[FRect]:
    """The dice to pick up, or how the battle ended."""
    if result := public.state.result:
        title = f"Victory: {result.winner}" if result.winner else "A draw"
        note, colour = f"In round {public.state.round}", theme.livery(public.state, result.winner or "").colour
    elif roll := public.roll:
        title, note, colour = (
            to_pick_up(roll.dice),
            f"Roll for {roll.label}",
            theme.livery(public.state, roll.side).colour,
        )
    else:
        return []
    width = min(area.width - 24, max(canvas.width_of(title, 40, True), canvas.width_of(note, 20)) + 56)
    rect = FRect(0, 0, width, 96).move_to(midtop=(area.centerx, area.top + 12))
    canvas.box(rect, theme.GLASS, 14, colour)
    canvas.text(note, (rect.centerx, rect.top + 24), 20, anchor="center", width=width - 24)
    canvas.text(title, (rect.centerx, rect.top + 62), 40, colour, bold=True, anchor="center", width=width - 24)
    return [rect]


def _draw_plans(canvas: Canvas, area: FRect, plans: Sequence[Preview]) -> list[FRect]:
    """A line for each, up from the bottom right corner."""
    rects = []
    for index, plan in enumerate(reversed(plans[: int(area.height // 46)])):
        words = plan.title + ("" if plan.chance is None else f" · {percent(plan.chance)}")
        rect = FRect(0, 0, min(area.width * 0.6, canvas.width_of(words, theme.LARGE, True) + 28), 38)
        rect.bottomright = area.right - 12, area.bottom - 12 - index * 44
        canvas.box(rect, theme.GLASS, 10)
        canvas.text(words, rect.center, theme.LARGE, bold=True, anchor="center", width=rect.width - 20)
        rects.append(rect)
    return rects


def _draw_results(canvas: Canvas, rect: FRect, public: Public) -> None:
    """The newest at the bottom, and largest."""
    bottom = rect.bottom
    for age, (event, state) in enumerate(reversed(public.log)):
        size = 20 if age else 30 if canvas.width_of(event.text, 30, True) <= rect.width - 16 else 20
        lines = canvas.wrap(event.text, rect.width - 16, size, not age)
        detail = event.detail if not age and rect.height > _FOOT / 2 + 20 else ""
        height = len(lines) * size * LINE_SPACING + 22 * bool(detail)
        if age and bottom - height < rect.top:
            return
        top, known = max(rect.top, bottom - height), state.vehicles.get(event.vehicle or "")
        side = theme.livery(state, known.side if known else "").colour
        with canvas.clipped(rect):
            canvas.box(FRect(rect.left, top + 3, 4, height - 6), theme.colour_of(event.tone, side), 2)
            below = canvas.lines(lines, (rect.left + 16, top), size, theme.MUTED if age else theme.TEXT, not age)
            canvas.text(detail, (rect.left + 16, below + 10), 15, theme.MUTED, width=rect.width - 16)
        bottom = top - 6


def _draw_rolls(canvas: Canvas, rect: FRect, public: Public) -> None:
    """The last in full, and the one before it in a line."""
    if not public.rolls:
        return
    canvas.box(rect, theme.PANEL, 12)
    room, (*earlier, last) = rect.inflate(-28, -8), public.rolls
    if earlier and rect.height > _FOOT / 2 + 20:
        y = room.top + 13
        total = canvas.text(
            str(earlier[-1].rolled.total), (room.right, y), 20, theme.MUTED, bold=True, anchor="midright"
        )
        canvas.text(earlier[-1].label, (room.left, y), 15, theme.MUTED, width=total.left - room.left - 8)
        room = FRect(room.left, room.top + 28, room.width, room.height - 28)
    at, bright = room.midright, theme.colour_of(Tone.WARNING)
    total = canvas.text(str(last.rolled.total), at, min(60, room.height * 0.8), bright, bold=True, anchor="midright")
    width, has_faces = total.left - room.left - 12, bool(last.rolled.faces or last.rolled.wild_faces)
    if not has_faces:
        canvas.text(last.label, room.midleft, 22, bold=True, width=width)
        return
    canvas.text(last.label, (room.left, room.top + 10), 16, bold=True, width=width)
    draw_dice(canvas, FRect(room.left, room.top + 22, width, min(52, room.height - 24)), last.rolled)
