"""The words around a value: as a pattern to find them, and as a labeller reads them."""

import re

_SPACE = re.compile(r"(?P<kept>\\.|\[(?:\\.|[^]])+]|\(\?<[!=][^)]*\))| ")


def wordings(*phrases: str) -> re.Pattern[str]:
    """A pattern for any of these regexes as whole words, in any case.

    OCR drops spaces, so each is optional, except in a character class or a look-behind. Write `\\s` to insist on one.
    """
    either = "|".join(
        _SPACE.sub(lambda found: found["kept"] or r"[ \n]?", phrase)
        for phrase in sorted(phrases, key=len, reverse=True)
    )
    return re.compile(rf"(?<![a-z])(?:{either})(?:(?![a-z])|(?-i:(?<=[a-z])(?=[A-Z]{{2}})))", re.IGNORECASE)


def marked(before: str, value: str, after: str) -> str:
    """As an example is written, with the value in square brackets. The paper's own marks must not pass for those."""
    return "{}[{}]{}".format(*(re.sub(r"[][>]", " ", text) for text in (before, value, after)))
