"""Each word that holds a digit is cut out alone, at another size and width, and read again.

It is `read_twice` only if both readings agree and are sure, and neither hints at a lost minus sign.
"""

import math
import re

from casefacts.reading.ocr.networks import Grey
from casefacts.reading.ocr.spelling import DASHES, Reading, spell, without_rules
from casefacts.reading.ocr.strips import Strip, cut

_SURE = 0.7
_STRETCH = 1.2
# Blur hides a minus sign from both readings alike, but leaves it a slight chance, where a clean figure has none.
_HINT_OF_A_DASH = 0.004
_COMMA_AS_POINT = re.compile(r"(?<![\d.,])(\d{1,3})\.(\d{3}\.\d\d)(?![\d.,])")
_SPECKS = frozenset(".,·•_~'")


def read_figures_again(picture: Grey, strip: Strip, words: list[Reading]) -> list[Reading]:
    checked = list(words)
    for index, word in enumerate(words):
        before, after = words[:index][-1:], words[index + 1 : index + 2]
        # A speck beside a figure may be all that was seen of its minus sign.
        if any(map(str.isdigit, word.text)) and not any(other.text in _SPECKS for other in before + after):
            # At a strip's end the cut is wider than the first, so that a sign which the first left out is noticed.
            start = max(word.start - strip.height / 2, (before[0].end + word.start) / 2 if before else -math.inf)
            end = min(word.end + strip.height / 2, (word.end + after[0].start) / 2 if after else math.inf)
            place = Strip(*strip.point((start + end) / 2), end - start, strip.height, strip.angle)
            signed = not DASHES.isdisjoint("".join(other.text for other in (*before, word, *after)))
            checked[index] = _checked(picture, place, word, signed)
    return checked


def _checked(picture: Grey, place: Strip, word: Reading, signed: bool) -> Reading:
    """Two later readings that agree outvote the first, but a word that was ever read otherwise is not vouched for."""
    text, chance, dash = _read(picture, place._replace(height=place.height * 1.2))
    sure = min(chance, word.chance) >= _SURE and (signed or max(dash, word.dash) < _HINT_OF_A_DASH)
    if text != word.text:
        sure = False
        if chance >= _SURE and _read(picture, place._replace(height=place.height * 0.9))[0] == text:
            word = word._replace(text=text, chance=chance)
    mended = _COMMA_AS_POINT.sub(r"\1,\2", word.text)
    return word._replace(text=mended, read_twice=sure and mended == word.text and mended[0] not in _SPECKS)


def _read(picture: Grey, place: Strip) -> tuple[str, float, float]:
    """The characters, the chance of the least certain, and the chance of a dash among them."""
    letters = spell(without_rules(cut(picture, place, _STRETCH))[0])
    if not letters:
        return "", 0.0, 0.0
    return (
        "".join(each.text for each in letters),
        min(each.chance for each in letters),
        max(each.dash for each in letters),
    )
