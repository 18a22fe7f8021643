"""The manual's links, and the pages that code and prompts name, lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
SOURCES = (
    "benchmarks/**/*",
    "examples/*",
    "models/*.toml",
    "prompts/**/*",
    "scripts/**/*",
    "tests/**/*",
    "voicegame/**/*",
)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    if not (anchor and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.+)", prose(target), flags=re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_relative_link_and_anchor_exists():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose(page))]
    assert links
    assert [(page, link) for page, link in links if not leads_somewhere(page, link)] == []


def test_every_page_named_in_code_or_prompts_exists():
    files = [file for pattern in SOURCES for file in ROOT.glob(pattern) if file.is_file() and file.suffix != ".pyc"]
    named = [(file, name.decode()) for file in files for name in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())]
    assert named
    assert [(file, name) for file, name in named if not (ROOT / name).exists()] == []
