"""Scraps of text on an upright page, gathered into rows, words and cells."""

import re
from collections.abc import Iterable
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from casefacts.domain.pages import Box, Word

# In ems. A space is about 0.28 in most faces and 0.6 in a typewriter's.
_LETTER_GAP = 0.12
_SPACED_LETTER_GAP = 0.4
_CELL_GAP = 0.8
_OVERHANG = 0.15
"""An italic f leans this far into the space after it."""
_ROW_DRIFT = 0.45
_HALF_THE_PENCE = re.compile(r"[0-9]\.[0-9]$")


class Scrap(NamedTuple):
    """A word or part of one, measured from the top left in any one unit."""

    text: str
    left: float
    right: float
    middle: float
    size: float
    continues: bool = False
    """Its source gave no space before it."""

    def box(self, width: float, height: float) -> Box:
        top, bottom = self.middle - self.size / 2, self.middle + self.size / 2
        box = Box(self.left / width, top / height, self.right / width, bottom / height)
        return box.on_page() if self.left < 0 or top < 0 or self.right > width or bottom > height else box


def rows_of(scraps: Iterable[Scrap], width: float, height: float) -> list[list[Word]]:
    return [_words(_joined(line), width, height) for line in lines_of(scraps)]


def lines_of(scraps: Iterable[Scrap]) -> list[list[Scrap]]:
    """Top to bottom, each left to right."""
    lines = []
    waiting = _bands(sorted(scraps, key=attrgetter("middle")))[::-1]
    while waiting:
        band = waiting.pop()
        depth = band[-1].middle - band[0].middle
        if depth and depth > _ROW_DRIFT * median(scrap.size for scrap in band):
            # Columns whose lines are out of step run together. Parting them at the widest step keeps each line whole.
            split = max(range(1, len(band)), key=lambda n: band[n].middle - band[n - 1].middle)
            waiting += [band[split:], band[:split]]
        else:
            lines.append(sorted(band, key=attrgetter("left")))
    return lines


def _bands(scraps: list[Scrap]) -> list[list[Scrap]]:
    """Runs of scraps, given from the top down, in which each is nearly level with the one before."""
    bands = [[scrap] for scrap in scraps[:1]]
    for above, scrap in pairwise(scraps):
        if scrap.middle != above.middle and scrap.middle - above.middle > _ROW_DRIFT * min(above.size, scrap.size):
            bands.append([])
        bands[-1].append(scrap)
    return bands


def cell_starts(line: list[Scrap]) -> list[bool]:
    return [True, *(b.left - a.right > _CELL_GAP * (a.size + b.size) / 2 for a, b in pairwise(line))]


def _joined(line: list[Scrap]) -> list[Scrap]:
    """Letters made into words, without the second copy that fake bold draws over the first."""
    last = line[0]
    words = [last]
    for scrap in line[1:]:
        word = words[-1]
        gap = (scrap.left - word.right) / scrap.size
        if not scrap.continues and word.text.endswith("f") and gap > -_OVERHANG:
            gap += _OVERHANG
        # Some banks set an amount's last digit a space apart.
        ends_pence = len(scrap.text) == 1 and scrap.text.isdigit() and _HALF_THE_PENCE.search(word.text)
        if gap >= (_SPACED_LETTER_GAP if scrap.continues or ends_pence else _LETTER_GAP):
            words.append(scrap)
        elif scrap.text == last.text and scrap.left - last.left < 0.4 * (last.right - last.left) / len(last.text):
            continue
        elif gap < -0.35:
            words.append(scrap)
        else:
            words[-1] = word._replace(text=word.text + scrap.text, right=max(word.right, scrap.right))
        last = scrap
    return words


def _words(line: list[Scrap], width: float, height: float) -> list[Word]:
    return [
        Word(scrap.text, scrap.box(width, height), starts)
        for scrap, starts in zip(line, cell_starts(line), strict=True)
    ]
