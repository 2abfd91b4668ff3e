"""What every reader yields: pages of positioned words, with text that remembers where it is."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple


class Box(NamedTuple):
    """Fractions of the upright page, measured from its top left."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    def on_page(self) -> "Box":
        """Without any part that hangs over the page's edge."""
        return Box(*(min(max(edge, 0.0), 1.0) for edge in self))


class Word(NamedTuple):
    text: str
    box: Box
    starts_cell: bool = False
    """A gap wider than a space, or a table's edge, lies to its left."""
    read_twice: bool = False
    """OCR only: a second, separate reading gave the same characters."""


class Origin(StrEnum):
    TEXT_LAYER = "text_layer"
    OCR = "ocr"
    PLAIN = "plain"
    """TXT, DOCX and the like. Boxes lie on a grid of characters, and blank lines are kept."""
    CELLS = "cells"
    """CSV, XLSX, OFX. A line is a row, and `line.words[n]` is the whole of column n, even when empty."""

    @property
    def has_picture(self) -> bool:
        return self in (Origin.TEXT_LAYER, Origin.OCR)


@dataclass(frozen=True, slots=True)
class LeftOut:
    """Something that a file holds and that was not used, such as a hidden row or a declined payment."""

    reason: str
    text: str = ""
    line: int | None = None
    queried: bool = False
    """It may well count, so the adviser is asked about it."""
    page: int = 1

    def __str__(self) -> str:
        place = f"Page {self.page}" + (f", line {self.line}" if self.line else "")
        return f"{place}: left out because {self.reason}" + (f": “{self.text}”" if self.text else ".")


@dataclass(frozen=True, eq=False)
class Page:
    number: int
    origin: Origin
    rows: Sequence[Sequence[Word]]
    """Top to bottom, each row left to right. No word holds a tab or a newline."""
    aspect: float = 0.707
    """Width over height, for comparing a distance across the page with one down it."""
    turn: float = 0.0
    """Degrees anticlockwise that the picture was turned to stand upright."""
    problem: str | None = None
    """Why this page could not be read, where others in its file could."""
    left_out: tuple[LeftOut, ...] = ()
    """Figures that a viewer hides or strikes out."""
    inner_file: str | None = None
    """In an email, archive or portfolio, the name of the file that it came from."""
    inner_page: int | None = None

    @cached_property
    def found(self) -> dict[tuple[int, int], Any]:
        """What has been read between two offsets, so that a long statement's sums need not read each figure again."""
        return {}

    @cached_property
    def text(self) -> str:
        """Words joined by a space, cells by a tab and lines by a newline."""
        return "\n".join(
            "".join([("\t" if word.starts_cell else " ") + word.text for word in row])[1:] for row in self.rows
        )

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))

    @cached_property
    def lines(self) -> list["Span"]:
        starts = self.line_starts
        return [Span(self, starts[n], starts[n + 1] - 1) for n in range(len(self.rows))]

    @property
    def whole(self) -> "Span":
        return Span(self, 0, len(self.text))


_CELL = re.compile(r"[^\t\n]+")


class Span(NamedTuple):
    """A stretch of one page's text, so that a regex match gives a place and a box."""

    page: Page
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.page.text[self.start : self.end]

    @property
    def row(self) -> int:
        """The index in `page.rows` and `page.lines` of the line on which it starts."""
        return bisect_right(self.page.line_starts, self.start) - 1

    @property
    def line(self) -> "Span":
        return self.page.lines[self.row]

    @property
    def cells(self) -> list["Span"]:
        """Its runs of words between wide gaps and line ends."""
        return list(self.find(_CELL))

    @property
    def words(self) -> list[Word]:
        """Every word that it touches."""
        found = []
        (page, start, end), row = self, self.row
        while row < len(page.rows) and (offset := page.line_starts[row]) <= end:
            for word in page.rows[row]:
                if offset < end and offset + len(word.text) > start:
                    found.append(word)
                offset += len(word.text) + 1
            row += 1
        return found

    @property
    def box(self) -> Box:
        """Around its words. The span must touch at least one."""
        words = self.words
        return words[0].box if len(words) == 1 else Box.around(word.box for word in words)

    def holds(self, other: "Span") -> bool:
        """Whether the other starts within it."""
        return other.page is self.page and self.start <= other.start < self.end

    def matches(self, pattern: re.Pattern[str]) -> Iterator[re.Match[str]]:
        """Matches whose offsets are the page's. `^` holds only at a line's start, and `$` at the span's end too."""
        return pattern.finditer(self.page.text, self.start, self.end)

    @property
    def row_key(self) -> tuple[int, int]:
        """Its page and row, by which lines are compared and ordered."""
        return self.page.number, self.row

    def find(self, pattern: re.Pattern[str], group: int | str = 0) -> Iterator["Span"]:
        return (Span(self.page, *match.span(group)) for match in self.matches(pattern))

    def __repr__(self) -> str:
        return f"Span(page {self.page.number}, {self.text!r})"
