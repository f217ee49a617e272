import gc
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence
from typer.testing import CliRunner

from battlemap.battle.battle import Battle
from battlemap.cli import parser
from battlemap.files.logs.markdown import escaped
from battlemap.ui.export import gif
from battlemap.ui.export.edition import Edition
from battlemap.ui.export.film import Film
from battlemap.ui.replay.reel import Reel
from tests.planning.table import fought, play_out, skirmish
from tests.ui.test_planner import planning
from tests.ui.test_replay import watching

SMALL = (240, 136)


def exported(home):
    return sorted(path.name for path in home.glob("exports/*"))


def milliseconds(path):
    with Image.open(path) as film:
        return sum(frame.info["duration"] for frame in ImageSequence.Iterator(film))


def test_a_gif_reads_back_frame_for_frame_and_stores_a_pause_once(tmp_path):
    frames = [Image.new("RGB", (64, 48), (20, 40, 200)) for _ in range(4)]
    for frame, left in zip(frames, (5, 20, 20, 40)):
        frame.paste((252, 120, 0), (left, 10, left + 8, 30))
    with (tmp_path / "a.gif").open("wb") as file:
        writer = gif.GifWriter(file, (64, 48), gif.palette_for(frames))
        for frame in frames:
            writer.add(frame, 50)
        writer.close()
    with Image.open(tmp_path / "a.gif") as film:
        read = [(each.convert("RGB").tobytes(), each.info["duration"]) for each in ImageSequence.Iterator(film)]
    assert read == [(frames[0].tobytes(), 50), (frames[1].tobytes(), 100), (frames[3].tobytes(), 50)]


def test_a_films_memory_does_not_grow_with_its_length(tmp_path):
    reel = Reel(fought().history)
    job = Film(Edition(fought()), reel, range(len(reel.clips)), SMALL).save(tmp_path / "a.gif")
    for _ in range(40):
        next(job)
    tracemalloc.start()
    for _ in range(150):
        next(job)
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 15 * SMALL[0] * SMALL[1]


def test_the_window_exports_under_fresh_names_and_says_where(home):
    player = watching(fought())
    player.press("e")
    for label in "The log", "The log", "This position", "This action":
        player.click(label)
        player.wait()
    names = ["test-run-action-1.gif", "test-run-log-2.md", "test-run-log.md", "test-run-round-1.png"]
    assert exported(home) == names
    assert str(home / "exports" / names[0]) in "".join(player.reads())


def test_a_cancelled_export_leaves_nothing(home):
    player = watching(fought())
    player.press("e", "b")
    while not exported(home):
        player.send()
    assert player.app.is_busy
    player.click("Cancel")
    assert not exported(home) and not player.app.is_busy


def test_an_export_that_cannot_be_written_says_why(home):
    (home / "exports").write_text("a file in the way")
    player = watching(fought())
    player.press("e", "p")
    player.wait()
    assert "cannot be written" in " ".join(player.reads())


def test_a_plan_with_a_hidden_target_is_exported_only_when_asked(home):
    player = planning(hidden=True)
    player.click_map("foe-1")
    player.press("e", "d")
    player.wait()
    assert not exported(home) and "Foe 1 is hidden" in " ".join(player.reads())
    player.press("h", "d")
    player.wait()
    assert exported(home) == ["test-run-plan-for-rhen.png"]


@pytest.mark.parametrize("rules", ["d6", "saga"])
def test_a_film_of_a_battle_with_a_hidden_vehicle_never_holds_it(rules, tmp_path):
    edition = Edition(battle := play_out(Battle(skirmish(rules, hidden=True), 1)))
    reel = Reel(edition.history, whole_rounds=True)
    assert any(event.vehicle == "foe-1" for event, _ in battle.log())
    assert not any(
        "foe-1" in state.vehicles or "Foe 1" in str(event) for clip in reel.clips for event, state in clip.entries
    )
    list(Film(edition, reel, range(len(reel.clips)), SMALL, 8).save(tmp_path / "a.gif"))
    assert milliseconds(tmp_path / "a.gif") > 2000


def test_the_journal_tells_each_round_and_the_end():
    battle = fought("saga")
    lines = Edition(battle).journal().splitlines()
    assert lines[0] == "# Test run" and f"## Round {battle.state.round}" in lines
    assert (
        sum(line.startswith("- **") for line in lines)
        == sum(bool(e.text) for e, _ in battle.log()) - battle.state.round - 1
    )
    assert any(line.startswith("| Rhen | Rebels |") for line in lines)


