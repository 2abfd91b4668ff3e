"""A picture stood upright, read strip by strip, set in rows, and judged fit or unfit to rely on."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import cv2
import numpy as np
from PIL import Image

from casefacts.domain.pages import Box, Origin, Page, Word
from casefacts.reading.layout import Scrap, cell_starts, lines_of
from casefacts.reading.ocr.lie import Drift, long_strips, tilt
from casefacts.reading.ocr.networks import THREADS, Grey, alphabet, upside_down_share
from casefacts.reading.ocr.second_reading import read_figures_again
from casefacts.reading.ocr.spelling import EM, Reading, read_strip, spell
from casefacts.reading.ocr.strips import Strip, cut, find_strips
from casefacts.reading.turning import turned

RETAKE = (
    "The picture is too blurred, dark or small to read. "
    "Please retake it: lay the paper flat in good light, fill the frame and hold the camera still."
)
_LEAST_TILT = 0.25
_LEGIBLE = 0.6
_LEAST_LEGIBLE_SHARE = 0.6
_LEAST_SHARE_TO_VOUCH = 0.85
"""On a page poorer than this, two readings too often make the same mistake."""


def read_picture(picture: Image.Image, number: int) -> Page:
    upright, turn, strips = _stand_upright(picture.convert("L"))
    height, width = upright.shape
    rows: list[list[Word]] = []
    legible = 0.0
    if strips:
        drift = Drift(strips, width, height)
        strips = [_along_its_line(strip, drift) for strip in strips]
        alphabet()  # Loads the network once, before the threads want it.
        with ThreadPoolExecutor(THREADS) as pool:
            readings = list(pool.map(partial(_read_and_check, upright), strips))
        legible = _legible_share(strips, readings)
        if legible < _LEAST_SHARE_TO_VOUCH:
            readings = [[reading._replace(read_twice=False) for reading in found] for found in readings]
        rows = _rows(strips, readings, drift, width, height)
    if legible >= _LEAST_LEGIBLE_SHARE:
        return Page(number, Origin.OCR, rows, width / height, turn)
    return Page(number, Origin.OCR, [], width / height, turn, None if _is_blank(picture) else RETAKE)


def _stand_upright(picture: Image.Image) -> tuple[Grey, float, list[Strip]]:
    strips = find_strips(np.asarray(picture))
    turn = tilt(np.asarray(picture), strips)
    if strips and _is_upside_down(np.asarray(picture), strips, turn):
        turn += 180
    square = round(turn / 90) * 90
    turn = round(((square if abs(turn - square) < _LEAST_TILT else turn) + 180) % 360 - 180.0, 2)
    upright = turned(picture, turn)
    if abs(turn) > 10:  # Lines are found best when they are level.
        return np.asarray(upright), turn, find_strips(np.asarray(upright))
    return np.asarray(upright), turn, [strip.turned(turn, picture.size, upright.size) for strip in strips]


def _is_upside_down(picture: Grey, strips: list[Strip], turn: float) -> bool:
    """The quick network settles plain cases. For the others, a few strips are read both ways up."""
    angle = math.radians(turn)
    longest = sorted(long_strips(strips) or strips, key=lambda strip: -strip.length)[:16]
    facing = [
        strip._replace(angle=angle + (strip.angle - angle + math.pi / 2) % math.pi - math.pi / 2) for strip in longest
    ]
    crops = [cut(picture, strip, 1.0)[:, :320] for strip in facing]
    share = upside_down_share(crops)
    if len(crops) >= 6 and abs(share - 0.5) > 0.3:
        return share > 0.5
    as_it_is, inverted = (
        sum(letter.chance**4 for crop in crops[:5] for letter in spell(np.rot90(crop, quarters))) for quarters in (0, 2)
    )
    return inverted > as_it_is


def _along_its_line(strip: Strip, drift: Drift) -> Strip:
    """A short strip's shape says little of its direction, so it takes that of the lines around it."""
    if long_strips([strip]):
        return strip
    if abs(strip.angle) > math.pi / 4:
        strip = strip._replace(length=strip.height * 1.2, height=strip.length)
    return strip._replace(angle=math.atan(drift.slope(strip.x, strip.y)))


def _read_and_check(picture: Grey, strip: Strip) -> list[Reading]:
    if abs(strip.angle) > math.radians(25):  # A watermark, or a printer's code up the margin.
        return []
    return read_figures_again(picture, strip, read_strip(picture, strip))


def _rows(
    strips: list[Strip], readings: list[list[Reading]], drift: Drift, width: int, height: int
) -> list[list[Word]]:
    """Rows follow the straightened lines, while boxes stay where the words are in the picture."""
    xs, ys, *_ = np.array(strips).T
    words: dict[Scrap, Word] = {}
    for strip, level, found in zip(strips, drift.level(xs, ys).tolist(), readings, strict=True):
        if not found or (max(reading.chance for reading in found) < 0.5 and len(found[0].text) < 3):
            continue
        size = EM * strip.height
        for reading in found:
            (left, y1), (right, y2) = strip.point(reading.start), strip.point(reading.end)
            top, bottom = min(y1, y2) - size / 2, max(y1, y2) + size / 2
            box = Box(*map(float, (left / width, top / height, right / width, bottom / height))).on_page()
            words[Scrap(reading.text, left, right, level, size)] = Word(
                reading.text, box, reading.after_rule, reading.read_twice
            )
    return [
        [
            words[scrap]._replace(starts_cell=bool(starts) or words[scrap].starts_cell)
            for scrap, starts in zip(line, cell_starts(line), strict=True)
        ]
        for line in lines_of(words)
    ]


def _legible_share(strips: list[Strip], readings: list[list[Reading]]) -> float:
    """Of the length of all the text found, how much was read with some certainty."""
    good, total = 0.0, 4.0  # So that a blot taken for a letter or two does not pass for a page.
    for strip, found in zip(strips, readings, strict=True):
        if abs(strip.angle) <= math.radians(25):
            letters = sum(len(reading.text) for reading in found)
            sure = sum(len(reading.text) for reading in found if reading.chance >= _LEGIBLE)
            expected = max(letters, strip.length / strip.height)
            good, total = good + sure, total + expected
    return good / total


def _is_blank(picture: Image.Image) -> bool:
    """Light paper with next to no marks, leaving out the edges, where scanners leave shadows and punched holes."""
    grey = np.asarray(picture.convert("L").resize((400, 560), Image.Resampling.BOX))[30:-30, 30:-30]
    grey = cv2.GaussianBlur(grey, (0, 0), 1.5)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((41, 41), np.uint8))
    marks = paper.astype(int) - grey > 10
    return bool(np.median(grey) > 150 and marks.mean() < 0.001)
