"""Every key of both rulesets, as people type it and as they get it wrong."""

import re
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from battlemap.battle.battle import Battle
from battlemap.bots import play_out
from battlemap.files.document import Document, FileError, read
from battlemap.files.editing.shapes import shape_of
from battlemap.files.plain import put
from battlemap.files.scenarios import load_scenario, scenario_from
from battlemap.rules import RULESETS, ruleset
from battlemap.rules.actions import IllegalActionError

pytestmark = pytest.mark.parametrize("rules", RULESETS)

SHOWN_AS_TYPED = {"name", "id", "description", "notes", "guide"}
HABITS = {
    "capitals": str.upper,
    "title case": str.title,
    "lower case": str.lower,
    "spaces for dashes": lambda text: re.sub(r"(?<=[a-z])[-_](?=[a-z])", " ", text),
    "dashes for spaces": lambda text: re.sub(r"(?<=[a-z])[ _](?=[a-z]{3})", "-", text),
    "en dashes": lambda text: text.replace("-", "–"),
    "minus signs": lambda text: text.replace("-", "−"),
    "spaced figures": lambda text: re.sub(r"(?<=[\dD])([-+/x])(?=[\d+])", r" \1 ", text),
    "times signs": lambda text: re.sub(r"(?<=\d)x", "×", text),
    "leading zeros": lambda text: re.sub(r"^(?=\d+(D.*)?$)", "0", text),
    "thousands": lambda text: re.sub(r"^(\d)(\d{3})$", r"\1,\2", text),
    "decimal commas": lambda text: re.sub(r"(?<=\d)\.(?=\d)", ",", text),
    "rear": lambda text: re.sub("^back$", "rear", text),
}
WRONG = [None, "", "x", [], {"x": "1"}, ["x"], "0", "-1", "nan", "1000000", "1e30", "100D+999"]


def sample(rules):
    return Path(__file__).parent / "every_key" / f"{rules}.yaml"


def places(data, place=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for step in steps:
        yield *place, step
        yield from places(data[step], (*place, step))


def keys_of(shape):
    yield from shape.fields
    for part in *shape.fields.values(), *shape.parts:
        yield from keys_of(part)


def typed(data, habit, is_figure=True):
    if isinstance(data, dict):
        return {habit(key): typed(each, habit, is_figure and key not in SHOWN_AS_TYPED) for key, each in data.items()}
    if isinstance(data, list):
        return [typed(each, habit, is_figure) for each in data]
    return habit(data) if is_figure else data


def loaded(data):
    return scenario_from(Document(Path("typed.yaml"), deepcopy(data)))


def test_the_sample_has_every_key(rules):
    given = {key for *_, key in places(read(sample(rules)).data)}
    assert set(keys_of(shape_of(ruleset(rules).scenario_spec))) - given == {"picture"}


@pytest.mark.parametrize("habit", HABITS)
def test_every_value_reads_the_same_however_it_is_typed(rules, habit):
    assert loaded(typed(read(sample(rules)).data, HABITS[habit])) == load_scenario(str(sample(rules)))


@pytest.mark.parametrize("point", [r"at: \1, \2", r"at: (\1, \2)", r"at: \1 x \2"])
def test_a_point_needs_no_square_brackets(rules, point, tmp_path):
    text = re.sub(r"(?<=  )at: \[(\d+), (\d+)\]", point, sample(rules).read_text())
    (path := tmp_path / "typed.yaml").write_text(text, encoding="utf-16", newline="\r\n")
    assert load_scenario(str(path)) == load_scenario(str(sample(rules)))


def test_a_wrong_value_is_refused_or_plays(rules):
    data, rng, played = read(sample(rules)).data, Random(1), 0
    for place in rng.sample(list(places(data)), 80):
        with suppress(FileError):
            scenario = loaded(put(data, place, rng.choice(WRONG)))
            first, last = min(scenario.state.vehicles), max(scenario.state.vehicles)
            with suppress(IllegalActionError):
                scenario.rules.what_if(scenario.state, first, last, None, False).preview()
            battle = Battle(scenario, 1, dict.fromkeys(scenario.players, "rookie"))
            played += any(state.round > 1 or state.result for _, state in play_out(battle))
    assert played > 5
