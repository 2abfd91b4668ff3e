"""What one line of a decision rules, and on what."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from casefacts.domain.conditions import BENEFITS, Subject, mentions_in
from casefacts.domain.va import IssueOutcome
from casefacts.extraction.layout.lines import Line
from casefacts.extraction.meaning import LIKELY, SURE
from casefacts.extraction.va.labellers import RULINGS
from casefacts.learning import Chances

_WORD = re.compile(r"[^\W\d_][\w'’]*")
# The words that may stand inside the name of a condition, though rulings use them too.
_INSIDE = re.compile(
    r"(?:(?! - )[ ,()/\d.-]|\b(?:of|the|and|or|with|an?|to|as|in|on|by|after|during|also|lower|due|secondary|include"
    r"|disability|condition|based|claimed|result|previously rated|service.connected|exposure)\b)*",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r"[,;]? (?:and|but) |[,;] ")
_LEADS = re.compile(r"(?:connection|claim|rating) for|entitlement to|(?:evaluation|denial|matter) of| as to|is my")
_TAIL = r"(?<=[Tt]ype) \d| (?:disability|condition)\b(?! rating)"
_TERMS = re.compile(r"\([^)]*\)|with an? (?:\w+ ){0,2}(?:evaluation|rating)")
_DEPENDS = re.compile(r"\b(?:with|secondary|includ\w+|claimed|due|as|because|since)\b|\(", re.IGNORECASE)
_PERCENT = re.compile(
    r"(?<![\d.])(100|[1-9]?0) ?(?:%|-?percent|(?=(?:to|and) \d+ ?(?:%|percent)))"
    r"|(?<=\t)(100|[1-9]?0)(?=\t|$)|\b(non-?compensable|zero)",
    re.I,
)
SURE_OF_A_RULING = 0.75
_OF_A_RATING = {IssueOutcome.INCREASED, IssueOutcome.CONTINUED, IssueOutcome.REDUCED}


@dataclass(eq=False)
class Clause:
    """A line, or as much of it as concerns one condition."""

    line: Line
    text: str
    whole: "Clause | None" = None

    @cached_property
    def extent(self) -> tuple[int, int] | None:
        """Of the condition: the words round a known one, or else round the first that no ruling uses."""
        known = [(start, end) for _, start, end in mentions_in(self.text)]
        strange = [word.span() for word in _WORD.finditer(self.text) if word[0].lower() not in _frame()]
        led = [span for span in strange if re.search(r"\b(?:for|of|to|your|my) (?:an? |the )?$", self.text[: span[0]])]
        opening = [span for span in strange[:1] if self.text.count(" ", 0, span[0]) < 3]
        if not (anchors := known or led or opening):
            return None
        start, end = anchors[0]
        for left, right in sorted(known + strange):
            end = max(end, right) if left >= start and _INSIDE.fullmatch(self.text, min(end, left), left) else end
        for left, right in sorted(strange, reverse=True):
            start = left if right <= start and _INSIDE.fullmatch(self.text, right, start) else start
        tail = r"[^()\t]*\)" if "(" in self.text[start:end].rpartition(")")[2] else _TAIL
        return start, closed.end() if (closed := re.compile(tail).match(self.text, end)) else end

    @property
    def condition(self) -> str:
        return self.text[slice(*self.extent)] if self.extent else ""

    @cached_property
    def subject(self) -> Subject:
        return Subject.of(self.condition)

    @property
    def is_title(self) -> bool:
        """The condition stands apart at its start or in a cell of its own, or is asked about."""
        start, end = self.extent or (0, 0)
        apart = self.text[:start][-1:] in ("", "\t") and re.match(r"\t|:| [-–—] |$", self.text[end:])
        return bool(self.subject and (apart or "?" in self.text))

    @property
    def is_led(self) -> bool:
        """By the words that come before a condition's name, or by none in a short line with an outcome."""
        before = self.text[: self.extent[0] if self.extent else 0].lower()
        return bool(_LEADS.search(before[-32:]) or (not before and not self.line.is_prose and self.outcomes))

    @cached_property
    def chances(self) -> Chances:
        start, end = self.extent or (0, 0)
        own = RULINGS.chances(f"{self.text[:start]}X{self.text[end:]}" if self.extent else self.text)
        return self.whole.chances if self.whole and own.of(*IssueOutcome) < 0.8 else own

    @cached_property
    def outcomes(self) -> dict[IssueOutcome, float]:
        """The likeliest, and any rival to it. None unless it rules on something."""
        if "?" in self.text or self.chances.of(*IssueOutcome) < (SURE if self.subject.conditions else 0.8):
            return {}
        ranked = sorted(IssueOutcome, key=lambda outcome: -self.chances[outcome])
        rivals = [one for one in ranked[1:] if self.chances[one] >= LIKELY and self.chances[ranked[0]] < SURE]
        rest = _CONJUNCTION.split(self.text)[1:] if ranked[0] is IssueOutcome.GRANTED and self.line.is_prose else ()
        if rest and rest[-1].count(" ") > 2 and RULINGS.chances(rest[-1])["denied"] >= 0.9:
            return dict.fromkeys((IssueOutcome.GRANTED, IssueOutcome.DENIED), LIKELY)
        return {outcome: self.chances[outcome] for outcome in (ranked[0], *rivals)}

    @property
    def is_sure(self) -> bool:
        return max(self.outcomes.values(), default=0) >= SURE_OF_A_RULING

    @property
    def percents(self) -> list[int]:
        return [int(found[1] or found[2] or 0) for found in _PERCENT.finditer(self.text)]

    @property
    def to_each_percent(self) -> list["Clause"]:
        ends = [0, *(found.end() for found in _PERCENT.finditer(self.text))]
        return [Clause(self.line, self.text[start:end], self) for start, end in pairwise(ends)]

    def name(self, outcome: IssueOutcome | None, said: str = "") -> str:
        """As a form would list the issue, however the paper words it. `said` is the line that ruled on it."""
        condition = self.condition
        condition = condition.capitalize() if condition.isupper() and len(condition) > 5 else condition
        if condition[1:2].islower() and not re.match(r"\w+['’]s", condition):
            condition = condition[0].lower() + condition[1:]
        before, words = self.text[: self.extent[0] if self.extent else 0].lower(), f"{self.text} {said}".lower()
        lowered = outcome is IssueOutcome.PROPOSED and not re.search("sever|service connection", words)
        if any(map(self.subject.names, BENEFITS)):
            frame = ""
        elif "effective date" in before:
            frame = "Earlier effective date for "
        elif outcome in _OF_A_RATING or lowered or re.search(r"\b(?:rating|evaluation|increase)", before):
            frame = "Evaluation of "
        else:
            frame = "Service connection for " if outcome else ""
        name = frame + condition if condition else self.text.rstrip(".")
        return name[:1].upper() + name[1:]


def clauses_of(line: Line) -> Iterator[Clause]:
    """ "We granted tinnitus and gout but denied asthma" rules on three issues."""
    whole = Clause(line, line.text)
    cuts: list[int] = []
    for first, second in pairwise(mentions_in(line.text) if len(line.cells) == 1 and whole.outcomes else ()):
        joints = list(_CONJUNCTION.finditer(line.text, first.end, second.start))
        since = _TERMS.sub("", line.text[cuts[-1] if cuts else 0 : second.start])
        if joints and first.condition != second.condition and not _DEPENDS.search(since):
            cuts += max(joints, key=lambda joint: len(joint[0])).span()
    edges = [0, *cuts, len(line.text)]
    pieces = [Clause(line, line.text[start:end], whole) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    yield from pieces if cuts else [whole]


@cache
def _frame() -> frozenset[str]:
    """The words of the example rulings, none of which names a condition."""
    words = {word.lower() for _, text in RULINGS.examples() for word in _WORD.findall(text)}
    return frozenset(
        words - {"left", "right"} | {month.lower() for month in (*calendar.month_name, *calendar.month_abbr, "sept")}
    )
