"""The bar under the map. It always says whose decision it is and what to do next."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from battlemap.battle.moment import Reply
from battlemap.rules.actions import Need, Offer, Purpose
from battlemap.rules.display import Preview, Tone
from battlemap.rules.questions import Choice
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.composer import Composer, Outlook
from battlemap.ui.controls import Command, Hotspot
from battlemap.ui.director import Director
from battlemap.ui.panels.dice_prompt import DicePrompt
from battlemap.ui.panels.settings_strip import SettingsStrip
from battlemap.ui.panels.tiles import GAP, Tile, draw_tiles
from battlemap.ui.theme import Colour

HEIGHT = 124
_TILE_HEIGHT, _NARROWEST = 62, 122
_MARGIN, _UNDER_THE_TOP_BAR = 20, 82


def bar_parts(rect: FRect) -> tuple[FRect, FRect]:
    """The line that says what to do, and the row of tiles."""
    prompt = FRect(rect.left + _MARGIN, rect.top + 7, rect.width - 2 * _MARGIN, 34)
    return prompt, FRect(prompt.left, rect.top + 48, prompt.width, _TILE_HEIGHT)


class ActionBar:
    def __init__(self, director: Director, next_speed: Command) -> None:
        self._director, self._next_speed = director, next_speed
        self._dice, self._settings = DicePrompt(director), SettingsStrip()
        self._more_for: Composer | None = None
        self.hovered_preview: Preview | None = None
        self.overhang: list[FRect] = []  # what it has drawn over the map

    def draw(self, canvas: Canvas, rect: FRect, side: Colour, outlook: Outlook | None, show_result: Command) -> None:
        director, battle = self._director, self._director.battle
        self.hovered_preview, self.overhang = None, []
        prompt, row = bar_parts(rect)
        if director.composer and outlook:
            self._draw_turn(canvas, prompt, row, director.composer, outlook, side)
            return
        if battle.now.roll:
            self.overhang.append(self._dice.draw(canvas, prompt, battle.now.roll))
            return
        if battle.now.choice and battle.waits_for_human:
            text, tiles = battle.now.choice.prompt, self._answers(canvas, battle.now.choice)
        elif battle.state.result and not director.playback.current:
            text, tiles = "The battle is over.", [Tile("Result", "see how it ended", show_result, "return", True)]
        else:
            playing = battle.deciding_side
            text = (
                "Paused."
                if director.paused
                else f"{playing}: the computer is playing…"
                if playing
                else "The last blow…"
            )
            tiles = [
                Tile("Skip", "jump ahead", director.skip, "s"),
                Tile(
                    "Resume" if director.paused else "Pause",
                    "the computer",
                    director.toggle_pause,
                    "p",
                    director.paused,
                ),
                Tile(f"Speed {director.speed:g}×", "of the animation", self._next_speed, "a"),
            ]
        canvas.text(text, prompt.midleft, 17, width=prompt.width)
        self._draw_tiles(canvas, row, tiles, side)

    def _answers(self, canvas: Canvas, choice: Choice) -> list[Tile]:
        def reply(key: str, remember: bool) -> Command:
            return partial(self._director.decide, Reply(key, remember))

        suggested = self._director.suggested(choice)
        canvas.controls.bind(reply(suggested, choice.sticky), "return", "space")
        tiles = [
            Tile(o.label, o.note, reply(o.key, choice.sticky), lit=o.key == suggested, preview=o.preview)
            for o in choice.options
        ]
        habits = [] if choice.sticky else [option for option in choice.options if option.habit]
        return tiles + [
            Tile(o.habit.capitalize(), "and stop asking", reply(o.key, True), preview=o.preview) for o in habits
        ]

    def _draw_turn(
        self, canvas: Canvas, prompt: FRect, row: FRect, composer: Composer, outlook: Outlook, side: Colour
    ) -> None:
        offer, ready = composer.offer, composer.outlook()
        go = FRect(prompt.right - 120, prompt.top + 1, 120, 32)
        commit = partial(self._director.decide, ready.action) if ready.preview else None
        widgets.button(canvas, go, "Go · Enter", commit, lit=side if commit else None, name="Go")
        if outlook.preview:
            canvas.controls.bind(partial(self._director.decide, outlook.action), "return")
        if composer.last_click:
            go = go.move(-128, 0)
            widgets.button(canvas, go, "Step back", composer.step_back, "backspace")
        is_picked = offer.need is Need.NOTHING or outlook.action.path or outlook.action.target or outlook.action.spot
        refusal = outlook.refusal if is_picked else None
        text = f"{composer.turn.prompt}: {f'{refusal}.' if refusal else offer.hint}"
        colour = theme.colour_of(Tone.BAD if refusal else Tone.PLAIN)
        canvas.text(text, prompt.midleft, 17, colour, width=go.left - prompt.left - 12)
        canvas.controls.bind(composer.next_target, "tab")
        tiles = [self._tile(canvas, composer, each) for each in composer.offers]
        fits = max(3, int((row.width + GAP) // (_NARROWEST + GAP)))
        if len(tiles) <= fits:
            self._draw_tiles(canvas, row, tiles, side)
        else:
            self._draw_with_overflow(canvas, row, tiles, fits, side)
        if self._more_for is not composer:
            settings = [(each, composer.draft.options.get(each.key, "")) for each in offer.settings]
            above = FRect(0, _UNDER_THE_TOP_BAR, prompt.right + _MARGIN, prompt.top - 7 - _UNDER_THE_TOP_BAR)
            self.overhang += self._settings.draw(canvas, above, settings, composer.set_option)

    def _tile(self, canvas: Canvas, composer: Composer, offer: Offer) -> Tile:
        if offer.refusal:
            return Tile(offer.label, offer.refusal, None)
        is_picked = offer is composer.offer
        is_hovered = canvas.controls.hovered == offer.label and not is_picked and offer.need is Need.NOTHING
        preview = composer.outlook_of(offer.action).preview if is_hovered else None
        return Tile(offer.label, offer.note, partial(self._choose, composer, offer), offer.key, is_picked, preview)

    def _choose(self, composer: Composer, offer: Offer) -> None:
        """Picking twice means go. Simply proceeding needs no second click, unless it is dangerous."""
        self._more_for = None
        if offer is not composer.offer:
            composer.pick(offer)
            if offer.purpose is not Purpose.PROCEED or offer.settings or not composer.is_safe(offer):
                return
        if composer.outlook().preview:
            self._director.decide(composer.outlook().action)

    def _draw_with_overflow(self, canvas: Canvas, row: FRect, tiles: list[Tile], fits: int, side: Colour) -> None:
        composer, rest = self._director.composer, tiles[fits - 2 : -1]
        is_open = self._more_for is composer
        toggle = partial(setattr, self, "_more_for", None if is_open else composer)
        picked = next((tile.label for tile in rest if tile.lit), "")
        note = picked or f"{sum(tile.click is not None for tile in rest)} of {len(rest)} available"
        for tile in rest:
            if tile.click:
                canvas.controls.bind(tile.click, tile.key)
        if is_open:
            across = max(fits - 2, math.ceil(len(rest) / 3))
            rows = [rest[start : start + across] for start in range(0, len(rest), across)]
            step = min(_TILE_HEIGHT + GAP, (row.top - 130) / len(rows))
            sheet = FRect(row.left - 10, row.top - 56 - len(rows) * step - 12, row.width + 20, len(rows) * step + 12)
            canvas.controls.add(Hotspot("more", sheet))
            canvas.box(sheet, theme.BACKGROUND, 12, theme.OUTLINE)
            self.overhang.append(sheet)
            for index, part in enumerate(rows):
                width = (row.width + GAP) * len(part) / across - GAP
                place = FRect(row.left, sheet.top + 10 + index * step, width, step - GAP)
                self._draw_tiles(canvas, place, part, side, numbered=False)
        more = Tile("More…", note, toggle, "", is_open or bool(picked))
        self._draw_tiles(canvas, row, [*tiles[: fits - 2], more, tiles[-1]], side)

    def _draw_tiles(
        self, canvas: Canvas, row: FRect, tiles: Sequence[Tile], side: Colour, numbered: bool = True
    ) -> None:
        if hovered := draw_tiles(canvas, row, tiles, side, numbered):
            self.hovered_preview = hovered.preview
