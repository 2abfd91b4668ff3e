"""The entries of vocabulary.yaml as patterns: `OPENING` matches any of the phrases under `opening`."""

import re
from functools import cache
from pathlib import Path

from casefacts import datafiles
from casefacts.extraction.labels import wordings

_ENTRIES = datafiles.read(Path(__file__).with_suffix(".yaml"))


def __getattr__(name: str) -> re.Pattern[str]:
    return pattern(name.lower())


@cache
def pattern(name: str) -> re.Pattern[str]:
    if (entry := _ENTRIES.get(name)) is None:
        raise AttributeError(name)
    if isinstance(entry, str):
        return re.compile(entry)
    lists = ([each] if isinstance(each, str) else each for each in entry)
    return wordings(*(phrase for phrases in lists for phrase in phrases))
