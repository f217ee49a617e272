import pytest

from battlemap.battle.battle import Battle
from battlemap.rules.events import Contact, Shot
from battlemap.ui.replay.reel import Kind, Reel
from battlemap.ui.replay.screen import ReplayScreen
from tests.planning.table import KINDS, fought, play_out, rhens_turn, skirmish
from tests.ui.player import Player


def watching(battle):
    player = Player()
    player.branches = []
    player.show(ReplayScreen(player.app, battle, player.app.canvas.rect, player.app.open_menu, player.branches.append))
    return player


def scrub(player, share):
    track = player.spot("timeline").rect.inflate(-24, 0)
    player.drag(track.midright if share < 0.5 else track.midleft, (track.left + track.width * share, track.centery))


@pytest.mark.parametrize(("rules", "kind"), KINDS)
@pytest.mark.parametrize("keys", ["", "w"])
def test_a_replay_ends_where_the_battle_stands(rules, kind, keys):
    battle, player = fought(rules, kind), watching(fought(rules, kind))
    player.press(*keys)
    player.wait()
    playback = player.screen.projector.playback
    assert playback.state is battle.state and not playback.poses()
    assert [entry for entry in playback.log if entry.event.text] == [e for e in battle.log() if e.event.text]
    assert {"The end", "No branch: it is over"} <= set(player.reads())


@pytest.mark.parametrize("rules", ["d6", "saga"])
def test_the_timeline_marks_every_round_hit_ram_and_kill(rules):
    battle = fought(rules)
    events = [event for event, _ in battle.log()]
    for reel in Reel(battle.history), Reel(battle.history, whole_rounds=True):
        kinds = [marker.kind for marker in reel.markers]
        assert list(reel.rounds) == list(range(1, battle.state.round + 1))
        assert kinds.count(Kind.HIT) == sum(isinstance(event, Shot) and event.hit for event in events) > 0
        assert kinds.count(Kind.RAM) == sum(isinstance(event, Contact) for event in events)
        assert kinds.count(Kind.KILL) == sum(
            bool(vehicle.side) and vehicle.out not in (None, "withdrawn") for vehicle in battle.state.vehicles.values()
        )


def test_scrubbing_shows_what_playing_would():
    scrubbed, played = watching(fought()), watching(fought())
    for share in 0.9, 0.13, 0.62, 0.41:
        scrub(scrubbed, share)
        here, there = scrubbed.screen.projector, played.screen.projector
        assert here.time == pytest.approx(share * here.reel.seconds, rel=0.02) and not scrubbed.app.is_busy
        there.seek(0)
        there.play_to(here.time)
        assert here.playback.state == there.playback.state
        assert here.playback.poses().keys() == there.playback.poses().keys()


def test_stepping_goes_an_action_at_a_time_and_speed_multiplies_time():
    player = watching(fought())
    projector = player.screen.projector
    player.click("Pause")
    for _ in range(3):
        player.click("Step on")
        player.wait()
    player.press("left")
    assert projector.index == 2 and projector.playback.state is projector.clip.before
    player.press("a", "space")
    player.send(seconds=0.5)
    assert projector.time == pytest.approx(projector.reel.starts[2] + 1)


def test_a_whole_round_moves_its_vehicles_together_in_six_seconds():
    player = watching(fought())
    player.click("Whole round")
    player.send(seconds=2)
    assert len(player.screen.projector.playback.poses()) > 1
    player.send(seconds=4)
    assert player.screen.projector.clip.round == 2


@pytest.mark.parametrize("rules", ["d6", "saga"])
def test_a_branch_plays_on_and_leaves_the_original_alone(rules):
    battle = fought(rules)
    history, player = list(battle.history), watching(battle)
    scrub(player, 0.4)
    player.click("Branch")
    (branch,) = player.branches
    assert branch.state is player.screen.projector.clip.before
    assert play_out(branch, "random").history != history == battle.history


@pytest.mark.parametrize("battle", [Battle(skirmish(), 1), rhens_turn(skirmish("saga"))], ids=["asking", "ready"])
def test_a_battle_that_has_not_begun_says_so(battle):
    player = watching(battle)
    player.press("space", "right", "left", "n", "w", "end", "e", "b", "escape")
    scrub(player, 0.5)
    assert "Nothing has happened yet" in player.reads()
