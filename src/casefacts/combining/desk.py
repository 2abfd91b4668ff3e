"""What the adviser has already answered, and what is still to be put to them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TypeVar

from casefacts.combining.decided import NONE_OF_THESE, digest, readings_id, standing
from casefacts.combining.papers import Figure, Paper
from casefacts.combining.typed import is_money
from casefacts.domain.case import Blocker, LeftOut, Line
from casefacts.domain.decisions import BringBack, Decision, Dismiss, Entry, Pick
from casefacts.domain.documents import Document
from casefacts.domain.facts import Fact, Field, Method, Status
from casefacts.domain.money import ZERO, Currency, Frequency, monthly, show
from casefacts.domain.ranges import Range
from casefacts.domain.review import Option, ReviewItem, Source, Total

A = TypeVar("A")
NOTHING = Range.exactly(ZERO)
_MAY_BE_SEVERAL = (Field.SAVINGS, Field.BALANCE_OWED, Field.NET_PAY, Field.BENEFIT_AMOUNT)


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    amount: Range
    evidence: tuple[Source, ...] = ()


class Desk:
    """`about` names the line that a question concerns, so that settling the line withdraws the question."""

    def __init__(self, decisions: Sequence[Decision], as_of: datetime.date, currency: Currency) -> None:
        self.decisions = standing(decisions)
        self.as_of = as_of
        self.currency = currency
        self.picks = {pick.item_id: pick.option_id for _, pick in self.actions(Pick)}
        self.questions: dict[str, tuple[ReviewItem, str | None]] = {}
        self.blockers: dict[str, Blocker] = {}
        self.warnings: list[str] = []
        self.left_out: dict[str, LeftOut] = {}
        self.paid_off: set[Paper] = set()
        self._dismissed = {dismissal.blocker_id for _, dismissal in self.actions(Dismiss)}
        entries = (decision.action for decision in self.decisions)
        self._dismissed |= {entry.settles for entry in entries if isinstance(entry, Entry) and entry.settles}

    def actions(self, kind: type[A]) -> list[tuple[Decision, A]]:
        return [(decision, decision.action) for decision in self.decisions if isinstance(decision.action, kind)]

    def show(self, amount: Decimal | Range) -> str:
        if isinstance(amount, Decimal):
            return show(amount, self.currency)
        if amount.low is None or amount.high is None:
            return f"at least {self.show(amount.low)}" if amount.low else "an unknown amount"
        return " to ".join(dict.fromkeys([self.show(amount.low), self.show(amount.high)]))

    def ask(self, item: ReviewItem, about: str | None = None) -> str | None:
        """The option that was picked. Until there is one, the item is listed."""
        if (picked := self.picks.get(item.id)) in {option.id for option in item.options}:
            return picked
        self.questions.setdefault(item.id, (item, about))
        return None

    def choose(
        self, topic: str, question: str, choices: Iterable[Choice], affects: tuple[Total, ...], about: str | None
    ) -> Range:
        """The amount that was picked, or else the span of them all. A new amount makes it a new question."""
        distinct: dict[str, Choice] = {}
        for choice in choices:
            key = digest(*(end if end is None else f"{end:.2f}" for end in (choice.amount.low, choice.amount.high)))
            first = distinct.get(key)
            distinct[key] = replace(first, evidence=first.evidence + choice.evidence) if first else choice
        if len(distinct) > 1:
            options = tuple(Option(key, c.label, _text(c.amount), c.evidence) for key, c in distinct.items())
            if picked := self.ask(ReviewItem(digest(topic, *sorted(distinct)), question, options, affects), about):
                return distinct[picked].amount
        return hull(choice.amount for choice in distinct.values())

    def read(self, figure: Figure, affects: tuple[Total, ...], about: str | None = None) -> Range:
        """Its amount. A doubtful one is put to the adviser, and is unknown unless the paper plainly gives several."""
        if figure.value is not None:
            return Range.exactly(figure.value)
        item = readings_question(figure.paper, figure.facts, affects)
        self.questions.setdefault(item.id, (item, about or figure.id))
        only_rivalry = all(len(fact.doubts) <= 1 and fact.method is Method.RULES for fact in figure.facts)
        # Two sums may be two accounts or two plans, and then both count.
        spanned = [*figure.readings, *[sum(figure.readings, ZERO)] * (figure.field in _MAY_BE_SEVERAL)]
        return Range.spanning(spanned) if len(figure.facts) > 1 and only_rivalry else Range()

    def withdraw(self, line: Line) -> None:
        """The adviser has settled the line, so its questions need no answer."""
        keys = {key_of(line.id), *(source.fact_id for source in line.sources if source.fact_id)}
        self.questions = {key: asked for key, asked in self.questions.items() if asked[1] not in keys}

    def settle_amount(self, line: Line) -> bool:
        """Withdraws the questions of how much the line is. True if one is still open on whether it counts at all."""
        whether = {key: asked for key, asked in self.questions.items() if not any(o.value for o in asked[0].options)}
        self.withdraw(line)
        self.questions |= whether
        files = {source.document_id for source in line.sources}
        options = (option for item, _ in whether.values() if item.affects for option in item.options)
        return not line.amount.low and any(s.document_id in files for option in options for s in option.evidence)

    def block(self, blocker: Blocker, *identity: object) -> None:
        blocker_id = digest("blocker", blocker.document_id, blocker.page, *identity)
        if blocker.affects and blocker_id not in self._dismissed:
            self.blockers.setdefault(blocker_id, replace(blocker, id=blocker_id))

    def leave_out(self, paper: Paper, reason: str) -> bool:
        """Whether it stays out, which it does until the adviser brings it back."""
        if any(back.left_out_id == paper.id for _, back in self.actions(BringBack)):
            return False
        self.left_out[paper.id] = LeftOut(paper.id, paper.document.id, paper.title, paper.page, reason)
        return True

    def block_for(self, paper: Paper, field: Field, affects: tuple[Total, ...]) -> None:
        """The paper's main figure was not found."""
        reason = f"The {field.replace('_', ' ')} was not found on {paper.title}."
        self.block(Blocker(reason, affects, paper.document.id, page=paper.page, missing=field), field, paper.id)


