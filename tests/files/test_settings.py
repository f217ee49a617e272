import pytest

from battlemap.files.settings import Settings, SettingsFile


def test_settings_are_remembered():
    SettingsFile().change(text_scale=2.5, player_camera="mirror")
    assert SettingsFile().now == Settings(text_scale=2.5, player_camera="mirror")


def test_a_value_out_of_range_is_refused():
    with pytest.raises(ValueError, match="text_scale"):
        SettingsFile().change(text_scale=4)


@pytest.mark.parametrize("text", ["{oops", "[]", "[" * 50_000, '{"volume": NaN}'], ids=len)
def test_a_damaged_file_means_defaults_and_is_kept(home, text):
    (home / "settings.json").write_text(text)
    settings = SettingsFile()
    assert settings.now == Settings()
    assert "settings.json" in settings.problem
    settings.change(has_played=True)
    assert (home / "settings-damaged.json").read_text() == text
    assert SettingsFile().now.has_played


def test_a_bad_value_costs_only_itself(home):
    (home / "settings.json").write_text('{"volume": 7, "text_scale": 2}')
    assert SettingsFile().now == Settings(text_scale=2)


def test_a_change_that_cannot_be_written_holds_and_is_reported(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("BATTLEMAP_HOME", str(home / "file"))
    settings = SettingsFile()
    settings.change(volume=0)
    assert settings.now.volume == 0
    assert "cannot be saved" in settings.problem
