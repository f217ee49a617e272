import copy
import math
from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pygame
import pytest

from battlemap.battle.battle import Battle
from battlemap.battle.moment import Moment
from battlemap.board.geometry import Pose, turn_between
from battlemap.board.path import Path
from battlemap.files.scenarios import bundled, load_scenario
from battlemap.rules.events import Blast, Contact, Damaged, Event, Moved, Shot, ShotKind
from battlemap.rules.scene import Entry
from battlemap.ui.animation import sounds
from battlemap.ui.animation.cues import seconds_of
from battlemap.ui.animation.playback import Playback
from tests.support import bot_decision
from tests.ui.studio import Studio, changed, duel, move, ram

DUEL = duel()
START = DUEL.state
SHOT = Shot(vehicle="a", target="b", start=(300, 300), end=(700, 300), hit=True)


def told(*events):
    return [Entry(event, START) for event in events]


SCENES = {
    "turn": [move(START, "a", (400, 200), (600, 250))],
    "slip": [move(START, "a", (600, 400), slip=True)],
    "spin": [
        Entry(
            Moved(vehicle="a", path=Path(((300, 300),), 90), spin=True), changed(START, "a", pose=Pose((300, 300), 210))
        )
    ],
    "ram": ram(START),
    "bump": told(Contact(vehicle="a", at=(303, 300), heading=90)),
    "blast": told(Blast(at=(500, 300), radius=80)),
    "ion": told(Damaged(vehicle="b", severity=0.2, ion=True, shielded=True, caption="Ionized")),
    "kill": [Entry(Damaged(vehicle="b", severity=1), changed(START, "b", out="destroyed"))],
    **{kind: told(replace(SHOT, kind=kind), replace(SHOT, kind=kind, hit=False)) for kind in get_args(ShotKind)},
}


def at_rest(scenario, entries):
    """The last state, drawn with nothing played."""
    studio = Studio(scenario, state=entries[-1].state)
    moves = [event for event, _ in entries if isinstance(event, Moved) and event.path.length]
    studio.playback.last_move = moves[-1] if moves else None
    return studio.pixels()


@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("name", SCENES)
def test_played_or_skipped_each_animation_leaves_a_picture_of_the_state(name, reduced):
    played, skipped = (Studio(DUEL, SCENES[name], reduced_motion=reduced) for _ in range(2))
    list(played.frames(0.21))
    midway = skipped.pixels(0.3)
    skipped.playback.skip()
    wanted = at_rest(DUEL, SCENES[name])
    assert reduced or (midway != wanted).any()
    assert not skipped.playback.is_moving
    assert (played.pixels() == wanted).all()
    assert (skipped.pixels() == wanted).all()


@pytest.mark.parametrize("name", bundled())
def test_a_real_battle_plays_out_to_a_picture_of_its_state(name):
    scenario = load_scenario(name)
    battle = Battle(scenario, 3)
    while not battle.state.result and len(battle.history) < 45:
        battle.decide(bot_decision(battle, "random"))
    entries = list(battle.log())
    studio = Studio(scenario, entries)
    list(studio.frames(0.47))
    assert (studio.pixels() == at_rest(scenario, entries)).all()


@pytest.mark.parametrize("name", ["turn", "slip", "spin", "ram", "bump"])
def test_a_vehicle_never_jumps_on_its_way_to_where_the_rules_put_it(name):
    studio = Studio(DUEL, SCENES[name])
    studio.frame()
    tokens = [studio.token("a"), *(studio.token("a") for _ in studio.frames(1 / 60))]
    vehicle = SCENES[name][-1].state.vehicles["a"]
    assert tokens[-1].heading == vehicle.pose.heading
    assert math.dist(tokens[-1].at, studio.view.camera.to_screen(vehicle.at)) <= tokens[-1].radius * (name == "ram")
    assert max(math.dist(a.at, b.at) for a, b in pairwise(tokens)) < 8
    assert max(abs(turn_between(a.heading, b.heading)) for a, b in pairwise(tokens)) < 32


def test_a_frame_depends_only_on_the_clock():
    stepped, leapt = Studio(DUEL, SCENES["ram"]), Studio(DUEL, SCENES["ram"])
    for _ in range(20):
        stepped.frame(0.125)
    assert (stepped.pixels() == leapt.pixels(2.5)).all()


def test_entries_take_the_sum_of_their_seconds():
    playback = Playback(START)
    playback.play(SCENES["ram"] + SCENES["bump"])
    playback.advance(sum(map(seconds_of, SCENES["ram"] + SCENES["bump"])) - 0.01)
    assert playback.current
    playback.advance(0.01)
    assert not playback.current


def test_a_speeder_banks_into_a_turn_and_climbs_on_the_way():
    event, state = move(START, "a", (500, 300), (500, 500))
    studio = Studio(DUEL, [entry := Entry(event, changed(state, "a", altitude=40))])
    studio.frame(seconds_of(entry) / 2)
    assert studio.token("a").bank > 20
    assert studio.token("a").altitude == pytest.approx((START.vehicles["a"].altitude + 40) / 2)


