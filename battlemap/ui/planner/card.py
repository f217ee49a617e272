"""The column that gives a plan's figures."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from pygame import FRect

from battlemap.planning.danger import Incoming, chance_of_a_hit
from battlemap.planning.run import Run
from battlemap.planning.summary import odds_tone
from battlemap.rules.display import Preview, Row, Share, Tone, percent
from battlemap.rules.words import spoken
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.planner import charts

WIDTH = 400
_ROW, _GAP = 22, 16
_LEAST_INCOMING = 60
_MOST_WEAPONS = 5
_SPEED_BLOCK = 128


class Card:
    """Drawn from the top down."""

    def __init__(self, canvas: Canvas, rect: FRect) -> None:
        self._canvas, self._rect, self._y = canvas, rect, rect.top

    def _take(self, height: float) -> FRect:
        self._y += height
        return FRect(self._rect.left, self._y - height, self._rect.width, height)

    @property
    def height(self) -> float:
        """Of what has been drawn."""
        return self._y - self._rect.top

    @property
    def _room(self) -> float:
        return self._rect.bottom - self._y

    def _heading(self, title: str, chance: float | None, wanted: bool = True) -> None:
        canvas = self._canvas
        if self._y > self._rect.top:
            canvas.fill(FRect(self._rect.left, self._take(_GAP).centery, self._rect.width, 1.2), theme.OUTLINE)
        line, taken = self._take(34), 0.0
        if chance is not None:
            colour = theme.colour_of(odds_tone(chance if wanted else 1 - chance))
            taken = canvas.text(percent(chance), line.midright, 26, colour, bold=True, anchor="midright").width + 10
        canvas.text(title, line.midleft, 17, bold=True, width=line.width - taken)

    def _rows(self, rows: Sequence[Row], room: float) -> None:
        """Where they do not all fit, the sums are kept before their terms."""
        if len(rows) * _ROW > room:
            rows = [row for row in rows if row.strong or row.tone is not Tone.PLAIN][: max(0, int(room // _ROW))]
        for row in rows:
            widgets.draw_row(self._canvas, self._take(_ROW), row, 14.5)

    def _bars(self, preview: Preview) -> None:
        for spread in preview.spreads[:1]:
            if spread.title:
                self._canvas.text(
                    spread.title, self._take(_ROW).midleft, theme.SMALL, bold=True, width=self._rect.width
                )
            self._y = charts.draw_bar(self._canvas, self._take(0).move(0, 5), spread)

    def refusal(self, title: str, reason: str) -> None:
        self._heading(title, None)
        lines = self._canvas.wrap(f"Not possible: {reason}.", self._rect.width, theme.BODY)
        self._y = self._canvas.lines(lines, (self._rect.left, self._y), colour=theme.colour_of(Tone.BAD))

    def run(self, run: Run, pick_weapon: Callable[[str], object] | None = None) -> None:
        shown = run.move.preview
        self._heading(shown.title, shown.chance)
        if run.is_charge:
            self._strip(run)
            self._rows(shown.rows, self._room - 260)
        else:
            # The move's own guesses at a shot are for any target; those below are for this one.
            self._rows([row for row in shown.rows if row.tone is not Tone.INFO], 3 * _ROW)
        self._bars(shown)
        if run.attacks and run.target:
            self._heading(f"Best shot at {run.target.name}", run.shot.preview.chance if run.shot else None)
            self._strip(run)
            self._weapons(run, pick_weapon)
            if run.shot:
                self._rows(run.shot.preview.rows, self._room - 230)
                self._bars(run.shot.preview)

    def _strip(self, run: Run) -> None:
        if run.stretches:
            self._y = charts.draw_strip(self._canvas, self._take(0), run.stretches, run.firing_distance) + 6

    def _weapons(self, run: Run, pick: Callable[[str], object] | None) -> None:
        canvas = self._canvas
        shown = sorted(run.attacks, key=lambda attack: attack is not run.attack)[:_MOST_WEAPONS]
        for attack in (each for each in run.attacks if any(each is kept for kept in shown)):
            rect, is_chosen = self._take(31), attack is run.attack
            rect.height -= 3
            widgets.face(canvas, f"Weapon: {attack.label}", rect, pick and partial(pick, attack.label), (), None)
            if is_chosen:
                canvas.box(rect, theme.HOVER, 9, theme.MUTED)
            if preview := attack.step and attack.step.preview:
                words = " · ".join(filter(None, (spoken(preview.band or "").lower(), percent(preview.chance or 0))))
            reason = attack.refusal
            if canvas.width_of(attack.label + reason, 14.5, True) > rect.width - 20:
                reason = reason.partition(":")[0]
            row = Row(attack.label, words if preview else reason, Tone.PLAIN if preview else Tone.MUTED, is_chosen)
            widgets.draw_row(canvas, rect.inflate(-20, 0), row, 14.5)
        self._y += 3

    def ram(self, run: Run, speeds: Mapping[str, Run], pick: Callable[[Run], object] | None = None) -> None:
        canvas = self._canvas
        self._heading(run.move.preview.title, run.move.preview.chance)
        if not run.impact:
            return
        # Each speed gives its own sums, so only the warnings are repeated here.
        warnings = [row for row in run.move.preview.rows if row.tone is not Tone.PLAIN][:3]
        spare = self._room - len(speeds) * (_SPEED_BLOCK + 6) - _LEAST_INCOMING - 44 - len(warnings) * _ROW
        picture = self._take(min(190, max(100, spare * 0.8)))
        charts.draw_contact(canvas, picture, run.outset.state, run.impact)
        self._y += 4
        self._rows(warnings, self._room)
        block = _SPEED_BLOCK + min(40, max(0, spare - picture.height) / (len(speeds) or 1))
        impacts = [each.impact for each in (run, *speeds.values()) if each.impact]
        levels = charts.levels_of(spread for each in impacts for spread in (each.dealt, each.taken))
        for label, each in speeds.items():
            rect = self._take(block + 6).move(0, 6)
            rect.height = block
            widgets.face(canvas, f"Ram: {label}", rect, pick and partial(pick, each), (), None)
            if each.move.preview == run.move.preview:
                canvas.box(rect, theme.PANEL, 9, theme.ACCENT)
            self._speed(rect.inflate(-24, -12), label, each, levels)
        self._y = charts.draw_key(canvas, self._take(0).move(0, 5), [(each.label, each.tone) for each in levels])

    def _speed(self, rect: FRect, label: str, run: Run, levels: Sequence[Share]) -> None:
        canvas, shown, half = self._canvas, run.move.preview, rect.width / 2 - 8
        if not (impact := run.impact):
            return
        sums = Row(label or run.trail.label, f"{shown.roll} against {shown.target}", Tone.MUTED, strong=True)
        widgets.draw_row(canvas, FRect(rect.left, rect.top, rect.width, 20), sums, 14.5)
        top = charts.draw_bar(canvas, rect.move(0, 23), impact.outcomes) + 1
        for left, vehicle, spread in (
            (rect.left, impact.target, impact.dealt),
            (rect.right - half, run.vehicle, impact.taken),
        ):
            charts.draw_columns(
                canvas, FRect(left, top, half, rect.bottom - top), f"Damage to {vehicle.name}", spread, levels
            )

    def incoming(self, shots: Sequence[Incoming]) -> None:
        canvas = self._canvas
        self._heading("Hit where it ends" if shots else "No gun bears on the end", chance_of_a_hit(shots), False)
        if shots and self._room >= (len(shots) + 1) * _ROW:
            words = "From where they stand, if it does not react"
            canvas.text(words, self._take(_ROW).midleft, charts.TINY, theme.MUTED)
        fits = max(0, int(self._room // _ROW))
        listed = shots if len(shots) <= fits else shots[: max(0, fits - 1)]
        for shot in listed:
            label = f"{shot.enemy.name} · {f'{shot.number} × ' * (shot.number > 1)}{shot.weapon}"
            widgets.draw_row(canvas, self._take(_ROW), Row(label, percent(shot.chance)), 14.5)
        if fits and len(listed) < len(shots):
            words = f"and {len(shots) - len(listed)} more" if listed else f"from {len(shots)} gunners"
            widgets.draw_row(canvas, self._take(_ROW), Row(words, ""), 14.5)
