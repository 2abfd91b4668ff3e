"""What a household pays time after time: rent, utilities and day care. A subsidy or a housemate may pay a part."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import permutations

from casefacts.domain.facts import Field
from casefacts.domain.money import Frequency
from casefacts.extraction.choosing import chances_of, contenders, labelled, propose, summed
from casefacts.extraction.frequency import frequencies_in, frequency_of
from casefacts.extraction.layout.candidates import Candidate, marked
from casefacts.extraction.layout.shapes import EMPTY_BOX, TICK
from casefacts.extraction.layout.sums import Figure, size, step
from casefacts.extraction.letterhead import Letterhead
from casefacts.extraction.meaning import COSTS, LIKELY, SURE, UTILITIES, UTILITY
from casefacts.extraction.proposals import Draft, Paper, Proposal
from casefacts.extraction.readers.owing import Owing
from casefacts.extraction.readers.parties import about
from casefacts.extraction.readers.periods import dated_as
from casefacts.learning import Chances

Roles = Mapping[Figure, Chances]

_UNTICKED = re.compile(rf"{EMPTY_BOX} ?[A-Za-z]+")
_MOST_TRIED = 8


def read_lease(paper: Paper) -> list[Draft]:
    """Or a notice or receipt of rent."""
    head, roles, owing = Letterhead(paper), _roles(paper), Owing(paper, paper.layout.amounts)
    rent = _own(roles, Field.RENT, Frequency.MONTHLY)
    # Where the cost is shared, a figure from before a change may be anyone's, so it must be the only one.
    if rent and len(set(map(size, _sure(roles, "earlier")))) == 1:
        rent += recurring(Field.EARLIER_RENT, chances_of(roles, "earlier"), rent[0].frequency)
    # The day from which a change takes effect, or else the first day of the term.
    start = dated_as(head, Field.PERIOD_START, "effective") or dated_as(head, Field.PERIOD_START, "effective", "start")
    arrears = [one for one in owing.as_field(Field.ARREARS, "arrears") if one.chance >= SURE]
    return [Draft(paper, [*rent, *start, *arrears, *_utilities_let(paper), *about(head, "tenant")], needs=[Field.RENT])]


def read_care_bill(paper: Paper) -> list[Draft]:
    """What dependent care costs a family, from a provider's bill or letter or from a subsidy's award."""
    # A total may be of what was paid, so words must ask for it.
    owing = Owing(paper, paper.layout.amounts)
    due = [one for one in owing.as_field(Field.AMOUNT_DUE, "due", "balance", "arrears") if one.chance >= SURE]
    cost = _own(_roles(paper), Field.CARE_COST, _only_period(paper))
    return [Draft(paper, [*cost, *due, *about(Letterhead(paper), "parent")])]


def recurring(field: Field, chances: Mapping[Figure, float], usual: Frequency | None) -> Iterator[Proposal]:
    """Any printing of the amount may say how often it is paid."""
    for figure, chance in contenders(chances).items():
        periods = (frequency_of(other) for other in (figure, *chances) if size(other) == size(figure))
        yield replace(propose(field, figure, chance), frequency=next(filter(None, periods), usual))


def _roles(paper: Paper) -> Roles:
    amounts = paper.layout.amounts
    # Until one is ticked, each option is only an offer, and they are rivals.
    if any(TICK.match(figure.place.line.text) for figure in amounts):
        amounts = [figure for figure in amounts if not re.match(EMPTY_BOX, figure.place.line.text)]
    return {figure: _in_its_clause(figure, role) for figure, role in labelled(COSTS, amounts).items()}


def _own(roles: Roles, field: Field, usual: Frequency | None) -> list[Proposal]:
    """What the household itself pays."""
    either, subsidies = chances_of(roles, "whole", "share"), _sure(roles, "subsidy")
    costs, paid = [f for f in either if either[f] >= 0.5][:_MOST_TRIED], [(-1, figure) for figure in subsidies]
    less_subsidy = [one for start, end in permutations(costs, 2) if (one := step(start, end, paid))]
    if len({size(one.total) for one in less_subsidy}) == 1:
        working = less_subsidy[0]
        chances = {f: max(c, LIKELY) if size(f) == size(working.total) else 0 for f, c in either.items()}
        often = usual or frequency_of(working.figures[0])
        return [replace(one, sums=(summed(working),)) for one in recurring(field, chances, often)]
    if _sure(roles, "share"):
        shares = {f: chance if roles[f]["share"] >= LIKELY else 0 for f, chance in either.items()}
        return list(recurring(field, shares, usual))
    doubt = "someone else pays a part of it" if any(map(size, subsidies)) else None
    return [replace(one, doubt=doubt) for one in recurring(field, either, usual)]


def _sure(roles: Roles, role: str) -> list[Figure]:
    return [figure for figure, chances in roles.items() if chances[role] >= SURE]


def _in_its_clause(figure: Figure, alone: Chances) -> Chances:
    """The title of a clause, such as "Pets", says what the sums in it are for."""
    title = figure.sentence.paragraph.text[: figure.sentence.start].lstrip("0123456789.) ").partition(". ")[0]
    if not title or title.count(" ") > 3 or " > " in figure.wording or "[" in title:
        return alone
    return COSTS.chances(f"{title} > {figure.wording}")


def _only_period(paper: Paper) -> Frequency | None:
    """A bill for "the week of" a day charges by the week."""
    text = "\n".join(page.text for page in paper.pages)
    named = set(frequencies_in(re.sub(r"(?i)\b(week|month) of\b", r"per \1", text)).values()) - {Frequency.YEARLY}
    return named.pop() if len(named) == 1 else None


def utilities_billed(paper: Paper) -> list[Proposal]:
    return _utility_facts(Field.UTILITY_KIND, _utilities_by_role(paper)["billed"])


def _utilities_let(paper: Paper) -> list[Proposal]:
    """Those that a lease leaves to the tenant or to the landlord. One laid on both is left for the interview."""
    found = _utilities_by_role(paper)
    both = [
        *_utility_facts(Field.UTILITY_KIND, found["tenant"]),
        *_utility_facts(Field.UTILITY_INCLUDED, found["landlord"]),
    ]
    return [one for one in both if not (one.item in found["tenant"] and one.item in found["landlord"])]


def _utility_facts(field: Field, words: dict[str, Candidate[str]]) -> list[Proposal]:
    return [Proposal(field, kind, word.place, word.sentence.span, item=kind) for kind, word in words.items()]


def _utilities_by_role(paper: Paper) -> dict[str, dict[str, Candidate[str]]]:
    found: dict[str, dict[str, Candidate[str]]] = {role: {} for role in UTILITIES.labels}
    for word in paper.layout.shaped(lambda text: (match.span() for match in UTILITY.finditer(text))):
        kind = (match := UTILITY.fullmatch(word.value)) and match.lastgroup
        lead = word.place.page.text[word.place.line.start : word.place.start].replace("\t", " ")
        if kind and kind != "hot_water" and not re.search(rf"{EMPTY_BOX} ?$", lead):
            chances = UTILITIES.chances(_utility_wording(word, lead, paper))
            if chances[chances.best] >= SURE:
                found[chances.best].setdefault(kind, word)
    return found


def _utility_wording(word: Candidate[str], lead: str, paper: Paper) -> str:
    """In a table, the rest of the row says who pays, and a tick stands for the heading of its column."""
    before, after = word.before, word.after
    if not word.sentence.is_prose and (word.cell.left or word.cell.right):
        rest = word.cell.toward("right", 4)
        meant = ((paper.layout.tables.column(cell) or cell) if TICK.fullmatch(cell.text) else cell for cell in rest)
        before, after = lead, " ".join([word.sentence.text[word.end :], *(cell.text for cell in meant)])
    before, after = (TICK.sub("", _UNTICKED.sub("", text)) for text in (before, after))
    return marked(before, word.value, after)
