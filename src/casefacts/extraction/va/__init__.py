"""VA decisions and evidence."""

import re
from functools import cache

from casefacts.extraction.va import board, regional
from casefacts.extraction.va.bundles import CLAIM_FORM, DECISION_VOICE, NO_DECISION
from casefacts.extraction.va.evidence_cues import SIGNS, TITLE_WEIGHT, TITLES
from casefacts.extraction.va.prose import spaced

_CUES = {
    spaced(r"department of veterans affairs"): 1.5,
    spaced(r"service.connect(?:ion|ed)"): 1.5,
    spaced(r"\b38 (?:c\.?f\.?r|u\.?s\.?c)"): 2,
    spaced(r"\bva form\b"): 1.5,
    spaced(DECISION_VOICE): 2,
    spaced(CLAIM_FORM): 3,
    spaced(NO_DECISION): 1.5,
    board.TITLE.pattern: 3,
    regional.RATING_TITLE.pattern: 3,
    regional.NOTICE.pattern: 1.5,
    **{spaced(title): TITLE_WEIGHT for title in TITLES.values()},
    **{spaced(sign): weight for signs in SIGNS.values() for sign, weight in signs.items()},
}

_ENOUGH = 3


def is_about_a_veteran(text: str) -> bool:
    lowered = text[:12_000].lower()
    return sum(weight for cue, weight in _CUES.items() if _lowered(cue).search(lowered)) >= _ENOUGH


@cache
def _lowered(cue: str) -> re.Pattern[str]:
    """Searching lower-case text is several times as quick as ignoring case. OCR may take a wide space for a tab."""

    def relaxed(token: re.Match[str]) -> str:
        return r"[ \t]" if token[0] == " " else token[0] if len(token[0]) > 1 else token[0].lower()

    return re.compile(re.sub(r"\\.|\(\?P|\[(?:\\.|[^]])*\]|[A-Z ]", relaxed, cue))