def test_the_journal_shows_names_as_typed():
    battle = play_out(Battle(skirmish(name="<b>|[a](b)*_`"), 1))
    text = Edition(battle).journal()
    assert "<b>" not in text and r"| \<b\>\|\[a\](b)\*\_\` | Empire |" in text
    assert [escaped(each) for each in ("- a", "# a", "a\x1b[0m", "www.a.b")] == [
        r"\- a",
        r"\# a",
        r"a \[0m",
        r"www\.a.b",
    ]


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    folder = tmp_path_factory.mktemp("render")
    (folder / "duel.yaml").write_text(
        """
        name: Duel
        rules: d6
        round_limit: 2
        map: {kind: bands, size: [1000, 600]}
        sides:
          - {name: Rebels, vehicles: [{id: rhen, type: snowspeeder, at: [100, 300], heading: 90, speed: cruising}]}
          - name: Empire
            vehicles:
              - {id: walker, type: at-st, at: [420, 300], heading: 270}
              - {id: lurker, name: Lurker, type: at-st, at: [980, 20], hidden: true}
        """
    )
    line = f"run {folder}/duel.yaml --seed 1 --bot Rebels=rookie --bot Empire=rookie --save {folder}/duel.save"
    assert CliRunner().invoke(parser(), line.split()).exit_code == 0
    return folder / "duel.save"


@pytest.fixture
def render(save, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line, file=save: CliRunner().invoke(parser(), ["render", str(file), *line.split()])


def test_render_films_an_action_a_round_or_the_battle(render):
    for name, options in {"action": "--action move", "round": "--round 1", "battle": ""}.items():
        assert render(f"-o {name}.gif --size 160x90 --speed 4 {options}").exit_code == 0
    assert 2000 < milliseconds("action.gif") < milliseconds("round.gif") < milliseconds("battle.gif")


def test_render_draws_plans_of_a_scenario_or_a_save(render, save):
    assert (
        render("-o a.png --size 400x225 --plan rhen --via 300,200 --threat", save.with_suffix(".yaml")).exit_code == 0
    )
    assert render("-o b.png --size 400x225 --round 1 --plan rhen --ram --target walker").exit_code == 0
    assert Image.open("a.png").size == Image.open("b.png").size == (400, 225)


def test_render_leaves_out_hidden_vehicles_unless_asked(render, tmp_path):
    for name, option in ("plain", ""), ("all", "--show-hidden"):
        assert render(f"-o {name}.md {option}").exit_code == 0
        assert render(f"-o {name}.png --size 400x225 --round 1 {option}").exit_code == 0
    assert "Lurker" in (tmp_path / "all.md").read_text() and "Lurker" not in (tmp_path / "plain.md").read_text()
    _, columns = np.nonzero((np.asarray(Image.open("plain.png")) != np.asarray(Image.open("all.png"))).any(axis=2))
    assert columns.min() > 250


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-o a.gif --round 9", "--round is from 1 to 2"),
        ("-o a.gif --action 0", "--action is from 1 to"),
        ("-o a.gif --action mvoe", "did you mean 'move'?"),
        ("-o a.gif --speed 0", "--speed is from"),
        ("-o a.gif --plan rhen", "--plan does not apply to a .gif"),
        ("-o a.png --ram", "--ram needs --plan"),
        ("-o a.png --round 1 --plan rhenn", "did you mean 'rhen'?"),
        ("-o a.png --round 1 --plan walker --target lurker", "Lurker is not an enemy"),
        ("-o a.png --round 1 --plan rhen --via 3", "--via is a place"),
        ("-o a.png --round 1 --plan rhen --ram --target lurker --show-hidden", "not possible"),
    ],
)
def test_render_says_what_is_wrong_and_writes_nothing(render, tmp_path, line, message):
    done = render(line)
    assert done.exit_code == 2 and message in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_scenario_cannot_be_filmed(render):
    assert "battlemap run --save" in render("-o a.gif", "hoth-walkers").stderr


def test_the_manuals_film_can_be_made_again(render, tmp_path):
    docs = Path(__file__).parents[2] / "docs"
    files = [f"{docs}/ram/scenario.yaml", "--orders", f"{docs}/ram/orders.yaml"]
    played = CliRunner().invoke(parser(), ["run", *files, "--seed", "3", "--save", "ram.save"])
    assert "Rogue 3 rams Scout walker" in played.stdout and "Scout walker is destroyed" in played.stdout
    assert render("-o ram.gif --action ram --size 240x136 --speed 4", tmp_path / "ram.save").exit_code == 0
    assert (docs / "ram.gif").stat().st_size < 3_000_000
