"""Hides most of each National Insurance, Social Security and payment card number in a text."""

import re

# The text may be JSON, in which a tab or newline ends in a letter. The first character is taken before anything is
# looked behind, which lets the search skip to the next capital or digit.
_IDENTIFIER = re.compile(
    r"""[A-Z0-9](?:(?<![\w.-].)|(?<=\\[nt].))(?:
      (?P<insurance>(?<=[A-Z])[A-Z](?:\ ?[0-9]{2}){3}(?:\ ?[A-D])?)
    | (?P<social>(?<=[0-9])(?:[0-9]{2}-[0-9]{2}-[0-9]{4} | (?<=SSN\ .)[0-9]{8} | (?<=SSN:\ .)[0-9]{8}))
    | (?P<card>(?<=[2-6])[0-9]{3}(?:[ -]?[0-9]{4}){3} | (?<=3)[0-9]{3}[ -]?[0-9]{6}[ -]?[0-9]{5})
    )(?![\w-])""",
    re.VERBOSE,
)
_CHARACTER = re.compile(r"\w")


def masked(text: str) -> str:
    """As long as the original, with enough of each number left to tell two apart."""
    return _IDENTIFIER.sub(_mask, text)


def hidden(number: str) -> str:
    """For what is known to be an identity number, whatever its layout."""
    return masked(number) if masked(number) != number else number[-4:].rjust(len(number), "*")


def _mask(match: re.Match[str]) -> str:
    found = match[0]
    # An account reference can look like a National Insurance number that has lost its last letter.
    if (
        match["insurance"]
        and found[-1].isdigit()
        and "DWP" not in match.string[max(0, match.start() - 9) : match.end() + 9]
    ):
        return found
    shown = 3 if match["insurance"] else 4
    return _CHARACTER.sub("*", found[:-shown]) + found[-shown:]
