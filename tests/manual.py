"""The README and the pages under docs/, as a reader would copy from them."""

from pathlib import Path

from markdown_it import MarkdownIt

CHECKOUT = Path(__file__).parents[1]
README = CHECKOUT / "README.md"
TUTORIAL = CHECKOUT / "docs/tutorial.md"
PAGES = [README, *sorted(CHECKOUT.glob("docs/*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language=""):
    """Its blocks of code. Commands are in those that name no language."""
    return [
        token.content
        for token in MarkdownIt().parse(text(page))
        if token.type in ("fence", "code_block") and token.info == language
    ]


def commands(block):
    return [line.partition("  #")[0].strip() for line in block.splitlines()]
