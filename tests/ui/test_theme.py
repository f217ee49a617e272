import pytest

from battlemap.ui import theme


def luminance(colour):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return sum(weight * value for weight, value in zip((0.2126, 0.7152, 0.0722), linear))


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("name", theme.PALETTES)
def test_text_has_enough_contrast_on_every_fill(name):
    glass_on_white = theme.mix((255, 255, 255), theme.GLASS[:3], theme.GLASS[3] / 255)
    palette = theme.PALETTES[name]
    for colour in theme.TEXT, theme.MUTED, *palette.sides, *palette.tones:
        for fill in theme.BACKGROUND, theme.PANEL, theme.PANEL_OFF, theme.HOVER, glass_on_white, theme.INK:
            assert contrast(colour, fill) >= 4.5, (colour, fill)


def test_sides_differ_by_shape():
    assert len({livery.corners for livery in theme.LIVERIES}) == len(theme.LIVERIES)