def test_a_walker_turns_its_head_to_its_target():
    studio = Studio(DUEL, told(Shot(vehicle="b", target="a", start=(700, 300), end=(300, 300), hit=True)))
    studio.frame(0.3)
    assert studio.token("b").head == -90


@pytest.mark.parametrize("hit", [True, False])
def test_only_a_hit_touches_its_target(hit):
    studio, still = Studio(DUEL, told(replace(SHOT, hit=hit))), Studio(DUEL).pixels()
    touched = [(studio.pixels(0.02) != still)[335:365, 135:165].any() for _ in range(32)]
    assert any(touched) == hit


def test_a_shield_flashes_on_the_struck_side():
    studio = Studio(DUEL, told(replace(SHOT, kind="cable"), Damaged(vehicle="b", severity=0, shielded=True)))
    lit = (studio.pixels(1.12) != Studio(DUEL).pixels()).any(axis=2)
    assert lit[319:326, 145:155].all()
    assert not lit[374:381, 145:155].any()


def test_reduced_motion_moves_nothing_gradually():
    studio = Studio(DUEL, SCENES["ram"], reduced_motion=True, follows=True)
    seen = {(studio.view.camera, studio.token("a")[1:], studio.token("b")[1:]) for _ in studio.frames(0.1)}
    assert len(seen) == 1


def test_nothing_is_drawn_of_a_vehicle_that_the_state_leaves_out():
    studio = Studio(DUEL, SCENES["turn"] + SCENES["missile"])
    without = replace(START, vehicles={"b": START.vehicles["b"]})
    playback, still = studio.playback, Studio(DUEL, state=without).pixels()
    for _ in range(8):
        playback.advance(0.3)
        studio.playback = copy.copy(playback)
        studio.playback.state = without
        assert (studio.pixels() == still).all()


def test_a_whole_round_moves_everyone_at_once():
    first = move(START, "a", (300, 100))
    second = move(first.state, "b", (700, 500))
    playback = Playback(START)
    playback.play_together([first, second], 6)
    playback.advance(3)
    assert [pose.at for pose in playback.poses().values()] == [pytest.approx((300, 200)), pytest.approx((700, 400))]
    playback.advance(3)
    assert (playback.current, playback.poses(), playback.state) == (None, {}, second.state)


def test_a_jump_reads_only_the_end_of_a_long_battle():
    playback, last = Playback(START), SCENES["turn"][0]
    playback.play(SCENES["ram"])
    unread = [None] * 5000
    playback.jump([*unread, *[Moment(START, tuple(told(Event(text="A line"))))] * 500, Moment(last.state, (last,))])
    assert (playback.state, playback.last_move, playback.is_moving) == (last.state, last.event, False)
    assert len(playback.log) > 100


def test_the_camera_closes_in_on_a_ram_and_comes_back():
    studio = Studio(DUEL, SCENES["ram"], follows=True)
    home = studio.view.camera
    zooms = [studio.view.camera.zoom for _ in studio.frames(0.1) if len(studio.view.tokens) == 2]
    assert max(zooms) > 20 * home.zoom
    assert studio.view.camera == home


def test_a_skipped_ram_leaves_the_camera_where_it_was():
    studio = Studio(DUEL, SCENES["ram"], follows=True)
    home = studio.view.camera
    studio.frame(0.1)
    studio.frame(1.5)
    assert studio.view.camera != home
    studio.playback.skip()
    studio.frame()
    assert studio.view.camera == home


def test_the_camera_frames_a_shot_unless_the_player_has_just_moved_it():
    studio = Studio(DUEL, follows=True)
    studio.view.camera = close = replace(studio.view.camera, centre=(300, 300), zoom=4)
    studio.frame()
    studio.playback.play(told(SHOT, replace(SHOT, hit=False), replace(SHOT, kind="ion")))
    studio.frame()
    studio.frame(0.55)
    assert len(studio.view.tokens) == 2
    studio.view.camera = close
    assert {studio.view.camera for _ in studio.frames(0.1)} == {close}


@pytest.mark.parametrize("name", sounds.RECIPES)
def test_each_sound_is_short_audible_and_free_of_clicks(name):
    wave = sounds.samples(name)
    assert wave.size < 2 * sounds.RATE
    assert abs(wave).max() > 3000
    assert wave[0] == wave[-1] == 0


def test_sounds_follow_the_volume_and_a_skip_is_silent(monkeypatch):
    heard = []
    monkeypatch.setattr(sounds, "play", lambda event, volume: heard.append((sounds.sound_of(event), volume)))
    for volume in 0, 0.5:
        playback = Playback(START, volume=volume)
        playback.play(SCENES["ram"] + SCENES["kill"])
        while len(playback.cues) < 2:
            playback.advance(0.05)
        playback.skip()
    assert heard == [("move", 0.5), ("crash", 0.5)]


@pytest.mark.parametrize(("driver", "is_heard"), [("dummy", True), ("no such driver", False)])
def test_a_missing_audio_device_is_no_error(monkeypatch, driver, is_heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    pygame.mixer.quit()
    sounds.has_speaker.cache_clear()
    sounds.play(SHOT, 1)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == is_heard
    sounds.has_speaker.cache_clear()
