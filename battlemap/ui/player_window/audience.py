"""The players' view of the battle, on any surface, and the game master's hold on it."""

from dataclasses import replace

import pygame
from pygame import FRect, Surface

from battlemap.battle.battle import Battle
from battlemap.battle.secrets import Veil, Viewpoint
from battlemap.board.geometry import Point
from battlemap.files.settings import SettingsFile
from battlemap.rules.spec import HUMAN
from battlemap.rules.state import AnyState
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.map.camera import Camera
from battlemap.ui.player_window import stage
from battlemap.ui.player_window.lens import Lens, inch_choices
from battlemap.ui.player_window.overlays import PING_SECONDS, Ping, draw_frame, draw_pings, draw_strokes
from battlemap.ui.player_window.public import Censor, Public
from battlemap.ui.screens.screen import Showing

_LEAST_ROOM = 260  # layout units each way, whatever the text size
_ACROSS_A_TABLE = 1.15  # at 100%, its text is this much larger than the main window's
_STRIP = 64  # rows


def _turn(upright: Surface, surface: Surface, turns: int) -> None:
    """A strip at a time, which stays in the processor's cache."""
    for top in range(0, upright.height, _STRIP):
        strip = upright.subsurface(upright.get_rect().clip(0, top, upright.width, _STRIP))
        at = top if turns == 3 else upright.height - top - strip.height
        surface.blit(pygame.transform.rotate(strip, -90 * turns), (at, 0) if turns % 2 else (0, at))


class Audience:
    def __init__(self, settings: SettingsFile) -> None:
        self.settings = settings
        self.is_blank = False
        self.is_calibrating = False
        self.pings: list[Ping] = []
        self.lens = Lens()
        self.showing: Showing | None = None
        self.side: str | None = None  # the players'
        self.inch = 1.0  # on the board, for an inch of the table at true scale
        self.width = 0  # of the picture, in pixels
        self._battle: Battle | None = None
        self._censor = Censor(Viewpoint())
        self._stage = stage.Stage(settings.now.player_text_scale)
        self._upright = Surface((0, 0))
        self._drawn: object = None

    def ping(self, at: Point) -> None:
        self.pings.append(Ping(at))

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank

    def update(self, showing: Showing | None, seconds: float) -> None:
        self.pings = [each._replace(age=each.age + seconds) for each in self.pings if each.age < PING_SECONDS]
        self.showing = showing
        if not showing or showing.battle is self._battle:
            return
        battle, before = showing.battle, self._battle
        # A branch or a second try keeps the side, or the players would be shown the other's secrets.
        if not before or before.scenario.state.sides != battle.state.sides:
            self.side = next((s for s in battle.state.sides if battle.players[s] == HUMAN), battle.state.sides[0])
        if not before or before.scenario is not battle.scenario:
            self.lens, self.inch = Lens(), inch_choices(battle.state)[1]
            self._stage = stage.Stage(self._stage.text_scale)
        self._battle, self._censor = battle, Censor(self._censor.viewpoint)

    @property
    def _viewpoint(self) -> Viewpoint:
        return Viewpoint(self.side, self.settings.now.player_conceals, self.settings.now.player_fog)

    def unseen_in(self, state: AnyState) -> frozenset[str]:
        return Veil(state, self._viewpoint).unseen

    def draw(self, surface: Surface, seconds: float, afresh: bool = False) -> bool:
        """Whether anything had changed, and so was drawn."""
        settings, showing = self.settings.now, self.showing
        turns = settings.player_quarter_turns
        size = surface.size[::-1] if turns % 2 else surface.size
        if turns and self._upright.size != size:
            self._upright = Surface(size, 0, surface)
        scale = theme.scale_for(surface.size) * settings.player_text_scale * _ACROSS_A_TABLE
        scale = min(scale, min(size) / _LEAST_ROOM)
        canvas, self.width = Canvas(self._upright if turns else surface, scale), size[0]
        look: list[object] = [surface.size, settings, self.is_blank, self.is_calibrating]
        scene: tuple[Public, Camera] | None = None
        if showing:
            if self._viewpoint != self._censor.viewpoint:
                self._censor = Censor(self._viewpoint)
            public = self._censor.public(showing)
            if public.state.vehicles:
                scene = public, self._aim(canvas, public, showing.camera, seconds)
                playback = public.playback
                motion = playback.cues and playback.clock, playback.last_move, playback.current is None
                look += [*(part for part in public if part is not playback), motion, scene[1], tuple(self.pings)]
        if look == self._drawn and not afresh:
            return False
        self._drawn = look
        if self.is_calibrating:
            stage.draw_calibration(canvas, settings.player_pixels_per_inch)
        elif self.is_blank:
            canvas.surface.fill((0, 0, 0))
        elif scene:
            if self._stage.text_scale != settings.player_text_scale:
                self._stage = stage.Stage(settings.player_text_scale)
            self._stage.draw(canvas, *scene, self.pings)
        else:
            stage.draw_card(canvas, "battlemap", "The battle will appear here")
        if turns:
            _turn(self._upright, surface, turns)
        return True

    def _aim(self, canvas: Canvas, public: Public, main: Camera, seconds: float) -> Camera:
        settings, per_inch = self.settings.now, self.settings.now.player_pixels_per_inch
        zoom = per_inch / self.inch / canvas.scale if per_inch and settings.player_true_scale else None
        return self.lens.aim(stage.map_rect(canvas.rect), public, settings.player_camera, main, zoom, seconds)

    def draw_on_main_map(self, canvas: Canvas, camera: Camera, battle: Battle, with_frame: bool) -> list[FRect]:
        """The drawings, the pings and the players' frame. Gives what labels should keep out of."""
        settings, players = self.settings.now, self.lens.camera
        draw_strokes(canvas, camera, battle.now.drawings)
        draw_pings(canvas, camera, self.pings, settings.reduced_motion)
        if not (with_frame and players):
            return []

        def drag(step: Point) -> None:
            if held := self.lens.camera:
                x, y = (at + by / camera.zoom for at, by in zip(held.centre, step))
                self.lens.put(replace(held, centre=battle.state.board.clamp((x, y))))
                self.settings.change(player_camera="locked")

        words = "Players see nothing · F9" if self.is_blank else f"Players' view · {settings.player_camera}"
        return [draw_frame(canvas, camera, players, words, drag)]
