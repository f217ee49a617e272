import math
import threading
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from battlemap.board.geometry import Pose
from battlemap.data import ASSETS
from battlemap.files import pictures
from battlemap.rules.display import Fan, Ring, Squares
from battlemap.ui.map import backdrop, sprites
from battlemap.ui.map.keeping import kept
from battlemap.ui.map.tokens import token_at
from battlemap.ui.picture import is_ready
from tests.ui.player import Player
from tests.ui.studio import Studio, changed, duel

RED, GREEN, BLUE, WHITE = (200, 0, 0), (0, 200, 0), (0, 0, 200), (255, 255, 255)
GUIDES = (Fan((300, 300), ((45, 135),), (Ring(0, 200), Ring(200, 900))), Squares(((2, 1, 4), (3, 2, 9))))


def quartered(mode="RGB"):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return pictures.as_png(image.resize((1200, 900), Image.Resampling.NEAREST).convert(mode))


def colour_at(studio, point):
    return studio.canvas.surface.get_at(studio.view.camera.to_screen(point))[:3]


def unlike(first, second):
    """The share of pixels that differ visibly."""
    return (abs(first - second).max(axis=2) > 12).mean()


@pytest.mark.parametrize(("mode", "zoom"), [("RGB", 0.36), ("RGBA", 0.5), ("RGB", 12)])
def test_a_picture_is_stretched_over_the_whole_board(mode, zoom):
    studio = Studio(replace(duel(), picture=quartered(mode)))
    studio.view.camera, step = replace(studio.view.camera, zoom=zoom), 3 + 4 / zoom
    studio.frame()
    corners = [(500 + x * step, 300 + y * step) for y in (-1, 1) for x in (-1, 1)]
    assert [colour_at(studio, corner) for corner in corners] == [RED, GREEN, BLUE, WHITE]


def test_a_huge_picture_is_kept_at_a_lower_resolution(monkeypatch):
    monkeypatch.setattr(backdrop, "_MOST_PIXELS", 500_000)
    assert [level.width for level in backdrop.pyramid.__wrapped__(quartered())] == [600, 300, 150]


def test_a_battle_opens_while_its_large_picture_is_decoded(monkeypatch):
    may_finish, pyramid = threading.Event(), backdrop.pyramid
    monkeypatch.setattr(backdrop, "_QUICK", 0)
    monkeypatch.setattr(backdrop, "pyramid", lambda picture: may_finish.wait(20) and pyramid(picture))
    scenario = replace(duel(), picture=quartered("P"))
    player = Player.at(scenario, dict.fromkeys(scenario.players, "human"))
    assert "Loading the map's picture…" in player.reads()
    assert not is_ready(scenario)
    may_finish.set()
    player.wait()
    assert is_ready(scenario)
    assert "Loading the map's picture…" not in player.reads()
    assert player.app.surface.get_at(player.pixel(player.on_screen((550, 350))))[:3] == WHITE


def test_a_damaged_picture_gives_plain_ground_and_says_why():
    studio = Studio(replace(duel(), picture=quartered()[:900]))
    assert unlike(studio.pixels()[:, :50], Studio(duel()).pixels()[:, :50]) == 0
    ((text, _),) = studio.view.zone_labels(studio.playback.state)[0].parts
    assert text.startswith("The map's picture is damaged")


@pytest.mark.parametrize("picture", [b"", quartered()], ids=["ground", "picture"])
def test_a_map_panned_with_guides_on_it_looks_like_one_drawn_afresh(picture):
    walls = [[[500, 100], [520, 280]]]
    scenario = replace(duel(walls=walls), picture=picture)
    scenario = replace(scenario, state=replace(scenario.state, board=replace(scenario.state.board, grid=50)))
    panned, fresh = Studio(scenario), Studio(scenario)
    panned.view.camera = replace(panned.view.camera, centre=(500, 300), zoom=1.3)
    for step in (0, 0), (31.3, -17), (-120, 64.6), (700, 0), (-650, -90), (5, 5):
        panned.view.camera = fresh.view.camera = panned.view.camera.panned(step, scenario.state.board)
        panned.frame(guides=GUIDES)
    assert unlike(panned.pixels(guides=GUIDES), fresh.pixels(guides=GUIDES)) < 0.002


def test_a_hurried_zoom_is_rough_for_one_frame_only():
    scenario = replace(duel(), picture=quartered())
    hurried, fresh = Studio(scenario), Studio(scenario)
    hurried.frame()
    hurried.view.camera = hurried.view.camera.panned((40, 25), scenario.state.board)
    hurried.frame()
    hurried.view.camera = fresh.view.camera = hurried.view.camera.zoomed(2, (200, 100), scenario.state.board)
    hurried.view.is_hurried, wanted = True, fresh.pixels()
    assert 0 < unlike(hurried.pixels(), wanted) < 0.05
    assert hurried.canvas.controls.stale
    assert unlike(hurried.pixels(), wanted) == 0


def test_an_own_token_is_drawn_nose_up_and_a_bad_one_gets_the_plain_token():
    image = sprites.vehicle(pictures.embedded(quartered()), 60, heading=90)
    assert image.get_at((image.width * 0.75, image.height * 0.25))[:3] == pytest.approx(RED, abs=8)
    plain = pygame.image.tobytes(sprites.vehicle("generic", 60), "RGBA")
    for art in pictures.EMBEDDED + "not base 64", pictures.embedded(quartered()[:900]), "no such name":
        assert pygame.image.tobytes(sprites.vehicle(art, 60), "RGBA") == plain


@pytest.mark.parametrize("art", [path.stem for path in (ASSETS / "art").glob("*.svg") if sprites.has_head(path.stem)])
def test_a_turned_head_is_not_cut_off(art):
    for head in 90, 180:
        image = sprites.vehicle(art, 70, head=head)
        assert image.get_rect().inflate(-2, -2).contains(image.get_bounding_rect(40))


def test_a_hidden_vehicle_looks_hidden():
    scenario = duel()
    shown, hidden = (Studio(scenario, state=changed(scenario.state, "b", hidden=each)) for each in (False, True))
    assert (
        hidden.pixels()[335:365, 135:165].std(axis=(0, 1)).sum()
        < 0.8 * shown.pixels()[335:365, 135:165].std(axis=(0, 1)).sum()
    )


def test_neighbours_edge_apart_until_the_zoom_shows_them_as_they_are():
    scenario = duel()
    studio = Studio(scenario, state=changed(scenario.state, "a", pose=Pose((694, 300), 90)))
    studio.frame()
    places = studio.view.camera.trace([(694, 300), (700, 300)])
    assert math.dist(studio.token("a").at, studio.token("b").at) > studio.token("a").radius
    assert [token_at(studio.view.tokens, place).vehicle.id for place in places] == ["a", "b"]
    studio.view.camera = replace(studio.view.camera, centre=(700, 300), zoom=12)
    studio.frame()
    assert [studio.token(each).at for each in "ab"] == studio.view.camera.trace([(694, 300), (700, 300)])


def test_kept_pictures_stay_within_their_memory():
    made = []

    @kept(1)
    def picture(name):
        made.append(name)
        return pygame.Surface((320, 320))

    for name in "abcdefagab":
        picture(name)
    assert "".join(made) == "abcdefgb"
