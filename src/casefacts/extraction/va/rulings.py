"""What one line of a decision rules, and on what."""

import calendar
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise

from casefacts.domain.va import IssueOutcome
from casefacts.domain.va.conditions import BENEFITS, NAMING_WORD, Subject, mentions_in
from casefacts.extraction.layout.lines import Line
from casefacts.extraction.meaning import LIKELY, SURE, common_words
from casefacts.extraction.va.labellers import CLAIMS, RULINGS, words_of
from casefacts.extraction.va.senses import gist, has_a_sense, seconded, senses_of, speaks_of
from casefacts.learning import Chances, tokens

_WORD = re.compile(r"[^\W\d_][\w'’]*")
_CONTRACTION = re.compile(r"n['’]t$|['’](?:ve|re|ll|d)$|^(?:here|that|it|what)['’]s$|ly$")
_BECAUSE = re.compile(
    r"^(?:because|since|although)\b[^,]*, "
    r"|(?:,? \b(?:because|since|so that|in order to|as (?=you|there|it ))\b|; ).*",
    re.IGNORECASE,
)
# The words that may stand inside the name of a condition, though rulings use them too.
_INSIDE = re.compile(
    r"(?:(?! - )[ ,()/\d.-]|\b(?:of|the|and|or|with|an?|to|as|in|on|by"
    r"|after|during|also|your|lower|due|secondary|include"
    r"|disability|condition|based|claimed|result|previously rated|service.connected|exposure)\b)*",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r"[,;]? (?:and|but|or|nor) |[,;] ")
_LEADS = re.compile(r"(?:connection|claim|rating) for|entitlement to|(?:evaluation|denial|matter) of| as to|is my")
_CAUSE = re.compile(
    r"\b(?:secondary to|complication of|as (?:due to|a result of)|(?<= )because|(?<=, )since)\b", re.IGNORECASE
)
_ANSWER = re.compile(r"^(?:Yes|No)\. (?=\w)")
_REST = re.compile(r"[^\t.;:()]*?(?=,? (?:which|that|now|is|are|has|have|was|remains) |, and |\t)")
"""From a name that is led into, up to its verb."""
_IN_A_NAME = {"connect", "claim", "complain", "injury", "service"}
_LAST_CLAUSE = re.compile(r", (?:and|so) ((?:service connection|(?:the|your|this) claim) [^,]*)$")
_TAIL = r"(?<=[Tt]ype) \d| (?:disability|condition)\b(?! rating)"
_TERMS = re.compile(r"\([^)]*\)|with an? (?:\w+ ){0,2}(?:evaluation|rating)")
_DEPENDS = re.compile(r"\b(?:with|secondary|includ\w+|claimed as|due|as|because|since)\b|\(", re.IGNORECASE)
_PERCENT = re.compile(
    r"(?<![\d.])(100|[1-9]?0) ?(?:%|-?percent|(?=(?:to|and) \d+ ?(?:%|percent)))"
    r"|(?<=\t)(100|[1-9]?0)(?=\t|$)|\b(non-?compensable|zero)",
    re.I,
)
SURE_OF_A_RULING = 0.75
_MERITS = (IssueOutcome.GRANTED, IssueOutcome.DENIED)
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
        strange = [word.span() for word in _WORD.finditer(self.text) if _is_strange(word[0].lower())]
        led = [span for span in strange if re.search(r"\b(?:for|of|to|your|my) (?:an? |the )?$", self.text[: span[0]])]
        opening = [span for span in strange[:1] if self.text.count(" ", 0, span[0]) < 3]
        cause = _CAUSE.search(self.text)
        own = [[span for span in spans if not cause or span[0] < cause.start()] for spans in (known, led, opening)]
        if not (anchors := next(filter(None, own), None)):
            return None
        start, end = anchors[0]
        for left, right in sorted(known + strange):
            end = max(end, right) if left >= start and _INSIDE.fullmatch(self.text, min(end, left), left) else end
        for left, right in sorted(strange, reverse=True):
            start = left if right <= start and _INSIDE.fullmatch(self.text, right, start) else start
        start -= len(prefix[0]) if (prefix := re.search(r"\b[A-Za-z]+-$", self.text[:start])) else 0
        rest = _REST.match(self.text, end)
        if rest and _LEADS.search(self.text[:start].lower()[-32:]) and set(senses_of(tokens(rest[0]))) <= _IN_A_NAME:
            end = rest.end()
        tail = r"[^()\t]*\)" if "(" in self.text[start:end].rpartition(")")[2] else _TAIL
        return start, closed.end() if (closed := re.compile(tail).match(self.text, end)) else end

    @property
    def condition(self) -> str:
        return self.text[slice(*self.extent)] if self.extent else ""

    @cached_property
    def subject(self) -> Subject:
        return Subject.of("" if NAMING_WORD.fullmatch(self.condition.lower()) else self.condition)

    @property
    def is_title(self) -> bool:
        """The condition stands apart at its start or in a cell of its own, or is asked about."""
        start, end = self.extent or (0, 0)
        apart = self.text[:start][-1:] in ("", "\t") and re.match(r"\t|:| [-–—] |\.?$", self.text[end:])
        in_a_cell = len(self.line.cells) > 1 and self.text[:start].count(" ") < 4 and self.subject.conditions
        return bool(self.subject and not self.whole and (apart or in_a_cell or self.is_a_question))

    @property
    def is_a_question(self) -> bool:
        """Unless it asks for the outcome, and the next cell gives it."""
        question, mark, answer = self.text.partition("?")
        return bool(mark) and not (answer.startswith("\t") and speaks_of(question, "connect", "grant", "decide"))

    @property
    def is_led(self) -> bool:
        """By the words that come before a condition's name, or by none in a short line with an outcome."""
        before = self.text[: self.extent[0] if self.extent else 0].lower()
        return bool(_LEADS.search(before[-32:]) or (not before and not self.line.is_prose and self.outcomes))

    @cached_property
    def chances(self) -> Chances:
        start, end = self.extent or (0, 0)
        text = _ANSWER.sub("", f"{self.text[:start]}X{self.text[end:]}" if self.extent else self.text)
        # The reasons given with a ruling, in a clause or a cell of their own, only blur it.
        cells = [cell for at, cell in enumerate(text.split("\t")) if at < 2 or cell.count(" ") < 5]
        # A row may give the earlier outcome before the new one.
        overtaken = [at for at, cell in enumerate(cells) if gist(tokens(cell), "ruling") in _MERITS][:-1]
        core = _BECAUSE.sub("", "\t".join(cell for at, cell in enumerate(cells) if at not in overtaken))
        texts = [core] if overtaken else [text, core, *_LAST_CLAUSE.findall(text)]
        readings = [seconded(RULINGS.chances(one), gist(words_of(one), "ruling")) for one in texts]
        own = next((one for one in readings if one.of(*IssueOutcome) >= 0.8), readings[0])
        return self.whole.chances if self.whole and own.of(*IssueOutcome) < 0.8 else own

    @cached_property
    def outcomes(self) -> dict[IssueOutcome, float]:
        """The likeliest, and any rival to it. None unless it rules on something."""
        enough = SURE if self.subject.conditions or self.gist in list(IssueOutcome) else 0.8
        if self.gist == "retold" or self.is_a_question or self.chances.of(*IssueOutcome) < enough:
            return {}
        ranked = sorted(IssueOutcome, key=lambda outcome: -self.chances[outcome])
        rivals = [one for one in ranked[1:] if self.chances[one] >= LIKELY and self.chances[ranked[0]] < SURE]
        first, *rest = _CONJUNCTION.split(self.text) if self.line.is_prose else [""]
        if rest and gist(tokens(first), "ruling") == "granted" and speaks_of(rest[-1], "deny"):
            return dict.fromkeys((IssueOutcome.GRANTED, IssueOutcome.DENIED), LIKELY)
        changes_a_rating = ranked[0] in _OF_A_RATING and self.subject and self.line.is_prose
        unrated = changes_a_rating and not speaks_of(self.line.text, "rating", "raise", "lower", "decide")
        most = SURE if unrated or self.gist == IssueOutcome.PROPOSED != ranked[0] else 1
        return {outcome: min(self.chances[outcome], most) for outcome in (ranked[0], *rivals)}

    @cached_property
    def gist(self) -> str | None:
        return gist(words_of((self.whole or self).text), "ruling")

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
        condition = re.sub(r" \((?:DC|diagnostic code) [\d-]+\)", "", self.condition, flags=re.IGNORECASE)
        condition = condition.capitalize() if condition.isupper() and len(condition) > 5 else condition
        if condition[1:2].islower() and not re.match(r"\w+['’]s", condition):
            condition = condition[0].lower() + condition[1:]
        before, words = self.text[: self.extent[0] if self.extent else 0].lower(), f"{self.text} {said}".lower()
        lowered = outcome is IssueOutcome.PROPOSED and not re.search("sever|service connection", words)
        if any(map(self.subject.names, BENEFITS)):
            frame = ""
        elif "effective date" in before:
            frame = "Earlier effective date for "
        elif outcome is IssueOutcome.CONTINUED and not speaks_of(words, "rating") and not re.search(r"\d", words):
            frame = ""  # What is left unchanged may be a denial.
        elif outcome in _OF_A_RATING or lowered or re.search(r"\b(?:rating|evaluation|increase)", before):
            frame = "Evaluation of "
        else:
            frame = "Service connection for " if outcome else ""
        name = frame + condition if condition else self.text.rstrip(".")
        return name[:1].upper() + name[1:]


