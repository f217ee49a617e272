"""The manual's examples and links."""

import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from battlemap.cli import parser
from battlemap.files.scenarios import check_file
from battlemap.rules.words import slug

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


EXAMPLES = [text for page in PAGES for text in blocks(page, "yaml") if text.startswith("name:")]
COMMANDS = [line for text in blocks(PAGES[0], "sh") for line in text.splitlines() if line.startswith("battlemap ")]


@pytest.mark.parametrize("text", EXAMPLES, ids=lambda text: text.splitlines()[0])
def test_an_example_file_is_valid(text, tmp_path):
    (tmp_path / "example.yaml").write_text(text, encoding="utf-8")
    assert text.splitlines()[0].removeprefix("name: ") in check_file(str(tmp_path / "example.yaml"))


@pytest.mark.parametrize("line", COMMANDS)
def test_a_readme_command_works(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(parser(), shlex.split(line.replace("-n 20", "-n 2"))[1:]).exit_code == 0


def test_the_example_orders_play(tmp_path):
    (tmp_path / "orders.yaml").write_text(blocks(ROOT / "docs" / "commands.md", "yaml")[0], encoding="utf-8")
    result = CliRunner().invoke(
        parser(), ["run", "endor-chase", "--seed", "1", "--orders", str(tmp_path / "orders.yaml")]
    )
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists(), file
        if heading:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert heading in [slug(re.sub(r"[^\w -]", "", each)) for each in headings]
