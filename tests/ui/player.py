"""A person at the window: everything goes in as mouse and key events."""

from unittest.mock import patch

import pygame

from battlemap.ui.app import App
from battlemap.ui.canvas import Canvas


class Player:
    def __init__(self, size=(1280, 720), seed=1):
        pygame.display.init()
        self.app = App(pygame.Surface(size), seed)
        self.app.open_menu()
        self.clicks = self.events = 0
        self.send()

    @classmethod
    def at(cls, scenario, players=None, **window):
        player = cls(**window)
        player.app.start_battle(scenario, players or scenario.players)
        player.send()
        return player

    @property
    def screen(self):
        return self.app.screen

    @property
    def battle(self):
        return self.screen.battle

    def send(self, *events, seconds=0.0):
        self.events += len(events)
        self.app.frame(events, seconds)
        if self.app.controls.stale:
            self.app.frame((), 0)

    def wait(self):
        while self.app.is_busy:
            self.send(seconds=5)

    def reads(self):
        """Every line of text on the screen."""
        with patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            self.send()
        return [call.args[1] for call in text.call_args_list]

    def pixel(self, point):
        return tuple(round(value * self.app.canvas.scale) for value in point)

    def point_at(self, point):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(point)))

    def click_at(self, point, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.send(*(pygame.Event(kind, pos=self.pixel(point), button=button) for kind in kinds))

    def drag(self, start, end):
        self.send(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=self.pixel(start), button=pygame.BUTTON_LEFT),
            pygame.Event(pygame.MOUSEMOTION, pos=self.pixel(end)),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=self.pixel(end), button=pygame.BUTTON_LEFT),
        )

    def spot(self, name):
        return next((spot for spot in reversed(self.app.controls.hotspots) if spot.name == name), None)

    def can_click(self, name):
        return bool((spot := self.spot(name)) and spot.click)

    def click(self, name):
        assert self.can_click(name), f"no '{name}' among {[spot.name for spot in self.app.controls.hotspots]}"
        self.click_at(self.spot(name).rect.center)

    def on_screen(self, place):
        """A point of the board, or a vehicle's id."""
        point = self.battle.state.vehicles[place].at if isinstance(place, str) else place
        return self.screen.map.view.camera.to_screen(point)

    def click_map(self, place):
        self.click_at(self.on_screen(place))

    def press(self, *names):
        """Such as "a", "escape" or "ctrl+v"."""
        for name in names:
            mod = pygame.KMOD_CTRL * ("ctrl+" in name) | pygame.KMOD_SHIFT * ("shift+" in name)
            key = name.removeprefix("ctrl+").removeprefix("shift+")
            typed = name if len(name) == 1 else ""
            self.send(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod, unicode=typed))

    def type(self, text):
        for letter in text:
            down = pygame.Event(pygame.KEYDOWN, key=ord(letter.lower()[0]), mod=0, unicode=letter)
            self.send(down, pygame.Event(pygame.TEXTINPUT, text=letter))

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def show(self, screen):
        self.app.show(screen)
        self.send()
