"""The phrases of vocabulary.yaml as patterns: `OPENING` matches any of those under `opening`."""

import re
from functools import cache
from pathlib import Path

from casefacts import datafiles
from casefacts.extraction.labels import wordings

_PHRASES = datafiles.read(Path(__file__).with_suffix(".yaml"))

LABEL_KEYWORD = re.compile(
    r"total[dcriwo]|(?:money|paid|payments)(?:in|out)|"
    r"bal|forward|[bc]/[fd]|debt|credit(?:li|acc)|min(?:imum|\.|pay)|arrears|due|overdrawn|youowe|avail"
)
"""In lower case without spaces, and in every label of a figure: only lines that hold it need searching."""
TOTAL = re.compile(
    r"\W*(?:sub-? ?|grand |page )?totals?\W*(?:$|(?:deposit|withdraw|credit|debit|fee|for\b|of\b|this|money|paid|amount"
    r"|check|cheque|payment|purchase|interest|other|atm|electronic|service|new|trans|card|in\b|out|spend|charge"
    r"|bal|subtr|add|at end))",
    re.IGNORECASE,
)


def __getattr__(name: str) -> re.Pattern[str]:
    return _pattern(name)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    if name.lower() not in _PHRASES:
        raise AttributeError(name)
    lists = ([each] if isinstance(each, str) else each for each in _PHRASES[name.lower()])
    return wordings(*(phrase for phrases in lists for phrase in phrases))


COLUMN_HEADINGS = {name.removeprefix("column_"): _pattern(name) for name in _PHRASES if name.startswith("column_")}
