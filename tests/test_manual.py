import doctest
import re
from pathlib import Path

from casefacts.settings import BUNDLED, Settings

PAGES = [BUNDLED / "README.md", *sorted((BUNDLED / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / Path(path) if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_every_setting_is_described():
    described = (BUNDLED / "docs" / "running.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in described] == []


def test_every_path_that_is_named_exists():
    package, example = BUNDLED / "src" / "casefacts", BUNDLED / "tests" / "programmes" / "example"
    homes = (BUNDLED, package, package / "programmes", example, example / "programmes" / "savings")
    made_by_the_reader = {"casework/savings/", "states/tx.yaml", "casefacts/", "records/", "originals/"}
    named = {
        path
        for page in PAGES
        for path in re.findall(r"`(\w[\w/]*/(?:\w+\.(?:py|yaml))?)`", page.read_text("utf-8"))
        if path not in made_by_the_reader
    }
    assert "extraction/placing.py" in named
    assert [path for path in named if not any((home / path).exists() for home in homes)] == []


def test_the_python_examples_give_what_they_show():
    [shown] = re.findall(r"```python\n(.*?)```", (BUNDLED / "docs" / "api.md").read_text("utf-8"), re.DOTALL)
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(shown, {}, "api.md", None, 0))
    assert tried
    assert not failed