def readings_question(paper: Paper, facts: Sequence[Fact], affects: tuple[Total, ...] = ()) -> ReviewItem:
    """Which reading of a field is right. Picking one confirms it."""
    first = facts[0]
    options = [
        Option(
            fact.id,
            show(fact.amount, paper.part.currency) if is_money(fact.field) else fact.value.replace("_", " "),
            fact.value,
            (Source.of(paper.document, fact),),
        )
        for fact in facts
    ]
    options.append(Option(NONE_OF_THESE, "None of these" if len(facts) > 1 else "Not that"))
    what = first.field.replace("_", " ") + (f" for “{first.item}”" if first.item else "")
    doubt = f" It is in doubt because {first.doubts[0]}." if first.doubts else ""
    rivals = (fact for fact in paper.part.facts if (fact.field, fact.item) == (first.field, first.item))
    return ReviewItem(readings_id(rivals), f"What is the {what} on {paper.title}?{doubt}", tuple(options), affects)


def doubtful_facts(documents: Iterable[Document]) -> list[ReviewItem]:
    """A question for every field that awaits review, whether or not a total rests on it."""
    items = []
    for document in documents:
        for part in document.parts:
            readings: dict[object, list[Fact]] = defaultdict(list)
            for fact in (fact for fact in part.facts if fact.status is Status.NEEDS_REVIEW):
                readings[fact.field, fact.item].append(fact)
            items += [readings_question(Paper(document, part), facts) for facts in readings.values()]
    return items


def _text(amount: Range) -> str | None:
    return None if amount.value is None else f"{amount.value:.2f}"


def hull(ranges: Iterable[Range]) -> Range:
    """The smallest range that holds them all."""
    every = list(ranges)
    lows = [one.low for one in every if one.low is not None]
    highs = [one.high for one in every if one.high is not None]
    return Range(min(lows) if len(lows) == len(every) else None, max(highs) if len(highs) == len(every) else None)


def positive(amount: Range) -> Range:
    """The part above zero."""
    return Range(max(amount.low or ZERO, ZERO), None if amount.high is None else max(amount.high, ZERO))


def per_month(amount: Range, frequency: Frequency) -> Range:
    return Range(*(None if end is None else monthly(end, frequency) for end in (amount.low, amount.high)))


def line_id(total: Total, key: str) -> str:
    return f"{total}-{key}"


def key_of(line: str) -> str:
    return line.partition("-")[2]
