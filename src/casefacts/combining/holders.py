"""Whose papers these are."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from casefacts.combining.blockers import bears_on
from casefacts.combining.decided import digest
from casefacts.combining.desk import Desk
from casefacts.combining.papers import Paper
from casefacts.domain.documents import Kind
from casefacts.domain.facts import Field
from casefacts.domain.kinds import DebtKind
from casefacts.domain.money import Currency
from casefacts.domain.names import is_joint, same_person, same_surname, someone_else, words
from casefacts.domain.review import Option, ReviewItem, Total

_THEIRS, _NOT_THEIRS = "client", "someone_else"
_ENOUGH_PAPERS = 3
_JOINTLY_OWED = (DebtKind.COUNCIL_TAX_ARREARS, DebtKind.RENT_ARREARS)
_NOT_A_NAME = {"client", "test", "demo", "sample", "case", "unknown", "anonymous"}


@dataclass(frozen=True, slots=True)
class Ownership:
    client: str | None
    own: list[Paper]
    doubted: list[Paper]
    """In another name, and not yet ruled in or out."""
    strangers: tuple[str, ...]
    """The names whose every paper is ruled out."""


def ownership(
    papers: Sequence[Paper], client_name: str | None, household: bool, desk: Desk, housemates: Sequence[str] = ()
) -> Ownership:
    """In a `household`, a relative's papers are flagged too, but count until the adviser rules them out.

    Where `housemates` are listed, a name that fits none may be one of theirs, so it is asked about.
    """
    by_holder: dict[str, list[Paper]] = defaultdict(list)
    for paper in papers:
        if paper.holders:
            by_holder[paper.holders].append(paper)
    client = _client(by_holder, client_name, desk)
    left_out: dict[Paper, bool] = {}
    for name, held in by_holder.items():
        if any(same_person(known, name) or _greets(name, known) for known in filter(None, (client, *housemates))):
            continue
        related = household and all(same_surname(name, other) for other in ([client] if client else by_holder))
        if client and not (household or housemates) and _plainly_not_the_clients(name, client, by_holder):
            reason = f"It is in the name of {name}, not {client}."
            left_out |= {paper: False for paper in held if not _may_count(paper) and desk.leave_out(paper, reason)}
            if not (held := [paper for paper in held if _may_count(paper)]):
                continue
        affects = () if related else tuple(t for t in Total if any(t in bears_on(paper) for paper in held))
        answer = _ask(name, held, client, affects, desk)
        if answer == _NOT_THEIRS or not (answer or related):
            left_out |= dict.fromkeys(held, answer is None)
    own = [paper for paper in papers if paper not in left_out]
    strangers = tuple(name for name, held in by_holder.items() if all(left_out.get(p) is False for p in held))
    return Ownership(client, own, [paper for paper, in_doubt in left_out.items() if in_doubt], strangers)


def _greets(name: str, client: str) -> bool:
    """Whether it is two first names, as in "Jo and Sam", of which one is the client's."""
    called = words(name)
    return len(called) == 3 and called[1] == "and" and not set(called[::2]).isdisjoint(words(client)[:-1])


def _plainly_not_the_clients(name: str, client: str, by_holder: dict[str, list[Paper]]) -> bool:
    """Under any of the ways in which the client's own papers write their name, of which there must be several."""
    own = [other for other in by_holder if same_person(client, other) and not is_joint(other)]
    titled = any(someone_else(name, other) for other in own) and not any(same_person(name, other) for other in own)
    enough = _pages(paper for other in own for paper in by_holder[other]) >= _ENOUGH_PAPERS
    return enough and (titled or someone_else(name, client))


def _pages(papers: Iterable[Paper]) -> int:
    """A list of many debts is one paper."""
    return len({(paper.document.id, paper.page) for paper in papers})


def _may_count(paper: Paper) -> bool:
    """Partners are liable together for a home's council tax and often its rent, and may share a budget.

    On a private letter, or one whose sender is not known, the name may be that of the lender.
    """
    kind = paper.text(Field.DEBT_KIND)
    is_private = paper.kind is Kind.CREDITOR_LETTER and (kind == DebtKind.FAMILY_LOAN or not paper.has(Field.ISSUER))
    return is_private or paper.kind in (Kind.COUNCIL_TAX, Kind.BUDGET_SHEET) or kind in _JOINTLY_OWED


def _client(by_holder: dict[str, list[Paper]], given: str | None, desk: Desk) -> str | None:
    """The name on file or, where that is only a label, the name on most of the papers."""
    parts = words(given or "")
    real = len(parts) > 1 and _NOT_A_NAME.isdisjoint(parts) and not any(map(str.isdigit, given or ""))
    if given and real and any(same_person(given, name) for name in by_holder):
        return given
    support = {name: [other for other in by_holder if same_person(name, other)] for name in by_holder}
    count = {name: _pages(paper for other in support[name] for paper in by_holder[other]) for name in by_holder}
    usual = max(count, key=lambda name: (not is_joint(name), count[name], len(name)), default=None)
    if usual is None or any(count[name] == count[usual] for name in by_holder if name not in support[usual]):
        return given if real else None
    if not real:
        return usual
    held = [paper for name in support[usual] for paper in by_holder[name]]
    if len(held) == 1 or _ask(usual, held, given, (), desk) == _NOT_THEIRS:
        return given
    return usual


def _ask(name: str, held: list[Paper], client: str | None, affects: tuple[Total, ...], desk: Desk) -> str | None:
    evidence = tuple(source for paper in held for source in paper.sources(Field.HOLDER))
    whose = "household’s" if desk.currency is Currency.USD else "client’s"
    options = (
        Option(_THEIRS, f"The {whose}: count it", None, evidence),
        Option(_NOT_THEIRS, "Someone else’s: leave it out", None, evidence),
    )
    which = f"{held[0].title} is" if len(held) == 1 else f"{len(held)} papers are"
    flag = f"{which} in the name of {name}" + (f", not {client}." if client else ".")
    answer = desk.ask(ReviewItem(digest("holder", *words(name)), f"{flag} Whose is it?", options, affects))
    if answer is None:
        desk.warnings.append(flag)
    return answer