def clauses_of(line: Line, *, by_the_board: bool = False) -> Iterator[Clause]:
    """ "We granted tinnitus and gout but denied asthma" rules on three issues. The Board may join
    several conditions in one issue."""
    whole = Clause(line, line.text)
    cuts: list[int] = []
    may_be_several = len(line.cells) == 1 and (whole.outcomes or line.is_prose)
    for first, second in pairwise(mentions_in(line.text)) if may_be_several else ():
        joints = list(_CONJUNCTION.finditer(line.text, first.end, second.start))
        since = _TERMS.sub("", line.text[cuts[-1] if cuts else 0 : second.start])
        if joints and first.condition != second.condition and not _DEPENDS.search(since):
            cuts += max(joints, key=lambda joint: len(joint[0])).span()
    edges = [0, *cuts, len(line.text)]
    pieces = [Clause(line, line.text[start:end], whole) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    differ = len({tuple(piece.outcomes) for piece in pieces}) > 1
    yield from pieces if cuts and (differ or not by_the_board) else [whole]


def _is_strange(word: str) -> bool:
    """Neither an everyday word nor one of a ruling, so it may be part of a condition's name."""
    return bool(NAMING_WORD.fullmatch(word)) or not (word in _frame() or has_a_sense(word) or _CONTRACTION.search(word))


@cache
def _frame() -> frozenset[str]:
    texts = (text for labeller in (RULINGS, CLAIMS) for _, text in labeller.examples())
    months = (*calendar.month_name, *calendar.month_abbr, "sept")
    return common_words() | {word.lower() for text in (*texts, *months) for word in _WORD.findall(text)}
