import pytest

from battlemap.dice import Dice, DieCode, parse_code, parse_dice


@pytest.mark.parametrize("text", ["4D+2", "4d+2", " 4D + 2 ", "04D+02"])
def test_a_code_as_people_type_it(text):
    assert parse_code(text) == DieCode(4, 2)


@pytest.mark.parametrize("text", ["0", "0D", "-", "–", "None"])
def test_no_dice(text):
    assert parse_code(text) == DieCode()


@pytest.mark.parametrize("text", ["", "4", "D", "4D+", "4d6", "4D-1", "101D"])
def test_what_is_no_code_is_refused(text):
    with pytest.raises(ValueError, match=r"die code|from 0 to 100"):
        parse_code(text)


def test_a_roll_may_subtract():
    assert parse_dice("1D20 − 3") == Dice(1, 20, -3)
    assert parse_dice("4D-1") == parse_dice("4D")._replace(bonus=-1)


@pytest.mark.parametrize("text", ["101d6", "1d1", "1d1000", "2d6x0", "2d6x21", "2d6+1x2"])
def test_a_roll_past_the_limits_or_ambiguous_is_refused(text):
    with pytest.raises(ValueError, match=r"must be from|brackets"):
        parse_dice(text)
