"""The gist of a line, from the senses of its words alone. Its labeller learns how far to trust that.

In each table the first row that fits decides. A row fits if the line has all the senses of any one of its choices.
"""

import re
from collections.abc import Iterator, Mapping

from casefacts.extraction.va.senses import senses_of

RULING = {
    "proposed": "propose, not propose",
    "retold": "retold",
    "none": "if, not if, clinician, examiner",
    "held": "already",
    "combined": "combined + rating",
    "remanded": "remand",
    "returned": "return",
    "dismissed": "dismiss",
    "deferred": "defer, not defer, not decide",
    "reopened": "reopen",
    "severed": "sever",
    "reduced": "lower",
    "granted": "overturn",
    "denied": "deny, not grant, not connect, not overturn",
    "continued": "keep, not raise, not change, not lower",
    "increased": "raise",
    "allowed": "grant, connect + rating",
}
FINDING = {
    "relative": "relative",
    "absent": "not, normal",
    "history": "history",
    "worse": "worse",
    "diagnosis": "diagnose, decide",
    "seen": "witness, injury, complain",
}
DISMISSAL = {"cue": "relative, not, deny, normal, history, if, asked, already, aside"}
WORSENING = {"no": "if, relative, not worse, steady, trigger", "worse": "worse"}
OPINION = {
    "another's": "examiner, asked",
    "inconclusive": "speculative, not opine + speculative",
    "unfavourable": "unlikely, not likely, not connect, not opine, not grant",
    "favourable": "likely, opine + connect",
}
DATE = {
    "other": "birth, deadline, asked, past",
    "effective": "effective",
    "mailed": "mailed",
    "signed": "signed",
    "seen": "visit",
    "decided": "decide, rating",
}

_WHEN = re.compile(
    r"\b(?:in|on|of|dated|last) (?:0|year|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|\bwe (?:wrote|told)|\bpreviously"
)
_TOLD = re.compile(r"^(?:in|on|last|by) |\b(?:was|were|had|wrote|told|which)\b")
_NOW = re.compile(r"\b(?:is|are|am|now|today|have|has|remains?|stays?|will|effective|must|cannot)\b")
_WEIGHT = 10


def gist(words: list[str], table: Mapping[str, str]) -> str | None:
    text, senses = " ".join(words), set(senses_of(words))
    if _WHEN.search(text) and _TOLD.search(text) and not _NOW.search(text):
        senses.add("retold")
    choices = ((name, choice) for name, row in table.items() for choice in row.split(", "))
    return next((name for name, choice in choices if senses.issuperset(choice.split(" + "))), None)


def gist_features(words: list[str], table: Mapping[str, str], tag: str = "") -> Iterator[str]:
    found = gist(words, table)
    yield from (f"{tag}gist:{found}{copy}" for copy in range(_WEIGHT))
