"""Cuts a client's pages into passages of whole lines."""

from collections.abc import Iterator, Sequence

from casefacts.domain.pages import Page, Span
from casefacts.domain.passages import Passage

# About what the embedder takes in at once: 256 tokens, and figures are dear in tokens.
_CHARACTERS = 600


def stretches(pages: Sequence[Page]) -> list[Span]:
    """Every line of every page, once."""
    return [stretch for page in pages for stretch in _stretches(page)]


def passage_at(stretch: Span) -> Passage:
    page, first = stretch.page, stretch.row
    lines = page.lines[first : first + stretch.text.count("\n") + 1] if page.origin.has_picture else []
    return Passage(stretch.text, page.number, first + 1, tuple(line.box if line.words else None for line in lines))


def _stretches(page: Page) -> Iterator[Span]:
    current: Span | None = None
    for line in page.lines:
        if not line.text.strip():
            continue
        if current and line.end - current.start > _CHARACTERS:
            yield current
            current = None
        current = Span(page, current.start if current else line.start, line.end)
    if current:
        yield current
