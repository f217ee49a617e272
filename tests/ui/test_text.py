import pygame
import pytest

from battlemap.ui import theme
from battlemap.ui.text import rendered, shortened, width_of


@pytest.mark.parametrize("pair", ["éè", "Жщ", "漢字", "한글", "אב", "مس", "กข", "कख"])
def test_each_script_has_letters_of_its_own(pair):
    first, second = (pygame.image.tobytes(rendered(f"<b>{letter}", 16, True, theme.TEXT), "RGBA") for letter in pair)
    assert first != second


def test_a_letter_with_no_width_draws_nothing():
    assert rendered("\u200b", 16, False, theme.TEXT).width == 0


def test_shortened_text_is_the_most_that_fits():
    assert shortened("Rogue Squadron", 16, False, width_of("Rogue Sq…", 16, False)) == "Rogue Sq…"
